import { CalendarDays, Clapperboard, Dices, Moon, Skull, Star, Syringe } from 'lucide-preact'
import type { VNode } from 'preact'
import { GmParty, LockButton, Page, SessionDialog, TellButton, useActions, useGm } from '#sdk'
import { characters } from '#sdk/rules.ts'
import { NewScene } from '#sdk/story.ts'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { passNight } from '../../rules/calendar.ts'
import { BringOn } from './BringOn.tsx'
import { Answers, CallCheck } from './CallCheck.tsx'
import { Conditions } from './Conditions.tsx'
import { Fight } from './Fight.tsx'
import { GmDue } from './GmDue.tsx'
import { Grant } from './Grant.tsx'
import { Haul } from './Haul.tsx'
import { SceneInPlay } from './SceneInPlay.tsx'
import { storyKit } from './storyKit.tsx'

function Actions(): VNode {
  const { journal, play, rule } = useActions()
  return (
    <>
      <Button icon={Moon} shortcut="m" onClick={() => play(() => passNight(journal))}>
        {t('gm-dock-night')}
      </Button>
      <Button icon={Star} shortcut="g" onClick={() => openDialog(<Grant />)}>
        {t('gm-dock-grant')}
      </Button>
      <Button icon={Skull} shortcut="e" onClick={() => openDialog(<BringOn />)}>
        {t('gm-dock-creature')}
      </Button>
      <Button
        icon={Clapperboard}
        shortcut="n"
        onClick={() =>
          openDialog(<NewScene kit={storyKit} subtitle={t('gm-scene-why')} help={rule('venom')} />)
        }
      >
        {t('gm-dock-scene')}
      </Button>
      <Button
        look="primary"
        icon={Dices}
        label={t('gm-call-title')}
        shortcut="c"
        onClick={() => openDialog(<CallCheck />)}
      >
        {t('gm-dock-call')}
      </Button>
    </>
  )
}

export function GmHome(): VNode {
  const { journal } = useGm()
  const seated = characters(journal).size > 0
  return (
    <Page look="gm" dock={<Actions />}>
      <h1 class="unseen">{t('people-gmShort')}</h1>
      <div class="stack">
        <GmDue />
        <Answers />
        <Haul />
        <Fight />
        <div class="row party-tools">
          <h2 class="grow">{t('tale-party')}</h2>
          <TellButton />
          {seated && (
            <Button
              look="plain small"
              icon={Syringe}
              label={t('gm-conditions-title')}
              onClick={() => openDialog(<Conditions />)}
            />
          )}
          <Button
            look="plain small"
            icon={CalendarDays}
            shortcut="s"
            label={t('gm-session')}
            onClick={() => openDialog(<SessionDialog />)}
          />
          <LockButton />
        </div>
        <GmParty />
      </div>
      <SceneInPlay />
    </Page>
  )
}
