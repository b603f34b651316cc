import type { CommonDeed } from '../../rules/commonDeeds.ts'
import type { CommonWhy } from '../../rules/deeds.ts'
import { signed } from './grammar.en.ts'

export interface CommonNames {
  character(id: string): string
  account(account: string): string
  houseRule(rule: string): string
}

export type Sentences<Deed extends { kind: string }, Names> = {
  [D in Deed as D['kind']]: (deed: D, names: Names) => string
}

const deeds: Sentences<CommonDeed, CommonNames> = {
  claim: (d, n) => `${n.character(d.who)} changed phones.`,
  standIn: (d, n) => `${n.character(d.who)} is ${d.on ? 'now' : 'no longer'} played from a second phone.`,
  removeCharacter: (d, n) => `${n.character(d.who)} was removed from the table.`,
  attendance: (d, n) => `${n.character(d.who)} is ${d.away ? 'away' : 'back'}.`,
  caughtUp: (d, n) => `${n.character(d.who)} caught up.`,
  seating: () => 'The seats changed.',
  endSession: (d) => `Session ${d.session} ended.`,
  houseRule: (d, n) => `House rule ${d.on ? 'on' : 'off'}: ${n.houseRule(d.rule)}.`,
  correct: (d, n) =>
    `${n.account(d.account)} was corrected by ${signed(d.points)}${d.becomes === undefined ? '' : `, to ${d.becomes}`}.`,
  disclose: () => 'The GM revealed this from the ledger:',
}

const refusals: Record<CommonWhy, string> = {
  noSuchCharacter: 'That character is not at the table.',
  noName: 'It needs a name.',
  badAmount: 'That amount is not allowed here.',
  alreadyDone: 'That has already been done.',
  nothingDue: 'Nothing is owed for that now.',
  noReason: 'Give a reason, so that the history explains the change.',
  outOfBounds:
    'Type a whole number. A track stays within its bounds, a maximum is at least 1, and anything else is 0 or more.',
}

/** What a player can read in any game, beyond the sheet itself. */
export const en = {
  nameTaken: (name: string) => `There is a ${name} at this table already. Add a word to tell them apart.`,
  deeds,
  refusals,
  away: 'Away',
  everyoneReads: 'Everyone at the table can read this.',
  orClaim: 'Or pick up a character',
  catchUp: {
    title: 'While you were away',
    read: 'Catch up',
    quiet: 'Nothing of note happened.',
    done: 'I am caught up',
  },
  reveal: { offer: 'Reveal', sure: 'Tell everyone this?', proceed: 'Reveal it' },
  proxy: {
    theirs: (name: string) => `${name} is played on another phone.`,
    standIn: (name: string) => `Play ${name} for a friend`,
    claim: (name: string) => `${name} is mine: move them here`,
    handOver: 'Lock, and hand over this phone',
    stop: 'Stop playing them on this phone',
    remove: 'Remove this character',
  },
  ruleBook: {
    title: 'The rules',
    search: 'Search the rules',
    noMatch: 'No rule mentions that.',
    ours: 'Our ruling',
    all: 'All the rules',
  },
  correct: {
    open: 'Correct this number',
    maximum: 'The maximum',
    now: (points: number) => `It is ${points} now.`,
    secret: 'Only you will see this correction.',
    to: 'What it should be',
    reason: 'Why',
    save: 'Correct it',
  },
  houseRules: {
    title: 'House rules',
    none: 'This table plays by the book.',
    fromNowOn: 'A change applies from now on.',
  },
  finder: { noMatch: 'Nothing by that name.', more: (n: number) => `Show more (${n})` },
}
