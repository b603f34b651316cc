import * as v from 'valibot'
import { refuse } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { sameName, saying } from '#core/rules/input.ts'
import { type FoundClue, foundClues, isFound } from './clues.ts'

// The board is the players' own: their questions, and the clues that they file under each.

const Stored = v.object({
  text: v.string(),
  state: v.optional(v.picklist(['open', 'answered']), 'open'),
})
export type Question = v.InferOutput<typeof Stored> & { id: string }

export const questions = (journal: Journal): Question[] => [...journal.records('question', Stored).values()]

/** Open questions come first. A clue whose question is gone is loose again. */
export function boardOf(journal: Journal): { filed: [Question, FoundClue[]][]; loose: FoundClue[] } {
  const asked = questions(journal).sort((a, b) => Number(a.state !== 'open') - Number(b.state !== 'open'))
  const under = new Map(asked.map(({ id }): [string, FoundClue[]] => [id, []]))
  const loose: FoundClue[] = []
  for (const clue of foundClues(journal)) (under.get(clue.under ?? '') ?? loose).push(clue)
  return { filed: asked.map((question) => [question, under.get(question.id) ?? []]), loose }
}

export function askQuestion(journal: Journal, id: string, typed: string): CommonResult {
  const text = saying(typed)
  if (!text) return refuse('noWords')
  if (questions(journal).some((question) => sameName(question.text, text))) return refuse('alreadyDone')
  return {
    open: { event: { kind: 'question', state: 'open', said: text }, facts: [['question', id, { text }]] },
  }
}

export const setQuestion = ({ id, text }: Question, state: Question['state'] | 'removed'): CommonResult => ({
  open: { event: { kind: 'question', state, said: text }, facts: [['question', id, { state }]] },
})

export const fileClue = (journal: Journal, clue: string, under: string | undefined): CommonResult =>
  isFound(journal, clue)
    ? { open: { event: { kind: 'fileClue' }, facts: [['found', clue, { under: under ?? null }]] } }
    : refuse('nothingDue')
