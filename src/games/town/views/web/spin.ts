import type { Journal } from '../../../../journal/journal.ts'
import { deedsIn } from '../../../../rules/deedsIn.ts'
import type { Knot, Thread, Yarn } from '../../../../screens/web/weaver.ts'
import { beasts } from '../../rules/creatures.ts'
import { TownDeed } from '../../rules/deeds.ts'
import { afterMerges } from '../../rules/disclosing.ts'
import { type GmView, secretsOf, spentFrom, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { creatures, knownThings, type Thing, type Town, tiesOf } from '../../rules/town.ts'
import { text as sheet } from '../../text/index.ts'
import { type Catalogue, text } from '../../text/web.ts'

export type Passing = keyof Catalogue['threads']

type Passed = [from: string, kind: Passing, to: string, points: number]

function whatPassed(deed: TownDeed): Passed | undefined {
  switch (deed.kind) {
    case 'give':
      return [deed.who, 'give', deed.thing, 1]
    case 'handOff':
    case 'handBack':
      return [deed.who, 'give', deed.to, 1]
    case 'goodScene':
      return [deed.who, deed.kind, deed.thing, deed.dice[0] ?? 0]
    case 'confide':
    case 'heal':
    case 'quarrel':
    case 'grieve':
      return [deed.who, deed.kind, deed.thing, deed.points]
    // What was rolled. Whether it hurt is the ledger's secret.
    case 'attack':
      return [deed.who, 'attack', deed.creature, deed.points]
    case 'struck':
      return [deed.creature, 'struck', deed.who, deed.points]
    case 'place':
      return [deed.thing, 'place', deed.thing, 1]
    case 'stir':
      return [deed.thing, 'stir', deed.thing, deed.points]
    case 'spawn':
      return [deed.thing, 'spawn', deed.creature, deed.points]
    default:
      return undefined
  }
}

function threadsIn(journal: Journal, creatureKnots: Map<string, string>): Thread<Passing>[] {
  const knotOf = (id: string): string => creatureKnots.get(id) ?? id
  const threads: Thread<Passing>[] = []
  for (const [deed] of afterMerges(deedsIn(journal.lines, TownDeed)).reverse()) {
    const passed = whatPassed(deed)
    if (passed)
      threads.push({ from: knotOf(passed[0]), kind: passed[1], to: knotOf(passed[2]), points: passed[3] })
  }
  return threads
}

function thingKnot(town: Town, { id, name, kind, fate }: Thing, gm?: GmView, hidden?: boolean): Knot {
  const ties = tiesOf(town, id)
  const notes = [text.kinds[kind], fate && sheet.sheet.fates[fate], ties > 0 && text.ties(ties)]
  const knot: Knot = { id, name, shape: kind }
  if (gm) {
    const { alias, lair, mark } = secretsOf(gm, id)
    const tags = [hidden && text.hidden, lair && text.lair, mark !== 'neither' && text.marks[mark]]
    Object.assign(knot, { hidden, figure: trueCreep(gm, id), tag: tags.filter(Boolean).join(', ') })
    notes.push(knot.tag, text.holds(trueCreep(gm, id), spentFrom(gm, id)), alias && text.really(alias))
  }
  return { ...knot, notes: notes.filter(Boolean) as string[] }
}

export function spin(town: Town, ledger?: Journal): Yarn<Passing> {
  const gm = ledger && { town, ledger }
  const knots = new Map(knownThings(town).map((thing) => [thing.id, thingKnot(town, thing, gm)]))
  for (const thing of gm ? unrevealed(gm) : []) knots.set(thing.id, thingKnot(town, thing, gm, true))

  // Players know a creature by its name, so all that they have seen of one name are one knot.
  const seen = creatures(town)
  const creatureKnots = new Map<string, string>()
  for (const [creature, { name }] of [...seen, ...(gm ? beasts(gm) : [])]) {
    const hidden = !seen.has(creature)
    const id = hidden ? creature : `creature:${name}`
    const tag = hidden ? text.hidden : ''
    creatureKnots.set(creature, id)
    knots.set(id, {
      id,
      name: name || sheet.something,
      shape: 'creature',
      hidden,
      tag,
      notes: [text.kinds.creature],
    })
  }
  return {
    knots: [...knots.values()],
    threads: (gm ? [town, gm.ledger] : [town]).flatMap((journal) => threadsIn(journal, creatureKnots)),
  }
}
