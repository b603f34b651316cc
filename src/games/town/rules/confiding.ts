import * as v from 'valibot'
import { type GmView, isAmount, type Journal, refuse, saying } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { type Gift, passCreep } from './creep.ts'
import { fearFacts } from './fears.ts'
import { anyThing, type Mark, secretsOf } from './ledger.ts'
import { isKnown, mergedInto, survivorOf, type Thing, things } from './things.ts'
import { whyNotVisit } from './ties.ts'

/** Confide in a person and give them any of the creep you hold. The GM decides what it does to them. */
export function confide(
  journal: Journal,
  { who, thing, points, said }: Gift & { thing: string; points: number },
): CommandResult {
  const absent = whyNotVisit(journal, thing)
  if (absent) return absent
  if (!isAmount(points, Infinity)) return refuse('badAmount')
  return passCreep(journal, who, thing, points, {
    event: { kind: 'confide', who, thing, points, said: saying(said) },
    facts: [
      ['confidant', thing, { at: journal.nextTime, [`by:${who}`]: true }],
      ...fearFacts(who, thing, said),
    ],
  })
}

const Confidences = v.record(v.string(), v.unknown())

export function whoConfidedIn(journal: Journal, person: string): string[] {
  const fields = [person, ...mergedInto(journal, person).map(({ id }) => id)].flatMap((id) =>
    Object.keys(journal.record('confidant', id, Confidences) ?? {}),
  )
  return [...new Set(fields)].flatMap((field) => field.match(/^by:(.+)/)?.[1] ?? [])
}

const Confidant = v.object({ at: v.number() })

/** Someone who was confided in may become creepier, or be in danger. Only the GM knows which. */
export function markPerson(gm: GmView, { thing, mark }: { thing: string; mark: Mark }): CommandResult {
  if (anyThing(gm, thing)?.kind !== 'person') return refuse('notAPerson')
  const markedAt = Math.max(
    ...[thing, ...mergedInto(gm.journal, thing).map(({ id }) => id)].map(
      (id) => gm.journal.record('confidant', id, Confidant)?.at ?? 0,
    ),
  )
  return { sealed: { event: { kind: 'mark', thing, mark }, facts: [['secret', thing, { mark, markedAt }]] } }
}

/** A person who has been confided in since the GM last marked them, and is neither dead nor mad. */
export function markDue(gm: GmView): Thing | undefined {
  for (const { id, at } of gm.journal.records('confidant', Confidant).values()) {
    const person = things(gm.journal).get(survivorOf(gm.journal, id))
    const about = isKnown(gm.journal, person) && person.kind === 'person' && !person.fate
    if (about && [id, person.id].every((each) => at > (secretsOf(gm, each).markedAt ?? 0))) return person
  }
  return undefined
}
