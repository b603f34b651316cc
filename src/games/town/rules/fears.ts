import * as v from 'valibot'
import { counts, derived, type Fact, type Journal, runOf, saying } from '#sdk/rules.ts'
import { townEvents } from './events.ts'
import { mergedInto } from './things.ts'

// What players typed as they gave creep is kept in records, by thing, so that nobody searches the history for it.

const Fear = v.object({ who: v.string(), said: v.string() })
export type Fear = v.InferOutput<typeof Fear>

export function fearFacts(who: string, thing: string, typed: string | undefined): Fact[] {
  const said = saying(typed)
  return said ? [[`fear:${thing}`, runOf(`${who} ${said}`), { who, said }]] : []
}

/** An earlier release writes no record, so its gifts are looked for among the entries that are already parsed. */
const ENTRIES_SEARCHED = 300

const unrecorded = derived((journal: Journal): (Fear & { thing: string; at: number })[] =>
  journal.latest(ENTRIES_SEARCHED).flatMap((entry) => {
    const event = counts(entry) ? townEvents.read(entry) : undefined
    if ((event?.kind !== 'give' && event?.kind !== 'confide') || !event.said) return []
    const { who, thing, said } = event
    return entry.facts?.some(([type]) => type === `fear:${thing}`) ? [] : { who, thing, said, at: entry.at }
  }),
)

/** The latest first. */
export function fearsOf(journal: Journal, thing: string): Fear[] {
  const ids = [thing, ...mergedInto(journal, thing).map(({ id }) => id)]
  const recorded = ids.flatMap((each) =>
    Array.from(journal.records(`fear:${each}`, Fear).values(), (fear) => ({
      ...fear,
      at: journal.since(`fear:${each}`, fear.id),
    })),
  )
  return [...recorded, ...unrecorded(journal).filter((fear) => ids.includes(fear.thing))]
    .sort((a, b) => b.at - a.at)
    .map(({ who, said }) => ({ who, said }))
}
