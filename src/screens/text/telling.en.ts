import { count, sentence, signed } from './grammar.en.ts'

export const en = {
  history: {
    empty: 'Nothing has happened here yet.',
    earlier: 'Show earlier',
    sealed: 'Sealed',
    found: 'The table began.',
    rename: (name: string) => `The table is now called ${name}.`,
    admit: (host: string, guest: string) => sentence(`${host} let in ${guest}’s phone.`),
    came: (name: string) => sentence(`${name}’s phone joined.`),
    shutOut: (name: string) => sentence(`${name}’s phone was removed.`),
    meetAt: 'The meeting point was changed.',
    recover: 'The ledger was opened on another phone with the recovery code.',
    succession: (name = 'Another phone') => ({
      offered: 'The GM offered to hand the table over.',
      calledOff: 'The table was not handed over.',
      accepted: `${name} is now the GM, with the ledger.`,
      appointed: `${name} is now the GM, with a new ledger.`,
      returned: 'An earlier GM took the table back.',
    }),
    undo: (name: string) => sentence(`${name} undid this:`),
    undone: (what: string) => `Undone: ${what}`,
    undoButton: 'Undo',
    undoThis: (what: string) => `Undo: ${what}`,
    builtOn: 'Later play built on this',
    undoAnyway: 'Undo anyway',
    unknown: 'Something from a newer version of Porchlight. Its points are counted.',
    unreadable: (n: number) =>
      `${count(n, 'record', 'records')} could not be read. Whatever is unreadable is kept, but not counted.`,
    standing: { undone: 'Undone.', duplicate: 'Another phone did this too, so it counts once.' },
    change: signed,
    spill: (track: string, points: number) =>
      points > 0
        ? `${track} was full, so ${points} went unused.`
        : `${track} ran out, so ${-points} had no effect.`,
  },
  refusals: {
    locked: 'The ledger is locked.',
    tooLong: 'That is too long to record.',
    alreadyUndone: 'That has already been undone.',
    tooLateToUndo: 'Play has moved on, so that can no longer be undone.',
  },
  dice: {
    roll: (sides: number) => `Roll a d${sides}`,
    shows: 'What does it show?',
    face: (face: number) => `It shows ${face}`,
    soFar: (faces: number[]) => `So far: ${faces.join(', ')}`,
    rollForMe: 'Roll for me',
    real: 'I roll real dice',
  },
}
