import * as v from 'valibot'
import { type Action, type Refusal, undo } from '../../../journal/action.ts'
import { counts, type Line } from '../../../journal/line.ts'
import { sessionEnded } from '../../../rules/calendar.ts'
import { HARM } from './accounts.ts'
import { beasts, lurking, reallyStanding } from './creatures.ts'
import { groupHasNoCreep } from './creep.ts'
import { answerBlow, struckBy } from './fighting.ts'
import { lostPeople, overGrieved } from './grief.ts'
import { answerStir } from './interacting.ts'
import { dutyOf, type GmView, markDue, trueCreep } from './ledger.ts'
import { type Double, findDouble } from './merging.ts'
import { openRequests, type Request } from './requests.ts'
import { stocktakingDue } from './stocktaking.ts'
import { creaturesHere, knownThings, type Thing, things, tiesOf } from './town.ts'

const LINES_SEARCHED = 100
const ANY_RECORD = v.object({})

/** When a roll is undone, or turns out to be a duplicate, the ledger's answer to it goes too. */
function withdrawAnswer({ town, ledger }: GmView): Action | Refusal | undefined {
  const answers = town.lines
    .slice(-LINES_SEARCHED)
    .flatMap((line) => (counts(line) ? [] : (line.entry.facts ?? [])))
    .filter(([type, id]) => /^(blow$|stir:)/.test(type) && !town.record(type, id, ANY_RECORD))
    .flatMap(([type, id]) => ledger.attempts(`${type.split(':')[0]}:${id}`).filter(counts))
  return answers[0] && undo(answers[0].entry.id, town, ledger)
}

/** What the ledger works out by itself, with no choice for the GM to make. */
export const bookkeeping = (gm: GmView): Action | Refusal | undefined =>
  withdrawAnswer(gm) ?? answerStir(gm) ?? answerBlow(gm)

/** A duty lapses if the thing has nothing left to spend. */
export const duties = (gm: GmView): Thing[] =>
  knownThings(gm.town).filter(({ id }) => dutyOf(gm, id) > 0 && trueCreep(gm, id) > 0)

/** The same harm to the same track, logged on two phones, at least once by hand. */
export function doubledHit({ town, ledger }: GmView): { line: Line; key: string } | undefined {
  const seen = new Map<string, Line>()
  const byHand = ({ entry }: Line): boolean => (entry.deed as { kind?: unknown } | undefined)?.kind === 'harm'
  for (const line of town.lines.slice(-LINES_SEARCHED).filter(counts)) {
    if (line.entry.key?.startsWith('morning:')) seen.clear()
    const hit = line.entry.moves?.find(([, to]) => to === HARM)?.join()
    if (!hit) continue
    const earlier = seen.get(hit)
    const key = `notDoubled:${line.entry.id}`
    const suspect = earlier && earlier.entry.by !== line.entry.by && [line, earlier].find(byHand)
    if (suspect && !ledger.settled(key)) return { line: suspect, key }
    seen.set(hit, line)
  }
  return undefined
}

/** A creature that the table was told had gone, and that lives because a blow has been undone since. */
function risen(gm: GmView): { creature: string; key: string } | undefined {
  const undone = new Map<string, string>()
  for (const { entry } of gm.town.lines.slice(-LINES_SEARCHED).filter(counts)) {
    for (const [type, id] of entry.facts ?? []) if (type === 'creature') undone.delete(id)
    for (const id of entry.undoes ?? []) {
      const creature = struckBy(gm.town.line(id))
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
  | { kind: 'doubledHit'; line: Line; key: string }
  | ({ kind: 'double' } & Double)
  | { kind: 'noCreep' | 'nextSession' | 'stock' }

/** The most pressing of the things that wait on the GM. */
export function dueForGm(gm: GmView): GmDue | undefined {
  const { town } = gm
  if (stocktakingDue(gm)) return { kind: 'stock' }
  for (const { id, standing: told } of creaturesHere(town)) {
    const beast = beasts(gm).get(id)
    const standing = beast ? reallyStanding(gm, beast) : told
    if (standing !== told) return { kind: 'fallen', creature: id, standing }
  }
  const back = risen(gm)
  if (back) return { kind: 'risen', ...back }
  const [request] = openRequests(town)
  if (request) return { kind: 'request', request }
  const person = markDue(gm)
  if (person) return { kind: 'mark', person }
  for (const thing of lostPeople(town)) {
    const fate = things(town).get(thing)?.fate
    if (fate && tiesOf(town, thing) > 0) return { kind: 'lateTies', thing, fate }
    if (tiesOf(town, thing) < 0 && overGrieved(town, thing))
      return { kind: 'refund', thing, points: overGrieved(town, thing) }
  }
  for (const { id } of knownThings(town)) {
    const points = -trueCreep(gm, id)
    if (points > 0 && !gm.ledger.settled(`owes:${id}:${points}`))
      return { kind: 'overspent', thing: id, points, key: `owes:${id}:${points}` }
  }
  const hit = doubledHit(gm)
  if (hit) return { kind: 'doubledHit', ...hit }
  const double = findDouble(gm)
  if (double) return { kind: 'double', ...double }
  if (sessionEnded(town)) return { kind: 'nextSession' }
  return groupHasNoCreep(town) ? { kind: 'noCreep' } : undefined
}
