import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'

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
  const now = Math.max(0, count)
  const [{ from, to }, setChange] = useState({ from: now, to: now })
  // Setting a flight up is a third of the frame's work, so it starts just after the number has shown.
  useEffect(() => setChange((last) => (last.to === now ? last : { from: last.to, to: now })), [now])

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
