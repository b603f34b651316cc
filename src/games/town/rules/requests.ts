import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { derived } from '../../../journal/derived.ts'
import { characters } from '../../../rules/party.ts'
import type { Ruling } from './ruling.ts'
import { type Town, things } from './town.ts'

export const ASKS = ['investigating', 'studying', 'ritual'] as const

const Request = v.object({ who: v.string(), thing: v.string(), asks: v.picklist(ASKS) })
export type Request = v.InferOutput<typeof Request> & { id: string }

export const answerKey = (request: string): string => `answer:${request}`

export const openRequests = derived((town: Town): Request[] =>
  town.unsettled(town.records('request', Request), answerKey),
)

/** Players can always ask. What there is to find depends on the ledger, so the GM answers. */
export function ask(town: Town, { id, ...request }: Request): Ruling {
  if (!characters(town).has(request.who)) return refuse('noSuchCharacter')
  if (!things(town).has(request.thing)) return refuse('noSuchThing')
  if (openRequests(town).some(({ thing, asks }) => thing === request.thing && asks === request.asks))
    return refuse('alreadyAsked')
  return { open: { deed: { kind: 'ask', ...request }, facts: [['request', id, request]] } }
}
