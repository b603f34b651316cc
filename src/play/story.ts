import type { ComponentChildren, ComponentType } from 'preact'
import type { GmView, OpenAndLedger } from '#core/rules/amounts.ts'
import type { Clue } from '#core/rules/story/clues.ts'
import type { Pin } from '#core/rules/story/map.ts'
import type { Opening, PreparedScene } from '#core/rules/story/scenes.ts'
import type { Subject } from '#core/rules/story/subjects.ts'

/** What a game gives to the shared scenes and map. */
export interface StoryKit {
  /** Without the ledger, only those that the players know. */
  subjects(view: OpenAndLedger): Subject[]
  /** The id of the shelf in Prep that has a subject's page. */
  shelfOf(subject: Subject): string
  /** Gives a function that begins a scene, and closes any dialog. `alongside` runs if it does begin. */
  useBegin(): (opening: Opening, alongside?: () => void) => void
  /** The subjects whose names become public when it begins. */
  revealedBy(gm: GmView, opening: Opening): Subject[]
  /** Opens what the GM knows of a subject over the scene in play. Without it, a name in the notes leads to Prep. */
  consult?: (subject: string) => void
  /** A button for each check, or other move of the game's, that a text names. */
  Checks: ComponentType<{ text: string }>
  /** Words that `Checks` makes a button of, to show the GM how to name one. */
  exampleCheck(): string
  /** A control of the game's own, under each clue in Prep. */
  ClueControl?: ComponentType<{ clue: Clue }>
  /** Goes round the field for a scene's name, to suggest one. */
  SceneName?: ComponentType<{ scene: PreparedScene; children: ComponentChildren }>
  /** In place of the drawn town: SVG elements that fill a square of 100 by 100, under the pins. */
  Backdrop?: ComponentType<{ pins: Pin[] }>
  /** Gives what a player's tap on a place does. */
  useVisit?(): (place: Subject) => void
}
