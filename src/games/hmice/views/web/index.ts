import type { Strand, Weaver } from '../../../../screens/web/weaver.ts'
import { accountsOf, POOLS, poolAccount } from '../../rules/accounts.ts'
import { text as sheet } from '../../text/index.ts'
import { text } from '../../text/web.ts'
import { type Passing, spin } from './spin.ts'

const strands: Record<Passing, Strand> = {
  damage: 'blows',
  wound: 'blows',
  skirmish: 'blows',
  challenge: 'blows',
  cast: 'uncanny',
  treat: 'care',
  rolled: 'paths',
  came: 'paths',
  serves: 'paths',
  waits: 'secret',
}

export const weaver: Weaver = {
  spin,
  strands,
  words: text,
  measures: () => [
    ...(['hp', 'fatigue'] as const).map((kind) => ({
      kind,
      name: kind === 'hp' ? sheet.numbers.hp : text.fatigue,
      account: (who: string) => accountsOf(kind, who).now,
    })),
    ...POOLS.map((kind) => ({
      kind,
      name: text.pools[kind],
      account: (who: string) => poolAccount(kind, who),
    })),
  ],
}
