import * as v from 'valibot'
import { type Journal, MAX_NAME_LENGTH, sameName } from '#sdk/rules.ts'
import { Lore, type LoreKind, OPEN_KINDS, type SavedLore, writtenLore } from './lore.ts'
import { isNameTaken } from './loreEditing.ts'
import { spellingsOf } from './names.ts'
import { ARTS, EFFORTS, STATS, STYLES } from './traits.ts'

// A table's lore as a file, to carry to another.

export const MAX_LORE_BYTES = 16_000_000
export const MAX_LORE_ENTRIES = 1000

const FORMAT = 'porchlight-hmice-lore'
const VERSION = 1

export type BadLore =
  | { refused: 'tooLarge' | 'notText' | 'notJson' | 'notLore' | 'newer' | 'empty' | 'tooMany' }
  | { refused: 'badEntry'; nth: number; name: string; field: string }
  | { refused: 'longEntry'; nth: number; name: string; field: string; most: number }

/** Ids mean nothing at another table, so a file's scenes name their creatures. */
const portable = (entry: Lore): Lore =>
  'cast' in entry ? { ...entry, cast: entry.cast.map(({ name, count }) => ({ name, count })) } : entry

export const loreFile = (lore: SavedLore[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, entries: lore.map(({ id: _, ...entry }) => portable(entry)) }, null, 2)}\n`

const Wrapper = v.object({ format: v.literal(FORMAT), version: v.number(), entries: v.array(v.unknown()) })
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
      const [issue] = entry.issues
      const where = { nth: entries.length + 1, name, field: v.getDotPath(issue) ?? 'kind' }
      return issue.type === 'max_length'
        ? { refused: 'longEntry', ...where, most: issue.requirement }
        : { refused: 'badEntry', ...where }
    }
    entries.push(portable(entry.output))
  }
  return { entries }
}

/** Renames the one-shot's entries to this table's language, so that they are not imported as duplicates. */
export function withLocalNames(entries: Lore[], here: Lore[]): Lore[] {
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

/** Sorts a file's entries into those to add, those whose name is taken, and those that need a ledger this phone lacks. */
export function planImport(
  journal: Journal,
  ledger: Journal | undefined,
  read: Lore[],
): Record<'fresh' | 'known' | 'sealed', Lore[]> {
  const plan = { fresh: [] as Lore[], known: [] as Lore[], sealed: [] as Lore[] }
  for (const entry of withLocalNames(read, ledger ? writtenLore(ledger) : [])) {
    const home = OPEN_KINDS.includes(entry.kind) ? journal : ledger
    const repeated = plan.fresh.some(({ kind, name }) => kind === entry.kind && sameName(name, entry.name))
    plan[!home ? 'sealed' : repeated || isNameTaken(home, entry) ? 'known' : 'fresh'].push(entry)
  }
  return plan
}
