import { effect, type Signal } from '@preact/signals'
import * as v from 'valibot'
import * as Y from 'yjs'
import { isRefusal, type Refusal, refuse } from '../journal/action.ts'
import { box, unbox } from './boxes.ts'
import { Bundle, bundleOf, takeIn } from './bundle.ts'
import { keyFrom, type NamedKey } from './keys.ts'
import { unlockWithCode } from './lock.ts'
import { fromParcel } from './parcels.ts'
import { readRecoveryCode, secretOf } from './recoveryCode.ts'
import type { Table } from './table.ts'

// A browser files its data under the host's address, so a laptop that gets a new one leaves every
// phone empty-handed. The GM's phone therefore keeps a copy on the laptop, which only the recovery
// code finds and opens.

const QUIET_MS = 1500
const RETRY_MS = 15_000

const keyOf = (code: string): Promise<NamedKey> => keyFrom(secretOf(code), 'host copy', 144)

async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(60_000) })
  if (!response.ok) throw new Error(`The host answered ${response.status}`)
  return response
}

/** Sends the whole table once, and after that only what has changed since. */
export function keepCopyAt(shelf: string, table: Table, behind: Signal<boolean>): void {
  let base: { code: string; state: Uint8Array } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let changed = false

  async function send(): Promise<void> {
    const { recoveryCodes, member } = table.seat.peek()
    const code = recoveryCodes.at(-1)
    if (!code) return
    const key = await keyOf(code)
    const since = base?.code === code ? base.state : undefined
    const state = since ?? Y.encodeStateVector(table.doc)
    const body = await box(await bundleOf(table, since), key)
    await request(`${shelf}/${key.name}/${member}-${since ? 'since' : 'base'}`, { method: 'PUT', body })
    base = { code, state }
  }

  function later(delay: number): void {
    changed = true
    timer ??= setTimeout(async () => {
      changed = false
      const failed = await send().then(
        () => false,
        () => true,
      )
      timer = undefined
      behind.value = failed
      if (!table.doc.isDestroyed && (failed || changed)) later(failed ? RETRY_MS : QUIET_MS)
    }, delay)
  }

  const stop = effect(() => {
    table.seat.value
    later(QUIET_MS)
  })
  table.doc.on('update', () => later(QUIET_MS))
  table.doc.on('destroy', () => {
    stop()
    clearTimeout(timer)
  })
}

/** Seats this phone as the GM of the table that the host keeps under this recovery code. */
export async function bringBack(
  shelf: string,
  typed: string,
): Promise<
  Table | Refusal<'codeLength' | 'codeTypo' | 'codeForeign' | 'codeEarlier' | 'notKept' | 'hostAway'>
> {
  const read = await readRecoveryCode(typed)
  if (isRefusal(read)) return read
  const key = await keyOf(read.code)
  let boxes: ArrayBuffer[]
  try {
    const parts = v.parse(v.array(v.string()), await (await request(`${shelf}/${key.name}`)).json())
    boxes = await Promise.all(
      parts.map(async (part) => (await request(`${shelf}/${key.name}/${part}`)).arrayBuffer()),
    )
  } catch {
    return refuse('hostAway')
  }

  const opened = await Promise.allSettled(
    boxes.map(async (boxed) => fromParcel(Bundle, await unbox(new Uint8Array(boxed), key))),
  )
  const bundles = opened.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []))
  const [newest] = bundles.sort((a, b) => b.secret.epoch - a.secret.epoch)
  if (!newest) return refuse('notKept')
  const table = await takeIn({
    ...newest,
    update: new Uint8Array(Y.mergeUpdates(bundles.map(({ update }) => update))),
  })
  return (await unlockWithCode(table, read.code)) ?? table
}
