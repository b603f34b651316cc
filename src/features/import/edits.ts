import * as v from 'valibot'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH, tidyName } from '#core/rules/input.ts'
import { type Listed, needsName } from './list.ts'

/** What the GM has changed in one entry of a preview. */
export type Edit<Kind extends string> = Partial<Omit<Listed<Kind>, 'row' | 'session' | 'under'>>
export type Edits<Kind extends string> = Record<string, Edit<Kind>>

export const editsSchema = <Kind extends string>(
  kinds: readonly Kind[],
): v.GenericSchema<unknown, Edits<Kind>> =>
  v.record(
    v.string(),
    v.partial(
      v.object({
        name: v.string(),
        kind: v.picklist(kinds),
        note: v.string(),
        of: v.string(),
        skipped: v.boolean(),
      }),
    ),
  )

export type LeftOut = 'skipped' | 'nameless' | 'longName' | 'longNote' | 'longPrep' | 'repeat'

export interface EditedEntry<Kind extends string> extends Listed<Kind> {
  /** From what the entry said and not from its place, so that a mend outlasts an edit to other lines. */
  key: string
  /** The name as it was read. */
  found: string
  leftOut?: LeftOut
}

function faultIn({ name, kind, note, skipped }: Listed<string>): LeftOut | undefined {
  if (skipped) return 'skipped'
  if (!tidyName(needsName(kind) ? name : name + note)) return 'nameless'
  if (tidyName(name).length > MAX_NAME_LENGTH) return 'longName'
  return note.length > MAX_NOTE_LENGTH ? 'longNote' : undefined
}

export function withEdits<Kind extends string>(
  entries: Listed<Kind>[],
  edits: Edits<Kind>,
  repeatsIn: (entries: EditedEntry<Kind>[]) => EditedEntry<Kind>[],
  isTooLong: (entry: Listed<Kind>) => boolean = () => false,
): EditedEntry<Kind>[] {
  const times = new Map<string, number>()
  const all = entries.map((entry): EditedEntry<Kind> => {
    const words = entry.name || entry.note.slice(0, MAX_NAME_LENGTH)
    times.set(words, (times.get(words) ?? 0) + 1)
    const key = `${times.get(words)} ${words}`
    const now = { ...entry, ...edits[key] }
    return {
      ...now,
      key,
      found: entry.name,
      leftOut: faultIn(now) ?? (isTooLong(now) ? 'longPrep' : undefined),
    }
  })
  for (const repeat of repeatsIn(all.filter(({ leftOut }) => !leftOut))) repeat.leftOut = 'repeat'
  return all
}
