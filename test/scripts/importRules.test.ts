import { expect, test } from 'vitest'
import { importProblems } from '../../scripts/importRules.ts'

test.each([
  ['src/games/town/ui/Sheet.tsx', 'src/sdk/index.ts'],
  ['src/games/town/ui/Sheet.tsx', 'src/games/town/rules/ties.ts'],
  ['src/games/town/ui/Sheet.tsx', 'preact'],
  ['src/games/town/rules/ties.ts', 'src/sdk/rules.ts'],
  ['examples/tiny/rules.ts', 'valibot'],
  ['src/net/session/peerSession.ts', 'src/core/table/table.ts'],
  ['src/host/server.ts', 'src/net/signaling/limits.ts'],
])('%s may import %s', (from, to) => {
  expect(importProblems([[from, to]])).toEqual([])
})

test.each([
  ['src/core/table/table.ts', 'src/net/transport/mesh.ts', 'imports point down'],
  ['src/app/main.tsx', 'src/host/server.ts', 'never imports its host'],
  ['src/games/town/ui/Sheet.tsx', 'src/core/table/table.ts', 'only the sdk'],
  ['src/games/town/ui/Sheet.tsx', 'src/sdk/Session.tsx', 'only the sdk'],
  ['src/games/town/ui/Sheet.tsx', 'src/games/hmice/index.ts', 'only the sdk'],
  ['examples/tiny/index.ts', 'src/play/game.ts', 'only the sdk'],
  ['src/games/town/rules/ties.ts', 'src/sdk/index.ts', 'rules are pure'],
  ['src/games/town/rules/ties.ts', 'src/games/town/ui/Sheet.tsx', 'rules are pure'],
  ['examples/tiny/rules.ts', 'preact', 'rules are pure'],
  ['src/core/journal/journal.ts', 'yjs', 'rules are pure'],
])('%s may not import %s', (from, to, why) => {
  expect(importProblems([[from, to]])).toEqual([expect.stringContaining(why)])
})

test('two folders may not import each other, even through different files', () => {
  expect(
    importProblems([
      ['src/features/a/one.ts', 'src/features/b/one.ts'],
      ['src/features/b/two.ts', 'src/features/a/two.ts'],
    ]),
  ).toEqual([
    'src/features/a is in a circle of imports:\n' +
      '  src/features/a/one.ts → src/features/b/one.ts\n' +
      '  src/features/b/two.ts → src/features/a/two.ts',
  ])
})

test('three files may not form a circle', () => {
  const [a, b, c] = ['src/ui/a.ts', 'src/ui/b.ts', 'src/ui/c.ts']
  const chain = [
    [a, b],
    [b, c],
    [a, c],
  ]
  expect(importProblems(chain)).toEqual([])
  expect(importProblems([...chain, [c, a]])).toHaveLength(1)
})
