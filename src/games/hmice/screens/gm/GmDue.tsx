import type { VNode } from 'preact'
import { refuse } from '../../../../journal/action.ts'
import { sessionEnded } from '../../../../rules/calendar.ts'
import { CodeReminder, Question } from '../../../../screens/play/gmHome.tsx'
import { realDice } from '../../../../screens/play/realDice.ts'
import { SessionOver } from '../../../../screens/play/Session.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { bookkeeping, needsDice, unknownBand } from '../../rules/bookkeeping.ts'
import { conditionOf } from '../../rules/condition.ts'
import { sendOff } from '../../rules/foes.ts'
import { onTheClock, passMinute } from '../../rules/recovery.ts'
import { turnOf } from '../../rules/tracker.ts'
import { text } from '../../text/gm.ts'
import { namesAt } from '../play/names.ts'
import { useGm } from '../useTale.ts'
import { Session } from './dialogs.tsx'

export function GmDue(): VNode | null {
  const { table, gm, tale, play } = useGm()
  const names = namesAt(table)

  const unknown = unknownBand(gm)
  if (unknown) {
    return (
      <Question
        title={text.due.unknown(names.target(unknown))}
        why={text.due.unknownWhy}
        answers={[[text.band.sendOff, () => play(() => sendOff(gm, unknown))]]}
      />
    )
  }
  const rolling = realDice.value && needsDice(gm)
  if (rolling) {
    return (
      <Question
        title={text.due.dice(names.target(rolling.band), names.character(rolling.who))}
        answers={[[text.due.roll, () => play((roll) => bookkeeping(gm, roll) ?? refuse('nothingDue'))]]}
      />
    )
  }
  const down = onTheClock(tale)
  const dying = down.filter((who) => conditionOf(tale, who).fate === 'dying')
  if (down.length) {
    return (
      <Question
        title={
          dying.length ? text.due.dying(dying.map(names.character)) : text.due.out(down.map(names.character))
        }
        answers={[[text.due.minute, () => play(() => passMinute(tale))]]}
      />
    )
  }
  if (sessionEnded(tale)) return <SessionOver onNext={() => openDialog(<Session />)} />
  return turnOf(tale).side === 'none' ? <CodeReminder /> : null
}
