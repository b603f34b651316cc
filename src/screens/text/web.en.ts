export const en = {
  showSecrets: 'Show the secrets',
  gmOnly: 'GM only',
  tapOne: 'Tap a name to follow its threads.',
  find: 'Find a name',
  loose: 'No thread leads here yet.',
  letGo: 'Close',
  measure: 'What to chart',
  chart: (measure: string) => `${measure}, session by session`,
  nobody: 'The chart begins with the first character.',
  group: 'The group',
  scale: (low: string, high: number, session: number) =>
    `Drawn from ${low} to ${high}. The figures are for session ${session}.`,
  maximum: 'Dots mark the maximum.',
  range: (low: string, high: string) => `low ${low}, high ${high}`,
  notYet: 'not here yet',
  closeUp: 'This session alone',
}
