import type { Signal } from '@preact/signals'
import * as v from 'valibot'
import * as Y from 'yjs'
import { removedPhoneHoldsCode } from '#core/access/codeChange.ts'
import { codeStatus, codesInUse, keyIdOf } from '#core/access/ledgerCodes.ts'
import { type BadCode, unlockWithCode } from '#core/access/lock.ts'
import { openCopy } from '#core/backup/backup.ts'
import { Bundle, importBundle } from '#core/backup/bundle.ts'
import { type DerivedKey, decrypt, encrypt, keyFrom } from '#core/crypto/encryption.ts'
import { readRecoveryCode, secretOf } from '#core/crypto/recoveryCode.ts'
import { decode, encode } from '#core/encoding/encode.ts'
import { MAX_MESSAGE_BYTES } from '#core/encoding/limits.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { findTable } from '#core/registry/tableRegistry.ts'
import type { Table } from '#core/table/table.ts'
import { gmKeyIdOf } from '#core/table/tableMeta.ts'

// A browser stores data by origin, so when the host's address changes, every phone opens an empty app.
// The table itself is at the host's relay, so the GM's phone leaves only its secret there, under a name and
// a key that come from the recovery code. When the code changes, what is under the old one is emptied.

const DEBOUNCE_MS = 1500
const RETRY_MS = 15_000
const RESPONSE_TIMEOUT_MS = 60_000
/** A slow Wi-Fi, on which the largest part takes under five minutes. */
const BYTES_PER_MS = 1000

// Each part is a bundle. `<member>-key` has an empty update, and version 0.2 wrote the table in `<member>-base`
// and `<member>-since`. These names are stored, and never change.
/** An empty part of this name marks a code that will never be the table's again. */
const RETIRED = 'retired'

const keyOf = (code: string): Promise<DerivedKey> => keyFrom(secretOf(code), 'host copy', 144)

async function request(url: string, init?: RequestInit, bytes = 0): Promise<Response> {
  const signal = AbortSignal.timeout(RESPONSE_TIMEOUT_MS + Math.ceil(bytes / BYTES_PER_MS))
  const response = await fetch(url, { ...init, signal })
  if (!response.ok) throw new Error(`The host answered ${response.status}`)
  return response
}

const listParts = async (storeUrl: string, key: DerivedKey): Promise<string[]> =>
  v.parse(v.array(v.string()), await (await request(`${storeUrl}/${key.name}`)).json())

async function emptyCopy(storeUrl: string, code: string, retire: boolean): Promise<void> {
  const key = await keyOf(code)
  const parts = await listParts(storeUrl, key)
  if (parts.includes(RETIRED)) return
  for (const part of retire ? [...parts, RETIRED] : parts)
    await request(`${storeUrl}/${key.name}/${part}`, { method: 'PUT', body: '' })
}

/** Leaves the table's secret on the host, whenever it or the code changes. `behind` is set while that fails. */
export function keepHostCopy(storeUrl: string, table: Table, behind: Signal<boolean>): void {
  let uploaded: string | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let changed = false
  /** The codes whose copies have been emptied, and whether each was also retired. */
  const emptied = new Map<string, boolean>()

  async function upload(): Promise<void> {
    const codes = await codesInUse(table)
    const code = codes.pop()
    if (!code) return
    const [key, keyId] = await Promise.all([keyOf(code), keyIdOf(code)])
    if (keyId !== gmKeyIdOf(table.meta.peek())) {
      // There is a new GM, who may not have this code to empty its copy. It is not retired, because the
      // change of GM can be undone.
      uploaded = undefined
      return emptyOnce(code, false)
    }
    if (!table.isGm.peek() || removedPhoneHoldsCode(table)) return
    const { member, secret } = table.membership.peek()
    if (uploaded !== code + secret.key) {
      const bundle = { table: table.id, secret, update: Y.encodeStateAsUpdate(new Y.Doc()), by: member }
      const body = await encrypt(await encode(bundle), key)
      await request(`${storeUrl}/${key.name}/${member}-key`, { method: 'PUT', body })
      uploaded = code + secret.key
    }
    emptied.delete(code)
    for (const earlier of codes) await emptyOnce(earlier, true)
  }

  async function emptyOnce(code: string, retire: boolean): Promise<void> {
    if (emptied.get(code) !== retire) await emptyCopy(storeUrl, code, retire)
    emptied.set(code, retire)
  }

  function scheduleUpload(delay = DEBOUNCE_MS): void {
    changed = true
    timer ??= setTimeout(async () => {
      changed = false
      const failed = await upload().then(
        () => false,
        () => true,
      )
      timer = undefined
      behind.value = failed
      if (!table.doc.isDestroyed && (failed || changed)) scheduleUpload(failed ? RETRY_MS : DEBOUNCE_MS)
    }, delay)
  }

  const unsubscribe = table.membership.subscribe(() => scheduleUpload())
  table.doc.on('update', () => scheduleUpload())
  table.doc.on('destroy', () => {
    unsubscribe()
    clearTimeout(timer)
  })
}

/** Restores the table that the host keeps under this recovery code, with this phone as its GM. */
export async function restoreHostCopy(
  storeUrl: string,
  relayUrl: string,
  typed: string,
): Promise<Table | Refusal<BadCode | 'codeRetired' | 'notKept' | 'hostAway'>> {
  const read = await readRecoveryCode(typed)
  if (isRefusal(read)) return read
  const key = await keyOf(read.code)
  let bodies: ArrayBuffer[]
  try {
    const parts = await listParts(storeUrl, key)
    if (parts.includes(RETIRED)) return refuse('codeRetired')
    bodies = await Promise.all(
      parts.map(async (part) =>
        (await request(`${storeUrl}/${key.name}/${part}`, {}, MAX_MESSAGE_BYTES)).arrayBuffer(),
      ),
    )
  } catch {
    return refuse('hostAway')
  }

  const decoded = await Promise.allSettled(
    bodies.map(async (body) => decode(Bundle, await decrypt(new Uint8Array(body), key))),
  )
  const bundles = decoded.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []))
  const [newest] = bundles.sort((a, b) => b.secret.epoch - a.secret.epoch)
  if (!newest) return refuse(bodies.some(({ byteLength }) => byteLength === 0) ? 'codeRetired' : 'notKept')
  const { readRoom } = await import('#net/relay/relaySocket.ts')
  const relayed = await readRoom(relayUrl, newest.secret.key)
  if (!relayed) return refuse('hostAway')
  const update = new Uint8Array(Y.mergeUpdates([...bundles.map(({ update }) => update), ...relayed]))
  if (Y.parseUpdateMeta(update).to.size === 0) return refuse('notKept')

  // Nothing is imported if the copy, or this phone's own table, shows that the code has been replaced.
  const local = await findTable((id) => id === newest.table)
  const copy = await openCopy(newest.table, update, ...(local ? [Y.encodeStateAsUpdate(local.doc)] : []))
  if ((await codeStatus(copy, read.code)) !== 'present') return refuse('codeRetired')
  const table = await importBundle({ ...newest, update })
  return (await unlockWithCode(table, read.code)) ?? table
}
