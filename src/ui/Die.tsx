import type { VNode } from 'preact'

export const Die = ({ face }: { face: number }): VNode => <b class="die">{face}</b>
