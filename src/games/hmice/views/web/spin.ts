import { sum } from '../../../../journal/dice.ts'
import type { Journal } from '../../../../journal/journal.ts'
import { deedsIn } from '../../../../rules/deedsIn.ts'
import { tidyName } from '../../../../rules/input.ts'
import { everyCharacter } from '../../../../rules/party.ts'
import type { Knot, Shape, Thread, Yarn } from '../../../../screens/web/weaver.ts'
import { bands, bandsHere } from '../../rules/bands.ts'
import { MouseDeed } from '../../rules/deeds.ts'
import { healthOf } from '../../rules/foes.ts'
import { ofKind, REVIVAL, written } from '../../rules/lore.ts'
import { priesthoodOf } from '../../rules/priests.ts'
import type { Tale } from '../../rules/ruling.ts'
import { scenesToCome } from '../../rules/scenes.ts'
import { worded } from '../../screens/lore/worded.ts'
import { thingName } from '../../screens/names.ts'
import { type Catalogue, text } from '../../text/web.ts'

export type Passing = keyof Catalogue['threads']

export function spin(tale: Tale, ledger?: Journal): Yarn<Passing> {
  const knots = new Map<string, Knot>()
  const threads: Thread<Passing>[] = []

  /** Shrews met twice are one knot, and so is a scene played again. */
  function knot(shape: Shape & keyof Catalogue['kinds'], stored: string, hidden?: boolean): string {
    const name = thingName(stored)
    const id = `${shape}:${tidyName(name).toLowerCase()}`
    const tag = hidden ? text.hidden : undefined
    if (!knots.has(id)) knots.set(id, { id, name, shape, hidden, tag, notes: [text.kinds[shape]] })
    return id
  }
  const bandKnots = new Map([...bands(tale).values()].map(({ id, name }) => [id, knot('creature', name)]))
  function pass(from: string, kind: Passing, to = '', points = 1): void {
    threads.push({ from: bandKnots.get(from) ?? from, kind, to: bandKnots.get(to) ?? to, points })
  }

  let scene = ''
  for (const [deed] of deedsIn(tale.lines, MouseDeed)) {
    if ('terms' in deed && 'who' in deed) pass(deed.who, 'rolled', scene)
    switch (deed.kind) {
      case 'scene':
        scene = knot('scene', deed.name)
        break
      case 'band':
        pass(deed.band, 'came', scene, deed.standing)
        break
      // What was rolled. How much a creature's armour stopped is the ledger's secret.
      case 'damage':
        pass(deed.who, 'damage', deed.target, deed.points)
        break
      case 'wound':
        pass(deed.band, 'wound', deed.who, deed.points)
        break
      case 'skirmish':
        pass(deed.band, 'skirmish', deed.target)
        break
      case 'challenge':
      case 'treat':
        pass(deed.who, deed.kind, deed.target)
        break
      case 'cast':
      case 'work':
        pass(deed.who, deed.what === REVIVAL ? 'treat' : 'cast', deed.target)
    }
  }
  for (const who of everyCharacter(tale).keys()) {
    const priesthood = priesthoodOf(tale, who)
    if (priesthood) pass(who, 'serves', knot('place', worded(priesthood).name))
  }

  if (ledger) {
    const gm = { tale, ledger }
    for (const { name } of ofKind(written(ledger), 'creature')) knot('creature', name, true)
    for (const { name, cast } of scenesToCome(gm)) {
      const coming = knot('scene', name, true)
      for (const part of cast) pass(knot('creature', part.name, true), 'waits', coming, part.count)
    }
    for (const { id, name } of bandsHere(tale)) {
      const creature = knots.get(knot('creature', name)) as Knot
      creature.figure = (creature.figure ?? 0) + sum(healthOf(gm, id).map(({ now }) => now))
      creature.notes = [text.kinds.creature, text.left(creature.figure)]
    }
  }
  return { knots: [...knots.values()], threads }
}
