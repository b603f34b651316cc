import type { VNode } from 'preact'
import { counts } from '../../../journal/line.ts'
import { href } from '../../../ui/route.ts'
import { practiceBegan } from '../practice.ts'
import { currentPool } from '../rules/calendar.ts'
import { levelOf } from '../rules/levels.ts'
import { text } from '../text/practice.ts'
import { deedOf } from './play/telling.ts'
import { useTown } from './useTown.ts'

/** Names the first part of the game's loop that the visitor has not tried. */
export function Coach(): VNode {
  const { table, town } = useTown()
  const tried = new Set(
    town.lines
      .filter((line) => counts(line) && line.entry.at > practiceBegan(town))
      .map((line) => deedOf(line)?.kind),
  )
  // The coach speaks to the one person behind every seat, so it may look in the ledger.
  table.books.ledgerRevision.value
  if (table.books.ledger.value?.journal.pool(currentPool(town))) tried.add('place')
  if (levelOf(town) > 1) tried.add('grantXp')
  else tried.delete('grantXp')

  const steps = Object.keys(text.steps) as (keyof typeof text.steps)[]
  const step = steps.find((kind) => !tried.has(kind))
  return (
    <p role="status">
      {step ? (
        <>
          <b>{text.step(steps.indexOf(step) + 1, steps.length)}</b> {text.steps[step]}
        </>
      ) : (
        <>
          {text.done} <a href={href('tables')}>{text.leave}</a>
        </>
      )}
    </p>
  )
}
