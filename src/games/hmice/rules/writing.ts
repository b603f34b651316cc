import * as v from 'valibot'
import { type Draft, refuse } from '../../../journal/action.ts'
import type { Journal } from '../../../journal/journal.ts'
import { sameName, saying } from '../../../rules/input.ts'
import { characters } from '../../../rules/party.ts'
import { knows } from './build.ts'
import type { MouseDeed } from './deeds.ts'
import { type Filed, Lore, OPEN_KINDS, ofKind, written } from './lore.ts'
import { buildOf } from './mouse.ts'
import { type GmView, openly, type Ruling, type Tale } from './ruling.ts'

// Anyone can write a sorcery, a power or a priesthood. Creatures, scenes and rites go in the ledger.

const filing = (id: string, { kind, name }: Lore, json: string | null): Ruling => {
  const draft: Draft<MouseDeed> = {
    deed: { kind: 'lore', name, struck: !json },
    facts: [['lore', id, { json }]],
  }
  return OPEN_KINDS.includes(kind) ? { open: draft } : { sealed: draft }
}

export const isWritten = (book: Journal, { kind, name }: Lore, besides?: string): boolean =>
  written(book).some((other) => other.id !== besides && other.kind === kind && sameName(other.name, name))

export const bookFor = ({ tale, ledger }: GmView, { kind }: Lore): Journal =>
  OPEN_KINDS.includes(kind) ? tale : ledger

export function writeLore(gm: GmView, id: string, typed: Lore): Ruling {
  const lore = v.safeParse(Lore, typed)
  if (!lore.success) return refuse(typed.name.trim() ? 'badAmount' : 'noName')
  if (isWritten(bookFor(gm, lore.output), lore.output, id)) return refuse('namedTwice')
  return filing(id, lore.output, JSON.stringify(lore.output))
}

export function strikeLore(tale: Tale, lore: Filed): Ruling {
  const builds = [...characters(tale).keys()].map((who) => buildOf(tale, who))
  return builds.some((build) => knows(build, lore.id) || build.priesthood === lore.id)
    ? refuse('loreInUse')
    : filing(lore.id, lore, null)
}

export const isRevealed = (tale: Tale, rite: string): boolean => written(tale).some(({ id }) => id === rite)

/** The table learns a rite's name and what is said of it. The GM's notes stay sealed. */
export function revealRite({ tale, ledger }: GmView, id: string): Ruling {
  const rite = ofKind(written(ledger), 'rite').find((each) => each.id === id)
  if (!rite || isRevealed(tale, id)) return refuse(rite ? 'alreadyDone' : 'noSuchLore')
  const { kind, name, text } = rite
  return openly(
    { kind: 'rite', name, said: saying(text) },
    { facts: [['lore', id, { json: JSON.stringify({ kind, name, text }) }]] },
  )
}
