import * as v from 'valibot'

// The game's fixed vocabulary. These names are part of the stored format.

export const STATS = ['agility', 'brawn', 'cleverness', 'perception', 'magic'] as const
export type Stat = (typeof STATS)[number]
export const Stat = v.picklist(STATS)

/** What a check is rolled with. */
export const Ability = v.object({ stat: Stat, skill: v.optional(v.string()) })
export type Ability = v.InferOutput<typeof Ability>

/** A creature's stats have a wider range than a mouse's. */
export const LEAST_RATING = -9
export const MOST_RATING = 20
const Rating = v.pipe(v.number(), v.integer(), v.minValue(LEAST_RATING), v.maxValue(MOST_RATING))
export const Stats = v.object({
  agility: Rating,
  brawn: Rating,
  cleverness: Rating,
  perception: Rating,
  magic: Rating,
})
export type Stats = v.InferOutput<typeof Stats>

export const ARTS = ['compel', 'reshape', 'tug', 'spark', 'scry', 'whisper', 'disguise'] as const
export type Art = (typeof ARTS)[number]
export const isArt = (id: string): id is Art => ARTS.includes(id as Art)

export const EFFORTS = ['effortless', 'normal', 'draining', 'veryDraining'] as const
export type Effort = (typeof EFFORTS)[number]

export const STYLES = ['melee', 'missile', 'thrown'] as const
export type Style = (typeof STYLES)[number]

/** Combat uses no skills: each kind of roll is two stats. */
export const PAIRS: Record<Style | 'dodge', [Stat, Stat]> = {
  melee: ['agility', 'brawn'],
  missile: ['agility', 'perception'],
  thrown: ['brawn', 'perception'],
  dodge: ['agility', 'cleverness'],
}

export const FAMILIARITY_KINDS = ['region', 'weapon', 'creature'] as const

/** A fact's fields are flat, so nested data is stored as JSON in one field. */
export const jsonField = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, { json: T }> =>
  v.object({ json: v.pipe(v.string(), v.parseJson(), schema) })

/** A barricade is `cover`. */
export const ALLEGIANCES = ['foe', 'friend', 'cover'] as const

/** What a creature's card can be. A load never fights: it is hauled. */
export const ROLES = [...ALLEGIANCES, 'load'] as const

/** What venom is treated with. */
export const TREATING = { stat: 'cleverness', skill: 'healing' } as const

/** Whose turn it can be. Outside a fight it is nobody's. */
export const SIDES = ['mice', 'foes', 'none'] as const

/** Each starter skill, and its stat. */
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
