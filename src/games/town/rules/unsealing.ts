import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import { type Action, type Fields, type GmView, type Journal, type Records, saying } from '#sdk/rules.ts'
import { TRACK_KINDS } from './accounts.ts'
import { heldXp } from './awards.ts'
import { creatureStats, healthOf } from './creatures.ts'
import { creepyEvents } from './creepyEvents.ts'
import { toldFact, untoldTruths } from './depth.ts'
import { threatDrafts } from './drafts.ts'
import { type TownEvent, townEvents } from './events.ts'
import { anyThing, isInLedger, MARKS, secretsOf, spentFrom, trueCreep } from './ledger.ts'
import { afterMerges } from './merging.ts'
import { untaught } from './rituals.ts'
import { dutyOf, poolLeft, Threat } from './spending.ts'
import { things } from './things.ts'
import { hasHappened } from './unleashing.ts'

const Unsealed = v.object({
  name: v.string(),
  holds: v.number(),
  spent: v.number(),
  note: v.string(),
  alias: v.string(),
  mark: v.picklist(MARKS),
  /** What its creep paid for: creepy events by id, and creatures by name. Older entries have neither. */
  events: v.optional(v.array(v.string())),
  creatures: v.optional(v.array(v.string())),
  lair: v.optional(v.boolean()),
  /** What the GM still had to spend from it. */
  duty: v.optional(v.number()),
})
export type Unsealed = v.InferOutput<typeof Unsealed>

export const unsealedPages = (journal: Journal): Records<Unsealed> => journal.records('unsealed', Unsealed)

const UnsealedCreature = v.object({
  name: v.string(),
  kind: v.picklist(['hd', 'sd']),
  dice: v.number(),
  harms: v.picklist(TRACK_KINDS),
  /** What each of them had left, and what each began with. */
  health: v.array(v.number()),
  most: v.array(v.number()),
})
const UnsealedRitual = v.object({ name: v.string(), effect: v.string() })
const UnsealedDraft = v.object({ name: v.string(), text: v.string() })
const Totals = v.object({ heldXp: v.number(), pool: v.number() })

export type UnsealedCreature = v.InferOutput<typeof UnsealedCreature>

export const unsealedCreatures = (journal: Journal): Records<UnsealedCreature> =>
  journal.records('unsealedCreature', UnsealedCreature)
export const unsealedRituals = (journal: Journal): Records<v.InferOutput<typeof UnsealedRitual>> =>
  journal.records('unsealedRitual', UnsealedRitual)
export const unsealedDrafts = (journal: Journal): Records<v.InferOutput<typeof UnsealedDraft>> =>
  journal.records('unsealedDraft', UnsealedDraft)
export const unsealedEvents = (journal: Journal): Records<v.InferOutput<typeof Threat>> =>
  journal.records('unsealedEvent', Threat)
export const unsealedTotals = (journal: Journal): v.InferOutput<typeof Totals> | undefined =>
  journal.record('unsealedTotals', 'group', Totals)

/** What each thing paid for. No record holds this, so it is read from the ledger's entries. */
function purchases(gm: GmView): Map<string, { events: string[]; creatures: string[] }> {
  const bought: ReturnType<typeof purchases> = new Map()
  for (const [event, entry] of afterMerges(townEvents.readAll(gm.ledger.entries))) {
    const made = entry.facts?.[0]?.[1]
    if (!made || (event.kind !== 'spend' && event.kind !== 'spawn')) continue
    const list = setIfUndefined(bought, event.thing, () => ({
      events: [] as string[],
      creatures: [] as string[],
    }))
    if (event.kind === 'spend') list.events.push(made)
    else list.creatures.push(creatureStats(gm).get(made)?.name ?? '')
  }
  return bought
}

const published = (type: string, id: string, fields: object): Action<TownEvent> => ({
  open: { event: { kind: 'unseal', thing: id }, facts: [[type, id, fields as Fields]] },
})

function thingPages(gm: GmView): Action<TownEvent>[] {
  const bought = purchases(gm)
  return [...new Set([...things(gm.journal).keys(), ...things(gm.ledger).keys()])].flatMap((thing) => {
    const { note, alias, mark, lair } = secretsOf(gm, thing)
    const page: Unsealed = {
      name: anyThing(gm, thing)?.name ?? '',
      holds: trueCreep(gm, thing),
      spent: spentFrom(gm, thing),
      duty: dutyOf(gm, thing),
      note,
      alias,
      mark,
      lair,
      ...bought.get(thing),
    }
    const blank = !isInLedger(gm, thing) && !page.spent
    return blank ? [] : published('unsealed', thing, page)
  })
}

const creaturePages = (gm: GmView): Action<TownEvent>[] =>
  [...creatureStats(gm).values()].map((stats) => {
    const { id, name, kind, dice, harms } = stats
    const tracks = healthOf(gm, stats)
    const [health, most] = [tracks.map(({ now }) => now), tracks.map(({ max }) => max)]
    const page: UnsealedCreature = { name, kind, dice, harms, health, most }
    return published('unsealedCreature', id, page)
  })

/**
 * Publishes the whole ledger at the end of a campaign. Each page is its own entry, because notes can be long.
 */
export const unsealLedger = (gm: GmView): Action<TownEvent>[] => [
  ...thingPages(gm),
  ...creaturePages(gm),
  ...[...gm.ledger.records('menace', Threat).values()]
    .filter(({ id }) => creepyEvents(gm.journal).has(id))
    .map(({ id, dice }) => published('unsealedEvent', id, { dice })),
  ...untaught(gm).map(({ id, name, effect }) => published('unsealedRitual', id, { name, effect })),
  ...threatDrafts(gm.ledger)
    .filter((draft) => saying(draft.name) && !hasHappened(gm, draft))
    .map(({ id, name, text }) => published('unsealedDraft', id, { name, text })),
  {
    open: {
      event: { kind: 'unseal' },
      facts: [['unsealedTotals', 'group', { heldXp: heldXp(gm), pool: poolLeft(gm) }]],
    },
  },
]

const AtTheEnd = v.object({ atTheEnd: v.literal(true) })

export const areTruthsUnsealed = (journal: Journal): boolean => journal.records('told', AtTheEnd).size > 0

/** Publishes the truths that were never told. The GM may keep them, for another campaign in the same town. */
export const unsealTruths = (gm: GmView): Action<TownEvent>[] =>
  untoldTruths(gm)
    .map(toldFact)
    .map(([type, id, fields]) => published(type, id, { ...fields, atTheEnd: true }))
