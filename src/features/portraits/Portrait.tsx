import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { portraitOf } from '#core/content/portraits.ts'
import { useTableContext } from '#play/game.ts'
import './portraits.css'

interface Props {
  of: string
  /** Pixels, or a CSS length. */
  size: number | string
}

/** It always stands by a name, so a screen reader skips it. */
export function Portrait({ of, size }: Props): VNode | undefined {
  const { table, game } = useTableContext()
  const address = portraitOf(table, of) ?? game.stockPortrait?.(table.journal, of)
  const [broken, setBroken] = useState('')
  if (!address || address === broken) return undefined
  return (
    <img
      class="portrait"
      alt=""
      src={address}
      style={{ width: typeof size === 'number' ? `${size}px` : size }}
      onError={() => setBroken(address)}
    />
  )
}
