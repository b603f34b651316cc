import { useRef } from 'preact/hooks'
import { isRefusal } from '#core/journal/action.ts'
import type { Whispered } from '#core/whispers/whispering.ts'
import { useTableContext } from '#play/game.ts'
import { report } from '#play/perform.ts'

/**
 * Gives a function that sends, says why if it could not, and resolves to whether it did. A whisper cannot be
 * undone, so a second tap does nothing while the first is being encrypted.
 */
export function useWhispering(): (send: () => Promise<Whispered>) => Promise<boolean> {
  const context = useTableContext()
  const busy = useRef(false)
  return async (send) => {
    if (busy.current) return false
    busy.current = true
    const outcome = await send().finally(() => (busy.current = false))
    return !isRefusal(outcome) || report(context, outcome)
  }
}
