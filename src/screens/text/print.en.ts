export const en = {
  print: 'Print',
  sheets: 'Sheets',
  ledger: 'Ledger',
  party: 'Everyone',
  blank: 'Blank',
  name: 'Name',
  notes: 'Notes',
  secret: 'Secret · GM only',
  italics: 'In italics: our rulings.',
  emptyLedger: 'Nothing is written here yet.',
  about: {
    sheets: 'A page each. Ring your numbers in pencil as they change.',
    rules: 'One page, as this table plays.',
    ledger: 'Paper has no lock. Stay by the printer.',
  },
}
