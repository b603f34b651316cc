/** The rule book, in order. Its words are the `rule-…` messages. */
export const RULE_BOOK = [
  'characters',
  'tests',
  'giving',
  'handOff',
  'confiding',
  'interacting',
  'events',
  'creatures',
  'fighting',
  'hordes',
  'xp',
  'levels',
  'pool',
  'corruption',
  'afflictions',
  'sacrifice',
  'mornings',
  'ties',
  'grief',
  'learning',
  'casting',
  'written',
] as const

export type RuleId = (typeof RULE_BOOK)[number]
