import { Fence, Rat, Skull } from 'lucide-preact'
import type { VNode } from 'preact'

export const SIDE_ICONS = { foe: Skull, friend: Rat, cover: Fence }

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
