import { Fence, Rat, Skull, Weight } from 'lucide-preact'
import type { VNode } from 'preact'

export const SIDE_ICONS = { foe: Skull, friend: Rat, cover: Fence, load: Weight }

/** A mouse, and a pumpkin with a candle in it. */
export const Lantern = (): VNode => (
  <svg class="lantern" viewBox="0 0 120 64" aria-hidden="true">
    <path class="leafy" d="M82 16c-1-6 1-10 6-13l3 4c-3 2-4 5-3 9zM88 12c5-6 13-6 18-2-5 5-12 6-18 2z" />
    <ellipse class="rind" cx="85" cy="39" rx="30" ry="24" />
    <path class="rib" d="M76 16c-10 12-10 34 0 46M94 16c10 12 10 34 0 46" />
    <path
      class="light"
      d="M70 36l6-9 5 9zM89 36l5-9 6 9zM68 43l7 3 3-3 4 4h6l4-4 3 3 7-3c-3 8-9 12-17 12s-14-4-17-12z"
    />
    <path class="tail" d="M15 58C4 60 1 50 7 45s2-11-2-11" />
    <path class="fur" d="M13 62c-3-13 3-24 13-28 2-5 7-7 12-5l13 7c-3 4-8 6-12 7 2 6 1 13-2 16l5 3z" />
    <circle class="fur" cx="27" cy="25" r="8" />
    <circle class="rind" cx="27" cy="25" r="4.5" />
    <circle class="eye" cx="40" cy="34" r="1.5" />
  </svg>
)

const CRACKS = ['M-7-24l4 6-4 4 4 5', 'M14-18l-6 3 2 5-5 3', 'M-16-10l6 1 1 5 5 1']

/** A load on rollers, on its way to a lit door, with a milestone for each stretch and a crack for each knock. */
export function Road({ stretches, done, knocks }: Record<'stretches' | 'done' | 'knocks', number>): VNode {
  const along = (nth: number): number => 20 + (210 * nth) / stretches
  return (
    <svg class="lantern road" viewBox="0 0 300 44" aria-hidden="true">
      <path class="tail" d="M2 39h296" />
      {Array.from({ length: stretches + 1 }, (_, nth) => (
        <circle key={nth} class={nth <= done ? 'rind' : 'fur'} cx={along(nth)} cy="40" r="3" />
      ))}
      <path class="leafy" d="M268 16c-7-9 4-17 10-12 4-6 15-4 15 2 8 2 7 12-1 12z" />
      <path class="fur" d="M270 39c4-7 4-15 3-24h16c-1 9 0 17 5 24z" />
      <path class="light" d="M277 39v-9a4 4 0 0 1 9 0v9z" />
      <g style={{ translate: `${along(done)}px 34px` }}>
        <path class="tail" d="M-10 2h2m7 0h2m7 0h2M15-10l16 6" />
        <path class="leafy" d="M-2-24c0-4 1-6 4-8l2 3c-2 1-2 3-2 5z" />
        <ellipse class="rind" cy="-12" rx="17" ry="13" />
        <path class="rib" d="M-5-24c-5 7-5 17 0 24M5-24c5 7 5 17 0 24" />
        <path class="crack" d={CRACKS.slice(0, knocks).join('')} />
        <path class="fur" d="M27 4c0-7 4-11 9-11a3 3 0 1 1 4-1l6 3c-2 2-4 3-6 3l1 6z" />
      </g>
    </svg>
  )
}
