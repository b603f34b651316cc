import type { Stat } from './traits.ts'

/** Each with its stat. These names are part of the stored format. */
export const STARTER_SKILLS = {
  acrobatics: 'agility',
  stealth: 'agility',
  tinkering: 'agility',
  climbing: 'brawn',
  hauling: 'brawn',
  swimming: 'brawn',
  healing: 'cleverness',
  learning: 'cleverness',
  persuasion: 'cleverness',
  foraging: 'perception',
  lookout: 'perception',
  tracking: 'perception',
} as const satisfies Record<string, Stat>
export type StarterSkill = keyof typeof STARTER_SKILLS
