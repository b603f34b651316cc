import * as v from 'valibot'
import { refuse } from '#core/journal/action.ts'
import { derived } from '#core/journal/derived.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { GmView } from '#core/rules/amounts.ts'
import { latest } from '#core/rules/calendar.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { saying, tidyName } from '#core/rules/input.ts'
import type { SealedNote } from '#core/rules/sealedNotes.ts'
import { byOrder, changePrep, noteOf, orderAfter, orderPast, removePrep, withEdits } from './prep.ts'
import { type Subject, subjectNamed, subjectWithId } from './subjects.ts'

// The scenes that the GM has prepared, in the ledger, and those that were played, in the open journal.

/** One from an earlier release may have no `id`, and is matched by name. */
const Part = v.object({ id: v.optional(v.string()), name: v.string(), count: v.number() })
const Text = v.optional(v.string(), '')

/** HMice stored scenes first, among its lore, and every game keeps them in that form. */
const Stored = v.object({
  json: v.pipe(
    v.string(),
    v.parseJson(),
    v.object({
      kind: v.literal('scene'),
      name: v.string(),
      text: Text,
      notes: Text,
      cast: v.optional(v.array(Part), []),
    }),
  ),
  session: v.optional(v.number(), 1),
  order: v.optional(v.number()),
  place: v.nullish(v.string()),
})

export interface PreparedScene {
  id: string
  name: string
  /** What is read aloud. */
  text: string
  notes: string
  session: number
  order: number
  /** The id of a subject. */
  place?: string
  /** As it was first written. `castOf` gives it as it is now. */
  cast: v.InferOutput<typeof Part>[]
}

export const preparedScenes = derived((ledger: Journal): PreparedScene[] =>
  Array.from(ledger.records('lore', Stored).values(), ({ id, json: { kind: _, ...written }, ...stored }) => {
    const { session, order = ledger.since('lore', id), place } = stored
    return withEdits(
      ledger,
      { ...written, id, session, order, place: place ?? undefined },
      'name',
      'text',
      'notes',
    )
  }).sort((a, b) => a.session - b.session || byOrder(a, b)),
)

export const preparedScene = (ledger: Journal, id: string): PreparedScene | undefined =>
  preparedScenes(ledger).find((scene) => scene.id === id)

export const sceneNote = (ledger: Journal, id: string, field: 'name' | 'text' | 'notes'): SealedNote =>
  noteOf(id, field, ledger.record('lore', id, Stored)?.json[field] ?? '')

export const sceneFact = ({ id, session, order, place, name, text, notes, cast }: PreparedScene): Fact => [
  'lore',
  id,
  { json: JSON.stringify({ kind: 'scene', name, text, notes, cast }), session, order, place: place ?? null },
]

export const addScene = (ledger: Journal, id: string, session: number): CommonResult =>
  changePrep(
    sceneFact({
      id,
      session,
      order: orderAfter(preparedScenes(ledger)),
      name: '',
      text: '',
      notes: '',
      cast: [],
    }),
  )

export const removeScene = ({ id, name }: PreparedScene): CommonResult =>
  removePrep(name, ['lore', id, { json: null }])

export const placeScene = (id: string, place: string | undefined): CommonResult =>
  changePrep(['lore', id, { place: place ?? null }])

/** It goes last in that session. */
export const moveToSession = (ledger: Journal, id: string, session: number): CommonResult =>
  changePrep(['lore', id, { session, order: orderAfter(preparedScenes(ledger)) }])

export function moveScene(ledger: Journal, { id, session }: PreparedScene, step: 1 | -1): CommonResult {
  const together = preparedScenes(ledger).filter((scene) => scene.session === session)
  const order = orderPast(together, id, step)
  return order === undefined ? refuse('outOfBounds') : changePrep(['lore', id, { order }])
}

export interface CastMember extends Subject {
  count: number
}

/** One field for each subject, so that two devices' changes merge. */
const Recast = v.record(v.string(), v.number())

export function castOf(ledger: Journal, scene: PreparedScene, subjects: Subject[]): CastMember[] {
  const { id: _, ...changes }: Record<string, unknown> = ledger.record('cast', scene.id, Recast) ?? {}
  const cast = new Map<string, CastMember>()
  function add(subject: Subject | undefined, count: number): void {
    if (subject) cast.set(subject.id, { ...subject, count })
  }
  // With no id, one that has been renamed comes before another that has taken its name.
  for (const { id, name, count } of scene.cast)
    add(subjectWithId(subjects, id ?? name) ?? subjectNamed(subjects, name), count)
  for (const [id, count] of Object.entries(changes)) add(subjectWithId(subjects, id), count as number)
  return [...cast.values()].filter(({ count }) => count > 0)
}

