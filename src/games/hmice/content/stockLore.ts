import { t } from '../messages.ts'
import type { SavedLore } from '../rules/lore.ts'

const FIELDS = ['name', 'text', 'resources', 'duty']

/** Gives stock lore its name and texts in this phone's language. Other lore is returned as it is. */
export function localized<Entry extends SavedLore>(entry: Entry): Entry {
  if (entry.name) return entry
  const words = FIELDS.filter((field) => field in entry).map((field) => [
    field,
    t.find(`stock-${entry.id}-${field}`),
  ])
  return { ...entry, ...Object.fromEntries(words) }
}
