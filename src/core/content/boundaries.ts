import { type ReadonlySignal, signal } from '@preact/signals'
import { uint32 } from 'lib0/random'
import * as v from 'valibot'
import * as Y from 'yjs'
import { newId, type Refusal, refuse } from '#core/journal/action.ts'
import { nameKey, sameName, tidyName } from '#core/rules/input.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import type { Table } from '#core/table/table.ts'

// Lines and veils, which must not show who added them. Each has a root of its own under a random name, so it
// has no neighbour and no place in an order. The root is under `words/` so that every release lists it in a
// backup.

const ROOT = 'words/safety/'
const KEY = 'boundary'
export const MAX_BOUNDARY_LENGTH = 80
const MOST_BOUNDARIES = 60
export const KINDS = ['line', 'veil'] as const

const Boundary = v.object({
  kind: v.picklist(KINDS),
  /** Someone's own words, or if `common` the id of a subject that each phone says in its language. */
  about: v.pipe(v.string(), v.maxLength(MAX_BOUNDARY_LENGTH)),
  common: v.boolean(),
})
export type Boundary = v.InferOutput<typeof Boundary>
export type Subject = Omit<Boundary, 'kind'>

function rootsIn(doc: Y.Doc): [root: string, boundary: Boundary][] {
  return [...doc.share.keys()].flatMap((root) => {
    const boundary = root.startsWith(ROOT) && doc.getMap(root).get(KEY)
    return v.is(Boundary, boundary) ? [[root, boundary]] : []
  })
}

const same = (one: Subject, other: Subject): boolean =>
  one.common === other.common && sameName(one.about, other.about)

/** Two phones may add the same while apart. It is listed once, and a line outranks a veil. */
function listIn(doc: Y.Doc): Boundary[] {
  const all = rootsIn(doc).map(([, boundary]): [string, Boundary] => [
    `${boundary.common} ${nameKey(boundary.about)}`,
    boundary,
  ])
  all.sort(([, a], [, b]) => (a.kind + a.about < b.kind + b.about ? 1 : -1))
  return [...new Map(all).values()]
}

/**
 * Writes as a new Yjs client that writes nothing else, in a transaction marked as remote, so that this
 * phone neither shows "Saving…" nor stores it any sooner than the others.
 */
function writeAnonymously(doc: Y.Doc, root: string, value: Boundary | null): void {
  function write(): void {
    const own = doc.clientID
    doc.clientID = uint32()
    doc.getMap(root).set(KEY, value)
    doc.clientID = own
  }
  Y.transact(doc, write, null, false)
}

/** The order means nothing. Call it before the table applies anything from another phone. */
export const boundariesAt = onePerTable(({ doc, persistence }): ReadonlySignal<Boundary[]> => {
  const list = signal(listIn(doc))
  doc.on('afterTransaction', ({ changed, beforeState }) => {
    if (![...changed.values()].some((keys) => keys.has(KEY))) return
    list.value = listIn(doc)
    // A boundary that arrives with a phone's backlog is stored in one chunk with that phone's play, which
    // would show its author. So all chunks are merged after that write. A newcomer's first chunk is the whole
    // table already.
    if (beforeState.size > 0) queueMicrotask(() => persistence.compactNow())
  })
  return list
})

/** Writes null. A deletion moves no Yjs clock, so a phone that missed one would seem to be in sync. */
export function removeBoundary(table: Table, subject: Subject): void {
  boundariesAt(table)
  for (const [root, each] of rootsIn(table.doc))
    if (same(each, subject)) writeAnonymously(table.doc, root, null)
}

/** It takes the place of any on the same subject. */
export function addBoundary(
  table: Table,
  { kind, about: typed, common }: Boundary,
): Refusal<'badLength' | 'tooMany'> | undefined {
  const boundary = { kind, about: tidyName(typed), common }
  const others = boundariesAt(table)
    .peek()
    .filter((each) => !same(each, boundary))
  if (!boundary.about || boundary.about.length > MAX_BOUNDARY_LENGTH) return refuse('badLength')
  if (others.length >= MOST_BOUNDARIES) return refuse('tooMany')
  removeBoundary(table, boundary)
  writeAnonymously(table.doc, ROOT + newId(), boundary)
  return undefined
}
