import { count } from '../../../screens/text/grammar.en.ts'

export const en = {
  quiet: 'The town is quiet.',
  ties: (n: number) => count(n, 'tie', 'ties'),
  grieves: (name: string) => `${name} grieves next`,
  rounds: (n: number): string => (n === 1 ? 'round left' : 'rounds left'),
  ready: 'at its end',
  broken: 'broken',
  toll: 'shock to share',
}
