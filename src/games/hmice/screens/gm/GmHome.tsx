import { CalendarDays, Clapperboard, Dices, Moon, Skull, Star, Syringe } from 'lucide-preact'
import type { VNode } from 'preact'
import { characters } from '../../../../rules/party.ts'
import { Page } from '../../../../screens/frame/Page.tsx'
import { contactWith, LockButton, NoPlayers } from '../../../../screens/play/gmHome.tsx'
import { text as shared } from '../../../../screens/text/index.ts'
import { Button } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { passNight } from '../../rules/calendar.ts'
import { text } from '../../text/gm.ts'
import { text as sheet } from '../../text/play.ts'
import { Party } from '../play/Party.tsx'
import { useGm, useHand } from '../useTale.ts'
import { Answers } from './Answers.tsx'
import { CallCheck, Conditions, Grant, Session } from './dialogs.tsx'
import { Fight } from './Fight.tsx'
import { GmDue } from './GmDue.tsx'
import { BringOn, NewScene, SceneInPlay } from './Scenes.tsx'

function Actions(): VNode {
  const { tale, play } = useHand()
  return (
    <>
      <Button icon={Moon} shortcut="m" onClick={() => play(() => passNight(tale))}>
        {text.dock.night}
      </Button>
      <Button icon={Star} shortcut="g" onClick={() => openDialog(<Grant />)}>
        {text.dock.grant}
      </Button>
      <Button icon={Skull} shortcut="e" onClick={() => openDialog(<BringOn />)}>
        {text.dock.creature}
      </Button>
      <Button icon={Clapperboard} shortcut="n" onClick={() => openDialog(<NewScene />)}>
        {text.dock.scene}
      </Button>
      <Button
        look="primary"
        icon={Dices}
        label={text.call.title}
        shortcut="c"
        onClick={() => openDialog(<CallCheck />)}
      >
        {text.dock.call}
      </Button>
    </>
  )
}

export function GmHome(): VNode {
  const { table, tale } = useGm()
  const seated = characters(tale).size > 0
  return (
    <Page look="gm" dock={<Actions />}>
      <h1 class="unseen">{shared.people.gmShort}</h1>
      <div class="stack">
        <GmDue />
        <Answers />
        <Fight />
        <div class="row">
          <h2 class="grow">{sheet.tale.party}</h2>
          {seated && (
            <Button
              look="plain small"
              icon={Syringe}
              label={text.conditions.title}
              onClick={() => openDialog(<Conditions />)}
            />
          )}
          <Button
            look="plain small"
            icon={CalendarDays}
            shortcut="s"
            label={text.session}
            onClick={() => openDialog(<Session />)}
          />
          <LockButton />
        </div>
        {seated ? (
          <Party more={(character) => contactWith(table, character)} />
        ) : (
          <NoPlayers newCharacter={sheet.making.another} />
        )}
      </div>
      <SceneInPlay />
    </Page>
  )
}
