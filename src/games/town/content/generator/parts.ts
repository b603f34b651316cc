import type { ThreatDraft } from '../../rules/drafts.ts'

// A town is one setting, one entity, one past and one stirring. These are the shapes that they share. Their
// words are in the catalogue, under `<part>-<id>-…`, where each role and place below is an argument.

/** Every setting has one of each. The lair is always somewhere to go down into, and the edge is the way out. */
export const PLACES = ['hall', 'hangout', 'school', 'archive', 'works', 'home', 'edge', 'lair'] as const
export type Place = (typeof PLACES)[number]

export const AGES = ['old', 'adult', 'young'] as const
export type Age = (typeof AGES)[number]
export const SEXES = ['f', 'm'] as const
export type Sex = (typeof SEXES)[number]

/**
 * Who can play a role. Its text is written for that age and sex, so pronouns and agreement hold in every
 * language. Other parts may name the role, but nothing in their sentences agrees with it.
 */
export type Casting = `${Age}-${Sex}`

/** Two each from the entity, the past and the stirring. */
export type Role = 'touched' | 'watcher' | 'keeper' | 'witness' | 'culprit' | 'pawn'
/** The other six. A friend is young, a neighbour adult and an elder old. */
export type Bystander = 'friend' | 'neighbour' | 'elder' | 'extra1' | 'extra2' | 'extra3'
/** The entity's, the past's and the stirring's. */
export type Item = 'token' | 'relic' | 'tool'
export type Slot = Place | Role | Bystander | Item

export type Staging = [place: Place, ...cast: Exclude<Slot, Place>[]]

export type Threat = [kind: ThreatDraft['kind'], dice: number, harms: ThreatDraft['harms'], of: Slot]

/** What an entity, a past and a stirring each bring, with one truth. Their roles, item and site hold its clues. */
export interface Thread {
  id: string
  roles: Partial<Record<Role, Casting>>
  site: Place
  handout: 'letter' | 'clipping'
  threats: Threat[]
  scenes: Staging[]
}

export interface Setting {
  id: string
  /** Where a local clue to each of the three truths lies. */
  clues: [Place, Place, Place]
  scenes: [Place, Place]
}

export type Beat = `${'setting' | 'past'}-${1 | 2}` | `entity-${1 | 2 | 3}` | `stirring-${1 | 2 | 3 | 4 | 5}`

export interface Stirring extends Thread {
  /** The running order of the first two sessions. The third is its own last three scenes. */
  sessions: [Beat[], Beat[]]
}
