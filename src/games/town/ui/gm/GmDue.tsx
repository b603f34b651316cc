import type { VNode } from 'preact'
import {
  type Answer,
  CodeReminder,
  describeEntry,
  Question,
  type Rule,
  SessionOver,
  undo,
  useGm,
  useTableContext,
} from '#sdk'
import { present } from '#sdk/rules.ts'
import { Due } from '#ui/Due.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { creepAccount } from '../../rules/accounts.ts'
import { markPerson } from '../../rules/confiding.ts'
import { correct } from '../../rules/corrections.ts'
import { announceStanding, showCreature } from '../../rules/creatures.ts'
import { dueForGm, waveOff } from '../../rules/gmDues.ts'
import { lose, refundGrief } from '../../rules/grief.ts'
import { MARKS } from '../../rules/ledger.ts'
import { namesAt } from '../names.ts'
import { DivinedDue } from './DivinedTimes.tsx'
import { playMerge } from './merging.tsx'
import { ReconcileDue } from './Reconcile.tsx'
import { RemainsDue } from './RemainsDue.tsx'
import { RequestCard } from './Requests.tsx'
import { Session } from './Session.tsx'
import { TruthDue } from './TruthDue.tsx'
import { UnsettleRow } from './Unsettle.tsx'

export function GmDue(): VNode | null {
  const context = useTableContext()
  const { table, gm, journal, play } = useGm()
  const names = namesAt(table)
  const due = dueForGm(gm)

  const ask = (title: string, why: string | undefined, ...answers: Answer[]): VNode => (
    <Question title={title} why={why} answers={answers} />
  )
  const command = (label: string, rule: Rule): Answer => [label, () => play(rule)]

  switch (due?.kind) {
    case 'stock':
      return <ReconcileDue />
    case 'request':
      return <RequestCard request={due.request} />
    case 'fallen':
      return ask(
        t('gm-due-fallen', { standing: due.standing, name: names.creature(due.creature) }),
        t('gm-due-fallenWhy'),
        command(t('gm-due-tellThem'), () => announceStanding(gm, due)),
      )
    case 'risen':
      return ask(
        t('gm-due-risen', { name: names.creature(due.creature) }),
        t('gm-due-fallenWhy'),
        command(t('gm-due-leaveIt'), () => waveOff(due.key)),
        command(t('gm-fight-appears'), () => showCreature(gm, due.creature)),
      )
    case 'mark':
      return ask(
        t('gm-due-confided', { name: due.person.name }),
        t('gm-due-confidedWhy'),
        ...MARKS.map((mark) =>
          command(t(`mark-${mark}`), () => markPerson(gm, { thing: due.person.id, mark })),
        ),
      )
    case 'refund':
      return ask(
        t('gm-due-refund', { name: names.thing(due.thing) }),
        t('gm-due-refundWhy', { points: due.points }),
        command(t('gm-due-refundIt', { points: due.points }), () => refundGrief(journal, due.thing)),
      )
    case 'overspent':
      return ask(
        t('gm-due-overspent', { name: names.thing(due.thing), points: due.points }),
        t('gm-due-overspentWhy'),
        command(t('gm-due-letItOwe'), () => waveOff(due.key)),
        command(t('gm-due-forgive'), () =>
          correct(gm, { account: creepAccount(due.thing), to: 0, reason: t('gm-due-forgiven') }),
        ),
      )
    case 'lateTies':
      return ask(
        t('gm-due-lateTies', { name: names.thing(due.thing) }),
        undefined,
        command(t('gm-due-grieveThem'), () => lose(journal, due)),
      )
    case 'doubledHit':
      return ask(
        t('gm-due-doubledHit'),
        describeEntry(context, due.entry).says,
        command(t('gm-due-bothHappened'), () => waveOff(due.key)),
        [t('gm-due-undoOne'), () => undo(context, due.entry)],
      )
    case 'double':
      return ask(
        t('gm-due-double', { name: due.into.name }),
        undefined,
        command(t('gm-due-distinct'), () => waveOff(due.key)),
        [t('gm-due-merge'), () => playMerge({ table, play, gm }, { thing: due.thing.id, into: due.into.id })],
      )
    case 'divined':
      return <DivinedDue seen={due.key} />
    case 'remains':
      return <RemainsDue draft={due.draft} later={due.key} />
    case 'truth':
      return <TruthDue truth={due.truth} later={due.key} />
    case 'nextSession':
      return (
        <>
          <SessionOver onNext={() => openDialog(<Session />)} />
          <CodeReminder />
        </>
      )
    case 'noCreep':
      return (
        <Due title={t('gm-due-noCreep')}>
          <p>{t('gm-due-noCreepWhy')}</p>
          <UnsettleRow name={t('gm-unsettle-everyone')} to={present(journal)} />
        </Due>
      )
    case undefined:
      return <CodeReminder />
  }
}
