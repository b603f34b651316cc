import * as v from 'valibot'
import { MAX_NAME_LENGTH } from '../../../rules/input.ts'
import { type Filed, Lore, type LoreKind } from './lore.ts'
import { spellingsOf } from './loreNames.ts'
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
const Named = v.object({ name: v.string() })

const KEYWORDS = new Map([...ARTS, ...EFFORTS, ...STATS, ...STYLES].map((word) => [word.toLowerCase(), word]))
const CHOSEN_FIELDS = ['kind', 'art', 'effort', 'stat', 'style', 'side']

const COUNTED_FIELDS = ['version', 'price', 'hp', 'armour', 'count', ...STATS]
// The file, its entries, an entry, its cast, and one of those.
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

export function readLore(text: string): { entries: Lore[] } | BadLore {
  if (text.length > MAX_LORE_BYTES) return { refused: 'tooLarge' }
  if (!text.trim()) return { refused: 'empty' }
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text)
  if (!json.success) return { refused: 'notJson' }
  const file = tidy(json.output)
  if (!v.is(Wrapper, file)) return { refused: 'notLore' }
  const { version, entries: found } = file
  if (version > VERSION) return { refused: 'newer' }
  if (found.length === 0 || found.length > MAX_LORE_ENTRIES)
    return { refused: found.length ? 'tooMany' : 'empty' }

  const entries: Lore[] = []
  for (const each of found) {
    const entry = v.safeParse(Lore, each, { abortEarly: true })
    if (!entry.success) {
      const name = v.is(Named, each) ? each.name.slice(0, MAX_NAME_LENGTH) : ''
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

/** The one-shot's pages take the names that this table has for them, in any language, so that none comes in twice. */
export function respelt(entries: Lore[], here: Lore[]): Lore[] {
  const key = (kind: LoreKind, name: string): string => `${kind}:${spellingsOf(name)[0]}`
  const names = new Map(
    here.flatMap(({ kind, name }) => (spellingsOf(name).length ? [[key(kind, name), name]] : [])),
  )
  const ours = (kind: LoreKind, name: string): string => names.get(key(kind, name)) ?? name
  return entries.map((entry) => ({
    ...entry,
    name: ours(entry.kind, entry.name),
    ...('cast' in entry && {
      cast: entry.cast.map((part) => ({ ...part, name: ours('creature', part.name) })),
    }),
  }))
}
