import { day, moment, sortable } from './dates.ts'
import { count, list } from './grammar.en.ts'

const holder =
  'Whoever has the file can read all that the players can, and join the table. They cannot read the ledger.'

const gains = (lines: number, sheets: number): string =>
  list([
    ...(lines ? [`${count(lines, 'line', 'lines')} of history`] : []),
    ...(sheets ? [`changes to ${count(sheets, 'sheet', 'sheets')}`] : []),
  ])

export const en = {
  title: 'Keeping it safe',
  persistent: 'This browser has promised to keep the table.',
  notPersistent:
    'This browser may clear the table if space runs short. Installing the app makes that less likely.',
  backup: {
    save: 'Save a backup',
    share: 'Share',
    shareIt: 'Share a backup',
    holder,
    made: `The backup is made. ${holder}`,
    notShared: 'This phone would not share the backup. Save it instead.',
    fileName: (table: string, now: Date) => `${table} ${day(now)} (Porchlight backup).txt`,
    preface: (table: string, now: Date) =>
      [
        `Porchlight backup of ${table}, made ${moment(now, 'en')}.`,
        'To use it, open Porchlight and tap Restore a backup.',
        holder,
        'The lines in braces are for reading. Restoring uses only the block of letters at the end.',
      ].join('\n'),
  },
  restore: {
    open: 'Restore a backup',
    title: (table: string) => `Restore ${table}`,
    adds: (lines: number, sheets: number, newest?: Date) =>
      lines + sheets
        ? `This adds ${gains(lines, sheets)}.${newest ? ` The latest, from ${moment(newest, 'en')}:` : ''}`
        : 'This phone already has all the open play that is in this backup.',
    isNew: 'Afterwards, pick your character. The GM opens the ledger with the recovery code, under Table.',
    merges:
      'Nothing on this phone is replaced, and nothing counts twice. Any of the ledger that it lacks comes too, still sealed.',
    confirm: 'Restore',
    done: (lines: number, sheets: number) =>
      lines + sheets
        ? `The backup added ${gains(lines, sheets)}.`
        : 'The backup held no open play that this phone lacked.',
    refusals: {
      fileTooLarge: 'That file is over 64 MB, or has more parts than any table.',
      notATableFile:
        'There is no table in that file. A backup is UTF-8 text that ends in a block of letters after PORCHTABLE.',
      fileNewer: 'That file is from a newer Porchlight. Update this one, and try again.',
      fileDamaged: 'That file is cut short or changed. Nothing was restored. Try another copy.',
    },
  },
  history: {
    save: 'Export the history (CSV)',
    fileName: (table: string) => `${table} history.csv`,
    columns: ['When', 'Who', 'What happened', 'Words', 'Dice', 'Counts'],
    time: sortable,
    standing: { counted: 'yes', undone: 'undone', duplicate: 'duplicate' },
  },
  unsaved: {
    title: 'This phone cannot save',
    why: 'It may be full. Keep the app open: it holds your play and keeps trying.',
  },
  damaged: {
    title: 'Part of this phone’s copy is damaged',
    why: 'Some play may be missing here. Linking to any other phone, or restoring a backup, brings it back.',
    whole: 'This phone’s copy of the table is damaged. Any other phone, or a backup, brings it back.',
    understood: 'Understood',
  },
  safari: {
    installFirst: 'Install before you play',
    why: 'Safari erases a tab’s tables after a week without a visit. The installed app keeps them.',
    how: 'Tap Safari’s Share button, then Add to Home Screen, and open Porchlight from there.',
    atRisk: 'Safari may erase this table',
    move: 'Move it to the app',
    later: 'Not now',
    steps: {
      save: '1. Save a backup.',
      install: (how: string) => `2. ${how}`,
      restore: '3. In the app, tap Restore a backup and choose the file.',
      claim: '4. Pick your character.',
      openLedger: '4. Under Table, open the ledger with your recovery code.',
    },
  },
}
