import * as v from 'valibot'
import { type BadJpeg, checkPicture, MOST_PICTURES } from '#core/attachments/pictures.ts'
import { type Bytes, toBytes, toText } from '#core/encoding/bytes.ts'
import { MAX_NAME_LENGTH, sameName } from '#core/rules/input.ts'
import { Adventure } from '#core/rules/story/adventure.ts'

// An adventure as one JSON file. docs/reference/formats.md describes it.

/** Room for as many pictures as a table holds, in base64, and for 16 MB of text. */
export const MAX_ADVENTURE_BYTES = 60_000_000
/** A few bytes of JSON can stand for a whole object, so a limit on bytes alone does not bound memory. */
const MOST_BRACKETS = 500_000
const MOST_COMMAS = 1_000_000

const FORMAT = 'porchlight-adventure'
const VERSION = 1

/** Where an adventure has a picture, it has one of these names. */
export type Pictures = Map<string, Bytes>

export interface AdventureFile<Own> {
  adventure: Adventure<Own>
  pictures: Pictures
}

export type BadAdventure =
  | {
      refused:
        | 'tooLarge'
        | 'notText'
        | 'empty'
        | 'notJson'
        | 'notAdventure'
        | 'newer'
        | 'otherGame'
        | 'tooManyPictures'
    }
  | { refused: 'badPart' | 'longPart'; where: string; name: string }
  | { refused: 'badPicture'; name: string }

export const picturesIn = ({ handouts, map }: Adventure): string[] => [
  ...new Set([...handouts.map(({ picture }) => picture), map].filter((picture) => picture !== undefined)),
]

export const withPictures = <Own>(
  adventure: Adventure<Own>,
  renamed: Map<string | undefined, string>,
): Adventure<Own> => ({
  ...adventure,
  handouts: adventure.handouts.map((handout) => ({ ...handout, picture: renamed.get(handout.picture) })),
  map: renamed.get(adventure.map),
})

/** A picture's reference holds its key, so the file numbers them instead. */
export function writeAdventure(game: string, { adventure, pictures }: AdventureFile<unknown>): string {
  const names = new Map([...pictures.keys()].map((ref, nth) => [ref, `picture-${nth + 1}`]))
  const encoded = Object.fromEntries([...pictures].map(([ref, jpeg]) => [names.get(ref), toText(jpeg)]))
  const file = {
    format: FORMAT,
    version: VERSION,
    game,
    ...withPictures(adventure, names),
    pictures: encoded,
  }
  return `${JSON.stringify(file, null, 2)}\n`
}

const Marked = v.object({ format: v.literal(FORMAT) })
const Wrapper = v.object({ version: v.number(), game: v.string() })
const Named = v.object({ name: v.string() })

function hasOver(most: number, marks: RegExp, text: string): boolean {
  let count = 0
  while (count <= most && marks.test(text)) count++
  return count > most
}

const hasTooManyParts = (text: string): boolean =>
  hasOver(MOST_BRACKETS, /[[{]/g, text) || hasOver(MOST_COMMAS, /,/g, text)

function problemWith([issue]: [v.GenericIssue, ...v.GenericIssue[]]): BadAdventure {
  const path = issue.path ?? []
  const named = path.map(({ value }) => value).findLast((value) => v.is(Named, value))
  return {
    refused: issue.type === 'max_length' ? 'longPart' : 'badPart',
    where: path.map(({ key }) => (typeof key === 'number' ? key + 1 : String(key).slice(0, 20))).join(' › '),
    name: named?.name.slice(0, MAX_NAME_LENGTH) ?? '',
  }
}

const Jpeg = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }): Bytes | BadJpeg => {
    try {
      const jpeg = toBytes(dataset.value)
      return checkPicture(jpeg)?.refused ?? jpeg
    } catch {
      addIssue()
      return NEVER
    }
  }),
)

function withItsPictures<Own>(
  adventure: Adventure<Own>,
  encoded: Record<string, unknown>,
): AdventureFile<Own> | BadAdventure {
  const names = picturesIn(adventure)
  if (names.length > MOST_PICTURES) return { refused: 'tooManyPictures' }
  const pictures: Pictures = new Map()
  for (const name of names) {
    const { success, output } = v.safeParse(Jpeg, encoded[name])
    if (!success || typeof output === 'string')
      return { refused: 'badPicture', name: name.slice(0, MAX_NAME_LENGTH) }
    pictures.set(name, output)
  }
  return { adventure, pictures }
}

/** What a game reads. */
export interface Reading<Own> {
  game: string
  schema: v.GenericSchema<unknown, Own>
  /** Turns a file of the game's own, from before adventures, into one. Undefined if it is no such file. */
  readEarlier?(text: string): Adventure<Own> | { problem: string } | undefined
}

export function readAdventure<Own>(
  text: string,
  { game, schema, readEarlier }: Reading<Own>,
): AdventureFile<Own> | BadAdventure | { problem: string } {
  if (text.length > MAX_ADVENTURE_BYTES || hasTooManyParts(text)) return { refused: 'tooLarge' }
  if (!text.trim()) return { refused: 'empty' }
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text)
  if (!json.success) return { refused: text.includes('\0') ? 'notText' : 'notJson' }
  const file = json.output
  if (!v.is(Marked, file)) {
    const earlier = readEarlier?.(text) ?? { refused: 'notAdventure' as const }
    return 'own' in earlier ? { adventure: earlier, pictures: new Map() } : earlier
  }
  const wrapper = v.safeParse(Wrapper, file)
  if (!wrapper.success) return problemWith(wrapper.issues)
  if (wrapper.output.version > VERSION) return { refused: 'newer' }
  if (!sameName(wrapper.output.game, game)) return { refused: 'otherGame' }
  const Whole = v.object({
    ...Adventure.entries,
    own: v.optional(schema, {}),
    pictures: v.optional(v.record(v.string(), v.unknown()), {}),
  })
  const parsed = v.safeParse(Whole, file, { abortEarly: true })
  if (!parsed.success) return problemWith(parsed.issues)
  const { pictures, ...adventure } = parsed.output
  return withItsPictures(adventure as Adventure<Own>, pictures)
}

export async function openAdventure<Own>(
  file: Blob,
  reading: Reading<Own>,
): Promise<ReturnType<typeof readAdventure<Own>>> {
  // Loaded on demand, because detecting a file's encoding takes a large library.
  const { textOf } = await import('#ui/files/fileText.ts')
  const decoded = await textOf(file, MAX_ADVENTURE_BYTES)
  if ('text' in decoded) return readAdventure(decoded.text, reading)
  // A file that was cut inside a letter cannot be decoded, but still begins as JSON does.
  const isCut = decoded.refused === 'notText' && (await file.slice(0, 4).text()).includes('{')
  return isCut ? { refused: 'notJson' } : decoded
}
