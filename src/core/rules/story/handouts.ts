import * as v from 'valibot'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { derived } from '#core/journal/derived.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import { sessionOf } from '#core/rules/calendar.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { saying, tidyName } from '#core/rules/input.ts'
import type { SealedNote } from '#core/rules/sealedNotes.ts'
import { byOrder, changePrep, noteOf, orderAfter, removePrep, withEdits } from './prep.ts'
import { sceneNumber } from './scenes.ts'

export const HANDOUT_STYLES = ['letter', 'clipping', 'picture'] as const

/** All that a player is given. */
export const Handout = v.object({
  name: v.string(),
  style: v.fallback(v.picklist(HANDOUT_STYLES), 'letter'),
  /** With a picture, it is the caption, and what a screen reader says. */
  text: v.string(),
  /** A `PictureRef`, which has the picture's key. */
  picture: v.nullish(v.string()),
})
export type Handout = v.InferOutput<typeof Handout>

const Stored = v.object({ ...Handout.entries, order: v.number(), removed: v.optional(v.literal(false)) })
export type PreparedHandout = v.InferOutput<typeof Stored> & { id: string }

export const preparedHandouts = derived((ledger: Journal): PreparedHandout[] =>
  Array.from(ledger.records('handout', Stored).values(), (handout) =>
    withEdits(ledger, handout, 'name', 'text'),
  ).sort(byOrder),
)

export const handoutNote = (ledger: Journal, id: string, field: 'name' | 'text'): SealedNote =>
  noteOf(id, field, ledger.record('handout', id, Stored)?.[field] ?? '')

export const handoutFact = ({ id, name, style, text, picture, order }: PreparedHandout): Fact => [
  'handout',
  id,
  { name, style, text, picture: picture ?? null, order },
]

export const addHandout = (ledger: Journal, id: string): CommonResult =>
  changePrep(
    handoutFact({ id, name: '', style: 'letter', text: '', order: orderAfter(preparedHandouts(ledger)) }),
  )

export const changeHandout = (
  id: string,
  change: { style: Handout['style'] } | { picture: string | null },
): CommonResult => changePrep(['handout', id, change])

export const removeHandout = ({ id, name }: PreparedHandout): CommonResult =>
  removePrep(name, ['handout', id, { removed: true }])

/** Copies these fields and no others. */
export function copyOf({ name, style, text, picture }: Handout): Handout | Refusal<'noWords'> {
  const copy = { name: tidyName(name), style, text: text.trim(), picture: picture ?? null }
  return copy.name || copy.text || copy.picture ? copy : refuse('noWords')
}

const Shown = v.object({
  ...Handout.entries,
  /** The session in which it was first shown. */
  session: v.optional(v.number()),
  /** The Lamport time and the session at which it was last opened on every phone. */
  openedAt: v.optional(v.number()),
  openedIn: v.optional(v.number()),
})
export type ShownHandout = v.InferOutput<typeof Shown> & { id: string }

/** What the whole table has been shown, as it was last shown, oldest first. */
export const shownHandouts = (journal: Journal): ShownHandout[] => [
  ...journal.records('shown', Shown).values(),
]

export function showHandout(
  journal: Journal,
  handout: PreparedHandout,
  on: 'phones' | 'screen',
): CommonResult<'handout'> {
  const [copy, session] = [copyOf(handout), sessionOf(journal)]
  if (isRefusal(copy)) return copy
  const { id } = handout
  const shown = { ...copy, session: journal.record('shown', id, Shown)?.session ?? session }
  const facts: Fact[] =
    on === 'phones'
      ? [['shown', id, { ...shown, openedAt: journal.nextTime, openedIn: session }]]
      : [
          ['shown', id, shown],
          ['onScreen', 'table', { handout: id, scene: sceneNumber(journal), session }],
        ]
  return { open: { event: { kind: 'handout', on, said: saying(copy.name) }, facts } }
}

const OnScreen = v.object({ handout: v.string(), scene: v.number(), session: v.number() })

/** What the table screen shows, until it is taken down or another scene or session begins. */
export function handoutOnScreen(journal: Journal): ShownHandout | undefined {
  const up = journal.record('onScreen', 'table', OnScreen)
  const lasts = up && up.scene === sceneNumber(journal) && up.session === sessionOf(journal)
  return lasts ? journal.record('shown', up.handout, Shown) : undefined
}

export const takeDown = (journal: Journal): CommonResult<'takeDown'> =>
  handoutOnScreen(journal)
    ? { open: { event: { kind: 'takeDown' }, facts: [['onScreen', 'table', { handout: null }]] } }
    : refuse('alreadyDone')
