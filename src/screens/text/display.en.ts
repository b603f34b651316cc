export const en = {
  device: 'The table screen',
  use: 'Use this as the table screen',
  explain:
    'Stand a tablet or a TV where everyone can see it. It shows the party, the scene, the countdown and the last roll, and never holds the GM’s key.',
  hadKey: 'This device has had the GM’s key, so it cannot be one. Link another, and choose this there.',
  stop: 'Stop being the table screen',
  fullScreen: 'Fill the screen',
  alone: 'Not linked: link again',
  lost: 'The table screen closed or reloaded. One scan brings it back.',
  nobody: 'The light is on. Nobody is here yet.',
  lastRoll: 'Last roll',
  more: (n: number) => `and ${n} more`,
}
