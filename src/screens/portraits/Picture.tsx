import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { portraitOf } from '../../table/portraits.ts'
import { useSitting } from '../game.ts'
import './portraits.css'

interface Props {
  of: string
  /** Pixels, or a CSS length. */
  size: number | string
}

/** It always stands by a name, so a screen reader skips it. */
export function Picture({ of, size }: Props): VNode | undefined {
  const address = portraitOf(useSitting().table, of)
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
