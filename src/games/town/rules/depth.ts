import * as v from 'valibot'
import {
  allClues,
  changePrep,
  derived,
  type Fact,
  type GmView,
  isFound,
  type Journal,
  noteOf,
  readNote,
  refuse,
  type SealedNote,
  saying,
  sessionEnded,
  sessionOf,
} from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { levelOf } from './levels.ts'

// The group's level is how deep it has gone. Each level has a truth, sealed until the GM tells it.

export const DEEPEST = 99

const Stored = v.object({ level: v.number(), text: v.optional(v.string(), '') })
export type Truth = v.InferOutput<typeof Stored>

const byLevel = (a: Truth, b: Truth): number => a.level - b.level

export const truthNote = (ledger: Journal, level: number): SealedNote =>
  noteOf(`truth:${level}`, 'text', ledger.record('truth', String(level), Stored)?.text ?? '')

/** With those that are still blank. */
export const truthPages = derived((ledger: Journal): Truth[] =>
  Array.from(ledger.records('truth', Stored).values(), ({ level }) => ({
    level,
    text: readNote(ledger, truthNote(ledger, level)),
  })).sort(byLevel),
)

export const truths = (ledger: Journal): Truth[] => truthPages(ledger).filter(({ text }) => saying(text))

export const truthFact = ({ level, text }: Truth): Fact => ['truth', String(level), { level, text }]

/** The shallowest level that has no page. */
export function levelToWrite(ledger: Journal): number {
  const levels = truthPages(ledger).map(({ level }) => level)
  let level = 1
  while (levels.includes(level)) level++
  return level
}

/** It sets no text, so it cannot blank what another of the GM's devices wrote. */
export function addTruth(ledger: Journal): CommandResult {
  const level = levelToWrite(ledger)
  return level > DEEPEST ? refuse('badAmount') : changePrep(['truth', String(level), { level }])
}

/** What the players have been told, the shallowest first. */
export const toldTruths = (journal: Journal): Truth[] =>
  Array.from(journal.records('told', Stored).values(), ({ level, text }) => ({ level, text })).sort(byLevel)

export const toldAt = (journal: Journal, level: number): Truth | undefined =>
  toldTruths(journal).find((truth) => truth.level === level)

export const untoldTruths = ({ journal, ledger }: GmView): Truth[] =>
  truths(ledger).filter(({ level }) => !toldAt(journal, level))

export const toldFact = ({ level, text }: Truth): Fact => [
  'told',
  String(level),
  { level, text: text.trim() },
]

/** Tells the words that the GM saw, at any level. */
export function tellTruth(journal: Journal, truth: Truth): CommandResult {
  const [level, said] = [truth.level, saying(truth.text)]
  if (!said) return refuse('noWords')
  if (toldAt(journal, level)) return refuse('alreadyDone')
  return { open: { event: { kind: 'truth', level, said }, key: `told:${level}`, facts: [toldFact(truth)] } }
}

/** Level 0 points it at none. */
export const pointClue = (clue: string, level: number): CommandResult =>
  changePrep(['clue', clue, { leadsTo: level }])

/** How many clues point at a level's truth, and how many of those are found. */
export function cluesTo({ journal, ledger }: GmView, level: number): { found: number; all: number } {
  const clues = allClues(ledger).filter(({ leadsTo, text }) => leadsTo === level && saying(text))
  return { found: clues.filter(({ id }) => isFound(journal, id)).length, all: clues.length }
}

const CLUES_TO_FIRST_TRUTH = 2

/** The group starts at level 1, so that truth waits until play has led up to it. */
function isUnlocked(gm: GmView, level: number): boolean {
  const { journal } = gm
  if (levelOf(journal) > 1) return level <= levelOf(journal)
  return (
    level === 1 &&
    (sessionOf(journal) > 1 || sessionEnded(journal) || cluesTo(gm, 1).found >= CLUES_TO_FIRST_TRUTH)
  )
}

/** The truth to offer the GM, with the key that puts it off until the next session. */
export function truthDue(gm: GmView): { truth: Truth; key: string } | undefined {
  return untoldTruths(gm)
    .map((truth) => ({ truth, key: `truthLater:${truth.level}:${sessionOf(gm.journal)}` }))
    .find(({ truth, key }) => isUnlocked(gm, truth.level) && !gm.ledger.settled(key))
}
