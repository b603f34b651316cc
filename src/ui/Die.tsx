import type { VNode } from 'preact'

export const Die = ({ face }: { face: number }): VNode => <b class="die">{face}</b>

export const Dice = ({ faces = [] }: { faces?: number[] }): VNode[] =>
  faces.map((face, n) => <Die key={n} face={face} />)
