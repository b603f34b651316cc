import * as v from 'valibot'
import { Handout, shownHandouts } from '#core/rules/story/handouts.ts'
import type { Whisper } from '#core/rules/story/whispers.ts'
import type { Table } from '#core/table/table.ts'
import { heldThread } from './whispering.ts'

export function handoutIn(whisper: Whisper): Handout | undefined {
  const parsed = v.safeParse(Handout, whisper)
  return whisper.handout && parsed.success ? parsed.output : undefined
}

export interface Kept {
  handout: Handout
  /** It was whispered, and the table has not been shown the same. */
  alone: boolean
}

/** The handouts that a character holds: their own and then the table's, each newest first. */
export function pocketOf(table: Table, who: string | undefined): Kept[] {
  const own = who ? heldThread(table, who).flatMap((whisper) => handoutIn(whisper) ?? []) : []
  const all = [
    ...shownHandouts(table.journal).map((handout) => ({ handout, alone: false })),
    ...own.map((handout) => ({ handout, alone: true })),
  ]
  const looks = all.map(({ handout: { name, style, text, picture } }) =>
    JSON.stringify([name, style, text, picture]),
  )
  return all.filter((_, nth) => looks.indexOf(looks[nth] as string) === nth).reverse()
}
