import type { VNode } from 'preact'

export const Logo = (): VNode => (
  <svg class="logo" viewBox="28 16 40 68" aria-hidden="true">
    <path d="M47 16h2v6h-2zM44 21h8l2 5 12 10H30l12-10zM39 71h18l-6 5-3 5-3-5zM34 38h7l2 31h-4zM43 38h10l-2 31h-6zM55 38h7l-5 31h-4z" />
  </svg>
)
