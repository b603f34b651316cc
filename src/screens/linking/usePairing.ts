import { type Signal, useSignal } from '@preact/signals'
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks'
import { isRefusal } from '../../journal/action.ts'
import { Pairing } from '../../sync/pairing.ts'
import { isInvitation } from '../../table/invitation.ts'
import { greet } from '../../table/linking.ts'
import { networkOf } from '../../table/network.ts'
import type { Table } from '../../table/table.ts'
import { text } from '../text/links.ts'
import { acceptInvitation } from './Invited.tsx'
import { type Camera, useCamera } from './useCamera.ts'

// Once the code is on screen.
const PREPARE_AFTER_MS = 500

interface PairingScreen {
  pairing: Pairing
  camera: Camera
  /** A link has opened, so there is nothing more to scan. */
  greeting: boolean
  problem: Signal<string | undefined>
  accept(code: string): Promise<void>
}

/** Runs a pairing, and the camera that feeds it, for as long as the screen is up. */
export function usePairing(table: Table | undefined, onLinked: (table: Table) => void): PairingScreen {
  const camera = useCamera().value
  const greeting = useSignal(false)
  const problem = useSignal<string | undefined>(undefined)
  /** The camera sees a code many times a second. One that was turned away is not tried again. */
  const seen = useMemo(() => ({ last: '', spent: '' }), [])

  const pairing = useMemo(() => {
    const started: Pairing = new Pairing(
      table?.id,
      async (offer, theirTable) => {
        seen.spent = seen.last
        greeting.value = true
        const greeted = await greet(offer, theirTable, table)
        if (!isRefusal(greeted)) return onLinked(greeted)
        problem.value = text.pair.refusals[greeted.refused]
        greeting.value = false
        started.renew()
      },
      table && networkOf(table).doors,
    )
    return started
  }, [])

  useLayoutEffect(() => {
    if (camera !== 'asking') pairing.start()
  }, [pairing, camera])
  useLayoutEffect(() => () => void pairing.close(), [pairing])

  useEffect(() => {
    if (!table) return undefined
    const { whole } = networkOf(table).mesh
    const timer = setTimeout(() => whole.prepare(), PREPARE_AFTER_MS)
    return () => {
      clearTimeout(timer)
      whole.release()
    }
  }, [table])

  async function accept(code: string): Promise<void> {
    if (code === seen.spent) return
    seen.last = code
    if (isInvitation(code)) seen.spent = code
    const refusal = await (isInvitation(code) ? acceptInvitation(code, table) : pairing.accept(code))
    problem.value = refusal && text.pair.refusals[refusal.refused]
  }

  return { pairing, camera, greeting: greeting.value, problem, accept }
}
