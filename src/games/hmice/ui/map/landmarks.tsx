import type { VNode } from 'preact'
import { PLACES, spellingsOf } from '../../rules/names.ts'

// Each is drawn about its place's pin, which stands on 0, 0 and has its name below.

const Pumpkin = ({ x, y, size }: Record<'x' | 'y' | 'size', number>): VNode => (
  <g transform={`translate(${x} ${y}) scale(${size})`}>
    <path class="leafy" d="M-2-16c0-4 1-6 4-8l3 3c-2 1-3 3-3 5z" />
    <ellipse class="rind" rx="22" ry="18" />
    <path class="rib" d="M-5-17c-11 9-11 25 0 34M5-17c11 9 11 25 0 34M0-18v36" />
  </g>
)

const Toadstools = (): VNode => (
  <>
    <path class="pale" d="M-8 0l.5-4h1.5l.5 4zM6 0l.4-3h1.2l.4 3z" />
    <path class="cap" d="M-11-4a4.2 4 0 0 1 8.4 0zM4-3a3 3 0 0 1 6 0z" />
    <path class="spots" d="M-8.5-5.5h0M-5.5-6.5h0M7-4.5h0" />
  </>
)

const LANDMARKS: Record<keyof typeof PLACES, VNode | null> = {
  oakendale: (
    <>
      <path class="bark" d="M-8 0c4-3 4-7 3-11H5C4-7 4-3 8 0z" />
      <path class="leafy" d="M-7-9c-6 0-6-7-1-7 0-5 7-5 8-2 3-4 9-2 9 2 5 1 4 7-2 7z" />
      <path class="spots lit" d="M-4.5-2h0M4.5-2h0M-6-13h0M6-13h0M0-15h0" />
    </>
  ),
  brook: (
    <>
      <path class="water" d="M6-16C9-8-2-8 0-2S-4 10-10 13s-4 8-8 12" />
      <path class="spots" d="M-4-3h0M4-1h0M6.5-2h0" />
    </>
  ),
  vines: (
    <>
      <path class="stem" d="M-14-1c2-9 8 1 12-7s10 1 16-5M8-9c3 2 6 4 5 8" />
      <path class="leafy" d="M-5-7c-6 0-7-5-5-8 5 0 7 4 5 8zM3-9c-2-4 1-7 5-7 1 4-1 7-5 7z" />
      <Pumpkin x={-9} y={-2} size={0.2} />
      <Pumpkin x={9} y={-3} size={0.26} />
    </>
  ),
  camp: (
    <>
      <Pumpkin x={0} y={0} size={1} />
      <path class="rib" d="M-10-15q10 5 20 0" />
      <path class="light" d="M-15-3l5-7 4 7zM6-3l4-7 5 7zM-4 17v-4a4 4 0 0 1 8 0v4z" />
    </>
  ),
  grass: (
    <path class="stem" d="M-9 0q0-8-3-12M-7 0q0-9 2-14M-5 0q1-5 3-7M5 0q0-8-2-12M7 0q0-10 3-14M9 0q1-5 4-7" />
  ),
  elm: (
    <>
      <path class="bark" d="M-10 0c5-2 6-6 5-11l-6-5 1-1 6 3 1-6h2l1 7 6-6 1 1-3 8c0 5 1 8 6 10z" />
      <path class="stem" d="M6-1c3-5 5 2 7-2s-2-4 0-6" />
    </>
  ),
  // Parts of the camp.
  lid: null,
  eyes: null,
  door: null,
}

/** The one-shot's places have drawings of their own. */
export function landmarkOf(name: string): VNode | null {
  const [id] = Object.entries(PLACES).find(([, [english]]) => english === spellingsOf(name)[0]) ?? []
  return id ? LANDMARKS[id as keyof typeof PLACES] : <Toadstools />
}

/** How far from its pin a place is defended. */
export const reachOf = (name: string): number => (spellingsOf(name)[0] === PLACES.camp[0] ? 24 : 11)
