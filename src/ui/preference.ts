import { type Signal, signal } from '@preact/signals'

/** A switch that this phone remembers. `stored` is what is kept while it is not as `usually`. */
export function preference(
  name: string,
  usually: boolean,
  stored: string,
): [Signal<boolean>, toggle: () => void] {
  const key = `porchlight:${name}`
  const on = signal(usually !== (localStorage.getItem(key) === stored))
  function toggle(): void {
    on.value = !on.value
    localStorage.setItem(key, on.value === usually ? '' : stored)
  }
  return [on, toggle]
}
