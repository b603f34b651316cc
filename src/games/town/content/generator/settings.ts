import type { Setting } from './parts.ts'

/** Where the town is, with its places and trades. */
export const SETTINGS: Setting[] = [
  { id: 'island', clues: ['works', 'hall', 'edge'], scenes: ['edge', 'works'] },
  { id: 'slate', clues: ['school', 'works', 'hangout'], scenes: ['hangout', 'works'] },
  { id: 'dam', clues: ['works', 'archive', 'edge'], scenes: ['edge', 'works'] },
  { id: 'plains', clues: ['edge', 'hall', 'works'], scenes: ['works', 'edge'] },
  { id: 'spa', clues: ['hangout', 'home', 'works'], scenes: ['hall', 'works'] },
  { id: 'desert', clues: ['works', 'school', 'hangout'], scenes: ['hangout', 'edge'] },
]
