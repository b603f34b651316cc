export const en = {
  pair: {
    title: 'Link a phone',
    join: 'Join a table',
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
  phones: {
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
  },
}