/** A count of 0 takes them out. */
export const setCast = (scene: string, subject: string, count: number): CommonResult =>
  changePrep(['cast', scene, { [subject]: count }])

export const PlayedScene = v.object({
  scene: v.number(),
  name: v.string(),
  text: v.string(),
  place: v.optional(v.string()),
})
export type PlayedScene = v.InferOutput<typeof PlayedScene>
const Numbered = v.object({ scene: v.number() })

export const sceneNumber = (journal: Journal): number =>
  latest(journal, 'scene', journal.record('calendar', 'scene', Numbered)?.scene ?? 0)

export const sceneNow = (journal: Journal): PlayedScene | undefined =>
  journal.record('scene', String(sceneNumber(journal)), PlayedScene)

/** Oldest first. */
export const playedScenes = (journal: Journal): PlayedScene[] => [
  ...journal.records('scene', PlayedScene).values(),
]

/** The number under which a prepared scene was played. */
export const playedAs = ({ ledger }: GmView, id: string): number | undefined =>
  ledger.record('played', id, Numbered)?.scene

export const scenesToCome = (gm: GmView): PreparedScene[] =>
  preparedScenes(gm.ledger).filter(({ id }) => playedAs(gm, id) === undefined)

/** The ledger's page for the scene in play, if it was prepared. */
export const preparedNow = (gm: GmView): PreparedScene | undefined =>
  preparedScenes(gm.ledger).find(({ id }) => playedAs(gm, id) === sceneNumber(gm.journal))

/**
 * The first unplayed scene after the one played most recently, so a skipped scene is not offered. Scenes
 * played at the end of the list, such as a newly written one, are ignored, and the story resumes where it
 * was.
 */
export function nextScene(gm: GmView): PreparedScene | undefined {
  const prepared = preparedScenes(gm.ledger).filter(({ name }) => tidyName(name))
  const numbers = prepared.map(({ id }) => playedAs(gm, id))
  const lastToCome = numbers.lastIndexOf(undefined)
  const resumed = numbers.indexOf(Math.max(...numbers.slice(0, lastToCome + 1).map((scene) => scene ?? 0)))
  return prepared[numbers.indexOf(undefined, resumed + 1)]
}

/** A scene to begin. Only a prepared one has an `id`. */
export type Opening = Pick<PreparedScene, 'name'> & Partial<PreparedScene>

/**
 * What beginning a scene does in any game, which adds its own effects. Players cannot tell a prepared scene
 * from an improvised one, and its notes stay sealed.
 */
export function beginScene(
  gm: GmView,
  { id, text = '', place, ...opening }: Opening,
): CommonResult<'beginScene'> {
  const [scene, name] = [sceneNumber(gm.journal) + 1, tidyName(opening.name)]
  if (!name) return refuse('noName')
  if (id && playedAs(gm, id) !== undefined) return refuse('alreadyDone')
  return {
    open: {
      event: { kind: 'beginScene', name, said: saying(text) },
      key: `scene:${scene}`,
      facts: [
        ['scene', String(scene), { scene, name, text, ...(place && { place }) }],
        ['calendar', 'scene', { scene }],
      ],
    },
    sealed: id ? { event: { kind: 'beginScene', name }, facts: [['played', id, { scene }]] } : undefined,
  }
}

/** Whether the players have been read a scene, and whether it was edited since. */
export function disclosureOfScene(
  gm: GmView,
  { id, name, text }: PreparedScene,
): 'sealed' | 'shown' | 'edited' {
  const shown = gm.journal.record('scene', String(playedAs(gm, id)), PlayedScene)
  return !shown ? 'sealed' : shown.name === tidyName(name) && shown.text === text ? 'shown' : 'edited'
}

/** Gives the players the new wording of a scene that has been played. It does not begin again. */
export function retellScene(gm: GmView, scene: PreparedScene): CommonResult<'disclose'> {
  const [name, text] = [tidyName(scene.name), scene.text]
  if (!name) return refuse('noName')
  if (disclosureOfScene(gm, scene) !== 'edited') return refuse('alreadyDone')
  return {
    open: {
      event: { kind: 'disclose', said: [name, saying(text)].filter(Boolean).join('\n') },
      facts: [['scene', String(playedAs(gm, scene.id)), { name, text }]],
    },
  }
}
