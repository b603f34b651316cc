import { signal } from '@preact/signals'

// Routes live in the fragment, so that they survive any static host and any sub-path.
const read = (hash = location.hash): string[] => hash.split('/').slice(1).filter(Boolean)

export const route = signal(read())

addEventListener('hashchange', () => {
  if (read().join('/') !== route.peek().join('/')) route.value = read()
})

export const href = (...path: string[]): string => `#/${path.join('/')}`

export function go(to: string, how: 'push' | 'replace' = 'push'): void {
  history[`${how}State`](null, '', to)
  route.value = read()
}

const ADDRESS_AFTER_MS = 100

/** For a page that was opened with no route. Changing its address takes a while, so that follows the screen. */
export function startAt(to: string): void {
  const path = read(to)
  route.value = path
  setTimeout(() => route.peek() === path && history.replaceState(null, '', to), ADDRESS_AFTER_MS)
}
