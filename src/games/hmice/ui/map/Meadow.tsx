import type { VNode } from 'preact'
import { useRead } from '#sdk'
import { diceFor, type Pin, sceneNow, sum } from '#sdk/rules.ts'
import { bandsHere } from '../../rules/bands.ts'
import { landmarkOf, reachOf } from './landmarks.tsx'
import './meadow.css'

const roll = diceFor('meadow')
const TUFTS = Array.from(
  { length: 70 },
  () => `M${roll(94) + 2} ${roll(94) + 3}l-1-2m1 2v-2.6m0 2.6 1.1-1.9`,
).join('')
const LEAVES = Array.from(
  { length: 14 },
  () => `translate(${roll(92) + 4} ${roll(92) + 4}) rotate(${roll(360)})`,
)

const MOST_DRAWN = 16

/** Spreads some marks round a place, from below it. `turn` keeps two rings from lining up. */
function Ring({
  count,
  radius,
  turn,
  mark,
}: {
  count: number
  radius: number
  turn: number
  mark: (angle: number) => VNode
}): VNode[] {
  const drawn = Math.min(count, MOST_DRAWN)
  return Array.from({ length: drawn }, (_, nth) => {
    const angle = turn + (360 * nth) / drawn
    return (
      <g key={nth} transform={`rotate(${angle}) translate(0 ${radius})`}>
        {mark(angle)}
      </g>
    )
  })
}

/** A fence for each barricade that stands round the scene's place, and a pair of eyes for each foe. */
function Siege({ pins }: { pins: Pin[] }): VNode | null {
  const { place, here } = useRead((journal) => ({
    place: sceneNow(journal)?.place,
    here: bandsHere(journal),
  }))
  const pin = pins.find(({ id }) => id === place)
  if (!pin) return null
  const standing = (side: string): number => sum(here.map((band) => (band.side === side ? band.standing : 0)))
  const reach = reachOf(pin.name)
  return (
    <g transform={`translate(${pin.x} ${pin.y})`}>
      <Ring
        count={standing('cover')}
        radius={reach}
        turn={42}
        mark={() => <path class="fence" d="M-5 0h10M-4-1.6v3.2M-1.3-1.6v3.2M1.3-1.6v3.2M4-1.6v3.2" />}
      />
      <Ring
        count={standing('foe')}
        radius={reach + 7}
        turn={22}
        mark={(angle) => (
          <g class="foe" transform={`rotate(${-angle})`}>
            <ellipse rx="3.4" ry="2.2" />
            <path d="M-2.4-.8l2 .9-1.4.7zM2.4-.8l-2 .9 1.4.7z" />
          </g>
        )}
      />
    </g>
  )
}

/** The map's ground. A player's phone is given only the pins that the players know. */
export const Meadow = ({ pins }: { pins: Pin[] }): VNode => (
  <g class="meadow">
    <rect class="ground" width="100" height="100" />
    <path class="tufts" d={TUFTS} />
    {LEAVES.map((transform) => (
      <path key={transform} class="fallen" transform={transform} d="M0 0q0-3 3-3 0 3-3 3z" />
    ))}
    <rect class="border" x="1.5" y="1.5" width="97" height="97" rx="2" />
    {pins.map(({ id, name, known, x, y }) => (
      <g key={id} transform={`translate(${x} ${y})`} opacity={known ? 1 : 0.45}>
        {landmarkOf(name)}
      </g>
    ))}
    <Siege pins={pins} />
  </g>
)
