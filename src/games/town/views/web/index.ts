import type { Strand, Weaver } from '../../../../screens/web/weaver.ts'
import { corruptionAccount, creepAccount, TRACK_KINDS, XP } from '../../rules/accounts.ts'
import { trackAccount } from '../../rules/character.ts'
import { text as sheet } from '../../text/index.ts'
import { text } from '../../text/web.ts'
import { type Passing, spin } from './spin.ts'

const strands: Record<Passing, Strand> = {
  give: 'uncanny',
  confide: 'uncanny',
  goodScene: 'care',
  heal: 'care',
  quarrel: 'care',
  grieve: 'care',
  attack: 'blows',
  struck: 'blows',
  place: 'secret',
  stir: 'secret',
  spawn: 'secret',
}

export const weaver: Weaver = {
  spin,
  strands,
  words: text,
  measures: () => [
    ...TRACK_KINDS.map((kind) => ({
      kind,
      name: sheet.track[kind],
      account: (who: string) => trackAccount(kind, who),
    })),
    { kind: 'creep', name: sheet.creep, account: creepAccount },
    { kind: 'corruption', name: sheet.sheet.corruption, account: corruptionAccount },
    { kind: 'xp', name: text.xp, account: XP },
  ],
}
