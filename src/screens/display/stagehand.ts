import type { LucideIcon } from 'lucide-preact'
import type { ComponentType } from 'preact'
import type { Journal } from '../../journal/journal.ts'

export interface Player {
  who: string
  figures: { kind: string; label: string; now: number; max?: number }[]
  /** In a few words each. */
  troubles: string[]
  /** The table is waiting for them. */
  up: boolean
}

/** Someone or something in the scene. */
export interface Prop {
  id: string
  icon: LucideIcon
  name: string
  note?: string
  foe?: boolean
}

export interface Countdown {
  figure?: number
  title: string
  note: string
}

export interface Stage {
  /** Fills whatever room is left. */
  Backdrop: ComponentType
  /** What follows the day and the session. */
  standing?: string
  party: Player[]
  scene: string
  /** The most pressing first, in both lists. */
  props: Prop[]
  countdowns: Countdown[]
}

/** A game's share of the table screen. It is given the open journal alone. */
export type Stagehand = (journal: Journal, nameOf: (who: string) => string) => Stage
