import * as v from 'valibot'
import { type Dice, type GmView, isRefusal, refuse, saying, tidyName } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { creatureCost, spawn } from './creatures.ts'
import { triggerCreepyEvent } from './creepyEvents.ts'
import { payerOf, type ThreatDraft, threatDrafts } from './drafts.ts'
import { secretsOf, trueCreep } from './ledger.ts'
import { urgencyOf } from './spending.ts'

const Unleashed = v.object({ draft: v.string() })

/** The ids of the creepy events or creatures that a draft became: two, if two phones unleashed it while apart. */
export const unleashedAs = ({ ledger }: GmView, draft: string): string[] =>
  [...ledger.records('unleashed', Unleashed).values()].flatMap((each) =>
    each.draft === draft ? each.id : [],
  )

export const hasHappened = (gm: GmView, { id }: ThreatDraft): boolean => unleashedAs(gm, id).length > 0

export const costOf = ({ kind, dice }: ThreatDraft, copies = 1): number =>
  kind === 'event' ? dice : creatureCost(dice, copies)

/** How much more creep its thing must hold. */
export const shortfallOf = (gm: GmView, draft: ThreatDraft): number =>
  Math.max(0, costOf(draft) - trueCreep(gm, payerOf(gm, draft)))

export const isReady = (gm: GmView, draft: ThreatDraft): boolean =>
  tidyName(draft.name) !== '' && shortfallOf(gm, draft) === 0 && !hasHappened(gm, draft)

/** The drafts that could be unleashed now, the most pressing first. */
export const readyDrafts = (gm: GmView): ThreatDraft[] =>
  threatDrafts(gm.ledger)
    .filter((draft) => isReady(gm, draft))
    .sort((a, b) => urgencyOf(gm, payerOf(gm, b)) - urgencyOf(gm, payerOf(gm, a)))

/**
 * Buys a draft as the GM last saw it, so that no other words go public. The open entry is that of an
 * improvised event or creature.
 */
export function unleash(
  gm: GmView,
  { id, draft, copies = 1 }: { id: string; draft: ThreatDraft; copies?: number },
  roll: Dice,
): CommandResult {
  const { kind, dice, harms } = draft
  const [name, text, thing] = [tidyName(draft.name), saying(draft.text), payerOf(gm, draft)]
  if (!name) return refuse('noName')
  if (hasHappened(gm, draft)) return refuse('alreadyDone')
  const bought =
    kind === 'event'
      ? triggerCreepyEvent(gm, { id, thing, track: harms, dice, said: name, text }, roll)
      : spawn(
          gm,
          { id, thing, name, text, kind, dice, harms, copies, nearLair: secretsOf(gm, thing).lair },
          roll,
        )
  if (!isRefusal(bought)) bought.sealed?.facts?.push(['unleashed', id, { draft: draft.id }])
  return bought
}
