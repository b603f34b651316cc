import type { VNode } from 'preact'
import { diceFor } from '#core/rules/dice.ts'
import { distance, type Pin } from '#core/rules/story/map.ts'
import { useTableContext } from '#play/game.ts'
import { CENTRE, type Street, streetsOf } from './streets.ts'

const TREES = 170
const TOWN_RADIUS = 40

const pathOf = ({ from, bend, to }: Street): string =>
  `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`

/** A town at night, seen from above. It comes from the table's id, and grows a street to each known place. */
export function DrawnTown({ pins }: { pins: Pin[] }): VNode {
  const { id } = useTableContext().table
  const roll = diceFor(id)
  const bank = (): number => 4 + roll(14)
  const river = `M-4 ${bank()}C22 ${bank() - 14} 30 ${bank() + 14} 52 ${bank()}S84 ${bank() - 10} 104 ${bank()}`
  const turn = 90 * roll(4)
  const streets = streetsOf(
    id,
    pins.filter(({ known }) => known),
  )
  const trees = Array.from({ length: TREES }, () => ({ x: roll(104) - 2, y: roll(104) - 2, reach: roll(16) }))
    .filter((tree) => distance(tree, CENTRE) > TOWN_RADIUS + tree.reach)
    .sort((a, b) => a.y - b.y)
  return (
    <>
      <path class="river" d={river} transform={`rotate(${turn} 50 50)`} />
      <path
        class="woods"
        d={trees.map(({ x, y }) => `M${x} ${y - 4}l1.7 3h-.8l1.5 2.6h-4.8l1.5-2.6h-.8z`).join('')}
      />
      <path class="street" d={streets.map(pathOf).join('')} />
      {streets
        .flatMap(({ houses }) => houses)
        .map(({ x, y, angle, lit }) => (
          <path
            class={lit ? 'house lit' : 'house'}
            d="M-1.4-1h2.800v2h-2.800z"
            transform={`translate(${x} ${y}) rotate(${angle})`}
          />
        ))}
    </>
  )
}
