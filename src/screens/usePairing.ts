import { type Signal, useSignal } from '@preact/signals'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { isRefusal } from '../journal/action.ts'
import { Pairing } from '../sync/pairing.ts'
import { greet } from '../table/linking.ts'
import type { Table } from '../table/table.ts'
import { openCamera } from './Scanner.tsx'
import { text } from './text/links.ts'

export type Camera = MediaStream | 'asking' | 'refused' | 'missing'

interface PairingScreen {
  pairing: Pairing
  camera: Signal<Camera>
  problem: Signal<string | undefined>
  accept(code: string): Promise<void>
}

/** Runs a pairing, and the camera that feeds it, for as long as the screen is up. */
export function usePairing(table: Table | undefined, onLinked: (table: Table) => void): PairingScreen {
  const camera = useSignal<Camera>('asking')
  const problem = useSignal<string | undefined>(undefined)

  const pairing = useMemo(() => {
    const started: Pairing = new Pairing(table?.id, async (link, card) => {
      const greeted = await greet(link, card, table)
      if (!isRefusal(greeted)) return onLinked(greeted)
      problem.value = text.pair.refusals[greeted.refused]
      started.renew()
    })
    return started
  }, [])

  useLayoutEffect(() => {
    let gone = false
    openCamera()
      .catch(
        (error: unknown): Camera =>
          error instanceof DOMException && error.name === 'NotAllowedError' ? 'refused' : 'missing',
      )
      .then((result) => {
        if (gone) return result instanceof MediaStream && result.getTracks()[0]?.stop()
        camera.value = result
        return pairing.start()
      })
    return () => {
      gone = true
      pairing.close()
    }
  }, [pairing, camera])

  async function accept(code: string): Promise<void> {
    const refusal = await pairing.accept(code)
    problem.value = refusal && text.pair.refusals[refusal.refused]
  }

  return { pairing, camera, problem, accept }
}
