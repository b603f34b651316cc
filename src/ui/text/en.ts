export const en = {
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  failed: 'Porchlight could not open this. Nothing that was saved has changed.',
  toTables: 'Your tables',
  tryAgain: 'Try again',
}
