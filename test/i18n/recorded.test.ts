// Holds the wording of the history, recaps and finales. After a deliberate change of wording, run this
// with `--update` and read the diff.
import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { beforeAll, describe, expect, test } from 'vitest'
import { unlockWithCode } from '#core/access/lock.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { Journal } from '#core/journal/journal.ts'
import { sessionOf } from '#core/rules/calendar.ts'
import { game as hmice } from '#games/hmice/index.ts'
import { recapView as mouseRecapView } from '#games/hmice/views/recap.ts'
import { game } from '#games/town/index.ts'
import { recapView } from '#games/town/views/recap.ts'
import { describeEntry } from '#play/describeEvent.ts'
import { speak } from '../support/messages.ts'
import { contextOf, pagesOf } from '../support/recaps.ts'

const GAMES = [
  {
    game: 'town',
    kinds: 88,
    views: { game, recapView },
    backups: {
      'keys-1.txt': 'PAJ654VGDXVS4VAXK8XPXHS31C00',
      'town-play-1.txt': 'HR5SX6Z3WQF114C509XVEC80V650',
      'town-keepsakes-1.txt': '2CY2NR239PFWP77JC82VNBZSE9WG',
    },
  },
  {
    game: 'hmice',
    kinds: 59,
    views: { game: hmice, recapView: mouseRecapView },
    backups: {
      'hmice-play-1.txt': 'XC6RY9SVKMBEBT057AEE5XXAVKC0',
      'hmice-keepsakes-1.txt': '2AAJ8FRZN6TWNMKXGQV9T1V6Z4SG',
    },
  },
]

/** Names that bring an article, begin with a vowel, or read from right to left. */
const NAMES = ['Alice', 'שרה', 'Le petit Théo', 'El viejo Inés', 'Maya']

const read = (path) => readFileSync(new URL(path, import.meta.url))

function journalOf(entries) {
  const journal = new Journal()
  journal.add(entries)
  return journal
}

/** Evenings that the simulator once played. */
const storedEvenings = (game, views) =>
  JSON.parse(gunzipSync(read(`recorded/${game}-journals.json.gz`))).map(({ open, sealed }) => {
    const texts = { field: (id) => NAMES[Buffer.from(id).reduce((a, b) => a + b, 0) % NAMES.length] }
    const phone = { journal: journalOf(open), ledger: journalOf(sealed), texts }
    return { phone, context: contextOf(phone, views.game) }
  })

async function restore(file, code, views) {
  const table = await importBundle(await readTableFile(new Blob([read(`../golden/${file}`)])))
  await unlockWithCode(table, code)
  const phone = { journal: table.journal, ledger: table.ledger, texts: table.texts }
  return { phone, context: { ...contextOf(phone, views.game), table } }
}

const entriesOf = ({ phone }) => [...phone.journal.entries, ...phone.ledger.entries]

describe.each(GAMES)('$game', ({ game, kinds, views, backups }) => {
  const tables = storedEvenings(game, views)
  beforeAll(async () => {
    for (const [file, code] of Object.entries(backups)) tables.push(await restore(file, code, views))
  })

  test('the recorded play has every kind of event of version 0.3.0', () => {
    expect(new Set(tables.flatMap(entriesOf).map(({ event }) => event.kind)).size).toBe(kinds)
  })

  test.each(['en', 'fr', 'es'])(
    'the history, recaps and finales read as recorded in %s',
    async (language) => {
      speak(language)
      const history = tables.flatMap((table) =>
        entriesOf(table).map((entry) => {
          const { says, quote } = describeEntry(table.context, entry)
          return quote ? `${says} > ${quote}` : says
        }),
      )
      const pages = tables.flatMap(({ phone }) => {
        const { recap, finale } = pagesOf(phone, views)
        return [
          ...Array.from({ length: sessionOf(phone.journal) }, (_, nth) => recap(nth + 1)).flat(),
          ...finale(),
        ]
      })
      await expect([...new Set(history), ...new Set(pages), ''].join('\n')).toMatchFileSnapshot(
        `recorded/${game}.${language}.txt`,
      )
    },
  )
})
