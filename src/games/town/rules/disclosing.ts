import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import type { Fields } from '../../../journal/entry.ts'
import type { Records } from '../../../journal/records.ts'
import { deedsIn } from '../../../rules/deedsIn.ts'
import { beasts } from './creatures.ts'
import { TownDeed } from './deeds.ts'
import { anyThing, type GmView, MARKS, secretsOf, spentFrom, trueCreep } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import { type Town, things } from './town.ts'

const Unsealed = v.object({
  name: v.string(),
  holds: v.number(),
  spent: v.number(),
  note: v.string(),
  alias: v.string(),
  mark: v.picklist(MARKS),
  /** What its creep paid for: events by id, and creatures by name. Earlier releases published neither. */
  events: v.optional(v.array(v.string())),
  creatures: v.optional(v.array(v.string())),
})
export type Unsealed = v.InferOutput<typeof Unsealed>

export const unsealedPages = (town: Town): Records<Unsealed> => town.records('unsealed', Unsealed)

/** These deeds, each with its thing replaced by whatever that was later merged into. */
export function afterMerges<Rest>(deeds: [TownDeed, Rest][]): [TownDeed, Rest][] {
  const heirs = new Map<string, string>()
  const heirOf = (thing: string): string => heirs.get(thing) ?? thing
  return deeds
    .toReversed()
    .map(([deed, rest]): [TownDeed, Rest] => {
      if (deed.kind === 'merge') heirs.set(deed.thing, heirOf(deed.into))
      return ['thing' in deed && deed.thing ? { ...deed, thing: heirOf(deed.thing) } : deed, rest]
    })
    .reverse()
}

/** Only the ledger's lines say which thing paid for what, so a ledger that is not read whole says nothing. */
function purchases(gm: GmView): Map<string, { events: string[]; creatures: string[] }> {
  const bought: ReturnType<typeof purchases> = new Map()
  for (const [deed, { entry }] of afterMerges(deedsIn(gm.ledger.partial ? [] : gm.ledger.lines, TownDeed))) {
    const made = entry.facts?.[0]?.[1]
    if (!made || (deed.kind !== 'spend' && deed.kind !== 'spawn')) continue
    const { events, creatures } = setIfUndefined(bought, deed.thing, () => ({
      events: [] as string[],
      creatures: [] as string[],
    }))
    if (deed.kind === 'spend') events.push(made)
    else creatures.push(beasts(gm).get(made)?.name ?? '')
  }
  return bought
}

/** At the end of a campaign: every page of the ledger as it stands, each as its own entry because notes can be long. */
export function unsealLedger(gm: GmView): Ruling[] {
  const ids = new Set([...things(gm.town).keys(), ...things(gm.ledger).keys()])
  const bought = purchases(gm)
  const pages = [...ids].flatMap((thing): Ruling[] => {
    const { note, alias, mark } = secretsOf(gm, thing)
    const page: Unsealed = {
      name: anyThing(gm, thing)?.name ?? '',
      holds: trueCreep(gm, thing),
      spent: spentFrom(gm, thing),
      note,
      alias,
      mark,
      ...bought.get(thing),
    }
    const blank = anyThing(gm, thing)?.removed && !page.holds && !page.spent
    return blank
      ? []
      : [{ open: { deed: { kind: 'unseal', thing }, facts: [['unsealed', thing, page as Fields]] } }]
  })
  return [...pages, { open: { deed: { kind: 'unseal' } } }]
}
