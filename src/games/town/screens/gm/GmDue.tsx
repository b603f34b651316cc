import type { VNode } from 'preact'
import { useSitting } from '../../../../screens/game.ts'
import { ShowCode } from '../../../../screens/gmKeys.tsx'
import { undo } from '../../../../screens/perform.ts'
import { lazy } from '../../../../ui/Await.tsx'
import { Button, Due } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/Dialog.tsx'
import { creepAccount } from '../../rules/accounts.ts'
import { sessionOf } from '../../rules/calendar.ts'
import { correct } from '../../rules/corrections.ts'
import { announceStanding } from '../../rules/creatures.ts'
import { dueForGm } from '../../rules/gmDues.ts'
import { lose, refundGrief } from '../../rules/grief.ts'
import { MARKS, markPerson, waveOff } from '../../rules/ledger.ts'
import { merge } from '../../rules/merging.ts'
import { present } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { tellDeed } from '../play/telling.ts'
import { UnsettleRow } from './dialogs.tsx'
import { RequestCard } from './Requests.tsx'
import { Session } from './Session.tsx'
import { useGm } from './useGm.ts'

const BackupButtons = lazy(async () => (await import('../../../../screens/Backup.tsx')).BackupButtons)
const StocktakingDue = lazy(async () => (await import('./Stocktaking.tsx')).StocktakingDue)

type Answer = [label: string, take: () => unknown]

function Question({ title, why, answers }: { title: string; why?: string; answers: Answer[] }): VNode {
  return (
    <Due title={title}>
      {why && <p>{why}</p>}
      <div class="row fill">
        {answers.map(([label, take]) => (
          <Button key={label} look="small" onClick={take}>
            {label}
          </Button>
        ))}
      </div>
    </Due>
  )
}

export function GmDue(): VNode | null {
  const sitting = useSitting()
  const { table, gm, town, names, play } = useGm()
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
      return (
        <Due title={words.ended(sessionOf(town))}>
          {!table.seat.value.practice && <BackupButtons table={table} />}
          <Button look="small" onClick={() => openDialog(<Session />)}>
            {words.getReady}
          </Button>
        </Due>
      )
    case 'noCreep':
      return (
        <Due title={words.noCreep}>
          <p>{words.noCreepWhy}</p>
          <UnsettleRow name={gmText.unsettle.everyone} to={present(town)} />
        </Due>
      )
    case undefined: {
      const { codeWrittenDown, practice } = table.seat.value
      return codeWrittenDown || practice ? null : (
        <Question
          title={words.code}
          why={words.codeWhy}
          answers={[[words.showCode, () => openDialog(<ShowCode />)]]}
        />
      )
    }
  }
}
