import { count } from './grammar.en.ts'
import { tableLine } from './tableLine.ts'

export const en = {
  tables: {
    title: 'Your tables',
    join: 'Join a table',
    start: 'Start a table',
    practice: 'Practice table',
    asGm: 'GM',
    asPlayer: 'Player',
    arriving: 'A table on its way',
    detail: tableLine('en'),
    unreadable: (n: number) =>
      `This version cannot open ${count(n, 'table', 'tables')} on this phone. Nothing was erased. Update Porchlight.`,
    install: 'Install on this device',
    update: 'Update Porchlight',
    updateDropsLinks: 'Updating reloads the app, so link again afterwards.',
    notUpdated: {
      unsaved: 'Some play is not saved yet, and updating would lose it.',
      otherTabs: 'Close Porchlight’s other tabs and windows first.',
    },
    offlineReady: 'Ready to play with no internet.',
  },
  newTable: {
    game: 'The game',
    explain:
      'You will be the GM. This phone keeps the key to your secret ledger; the players join by scanning it.',
    name: 'Name of the table',
    start: 'Start as GM',
  },
  story: { title: 'The story so far', history: 'Log', recap: 'Recaps', web: 'Web', chart: 'Chart' },
  table: {
    more: { safety: 'Lines and veils', display: 'Table screen', print: 'Print', playtest: 'Playtest report' },
    language: 'Language',
    title: 'Table',
    practiceHasNoLinks: 'At a real table, this is where you link phones and see who has your last action.',
    seats: 'Whose phone this is',
    rename: 'Rename the table',
    thisPhone: 'This phone',
    theme: 'Colours',
    themes: { night: 'Night', day: 'Day', contrast: 'High contrast' },
    remove: 'Remove this table from this phone',
    removeNow: 'Remove',
    lastCopy:
      'No linked phone has confirmed that it holds all of this table. This may be the last copy, and removing it cannot be undone.',
    othersKeepIt: 'The other phones keep the table, and you can join it again.',
    ledgerNeedsCode: 'After this, only the recovery code can open the ledger.',
  },
}
