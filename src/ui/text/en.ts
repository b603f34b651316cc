export const en = {
  close: 'Close',
  cancel: 'Cancel',
  theRule: 'The rule',
  less: (what: string) => `Less: ${what}`,
  more: (what: string) => `More: ${what}`,
  dismiss: 'Dismiss',
  failed: 'Porchlight could not open this. Nothing that was saved has changed.',
  toTables: 'Your tables',
  tryAgain: 'Try again',
}
