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

/** For a page that was opened with no route. A link that was followed since then comes first. */
export const startAt = (to: string): void => go(read().length ? location.hash : to, 'replace')
