import { useComputed } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import { useRef } from 'preact/hooks'

/**
 * Reads signals, but redraws only when the answer changes. `read` runs again when they change, not
 * when props do, so give the component a key if it reads a prop.
 */
export function useStable<T>(read: () => T): T {
  const last = useRef<{ value: T } | undefined>(undefined)
  return useComputed(() => {
    const value = read()
    if (!last.current || !equalityDeep(last.current.value, value)) last.current = { value }
    return last.current.value
  }).value
}
