import type { VNode } from 'preact'
import { present } from '../../../../rules/party.ts'
import { useSitting } from '../../../../screens/game.ts'
import { type Answer, CodeReminder, Question } from '../../../../screens/play/gmHome.tsx'
import { undo } from '../../../../screens/play/reporting.ts'
import { SessionOver } from '../../../../screens/play/Session.tsx'
import { lazy } from '../../../../ui/Await.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { creepAccount } from '../../rules/accounts.ts'
import { correct } from '../../rules/corrections.ts'
import { announceStanding, showCreature } from '../../rules/creatures.ts'
import { dueForGm } from '../../rules/gmDues.ts'
import { lose, refundGrief } from '../../rules/grief.ts'
import { MARKS, markPerson, waveOff } from '../../rules/ledger.ts'
import { merge } from '../../rules/merging.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { tellDeed } from '../play/telling.ts'
import { UnsettleRow } from './dialogs.tsx'
import { RequestCard } from './Requests.tsx'
import { Session } from './Session.tsx'
import { useGm } from './useGm.ts'

const StocktakingDue = lazy(async () => (await import('./Stocktaking.tsx')).StocktakingDue)

export function GmDue(): VNode | null {
  const sitting = useSitting()
  const { gm, town, names, play } = useGm()
  const words = gmText.due
  const due = dueForGm(gm)

  switch (due?.kind) {
    case 'stock':
      return <StocktakingDue />
    case 'fallen':
      return (
        <Question
          title={words.fallen(names.creature(due.creature), due.standing)}
          why={words.fallenWhy}
          answers={[[words.tellThem, () => play(() => announceStanding(gm, due))]]}
        />
      )
    case 'risen': {
      const answers: Answer[] = [
        [words.leaveIt, () => play(() => waveOff(due.key))],
        [gmText.fight.appears, () => play(() => showCreature(gm, due.creature))],
      ]
      return (
        <Question title={words.risen(names.creature(due.creature))} why={words.fallenWhy} answers={answers} />
      )
    }
    case 'request':
      return <RequestCard request={due.request} />
    case 'mark': {
      const answers = MARKS.map(
        (mark): Answer => [
          text.marks[mark],
          () => play(() => markPerson(gm, { thing: due.person.id, mark })),
        ],
      )
      return <Question title={words.confided(due.person.name)} why={words.confidedWhy} answers={answers} />
    }
    case 'refund':
      return (
        <Question
          title={words.refund(names.thing(due.thing))}
          why={words.refundWhy(due.points)}
          answers={[[words.refundIt(due.points), () => play(() => refundGrief(town, due.thing))]]}
        />
      )
    case 'overspent': {
      const answers: Answer[] = [
        [words.letItOwe, () => play(() => waveOff(due.key))],
        [
          words.forgive,
          () => play(() => correct(gm, { account: creepAccount(due.thing), to: 0, reason: words.forgiven })),
        ],
      ]
      return (
        <Question
          title={words.overspent(names.thing(due.thing), due.points)}
          why={words.overspentWhy}
          answers={answers}
        />
      )
    }
    case 'lateTies':
      return (
        <Question
          title={words.lateTies(names.thing(due.thing))}
          answers={[[words.grieveThem, () => play(() => lose(town, due))]]}
        />
      )
    case 'doubledHit': {
      const answers: Answer[] = [
        [words.bothHappened, () => play(() => waveOff(due.key))],
        [words.undoOne, () => undo(sitting, due.line)],
      ]
      return <Question title={words.doubledHit} why={tellDeed(sitting, due.line)?.says} answers={answers} />
    }
    case 'double': {
      const answers: Answer[] = [
        [words.distinct, () => play(() => waveOff(due.key))],
        [words.merge, () => play(() => merge(gm, { thing: due.thing.id, into: due.into.id }))],
      ]
      return <Question title={words.double(due.into.name)} answers={answers} />
    }
    case 'nextSession':
      return <SessionOver onNext={() => openDialog(<Session />)} />
    case 'noCreep':
      return (
        <Due title={words.noCreep}>
          <p>{words.noCreepWhy}</p>
          <UnsettleRow name={gmText.unsettle.everyone} to={present(town)} />
        </Due>
      )
    case undefined:
      return <CodeReminder />
  }
}
