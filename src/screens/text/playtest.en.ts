import { count } from './grammar.en.ts'

export const en = {
  about: 'For the game’s author. It holds no names, and nothing that anyone typed.',
  withLedger: 'Add the ledger’s numbers',
  ledger: 'From the ledger',
  sessions: (n: number) => count(n, 'session', 'sessions'),
  dice: 'The dice against the odds',
  odds: ['Rolls', 'Seen', 'Odds'],
  amounts: ['Total', 'Per session'],
  rules: 'Uses of each rule',
}
