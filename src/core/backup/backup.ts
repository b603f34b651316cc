import * as Y from 'yjs'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import { hashOf } from '#core/attachments/hashes.ts'
import { manifestOf } from '#core/attachments/manifest.ts'
import { everReferenced } from '#core/attachments/references.ts'
import { type Bundle, refusalFor, writeTableFile } from '#core/backup/bundle.ts'
import { withoutRemovedPlay } from '#core/backup/removedPlay.ts'
import { type Bytes, utf8 } from '#core/encoding/bytes.ts'
import { shareOfLimits } from '#core/encoding/limits.ts'
import { type Refusal, refuse } from '#core/journal/action.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import { findTable } from '#core/registry/tableRegistry.ts'
import { MEMBERSHIP_FORMAT } from '#core/storage/localMembership.ts'
import { Table } from '#core/table/table.ts'
import { membersOf } from '#core/table/tableMeta.ts'
import { portraitsIn } from '#core/table/tableTexts.ts'

/** A table as any player sees it, read from these updates and never stored. */
export async function openCopy(id: string, ...updates: Uint8Array[]): Promise<Table> {
  const copy = new Table(
    {
      format: MEMBERSHIP_FORMAT,
      table: id,
      member: 'reader',
      deviceKeys: { public: '', private: '' },
      secret: { epoch: 1, key: '' },
      recoveryCodes: [],
      openedAt: 0,
    },
    new Map(updates.map((update, n) => [String(n), update])),
  )
  await copy.persistence.close()
  return copy
}

const SHEET_TEXT = /^(words|prose)\/([^/]+)/

function textsIn({ doc }: Table): string[] {
  return [...doc.share.keys()]
    .filter((root) => SHEET_TEXT.test(root))
    .sort()
    .map((root) =>
      JSON.stringify({ [root]: (root.startsWith('words/') ? doc.getMap(root) : doc.getText(root)).toJSON() }),
    )
}

/** Past this the readable part stops, so that the file stays one that can be restored. */
const MAX_READABLE_BYTES = 128 * 1024 * 1024

function asManyAsFit(lines: string[]): string[] {
  let size = 0
  return lines.filter((line) => {
    size += utf8(line).length + 1
    return size <= MAX_READABLE_BYTES
  })
}

/**
 * A table file, under `preface` and a copy of all that is public, one JSON object a line, so that
 * the campaign can be read without the app. Restoring reads only the block at the end.
 */
export async function writeBackup(table: Table, preface: string): Promise<string> {
  await table.store.settled()
  const open = [...table.doc.share.keys()].filter((root) => root.startsWith('journal/'))
  const entries = open.flatMap((page) => table.doc.getArray(page).toArray())
  const readable = [...textsIn(table), ...entries.filter((entry) => typeof entry === 'string')]
  return `${preface}\n\n${asManyAsFit(readable).join('\n')}\n\n${await writeTableFile(table)}`
}

/** What a file adds. It leaves out sealed entries, so it is the same on every phone. */
export interface Gains {
  entries: LogEntry[]
  /** How many sheets have edits to their text or portrait that this phone lacks. */
  sheets: number
}

/** What restoring would add. */
export interface Additions extends Gains {
  /** The table as it would be, with all that the file holds. */
  merged: Table
  isNew: boolean
  /** How many pictures it adds, of those that this phone may see. */
  pictures: number
  /** The part of the file that adds it. */
  update: Bundle['update']
  /** What else the file holds, which a removed phone wrote or may have. */
  leftOut?: Gains
}

/** `changed` counts the ledger too. */
function applyAndCompare(copy: Table, update: Uint8Array): Gains & { changed: boolean } {
  const had = new Set(copy.journal.entries.map((entry) => entry.id))
  const sheets = new Set<string>()
  const portraits: unknown = portraitsIn(copy.doc)
  let changed = false
  // This must run before any reader gives a new root its type, which replaces the object in `changed`.
  copy.doc.once('beforeObserverCalls', (transaction) => {
    changed = transaction.changed.size > 0
    for (const [root, type] of copy.doc.share) {
      const keys = transaction.changed.get(type)
      const subjects = type === portraits ? keys : keys && [root.match(SHEET_TEXT)?.[2]]
      for (const subject of subjects ?? []) if (subject) sheets.add(subject)
    }
  })
  Y.applyUpdate(copy.doc, update)
  // What a phone notes about itself is kept as a sheet's text is.
  for (const member of membersOf(copy.journal).keys()) sheets.delete(member)
  return { entries: copy.journal.entries.filter((entry) => !had.has(entry.id)), sheets: sheets.size, changed }
}

async function picturesAdded({ attachments = [] }: Bundle, merged: Table, here?: Table): Promise<number> {
  if (attachments.length === 0) return 0
  const known = new Set([...everReferenced(merged.journal), ...everReferenced(here?.ledger)])
  const local = here && attachmentsOf(here)
  await local?.settled()
  const hashes = new Set(await Promise.all(attachments.map((bytes) => hashOf(bytes as Bytes))))
  const isNew = (hash: string): boolean =>
    manifestOf(merged).get(hash) === true && !local?.held.peek().has(hash)
  return [...hashes].filter((hash) => known.has(hash) && isNew(hash)).length
}

export async function additionsOf(
  bundle: Bundle,
  withRemovedPlay = false,
): Promise<Additions | Refusal<'fileDamaged' | 'fileTooLarge'>> {
  const here = await findTable((known) => known === bundle.table)
  const merged = await openCopy(bundle.table, ...(here ? [Y.encodeStateAsUpdate(here.doc)] : []))
  try {
    if (shareOfLimits(bundle.update) > 1) return refuse('fileTooLarge')
    const update = (here && !withRemovedPlay && withoutRemovedPlay(here, bundle)) || bundle.update
    const { entries, sheets } = applyAndCompare(merged, update)
    const pictures = await picturesAdded(bundle, merged, here)
    const rest = update === bundle.update ? undefined : applyAndCompare(merged, bundle.update)
    // Only the GM, and not whoever holds their locked phone, may learn that sealed entries are all that is
    // left out.
    const worthReporting = here?.ledger ? rest?.changed : rest?.entries.length || rest?.sheets
    if (!merged.meta.peek()) return refuse('fileDamaged')
    return {
      merged,
      isNew: !here,
      entries,
      sheets,
      pictures,
      update,
      leftOut: worthReporting ? rest : undefined,
    }
  } catch (error) {
    return refusalFor(error)
  }
}
