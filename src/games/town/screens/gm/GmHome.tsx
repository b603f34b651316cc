import { CalendarDays, Eye, Flame, Plus, Sparkles } from 'lucide-preact'
import type { VNode } from 'preact'
import { isRefusal } from '../../../../journal/action.ts'
import { type Character, characters } from '../../../../rules/party.ts'
import { Page } from '../../../../screens/frame/Page.tsx'
import { contactWith, LockButton, NoPlayers } from '../../../../screens/play/gmHome.tsx'
import { text as shared } from '../../../../screens/text/index.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { awardFor, heldXp, recentFeats } from '../../rules/awards.ts'
import { afflictionsOf, corruptionOf } from '../../rules/corruption.ts'
import { duties } from '../../rules/gmDues.ts'
import { poolLeft, unrevealed } from '../../rules/ledger.ts'
import { clearScene, sceneOf } from '../../rules/scene.ts'
import { knownThings } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { MorningButton } from '../MorningButton.tsx'
import { Party } from '../play/Party.tsx'
import { nextAffliction, XpGauge } from '../sheet/Gauges.tsx'
import { Fight } from './Creatures.tsx'
import { AddThing, BringIn, Unsettle } from './dialogs.tsx'
import { GmDue } from './GmDue.tsx'
import { LedgerRows } from './LedgerRows.tsx'
import { Session } from './Session.tsx'
import { Spend, SpendFrom } from './Spend.tsx'
import { useGm } from './useGm.ts'
import { Xp } from './Xp.tsx'

function Actions(): VNode {
  const { gm } = useGm()
  const held = heldXp(gm)
  const owed =
    !isRefusal(awardFor(gm, { reason: 'surviving' })) ||
    recentFeats(gm).some(({ reason }) => reason === 'sighting')
  return (
    <>
      <MorningButton />
      <Button icon={Eye} shortcut="c" onClick={() => openDialog(<Unsettle />)}>
        {gmText.dock.creep}
      </Button>
      <Button look={owed ? 'owed' : ''} icon={Sparkles} shortcut="x" onClick={() => openDialog(<Xp />)}>
        {held > 0 ? gmText.xp.held(held).replace(' ', '\u00a0') : gmText.dock.xp}
      </Button>
      <Button icon={Flame} shortcut="e" onClick={() => openDialog(<Spend />)}>
        {gmText.dock.spend}
      </Button>
      <Button look="primary" icon={Plus} shortcut="n" onClick={() => openDialog(<AddThing />)}>
        {gmText.dock.add}
      </Button>
    </>
  )
}

export function GmHome(): VNode {
  const { table, gm, town, play } = useGm()
  const scene = sceneOf(town)
  function more(character: Character): string[] {
    return [
      gmText.corruption(corruptionOf(town, character.id)),
      afflictionsOf(town, character.id).length > 0 &&
        gmText.afflicted(afflictionsOf(town, character.id).length),
      nextAffliction(town, character.id),
      contactWith(table, character),
    ].flatMap((fact) => fact || [])
  }
  return (
    <Page look="gm" dock={<Actions />}>
      <h1 class="unseen">{shared.people.gmShort}</h1>
      <div class="stack">
        <div class="row standing">
          <XpGauge />
          <Button
            look="pool"
            icon={CalendarDays}
            label={gmText.openSession(poolLeft(gm))}
            shortcut="s"
            onClick={() => openDialog(<Session />)}
          >
            <span>
              {gmText.session.button}
              <small>
                {gmText.pool} <b>{poolLeft(gm)}</b>
              </small>
            </span>
          </Button>
          <LockButton />
        </div>
        <GmDue />
        {duties(gm).map(({ id, name }) => (
          <Button
            key={id}
            look="accented small duty"
            icon={Flame}
            onClick={() => openDialog(<SpendFrom thing={id} />)}
          >
            {gmText.duty(name)}
          </Button>
        ))}
        <Fight />
        <Section title={text.town.group}>
          {characters(town).size ? (
            <Party more={more} />
          ) : (
            <NoPlayers newCharacter={text.newCharacter.another} />
          )}
        </Section>
      </div>
      <Section title={text.sheet.scene}>
        {scene.length ? <LedgerRows things={scene} /> : <p class="quiet">{gmText.emptyScene}</p>}
        <div class="row fill">
          {(knownThings(town).length > scene.length || unrevealed(gm).length > 0) && (
            <Button look="adding" onClick={() => openDialog(<BringIn />)}>
              {gmText.bringIn}
            </Button>
          )}
          {scene.length > 0 && (
            <Button look="adding" onClick={() => play(() => clearScene(town))}>
              {gmText.clearScene}
            </Button>
          )}
        </div>
      </Section>
    </Page>
  )
}
