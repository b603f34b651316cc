const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)
const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`

export const en = {
  app: {
    name: 'Porchlight',
    tagline: 'Character sheets that agree on every phone at the table. No account, no server, no internet.',
    back: 'Back',
    save: 'Save',
    notHere: 'That table is not on this phone. Join it from any phone that has it.',
    unknownGame: 'This table plays a game that this version does not have. Update Porchlight to open it.',
    arriving: 'The table has not arrived on this phone yet. If this lasts, link to the other phone again.',
    mishap: (cause: string) => `That did not work: ${cause}`,
  },
  people: {
    gm: 'the GM',
    gmShort: 'GM',
    newcomer: 'a new player',
    phoneOf: (name: string) => sentence(`${name}’s phone`),
  },
  tables: {
    title: 'Your tables',
    join: 'Join a table',
    start: 'Start a table',
    practice: 'Try a practice table',
    asGm: 'GM',
    asPlayer: 'Player',
    arriving: 'A table on its way',
    detail: (game: string | undefined, role: string, openedAt: number) =>
      [game, role, new Date(openedAt).toLocaleDateString('en', { dateStyle: 'medium' })]
        .filter(Boolean)
        .join(' · '),
    unreadable: (n: number) =>
      `This version cannot open ${count(n, 'table', 'tables')} on this phone. Nothing was erased. Update Porchlight.`,
    install: 'Install on this device',
    update: 'Update Porchlight',
    updateDropsLinks: 'Updating reloads the app, so link again afterwards.',
    offlineReady: 'Ready to play with no internet.',
  },
  newTable: {
    explain: (game: string) =>
      `You will be the GM of a game of ${game}. This phone keeps the key to your secret ledger; the players join by scanning it.`,
    name: 'Name of the table',
    start: 'Start as GM',
  },
  mark: {
    saved: 'Saved',
    saving: 'Saving…',
    failed: 'Not saved',
    failedInFull:
      'This phone cannot save right now, and may be full. Keep the app open: it holds your play and keeps trying.',
    alone: 'Saved · not linked',
    sending: 'Sending…',
    arrived: 'Everyone has it',
    some: (reached: number, all: number) => `${reached} of ${all} have it`,
  },
  pair: {
    title: 'Link a phone',
    how: {
      member:
        'Ask them to tap Join a table, or Link a phone. On the same Wi-Fi, scan each other’s codes in either order.',
      newcomer:
        'Ask anyone at the table to tap Link a phone. On the same Wi-Fi, scan each other’s codes in either order.',
    },
    stages: {
      preparing: 'Allow the camera, so that this phone can scan theirs.',
      scanned: 'Got their code. Now let them scan this one.',
      connecting: 'Both scanned. Linking…',
      unreachable:
        'The phones cannot reach each other. Put both on the same Wi-Fi; it needs no internet. Guest Wi-Fi often keeps phones apart, so try someone’s hotspot.',
      noNetwork:
        'This phone is on no network that it can use. Join the table’s Wi-Fi or a hotspot, and allow the camera.',
    },
    camera: {
      refused: 'The camera is not allowed here. Allow it in the browser’s settings, or swap codes as text.',
      missing: 'No camera is free to use, so swap codes as text.',
    },
    refusals: {
      notACard: 'That is not a Porchlight code. Use the one on their Link or Join screen.',
      cardDamaged: 'That code is cut short or changed. Copy all of it again.',
      cardNewer: 'That code is from another version of Porchlight. Update both phones.',
      ownCard: 'That is this phone’s own code. You need theirs.',
      cardUsed: 'That code has been used. Ask them to open Link a phone for a new one.',
      cardStale:
        'That code is out of date: their phone scanned an older code. Let them scan this one, then scan theirs again.',
      cardForeign:
        'That code belongs to a different table. To come to this one, they should tap Join a table.',
      neitherSeated: 'Both phones are trying to join. Someone already at the table should tap Link a phone.',
      linkDropped: 'The link dropped before the phones had met. Scan each other again.',
    },
    yourCode: 'This phone’s code',
    yourCodeAsText: 'Send them your code',
    viewfinder: 'Camera',
    useText: 'No camera? Swap codes as text',
    copy: 'Copy',
    paste: 'Paste their code',
    startAgain: 'Start again',
    linked: 'The phones are linked.',
    another: 'Link another',
  },
  table: {
    title: 'Table',
    phones: 'Phones',
    noPhones: 'No other phone has joined yet. Each one links to any phone that is already here.',
    delivery: {
      linked: {
        arrived: 'Linked, and has all that you did.',
        waiting: 'Linked. Your last action is on its way.',
      },
      asleep: {
        arrived: 'Asleep or out of reach. It has all that you did.',
        waiting: 'Asleep or out of reach. They’ll get what you did when it is linked again.',
      },
      unlinked: { arrived: 'Not linked.', waiting: 'Not linked. They’ll get anything new when it is.' },
    },
    practiceHasNoLinks: 'At a real table, this is where you link phones and see who has your last action.',
    seats: 'Whose phone this is',
    rename: 'Rename the table',
    thisPhone: 'This phone',
    theme: 'Colours',
    themes: { night: 'Night', day: 'Day', contrast: 'High contrast' },
    remove: 'Remove this table from this phone',
    removeNow: 'Remove',
    lastCopy:
      'No other phone has confirmed that it holds all that you did. This may be the last copy, and removing it cannot be undone.',
    othersKeepIt: 'The other phones keep the table, and you can join it again.',
    ledgerNeedsCode: 'After this, only the recovery code can open the ledger.',
  },
  keys: {
    code: 'Recovery code',
    showCode: 'Show the recovery code',
    codeExplained:
      'Every phone at the table carries your ledger, sealed. If you lose this phone or your PIN, only this code opens it. Write it down where the players will not look.',
    writtenDown: 'I have written it down',
    iAmGm: 'I am the GM: open the ledger here',
    typeCode: 'The 28 letters and digits that you wrote down',
    openLedger: 'Open the ledger',
    choosePin: 'Choose a PIN',
    changePin: 'Change the PIN',
    pinExplained: 'It locks the ledger when you put this phone down.',
    newPin: 'Four digits',
    pinAgain: 'The same four again',
    pinsDiffer: 'Those did not match. Start again.',
    pinSet: 'The PIN is set.',
    locked: 'The ledger is locked',
    enterPin: 'Enter the GM’s PIN',
    forgotPin: 'Use the recovery code',
    erase: 'Erase a digit',
    refusals: {
      wrongPin: 'That is not the PIN.',
      pinWait: 'Too many tries. Wait half a minute.',
      codeLength: 'A recovery code has 28 letters and digits, in seven groups of four.',
      codeTypo: 'There is a typo in that code. Check it group by group.',
      codeForeign: 'That code opens the ledger of a different table.',
    },
  },
  history: {
    title: 'History',
    empty: 'Nothing has happened here yet.',
    earlier: 'Show earlier',
    sealed: 'Sealed',
    found: 'The table began.',
    rename: (name: string) => `The table is now called ${name}.`,
    admit: (host: string, guest: string) => sentence(`${host} let in ${guest}’s phone.`),
    recover: 'The ledger was opened on another phone with the recovery code.',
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
    change: (points: number) => (points < 0 ? `−${-points}` : `+${points}`),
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
}
