import * as v from 'valibot'
import {
  between,
  changePrep,
  derived,
  type Fact,
  type GmView,
  type Journal,
  MAX_NAME_LENGTH,
  MAX_PREP_TEXT,
  Name,
  noteOf,
  refuse,
  removePrep,
  type SealedNote,
  textUpTo,
  withEdits,
} from '#sdk/rules.ts'
import { TRACK_KINDS } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { trackHarmed } from './creatures.ts'
import { isInLedger, survivorInLedger } from './ledger.ts'
import { MOST_DICE } from './spending.ts'

// A draft is a creepy event or a creature that the GM has prepared, on the thing that will pay for it.

export const DRAFT_KINDS = ['event', 'hd', 'sd'] as const

/** The texts that are typed in place, with the most that each may hold. */
export const DRAFT_TEXTS = {
  name: MAX_NAME_LENGTH,
  text: MAX_PREP_TEXT,
  remains: MAX_NAME_LENGTH,
  remainsClue: 1000,
}
export type DraftText = keyof typeof DRAFT_TEXTS

export const DraftParts = v.object({
  kind: v.picklist(DRAFT_KINDS),
  name: Name,
  /** What the players see when it happens. */
  text: textUpTo(DRAFT_TEXTS.text),
  dice: between(1, MOST_DICE),
  harms: v.picklist(TRACK_KINDS),
  /** The name of what it leaves to study, and what studying that finds. */
  remains: textUpTo(DRAFT_TEXTS.remains),
  remainsClue: textUpTo(DRAFT_TEXTS.remainsClue),
})

const Stored = v.object({
  ...DraftParts.entries,
  /** Blank until the GM types one. */
  name: v.string(),
  of: v.string(),
  removed: v.optional(v.literal(false)),
})
export type ThreatDraft = v.InferOutput<typeof Stored> & { id: string }

/** Oldest first, as they now read. */
export const threatDrafts = derived((ledger: Journal): ThreatDraft[] =>
  Array.from(ledger.records('draft', Stored).values(), (draft) =>
    withEdits(ledger, draft, 'name', 'text', 'remains', 'remainsClue'),
  ),
)

export const draftFact = ({ id, ...draft }: ThreatDraft): Fact => ['draft', id, draft]

export const draftNote = (ledger: Journal, id: string, field: DraftText): SealedNote =>
  noteOf(id, field, ledger.record('draft', id, Stored)?.[field] ?? '')

/** A draft follows its thing through a merge. */
export const payerOf = (gm: GmView, { of }: ThreatDraft): string => survivorInLedger(gm, of)

export const draftsOn = (gm: GmView, thing: string): ThreatDraft[] =>
  threatDrafts(gm.ledger).filter((draft) => payerOf(gm, draft) === thing)

const BLANK = {
  kind: 'event',
  name: '',
  text: '',
  dice: 1,
  harms: 'sp',
  remains: '',
  remainsClue: '',
} as const

export const addDraft = (
  gm: GmView,
  draft: Pick<ThreatDraft, 'id' | 'of'> & Partial<Pick<ThreatDraft, 'name' | 'harms'>>,
): CommandResult =>
  isInLedger(gm, draft.of) ? changePrep(draftFact({ ...BLANK, ...draft })) : refuse('noSuchThing')

export type DraftChange = Partial<Pick<ThreatDraft, 'kind' | 'dice' | 'harms'>>

/** Choosing a kind of creature also chooses the track that such a creature usually harms. */
export function changeDraft(id: string, change: DraftChange): CommandResult {
  if (!v.is(v.optional(DraftParts.entries.dice), change.dice)) return refuse('badAmount')
  const usual = change.kind && change.kind !== 'event' && { harms: trackHarmed(change.kind) }
  return changePrep(['draft', id, { ...usual, ...change }])
}

export const removeDraft = ({ id, name }: ThreatDraft): CommandResult =>
  removePrep(name, ['draft', id, { removed: true }])
