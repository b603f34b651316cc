import * as v from 'valibot'
import type { GmView, Journal } from '#sdk/rules.ts'
import {
  characters,
  type Draft,
  derived,
  type Fact,
  type Fields,
  type FoundClue,
  foundFact,
  isRefusal,
  refuse,
  saying,
} from '#sdk/rules.ts'
import { awardFor, type Feat, settle } from './awards.ts'
import type { CommandResult } from './commandResult.ts'
import { creatureStats, creatures } from './creatures.ts'
import type { TownEvent } from './events.ts'
import { trueCreep } from './ledger.ts'
import { untaught } from './rituals.ts'
import { spentSince } from './spending.ts'
import { isInTown, survivorOf, things } from './things.ts'
import { type Payment, paidFact } from './xpClaims.ts'

export const ASKS = ['investigating', 'studying', 'ritual'] as const

const Request = v.object({ who: v.string(), thing: v.string(), asks: v.picklist(ASKS) })
export type Request = v.InferOutput<typeof Request> & { id: string }

export const answerKey = (request: string): string => `answer:${request}`

/** Requests that wait for an answer. One lapses when its character or its thing is removed. */
export const openRequests = derived((journal: Journal): Request[] =>
  journal
    .unsettled(journal.records('request', Request), answerKey)
    .map((request) => ({ ...request, thing: survivorOf(journal, request.thing) }))
    .filter(({ who, thing }) => characters(journal).has(who) && isInTown(journal, thing)),
)

/** Players can always ask. What there is to find depends on the ledger, so the GM answers. */
export function ask(journal: Journal, { id, ...request }: Request): CommandResult {
  if (!characters(journal).has(request.who)) return refuse('noSuchCharacter')
  if (!isInTown(journal, request.thing)) return refuse('noSuchThing')
  if (openRequests(journal).some(({ thing, asks }) => thing === request.thing && asks === request.asks))
    return refuse('alreadyAsked')
  return { open: { event: { kind: 'ask', ...request }, facts: [['request', id, request]] } }
}

/** The award is for the creep that the thing held when the player asked, even if the GM has spent some since. */
export function featAskedFor(gm: GmView, { id, thing, asks }: Request): Feat & { held: number } {
  const spentSinceAsked = spentSince(gm, thing, gm.journal.since('request', id))
  return { reason: asks, subject: thing, spentSinceAsked, held: trueCreep(gm, thing) + spentSinceAsked }
}

/** To the players, an award that is held looks the same as finding nothing. */
function reply(
  gm: GmView,
  request: Request,
  draft: Draft<Extract<TownEvent, { kind: 'answer' | 'teach' }>>,
  payment?: Payment,
): CommandResult {
  if (!openRequests(gm.journal).some(({ id }) => id === request.id)) return refuse('alreadyDone')
  const key = answerKey(request.id)
  const award = payment && awardFor(gm, featAskedFor(gm, request))
  if (award && isRefusal(award)) return award
  const ritual = draft.event.kind === 'teach' ? draft.event.ritual : undefined
  const { open, sealed } = award ? settle(gm, award, payment, { key, ritual }) : {}
  return {
    open: {
      event: { ...draft.event, xp: open && award?.xp },
      key,
      moves: open?.moves,
      facts: [...(draft.facts ?? []), ...(open?.facts ?? [paidFact(key, { xp: 0 })])],
    },
    sealed,
  }
}

/** What they find is the thing's next clue or the GM's own words, and goes on the players' board. */
export function answer(gm: GmView, request: Request, payment?: Payment, clue?: FoundClue): CommandResult {
  const { who, thing, asks } = request
  const said = saying(clue?.text)
  const facts = clue && said ? [foundFact({ ...clue, from: things(gm.journal).get(thing)?.name })] : []
  return reply(gm, request, { event: { kind: 'answer', who, thing, asks, said }, facts }, payment)
}

/** A ritual is learned from something that holds creep, which keeps it. It works on one creature, or as written. */
export function teach(
  gm: GmView,
  request: Request,
  lesson: { creature: string } | { written: string },
  payment: Payment,
): CommandResult {
  const { who, thing } = request
  if (featAskedFor(gm, request).held <= 0) return refuse('holdsNoCreep')
  const taught = (ritual: string, fields: Fields, ...more: Fact[]): CommandResult =>
    reply(
      gm,
      request,
      {
        event: { kind: 'teach', who, thing, ritual },
        facts: [['ritual', ritual, { who, ...fields }], ...more],
      },
      payment,
    )

  if ('creature' in lesson) {
    if (creatures(gm.journal).has(lesson.creature)) return taught(request.id, lesson)
    // A ritual against a creature that has not appeared yet reveals its name, and nothing else.
    const name = creatureStats(gm).get(lesson.creature)?.name
    return name === undefined
      ? refuse('noSuchCreature')
      : taught(request.id, lesson, ['creature', lesson.creature, { name, standing: 0, unseen: true }])
  }
  const written = untaught(gm).find(({ id }) => id === lesson.written)
  return written ? taught(written.id, { name: written.name, effect: written.effect }) : refuse('noSuchRitual')
}
