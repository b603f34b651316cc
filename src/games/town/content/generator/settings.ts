import type { Setting } from './parts.ts'

/** Where the town is, with its places and trades. */
export const SETTINGS: Setting[] = [
  { id: 'island', clues: ['works', 'hall', 'edge'], scenes: ['edge', 'works'] },
]
