export const en = {
  session: (n: number) => `Session ${n}`,
  sessions: 'Sessions',
  read: (n: number) => `Read the recap of session ${n}`,
  open: 'Read',
  save: 'Save',
  share: 'Share',
  notShared: 'It could not be shared. Save it, and send the file.',
  stillSealed: 'This page appears when the GM unseals the ledger.',
  forTheEnd: 'When the story is over',
  unseal: 'Unseal the ledger',
  unsealNow: 'Unseal it',
}
