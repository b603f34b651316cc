import { isDisplay } from '../../table/charter.ts'
import type { Sitting } from '../game.ts'
import { memberName } from '../names.ts'
import { text as display } from '../text/display.ts'
import { text } from '../text/index.ts'

/** A member's device, as the others call it. */
export const phoneOf = (sitting: Sitting, member: string): string =>
  isDisplay(sitting.table.words, member) ? display.device : text.people.phoneOf(memberName(sitting, member))
