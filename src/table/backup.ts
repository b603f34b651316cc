import * as Y from 'yjs'
import { type Refusal, refuse } from '../journal/action.ts'
import type { Line } from '../journal/line.ts'
import { STORED_FORMAT } from '../storage/seats.ts'
import { type Bundle, writeTableFile } from './bundle.ts'
import { knownTable } from './membership.ts'
import { applyWithinLimits, TooManyParts } from './parts.ts'
import { Table } from './table.ts'
import { portraitsIn } from './words.ts'

/** A table as any player sees it, read from these updates and kept nowhere. */
export async function openCopy(id: string, ...updates: Uint8Array[]): Promise<Table> {
  const copy = new Table(
    {
      format: STORED_FORMAT,
      table: id,
      member: 'reader',
      deviceKeys: { public: '', private: '' },
      secret: { epoch: 1, key: '' },
      recoveryCodes: [],
      openedAt: 0,
    },
    new Map(updates.map((update, n) => [String(n), update])),
  )
  await copy.keeper.close()
  return copy
}

const SHEET_WORDS = /^(words|prose)\/([^/]+)/

function wordsIn({ doc }: Table): string[] {
  return [...doc.share.keys()]
    .filter((root) => SHEET_WORDS.test(root))
    .sort()
    .map((root) =>
      JSON.stringify({ [root]: (root.startsWith('words/') ? doc.getMap(root) : doc.getText(root)).toJSON() }),
    )
}

/**
 * A table file, under `preface` and a copy of all that is public, one JSON object a line, so that
 * the campaign can be read without the app. Restoring reads only the block at the end.
 */
export async function writeBackup(table: Table, preface: string): Promise<string> {
  await table.books.settled()
  const open = [...table.doc.share.keys()].filter((root) => root.startsWith('journal/'))
  const entries = open.flatMap((page) => table.doc.getArray(page).toArray())
  const readable = [...wordsIn(table), ...entries.filter((entry) => typeof entry === 'string')]
  return `${preface}\n\n${readable.join('\n')}\n\n${await writeTableFile(table)}`
}

/** What restoring would add. It says nothing of sealed lines, so it is the same on every phone. */
export interface Additions {
  /** The table as it would be. */
  merged: Table
  isNew: boolean
  lines: Line[]
  /** How many sheets have edits to their words or portrait that this phone lacks. */
  sheets: number
}

export async function additionsOf({
  table: id,
  update,
}: Bundle): Promise<Additions | Refusal<'fileDamaged' | 'fileTooLarge'>> {
  const here = await knownTable((known) => known === id)
  const merged = await openCopy(id, ...(here ? [Y.encodeStateAsUpdate(here.doc)] : []))
  const had = new Set(merged.journal.lines)
  const sheets = new Set<string>()
  merged.doc.on('afterTransaction', ({ changed }) => {
    for (const [root, type] of merged.doc.share) {
      const subject = changed.has(type) && root.match(SHEET_WORDS)?.[2]
      if (subject) sheets.add(subject)
    }
  })
  portraitsIn(merged.doc).observe(({ keysChanged }) => {
    for (const subject of keysChanged) sheets.add(subject)
  })
  try {
    applyWithinLimits(merged.doc, update)
  } catch (error) {
    return refuse(error instanceof TooManyParts ? 'fileTooLarge' : 'fileDamaged')
  }
  if (!merged.charter.peek()) return refuse('fileDamaged')
  return {
    merged,
    isNew: !here,
    lines: merged.journal.lines.filter((line) => !had.has(line)),
    sheets: sheets.size,
  }
}
