export const en = {
  quiet: 'The tale has yet to begin.',
  turn: { mice: 'The mice act', foes: 'The foes act' },
  round: (round: number) => `Round ${round}`,
  toAct: (round: number, mice: number) => `Round ${round} · ${mice} to act`,
  dying: (name: string) => `${name} is dying`,
  minutes: (n: number): string => (n === 1 ? 'minute left' : 'minutes left'),
}
