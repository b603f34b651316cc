import * as v from 'valibot'
import { MAX_NAME_LENGTH } from '#sdk/rules.ts'
import { LoreOrScene, type SavedLore } from './lore.ts'
import { ARTS, EFFORTS, STATS, STYLES } from './traits.ts'

// A table's open lore as a file, which any player can carry to another. Before there were adventure files, a
// GM's had scenes, creatures and rites in it too.

export const MAX_LORE_BYTES = 16_000_000
export const MAX_LORE_ENTRIES = 1000

const FORMAT = 'porchlight-hmice-lore'
const VERSION = 1

export type BadLore =
  | { refused: 'tooLarge' | 'notText' | 'notJson' | 'notLore' | 'newer' | 'empty' | 'tooMany' }
  | { refused: 'badEntry'; nth: number; name: string; field: string }
  | { refused: 'longEntry'; nth: number; name: string; field: string; most: number }

const wrapped = (entries: unknown[]): object => ({ format: FORMAT, version: VERSION, entries })

export const loreFile = (lore: SavedLore[]): string =>
  `${JSON.stringify(wrapped(lore.map(({ id: _, ...entry }) => entry)), null, 2)}\n`

const Wrapper = v.object({ format: v.literal(FORMAT), version: v.number(), entries: v.array(v.unknown()) })
/** An adventure's open lore is all that a player can take from it. */
const InAdventure = v.object({ game: v.literal('hmice'), own: v.object({ lore: v.array(v.unknown()) }) })
const Named = v.object({ name: v.string() })

const KEYWORDS = new Map([...ARTS, ...EFFORTS, ...STATS, ...STYLES].map((word) => [word.toLowerCase(), word]))
const CHOSEN_FIELDS = ['kind', 'art', 'effort', 'stat', 'style', 'side']

const COUNTED_FIELDS = ['version', 'price', 'hp', 'armour', 'count', ...STATS]
// The deepest nesting: file, entries, entry, cast, cast member.
const DEEPEST = 5

/** A file that was edited by hand may say "Very draining" for `veryDraining`, or "2" for 2. */
function tidy(value: unknown, field = '', depth = 0): unknown {
  if (typeof value === 'string') {
    if (COUNTED_FIELDS.includes(field) && value.trim()) return Number(value)
    if (!CHOSEN_FIELDS.includes(field)) return value
    const word = value
      .normalize('NFKC')
      .replace(/[\s._-]/g, '')
      .toLowerCase()
    return KEYWORDS.get(word) ?? word
  }
  if (typeof value !== 'object' || value === null || depth >= DEEPEST) return value
  if (Array.isArray(value))
    return value.length > MAX_LORE_ENTRIES ? value : value.map((each) => tidy(each, field, depth + 1))
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, tidy(each, name, depth + 1)]))
}

export function readLore(text: string): { entries: LoreOrScene[] } | BadLore {
  if (text.length > MAX_LORE_BYTES) return { refused: 'tooLarge' }
  if (!text.trim()) return { refused: 'empty' }
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text)
  if (!json.success) return { refused: 'notJson' }
  const file = tidy(v.is(InAdventure, json.output) ? wrapped(json.output.own.lore) : json.output)
  if (!v.is(Wrapper, file)) return { refused: 'notLore' }
  const { version, entries: found } = file
  if (version > VERSION) return { refused: 'newer' }
  if (found.length === 0 || found.length > MAX_LORE_ENTRIES)
    return { refused: found.length ? 'tooMany' : 'empty' }

  const entries: LoreOrScene[] = []
  for (const each of found) {
    const entry = v.safeParse(LoreOrScene, each, { abortEarly: true })
    if (!entry.success) {
      const name = v.is(Named, each) ? each.name.slice(0, MAX_NAME_LENGTH) : ''
      const [issue] = entry.issues
      const where = { nth: entries.length + 1, name, field: v.getDotPath(issue) ?? 'kind' }
      return issue.type === 'max_length'
        ? { refused: 'longEntry', ...where, most: issue.requirement }
        : { refused: 'badEntry', ...where }
    }
    entries.push(entry.output)
  }
  return { entries }
}
