import type { Filed } from '../../rules/lore.ts'
import { text as lore } from '../../text/lore.ts'

/** What every table starts with is stored with no words, so that it reads in each phone's own. */
export const worded = <Entry extends Filed>(entry: Entry): Entry =>
  entry.name ? entry : { ...entry, ...lore.stock[entry.id] }
