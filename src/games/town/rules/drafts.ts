import * as v from 'valibot'
import { between, type Fact, type Journal, MAX_PREP_TEXT, Name, textUpTo } from '#sdk/rules.ts'
import { TRACK_KINDS } from './accounts.ts'

// A draft is a creepy event or a creature that the GM has prepared, on the thing that will pay for it.

export const DraftParts = v.object({
  kind: v.picklist(['event', 'hd', 'sd']),
  name: Name,
  /** What the players see when it happens. */
  text: textUpTo(MAX_PREP_TEXT),
  dice: between(1, 24),
  harms: v.picklist(TRACK_KINDS),
  /** The name of what it leaves to study, and what studying that finds. */
  remains: textUpTo(80),
  remainsClue: textUpTo(1000),
})

const Stored = v.object({ ...DraftParts.entries, of: v.string() })
export type ThreatDraft = v.InferOutput<typeof Stored> & { id: string }

export const threatDrafts = (ledger: Journal): ThreatDraft[] => [...ledger.records('draft', Stored).values()]

export const draftFact = ({ id, ...draft }: ThreatDraft): Fact => ['draft', id, draft]
