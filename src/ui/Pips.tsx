import type { VNode } from 'preact'
import { useMemo, useRef } from 'preact/hooks'
import { numeral } from '#i18n/numeral.ts'

// Past this, the numeral beside them is easier to read.
const MOST_PIPS = 20

interface Props {
  count: number
  /** Empty places are drawn up to this. */
  of?: number
  kind: string
}

/** Points to count at a glance. One that goes flies off, and one that comes drops in. */
export function Pips({ count, of = 0, kind }: Props): VNode {
  const to = Math.max(0, count)
  const change = useRef({ from: to, to })
  if (change.current.to !== to) change.current = { from: change.current.to, to }
  const { from } = change.current

  return useMemo(() => {
    const stateOf = (n: number): string =>
      n < to ? (n < from ? 'full' : 'landing') : n < from ? 'leaving' : 'none'
    return (
      <span class="pips" data-kind={kind} aria-hidden="true">
        {Array.from({ length: Math.min(MOST_PIPS, Math.max(to, from, of)) }, (_, n) => (
          <i key={n} class={stateOf(n)} data-place={n < of || undefined} />
        ))}
      </span>
    )
  }, [from, to, of, kind])
}

/** A number in a box of known size, so that a change to it lays out nothing else. */
export const Digits = ({ of }: { of: number }): VNode => (
  <span class="digits" style={{ width: `${String(of).length}ch` }}>
    {numeral(of)}
  </span>
)
