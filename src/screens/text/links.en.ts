import { count, sentence } from './grammar.en.ts'

export const en = {
  pair: {
    title: 'Link a phone',
    join: 'Join a table',
    how: {
      member:
        'Ask them to tap Join a table, or Link a phone. On the same Wi-Fi, scan each other’s codes in either order.',
      newcomer:
        'Ask anyone at the table to tap Link a phone. On the same Wi-Fi, scan each other’s codes in either order.',
      returning:
        'Ask anyone who is still linked to tap Link a phone and scan this. If nobody is, scan each other’s codes.',
      invitation:
        'They scan this with their camera, or with Join a table, and they are in. Anyone who has it can join, so show it only to your table.',
    },
    stages: {
      preparing: 'Allow the camera, so that this phone can scan theirs.',
      scanned: 'Got their code. Now let them scan this one.',
      connecting: 'Both scanned. Linking…',
      unreachable: 'The phones cannot reach each other.',
      noNetwork: 'This phone cannot link just now.',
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
      tableFull: 'A table holds 100 phones. The GM can remove old ones on the Table tab.',
      theyWereRemoved: 'The GM removed that phone from this table, and can let it back in on the Table tab.',
      removed: 'The GM removed this phone from the table, and can let it back in on the Table tab.',
      invitationDamaged: 'That invitation is cut short or changed. Ask for all of it again.',
    },
    yourCode: 'This phone’s code',
    yourCodeAsText: 'Send them your code',
    viewfinder: 'Camera',
    invitation: 'Or send them this link',
    useText: 'Swap codes as text',
    useCards: 'Swap codes instead',
    useSight: 'No Wi-Fi? Sync by sight',
    copy: 'Copy',
    paste: 'Paste their code',
    startAgain: 'Start again',
    linked: 'The phones are linked.',
    another: 'Link another',
  },
  check: {
    noNetwork: {
      cause: 'This phone is on no network',
      cure: 'Join the table’s Wi-Fi or someone’s hotspot; it needs no internet. If the hotspot is this phone’s own, use another phone’s.',
    },
    cameraRefused: {
      cause: 'The camera is not allowed',
      cure: 'Until it is, the browser hides where this phone can be reached. Allow the camera in this site’s settings, then reload.',
    },
    localNetwork: {
      cause: 'This site may not reach nearby devices',
      cure: 'Allow “Local network” in this site’s settings, then start again.',
    },
    differentNetworks: {
      cause: 'The phones seem to be on different networks',
      cure: 'Put both on the same Wi-Fi, with any VPN off, then start again.',
    },
    isolated: {
      cause: 'This Wi-Fi seems to keep phones apart',
      cure: 'Guest and café Wi-Fi often does. Move to someone’s hotspot, or sync by sight. If the browser asked to reach nearby devices, allow it.',
    },
  },
  arriving: {
    looking: 'Looking for the table. One of its phones must be awake, with Porchlight open.',
    coming: 'The table is on its way.',
    progress: 'How much has arrived',
    stalled: {
      nobody:
        'No phone has answered. Check that this one is on the table’s Wi-Fi, and that the invitation is a recent one. Guest Wi-Fi often keeps phones apart.',
      noMeetingPoint: 'The table has not arrived. Link to one of its phones again.',
    },
    swapCodes: 'Swap codes instead',
  },
  back: {
    title: 'Bring a table back',
    explain:
      'When this host’s address changes, phones no longer find their tables. It keeps a locked copy of each, which the GM’s recovery code opens. The players then join again and pick their characters.',
    submit: 'Bring it back',
    refusals: {
      notKept: 'This host has no table for that code. It keeps those whose GM has played here.',
      hostAway: 'The host did not answer. Check that it is running, and that this phone is on its Wi-Fi.',
    },
  },
  sight: {
    title: 'Sync by sight',
    steps: {
      opening: 'Both open this screen. Let them scan this code, or scan theirs; then do as each phone says.',
      introducing: 'Ask someone at the table to open Sync by sight and scan this. Then scan theirs.',
      answering: 'Got theirs. Now let them scan this one.',
      inStep: 'This phone and theirs have the same. Theirs will say so too once it scans this.',
    },
    catching: (percent: number) => `Hold still: ${percent}%`,
    takes: (seconds: number) =>
      seconds < 90
        ? `This takes about ${count(seconds, 'second', 'seconds')} to scan.`
        : `This takes about ${Math.round(seconds / 60)} minutes to scan. A file is quicker.`,
    done: 'Go to the table',
    noCamera: 'Without a camera, use a file.',
    sendFile: 'Save as a file',
    openFile: 'Open a file',
    refusals: {
      notAFrame: 'That is not a code for syncing by sight. Ask them to open Sync by sight too.',
      frameNewer: 'That code is from another version of Porchlight. Update both phones.',
      frameDamaged: 'That code could not be read. Ask them to open Sync by sight afresh.',
      tooMuchToShow: 'There is too much to pass by sight. Use a file.',
      sightForeign: 'That code belongs to a different table.',
      notForThisPhone: 'That code was made for another phone. Let them scan this one first.',
    },
  },
  scan: {
    thisPhone: 'This phone needs a scan to link again.',
    showCode: 'Show the code',
    theirs: (name: string) => sentence(`${name}’s phone closed or reloaded. One scan brings it back.`),
    scanIt: 'Scan it',
  },
  meeting: {
    title: 'Meeting point',
    none: 'No meeting point: phones link by scanning each other.',
    reached: 'At the meeting point: phones join with one scan, and need none after a reload.',
    copyBehind: 'The host is off or full, so its copy of the table is behind.',
    away: 'The meeting point is out of reach. Linked phones play on.',
    explain:
      'A meeting point lets phones find each other with no scanning. It cannot read or change the table, but sees when your phones are there. Leave this empty to use none of your own.',
    address: 'Its address',
    example: 'wss://example.org/meet',
    refusals: { badAddress: 'That is not a meeting point’s address. One looks like wss://example.org/meet.' },
  },
  phones: {
    keepAwake: 'Keep the screen awake at the table',
    remove: 'Remove',
    former: (phone: string) => `${phone} (the old one)`,
    removeThis: (phone: string) => `Remove: ${phone}`,
    removing: [
      'It gets nothing new from any phone that has heard of this, and neither does anyone with an old invitation.',
      'It keeps what it already has. The character stays, for another phone to take over.',
    ],
    removed: 'Removed.',
    letBackIn: 'Let back in',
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
      lost: {
        arrived: 'Closed or reloaded, with all that you did. One scan brings it back.',
        waiting: 'Closed or reloaded. One scan brings it back, with what you did.',
      },
      unlinked: { arrived: 'Not linked.', waiting: 'Not linked. They’ll get anything new when it is.' },
    },
  },
}
