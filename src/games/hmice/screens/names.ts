import { nameIn } from '../rules/loreNames.ts'
import { text } from '../text/index.ts'

/** A weapon, a familiarity or a creature. The one-shot's read in this phone's language. */
export const thingName = (name: string): string => nameIn(text.tongue, name)

export const skillName = (name: string): string =>
  Object.hasOwn(text.skills, name) ? text.skills[name as keyof typeof text.skills] : name
