import { CalendarDays, Dices, Eye, Flame, Plus, Sparkles } from 'lucide-preact'
import type { VNode } from 'preact'
import { GmParty, LockButton, Page, TellButton, useGm } from '#sdk'
import { nextScene } from '#sdk/rules.ts'
import { SceneRunner } from '#sdk/story.ts'
import { Button, Section } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { heldXp, isXpOwed } from '../../rules/awards.ts'
import { afflictionsOf, corruptionOf } from '../../rules/corruption.ts'
import { creaturesHere } from '../../rules/creatures.ts'
import { dueForGm, duties } from '../../rules/gmDues.ts'
import { griefTurn } from '../../rules/grief.ts'
import { unrevealed } from '../../rules/ledger.ts'
import { clearScene, sceneOf } from '../../rules/scene.ts'
import { poolLeft } from '../../rules/spending.ts'
import { knownThings } from '../../rules/things.ts'
import { MorningButton } from '../MorningButton.tsx'
import { namesAt } from '../names.ts'
import { nextAfflictionLabel, XpGauge } from '../player/Gauges.tsx'
import { AddThing, BringIn } from './adding.tsx'
import { CallAnswers, CallTest } from './CallTest.tsx'
import { Fight } from './Creatures.tsx'
import { FirstEvening } from './EveningCard.tsx'
import { GmDue } from './GmDue.tsx'
import { LedgerRows } from './LedgerRows.tsx'
import { Session } from './Session.tsx'
import { Spend, SpendFrom } from './Spend.tsx'
import { storyKit } from './storyKit.tsx'
import { ReadyDrafts } from './Unleash.tsx'
import { Unsettle } from './Unsettle.tsx'
import { Xp } from './Xp.tsx'

/** The rest are under Spend. */
const DRAFTS_AT_HOME = 4

function Actions(): VNode {
  const { gm } = useGm()
  const held = heldXp(gm)

  return (
    <>
      <MorningButton />
      <Button icon={Dices} shortcut="d" onClick={() => openDialog(<CallTest />)}>
        {t('gm-dock-dice')}
      </Button>
      <Button icon={Eye} shortcut="c" onClick={() => openDialog(<Unsettle />)}>
        {t('gm-dock-creep')}
      </Button>
      <Button
        look={isXpOwed(gm) ? 'owed' : ''}
        icon={Sparkles}
        shortcut="x"
        onClick={() => openDialog(<Xp />)}
      >
        {held > 0 ? t('gm-xp-held', { xp: held }).replace(' ', '\u00a0') : t('gm-dock-xp')}
      </Button>
      <Button icon={Flame} shortcut="e" onClick={() => openDialog(<Spend />)}>
        {t('gm-dock-spend')}
      </Button>
      <Button look="primary" icon={Plus} shortcut="n" onClick={() => openDialog(<AddThing />)}>
        {t('gm-dock-add')}
      </Button>
    </>
  )
}

export function GmHome(): VNode {
  const { table, gm, journal, play, to } = useGm()
  const grief = griefTurn(journal)
  const scene = sceneOf(journal)
  function more(who: string): string[] {
    if (corruptionOf(journal, who) === 0 && afflictionsOf(journal, who).length === 0) return []
    return [
      t('gm-corruption', { points: corruptionOf(journal, who) }),
      afflictionsOf(journal, who).length > 0 &&
        t('gm-afflicted', { changes: afflictionsOf(journal, who).length }),
      nextAfflictionLabel(journal, who),
    ].flatMap((fact) => fact || [])
  }
  return (
    <Page look="gm" dock={<Actions />}>
      <h1 class="unseen">{t('people-gmShort')}</h1>
      <div class="stack">
        <div class="row standing">
          <XpGauge />
          <Button
            look="pool"
            icon={CalendarDays}
            label={t('gm-openSession', { left: poolLeft(gm) })}
            shortcut="s"
            onClick={() => openDialog(<Session />)}
          >
            <span>
              {t('gm-session-button')}
              <small>
                {t('gm-pool')} <b>{poolLeft(gm)}</b>
              </small>
            </span>
          </Button>
          <LockButton />
        </div>
        <GmDue />
        {/* It leads to their sheet, where the GM can answer for them. */}
        {grief && (
          <a class="button small" href={to('sheet', grief.who)}>
            {t('sheet-grieving', { name: namesAt(table).character(grief.who), left: grief.left })}
          </a>
        )}
        {duties(gm).map(({ id, name }) => (
          <Button
            key={id}
            look="accented small duty"
            icon={Flame}
            onClick={() => openDialog(<SpendFrom thing={id} />)}
          >
            {t('gm-duty', { name })}
          </Button>
        ))}
        <CallAnswers />
        <Fight />
        <ReadyDrafts most={DRAFTS_AT_HOME} />
        <Section title={t('party-title')}>
          <TellButton />
          <GmParty more={more} />
        </Section>
        <FirstEvening />
      </div>
      <SceneRunner
        kit={storyKit}
        mayMoveOn={Boolean(nextScene(gm)) && creaturesHere(journal).length === 0 && !dueForGm(gm)}
      >
        {scene.length > 0 && <LedgerRows things={scene} />}
        {scene.length === 0 && !nextScene(gm) && <p class="quiet">{t('gm-emptyScene')}</p>}
        <div class="row fill">
          {(knownThings(journal).length > scene.length || unrevealed(gm).length > 0) && (
            <Button look="adding" onClick={() => openDialog(<BringIn />)}>
              {t('gm-bringIn')}
            </Button>
          )}
          {scene.length > 0 && (
            <Button look="adding" onClick={() => play(() => clearScene(journal))}>
              {t('gm-clearScene')}
            </Button>
          )}
        </div>
      </SceneRunner>
    </Page>
  )
}
