import {
  type Action,
  characters,
  counts,
  type GmView,
  kindOf,
  type LogEntry,
  type Refusal,
  sessionEnded,
  undo,
} from '#sdk/rules.ts'
import { HARM } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { markDue } from './confiding.ts'
import { creatureStats, creaturesHere, lurking, reallyStanding } from './creatures.ts'
import { groupHasNoCreep } from './creep.ts'
import { type Truth, truthDue } from './depth.ts'
import { divinedDue } from './divining.ts'
import type { ThreatDraft } from './drafts.ts'
import { answerBlow, struckBy } from './fighting.ts'
import { lostPeople, overGrieved } from './grief.ts'
import { answerStir, stirsFor } from './interacting.ts'
import { spentFrom, trueCreep } from './ledger.ts'
import { type Duplicate, findDuplicate } from './merging.ts'
import { reconcileDue } from './reconciling.ts'
import { remainsDue } from './remains.ts'
import { openRequests, type Request } from './requests.ts'
import { dutyOf, lapseDuty } from './spending.ts'
import { knownThings, type Thing, things } from './things.ts'
import { tiesOf } from './town.ts'
import { recountXp } from './xpClaims.ts'

const ENTRIES_SEARCHED = 100

/** When a roll is undone, or turns out to be a duplicate, undoes the ledger's answer to it too. */
function withdrawAnswer({ journal, ledger }: GmView): Action | Refusal | undefined {
  const keys = [
    ...journal.withdrawn('blow').map((id) => `blow:${id}`),
    ...journal.withdrawn(stirsFor(journal)).map((id) => `stir:${id}`),
  ]
  const key = keys.find((each) => ledger.settled(each))
  const answer = key && ledger.attempts(key).find(counts)
  return answer ? undo(answer.id, journal, ledger) : undefined
}

/** The next entry that the GM's phone makes by itself, with no choice for the GM to make. */
export const bookkeeping = (gm: GmView): Action | Refusal | undefined =>
  withdrawAnswer(gm) ?? answerStir(gm) ?? answerBlow(gm) ?? lapseDuty(gm) ?? recountXp(gm)

/** The things that the GM must spend from, and that have creep to spend. */
export const duties = (gm: GmView): Thing[] =>
  knownThings(gm.journal).filter(({ id }) => dutyOf(gm, id) > 0 && trueCreep(gm, id) > 0)

/** The same harm to the same track, logged on two phones, at least once by hand. */
export function doubledHit({ journal, ledger }: GmView): { entry: LogEntry; key: string } | undefined {
  const seen = new Map<string, LogEntry>()
  const byHand = (entry: LogEntry): boolean => kindOf(entry) === 'harm'
  for (const entry of journal.latest(ENTRIES_SEARCHED).filter(counts)) {
    if (entry.key?.startsWith('morning:')) seen.clear()
    const hit = entry.moves?.find(([, to]) => to === HARM)?.join()
    if (!hit || !characters(journal).has(hit.split(/[:,]/)[1] ?? '')) continue
    const earlier = seen.get(hit)
    const key = `notDoubled:${entry.id}`
    const suspect = earlier && earlier.by !== entry.by && [entry, earlier].find(byHand)
    if (suspect && !ledger.settled(key)) return { entry: suspect, key }
    seen.set(hit, entry)
  }
  return undefined
}

/** A creature that the table was told had gone, and that lives because a blow has been undone since. */
function risen(gm: GmView): { creature: string; key: string } | undefined {
  const undone = new Map<string, string>()
  for (const entry of gm.journal.latest(ENTRIES_SEARCHED).filter(counts)) {
    for (const [type, id] of entry.facts ?? []) if (type === 'creature') undone.delete(id)
    for (const id of entry.undoes ?? []) {
      const creature = struckBy(gm.journal.entry(id))
      if (creature) undone.set(creature, `risen:${entry.id}`)
    }
  }
  for (const { id: creature } of undone.size ? lurking(gm) : []) {
    const key = undone.get(creature)
    if (key && !gm.ledger.settled(key)) return { creature, key }
  }
  return undefined
}

export type GmDue =
  | { kind: 'risen'; creature: string; key: string }
  | { kind: 'fallen'; creature: string; standing: number }
  | { kind: 'request'; request: Request }
  | { kind: 'mark'; person: Thing }
  | { kind: 'refund'; thing: string; points: number }
  | { kind: 'overspent'; thing: string; points: number; key: string }
  | { kind: 'lateTies'; thing: string; fate: 'dead' | 'mad' }
  | { kind: 'doubledHit'; entry: LogEntry; key: string }
  | ({ kind: 'double' } & Duplicate)
  | { kind: 'divined'; key: string }
  | { kind: 'remains'; draft: ThreatDraft; key: string }
  | { kind: 'truth'; truth: Truth; key: string }
  | { kind: 'noCreep' | 'nextSession' | 'stock' }

/** The most pressing of the things that wait on the GM. */
export function dueForGm(gm: GmView): GmDue | undefined {
  const { journal } = gm
  if (reconcileDue(gm)) return { kind: 'stock' }
  for (const { id, standing: told } of creaturesHere(journal)) {
    const stats = creatureStats(gm).get(id)
    const standing = stats ? reallyStanding(gm, stats) : told
    if (standing !== told) return { kind: 'fallen', creature: id, standing }
  }
  const back = risen(gm)
  if (back) return { kind: 'risen', ...back }
  const [request] = openRequests(journal)
  if (request) return { kind: 'request', request }
  const person = markDue(gm)
  if (person) return { kind: 'mark', person }
  for (const thing of lostPeople(journal)) {
    const fate = things(journal).get(thing)?.fate
    if (fate && tiesOf(journal, thing) > 0) return { kind: 'lateTies', thing, fate }
    if (tiesOf(journal, thing) < 0 && overGrieved(journal, thing))
      return { kind: 'refund', thing, points: overGrieved(journal, thing) }
  }
  for (const { id } of knownThings(journal)) {
    const points = -trueCreep(gm, id)
    if (points <= 0) continue
    // The key includes what has been spent, so that dismissing one debt does not hide the next.
    const key = `owes:${id}:${points}:${spentFrom(gm, id)}`
    if (!gm.ledger.settled(key)) return { kind: 'overspent', thing: id, points, key }
  }
  const hit = doubledHit(gm)
  if (hit) return { kind: 'doubledHit', ...hit }
  const double = findDuplicate(gm)
  if (double) return { kind: 'double', ...double }
  const divined = divinedDue(gm)
  if (divined) return { kind: 'divined', key: divined }
  const remains = remainsDue(gm)
  if (remains) return { kind: 'remains', ...remains }
  const truth = truthDue(gm)
  if (truth) return { kind: 'truth', ...truth }
  if (sessionEnded(journal)) return { kind: 'nextSession' }
  return groupHasNoCreep(journal) ? { kind: 'noCreep' } : undefined
}

/** Dismisses a question to the GM for good. */
export const waveOff = (key: string): CommandResult => ({ sealed: { event: { kind: 'waveOff' }, key } })
