import * as v from 'valibot'
import { type Filed, Lore } from './lore.ts'
import { ARTS, EFFORTS, STATS, STYLES } from './traits.ts'

// A table's lore as a file, to carry to another.

export const MAX_LORE_BYTES = 16_000_000
export const MAX_LORE_ENTRIES = 1000

const FORMAT = 'porchlight-hmice-lore'
const VERSION = 1

export type BadLore =
  | { refused: 'tooLarge' | 'notText' | 'notJson' | 'notLore' | 'newer' | 'empty' | 'tooMany' }
  | { refused: 'badEntry'; nth: number; name: string; field: string }

export const loreFile = (lore: Filed[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, entries: lore.map(({ id: _, ...entry }) => entry) }, null, 2)}\n`

const Wrapper = v.object({ format: v.literal(FORMAT), version: v.number(), entries: v.array(v.unknown()) })

const KEYWORDS = new Map([...ARTS, ...EFFORTS, ...STATS, ...STYLES].map((word) => [word.toLowerCase(), word]))
const CHOSEN_FIELDS = ['kind', 'art', 'effort', 'stat', 'style', 'side']

/** A file that was edited by hand may say "Very draining" for `veryDraining`. */
function tidy(field: string, value: unknown): unknown {
  if (!CHOSEN_FIELDS.includes(field) || typeof value !== 'string') return value
  const word = value.replace(/\s/g, '').toLowerCase()
  return KEYWORDS.get(word) ?? word
}

export function readLore(text: string): { entries: Lore[] } | BadLore {
  if (text.length > MAX_LORE_BYTES) return { refused: 'tooLarge' }
  if (!text.trim()) return { refused: 'empty' }
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text)
  if (!json.success) return { refused: 'notJson' }
  if (!v.is(Wrapper, json.output)) return { refused: 'notLore' }
  const { version, entries: found } = json.output
  if (version > VERSION) return { refused: 'newer' }
  if (found.length === 0 || found.length > MAX_LORE_ENTRIES)
    return { refused: found.length ? 'tooMany' : 'empty' }

  const entries: Lore[] = []
  for (const each of found) {
    const fields = Object.entries(each ?? {}).map(([field, value]) => [field, tidy(field, value)])
    const typed = Object.fromEntries(fields)
    const entry = v.safeParse(Lore, typed, { abortEarly: true })
    if (!entry.success) {
      const name = typeof typed.name === 'string' ? typed.name.slice(0, 80) : ''
      return {
        refused: 'badEntry',
        nth: entries.length + 1,
        name,
        field: v.getDotPath(entry.issues[0]) ?? 'kind',
      }
    }
    entries.push(entry.output)
  }
  return { entries }
}
