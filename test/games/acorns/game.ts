import { characterName } from '../../../src/screens/names.ts'
import { GmHome, NewCharacter, Sheet } from './screens.tsx'

// The least that a game can be.

const narrator = {
  refusals: {},
  purposeOfDie: () => 'Acorns',
  tell: ({ table }, { entry: { deed } }) => ({
    says: `${characterName(table, deed.who)} ${deed.kind === 'gather' ? 'gathered acorns' : 'arrived'}.`,
    dice: deed.dice,
  }),
  accountName: () => 'Acorns',
  isSecretNumber: () => false,
  canUndo: (_, { entry }) => entry.deed.kind === 'gather',
  consequencesOfUndoing: () => [],
}

export const game = {
  Sheet,
  NewCharacter,
  GmHome,
  tabs: { open: [], sealed: [] },
  Settings: () => null,
  Bookkeeper: () => null,
  isDue: () => false,
  subtitle: () => 'Autumn',
  rules: async () => ({}),
  ready: async () => narrator,
  narrator: () => narrator,
  begin: async () => undefined,
  stage: async () => undefined,
}
