import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import {
  characters,
  type Dice,
  dayOf,
  type Fact,
  type Journal,
  refuse,
  sceneNumber,
  sessionOf,
  sum,
} from '#sdk/rules.ts'
import { TRACK_KINDS, type TrackKind } from './accounts.ts'
import { rollTest, test } from './character.ts'
import type { CommandResult } from './commandResult.ts'

// The GM can call for a test. Each character has one record of it, so a new call replaces an unanswered one.

const Called = v.object({
  call: v.string(),
  track: v.picklist(TRACK_KINDS),
  /** The session, day and scene in which it was called. It lapses with any of them. */
  during: v.string(),
})
export type CalledTest = v.InferOutput<typeof Called> & { id: string }

const Answer = v.object({ total: v.number(), passed: v.boolean() })

const now = (journal: Journal): string => [sessionOf(journal), dayOf(journal), sceneNumber(journal)].join()

export const calledKey = (call: string, who: string): string => `called:${call}:${who}`

function calledOn(journal: Journal, who: string): CalledTest | undefined {
  const called = journal.record('called', who, Called)
  return called && called.during === now(journal) ? called : undefined
}

export function callTest(
  journal: Journal,
  { id, to, track }: { id: string; to: string[]; track: TrackKind },
): CommandResult {
  if (to.length === 0) return refuse('nobodyPresent')
  if (!to.every((who) => characters(journal).has(who))) return refuse('noSuchCharacter')
  return {
    open: {
      event: { kind: 'callTest', to, track },
      facts: [
        ['call', id, { track }],
        ...to.map((who): Fact => ['called', who, { call: id, track, during: now(journal) }]),
      ],
    },
  }
}

export function testDue(journal: Journal, who: string): CalledTest | undefined {
  const called = calledOn(journal, who)
  return called && !journal.settled(calledKey(called.call, who)) ? called : undefined
}

/** A test of the kind that the GM has called for answers that call, whichever button rolled it. */
export function takeTest(
  journal: Journal,
  { who, track }: { who: string; track: TrackKind },
  roll: Dice,
): CommandResult {
  const due = testDue(journal, who)
  if (due?.track !== track || !characters(journal).has(who)) return test(journal, { who, track }, roll)
  const rolled = rollTest(journal, who, track, roll)
  const key = calledKey(due.call, who)
  return {
    open: {
      event: { kind: 'test', track, ...rolled },
      key,
      facts: [['callAnswer', key, { total: sum(rolled.dice) - rolled.penalty, passed: rolled.passed }]],
    },
  }
}

export interface CallAnswers {
  id: string
  track: TrackKind
  /** By character, in seat order. Undefined while it is due. */
  answers: Map<string, v.InferOutput<typeof Answer> | undefined>
}

/** The last call, and any earlier one that was still being answered when it was made. */
export function openCalls(journal: Journal): CallAnswers[] {
  const calls = new Map<string, CallAnswers>()
  for (const who of characters(journal).keys()) {
    const { call: id, track } = calledOn(journal, who) ?? {}
    if (!id || !track) continue
    const { answers } = setIfUndefined(calls, id, (): CallAnswers => ({ id, track, answers: new Map() }))
    answers.set(who, journal.record('callAnswer', calledKey(id, who), Answer))
  }
  const last = Math.max(...[...calls.keys()].map((id) => journal.since('call', id)))
  return [...calls.values()].filter(({ id, answers }) =>
    [...answers.keys()].some((who) => (journal.settledAt(calledKey(id, who)) ?? Infinity) > last),
  )
}

/** Puts the answers away, and lets off whoever has not rolled. */
export function endCalls(journal: Journal): CommandResult {
  const called = [...characters(journal).keys()].filter((who) => calledOn(journal, who))
  if (called.length === 0) return refuse('nothingDue')
  return {
    open: { event: { kind: 'endCalls' }, facts: called.map((who): Fact => ['called', who, { call: null }]) },
  }
}
