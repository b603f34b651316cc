import type { Stagehand } from './display/stagehand.ts'
import type { Surveyor } from './playtest/surveyor.ts'
import type { Printer } from './print/printer.ts'
import type { Chronicler } from './recap/chronicler.ts'
import type { Weaver } from './web/weaver.ts'

/** A game's share of the other ways to look at a table. None of it is needed to play. */
export interface Views {
  chronicler: Chronicler
  weaver: Weaver
  stagehand: Stagehand
  printer: Printer
  surveyor: Surveyor
}

export interface ViewProps {
  views: Views
  /** What follows the view's own name in the route. */
  path: string[]
}
