import type { VNode } from 'preact'
import * as v from 'valibot'
import { useTable } from '#sdk'
import { counts, type Journal } from '#sdk/rules.ts'
import { href } from '#ui/route.ts'
import { t } from '../messages.ts'
import { currentPool } from '../rules/calendar.ts'
import { townEvents } from '../rules/events.ts'
import { levelOf } from '../rules/levels.ts'

/** Each step is done by an event of this kind. */
const STEPS = ['handOff', 'give', 'heal', 'place', 'event', 'save', 'grantXp', 'levelUp'] as const

const Prepared = v.object({ at: v.number() })

/** The Lamport time at which the prepared play ends and the visitor's own begins. */
export const practiceBegan = (journal: Journal): number =>
  journal.records('practice', Prepared).get('staged')?.at ?? 0

/** Names the first part of the game's loop that the visitor has not tried. */
export function Coach(): VNode {
  const { table, journal } = useTable()
  const began = practiceBegan(journal)
  const tried = new Set(
    journal.entries
      .filter((entry) => counts(entry) && entry.at > began)
      .map((entry) => townEvents.read(entry)?.kind),
  )
  // One person plays every seat at a practice table, so the coach may read the ledger.
  if (table.store.ledger.value?.journal.pool(currentPool(journal))) tried.add('place')
  if (levelOf(journal) > 1) tried.add('grantXp')
  else tried.delete('grantXp')

  const step = STEPS.find((kind) => !tried.has(kind))
  return (
    <p role="status">
      {step ? (
        <>
          <b>{t('coach-progress', { step: STEPS.indexOf(step) + 1, steps: STEPS.length })}</b>{' '}
          {t(`coach-${step}`)}
        </>
      ) : (
        <>
          {t('coach-done')} <a href={href('tables')}>{t('coach-leave')}</a>
        </>
      )}
    </p>
  )
}
