import { setIfUndefined } from 'lib0/map'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { LogEntry } from '#core/journal/logEntry.ts'
import type { GmView } from '#core/rules/amounts.ts'
import { characters } from '#core/rules/party.ts'
import { planUndo, type UndoPlan, type UndoRules } from '#core/rules/undoPlan.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { numeral } from '#i18n/numeral.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { useSettling } from '#ui/useSettling.ts'
import { describeEntry } from './describeEvent.ts'
import { type TableContext, useTableContext } from './game.ts'
import { characterName } from './names.ts'

const DEFAULT_RULES: UndoRules = {
  dueKeys: () => [],
  states: () => [],
  isFigure: (account) => account.includes(':'),
  isAutomatic: () => false,
  outlastsCause: () => false,
}

function partyStates(table: Table, { journal }: GmView): string[] {
  const byPlayer = new Map<string, string[]>()
  const states = [...characters(journal).values()].flatMap(({ id, player, away }) => {
    const name = characterName(table, id)
    setIfUndefined(byPlayer, player, (): string[] => []).push(name)
    return away ? [t('undo-inStory', { name }), t('undo-away', { name })] : [t('undo-inStory', { name })]
  })
  return [
    ...states,
    ...[...byPlayer.values()].flatMap((names) => (names.length > 1 ? t('undo-onePhone', { names }) : [])),
  ]
}

export function undoRulesAt({ table, game }: TableContext): UndoRules {
  const own = game.undoRules?.(table) ?? DEFAULT_RULES
  return {
    ...own,
    states: (journals) => [...new Set([...partyStates(table, journals), ...own.states(journals)])],
  }
}

export const planAt = (context: TableContext, entry: LogEntry): UndoPlan =>
  planUndo(entry.id, context.table.journal, context.table.ledger, undoRulesAt(context))

/** A phone with no ledger cannot take back the sealed half of an action. */
export const isBeyondReach = (context: TableContext, goesWith: LogEntry[]): boolean =>
  !context.table.ledger && goesWith.some((entry) => undoRulesAt(context).needsLedger?.(entry))

/** All that an undo would change, under headings. Those with nothing to say are left out. */
export function undoWarning(context: TableContext, plan: UndoPlan): [heading: string, items: string[]][] {
  const { table, game } = context
  const sentences = (entries: LogEntry[]): string[] =>
    entries.map((entry) => describeEntry(context, entry).says)
  const figures = plan.figures.map(({ account, from, to }) =>
    t('undo-figure', {
      name: game.accountName(table, account),
      from: numeral(from),
      to: numeral(to),
    }),
  )
  const parts: ReturnType<typeof undoWarning> = [
    [t('undo-goesWith'), sentences(plan.goesWith)],
    [t('undo-figures'), figures],
    [t('undo-begins'), plan.begins],
    [t('undo-ends'), plan.ends],
    [t('undo-stays'), sentences(plan.stays)],
  ]
  return parts.filter(([, items]) => items.length > 0)
}

interface Props {
  entry: LogEntry
  /** The plan as the dialog opens. */
  first: UndoPlan
  proceed: (plan: UndoPlan) => void
}

/** Play goes on behind it, so the plan is worked out again at each change. */
function UndoDialog({ entry, first, proceed }: Props): VNode {
  const context = useTableContext()
  const { journal, ledger } = context.table
  const size = journal.size + (ledger?.size ?? 0)
  const [atFirst] = useState(size)
  const plan = useMemo(() => (size === atFirst ? first : planAt(context, entry)), [size])
  const parts = undoWarning(context, plan)
  return (
    <Dialog title={t('undo-builtOn')} subtitle={describeEntry(context, entry).says}>
      {parts.length === 0 && <p>{t('undo-nothing')}</p>}
      {parts.map(([heading, items]) => (
        <Section key={heading} title={heading}>
          <ul>
            {items.map((item, nth) => (
              <li key={nth}>{item}</li>
            ))}
          </ul>
        </Section>
      ))}
      <div class="row fill" data-settling={useSettling(parts.join())}>
        <Button onClick={closeDialog}>{t('ui-cancel')}</Button>
        <Button
          look="danger"
          onClick={() => {
            closeDialog()
            proceed(plan)
          }}
        >
          {t('undo-anyway')}
        </Button>
      </div>
    </Dialog>
  )
}

export const askBeforeUndoing = (props: Props): void =>
  openDialog(<UndoDialog key={props.entry.id} {...props} />)
