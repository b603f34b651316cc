import * as v from 'valibot'
import { characters, type Fact, type Journal, refuse, sameName, saying, tidyName } from '#sdk/rules.ts'
import { isNewThisSession } from './calendar.ts'
import type { CommandResult } from './commandResult.ts'
import { BACKGROUND_QUESTIONS, type BackgroundQuestion } from './events.ts'
import { knownThings, namerFact, survivorOf, thingFact } from './things.ts'

// "Who am I?": each answer ties a character to someone in town.

const Stored = v.object({ person: v.string(), said: v.string() })

export interface Background {
  question: BackgroundQuestion
  person: string
  /** What the grandparent will not discuss. The other questions have none. */
  said: string
}

/** The questions that have been answered, in order. */
export const backgroundOf = (journal: Journal, who: string): Background[] =>
  BACKGROUND_QUESTIONS.flatMap((question) => {
    const answer = journal.record('background', `${who}:${question}`, Stored)
    return answer ? { question, person: survivorOf(journal, answer.person), said: answer.said } : []
  })

/** Rolled in this session, with nothing answered yet. */
export const lacksBackground = (journal: Journal, who: string): boolean =>
  isNewThisSession(journal, 'character', who) && backgroundOf(journal, who).length === 0

/**
 * Names someone whom the players know, or else adds them to the town under `id`, outside the scene. It never
 * reads the ledger: if that has the same name, the GM is offered a merge.
 */
export function answerBackground(
  journal: Journal,
  {
    id,
    who,
    question,
    name,
    ...typed
  }: { id: string; who: string; question: BackgroundQuestion; name: string; said?: string },
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  const said = question === 'grandparent' ? saying(typed.said) : undefined
  if (question === 'grandparent' && !said) return refuse('noWords')
  if (!tidyName(name)) return refuse('noName')
  const known = knownThings(journal).find((thing) => sameName(thing.name, name))
  const person = known?.id ?? id
  const arrival: Fact[] = known ? [] : [thingFact({ id, name, kind: 'person' }, false), namerFact(id, who)]
  return {
    open: {
      event: { kind: 'background', who, question, thing: person, said },
      facts: [['background', `${who}:${question}`, { person, said: said ?? '' }], ...arrival],
    },
  }
}
