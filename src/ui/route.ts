import { signal } from '@preact/signals'

// Routes live in the fragment, so that they work on any static host and under any sub-path.
// preact-iso routes by path alone, and wouter-preact does not support Preact 11.
const read = (hash = location.hash): string[] => hash.split('/').slice(1).filter(Boolean)

export const route = signal<string[]>([])

export function followRoute(): void {
  route.value = read()
  addEventListener('hashchange', () => {
    if (read().join('/') !== route.peek().join('/')) route.value = read()
  })
}

export const href = (...path: string[]): string => `#/${path.join('/')}`

export function go(to: string, how: 'push' | 'replace' = 'push'): void {
  history[`${how}State`](null, '', to)
  route.value = read()
}

/** For a page that was opened with no route. A link that was followed since then comes first. */
export const startAt = (to: string): void => go(read().length ? location.hash : to, 'replace')
