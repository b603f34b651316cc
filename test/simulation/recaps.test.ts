import { expect, test, vi } from 'vitest'
import { Journal } from '#core/journal/journal.ts'
import { sessionOf } from '#core/rules/calendar.ts'
import { TableTexts } from '#core/table/tableTexts.ts'
import { startOf } from '#features/recap/sessions.ts'
import { game as hmice } from '#games/hmice/index.ts'
import { recapView as mouseChronicler } from '#games/hmice/views/recap.ts'
import { statsView as mouseSurveyor } from '#games/hmice/views/stats.ts'
import { game } from '#games/town/index.ts'
import { interact } from '#games/town/rules/interacting.ts'
import { prepare } from '#games/town/rules/ledger.ts'
import { nameThing, removeThing } from '#games/town/rules/things.ts'
import { recapView } from '#games/town/views/recap.ts'
import { statsView } from '#games/town/views/stats.ts'
import { faces, millbrook } from '../games/town/replica.ts'
import { pagesOf } from '../support/recaps.ts'
import { seeds } from './length.ts'
import { HMICE } from './mice.ts'
import { playMouseTwin } from './mouseTwins.ts'
import { TOWN } from './moves.ts'
import { simulate } from './run.ts'
import { playTwin } from './twins.ts'

// The mice's names come from a module that also has hooks, which expect a browser.
vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('addEventListener', () => undefined)
})

const TOWN_VIEWS = { recapView, statsView, game }
const MOUSE_VIEWS = { recapView: mouseChronicler, statsView: mouseSurveyor, game: hmice }

test.each([
  ['Creepy Town', playTwin, TOWN_VIEWS],
  ['HMice', playMouseTwin, MOUSE_VIEWS],
])(
  'tables of %s that differ only in secrets have the same recaps and report, on the GM’s phone too',
  async (_, play, views) => {
    function shown({ journal, doc }, ledger) {
      const pages = pagesOf({ journal, ledger, texts: new TableTexts(doc) }, views)
      const recaps = Array.from({ length: sessionOf(journal) }, (_, nth) => pages.recap(nth + 1))
      return { recaps, finale: pages.finale(), report: JSON.stringify(pages.report()) }
    }
    for (const seed of seeds(2, 12)) {
      const [one, other] = [await play(seed, 1), await play(seed, 2)]
      const players = shown(one)
      expect(shown(one, one.ledger)).toEqual(players)
      expect(shown(other, other.ledger)).toEqual(players)
      expect(players.recaps.flat().length).toBeGreaterThan(5)
      expect(players.report).not.toMatch(/Ann|Ben|Millbrook|pale dog|Shrews|hedge/)
    }
  },
)

test('a thing that the GM has renamed in secret keeps its public name on the GM’s phone', () => {
  const replica = millbrook()
  replica.play(nameThing({ id: 'well', name: 'The well', kind: 'place' }))
  replica.play(interact(replica.journal, { id: 'poke', who: 'ann', thing: 'well' }, faces(4)))
  replica.play(removeThing(replica.journal, 'well'))
  replica.play(prepare({ id: 'well', name: 'The mouth of the god', kind: 'place' }))
  expect(pagesOf(replica, TOWN_VIEWS).recap(1)[0]).toBe('# The well')
})

test.each([
  ['Creepy Town', TOWN],
  ['HMice', HMICE],
])('behind a checkpoint, any stretch of %s has the same entries as in the whole journal', async (_, game) => {
  const seen = new Set()
  for (const seed of seeds(2, 12)) {
    const { journal: whole } = await simulate(seed, { game })
    const entries = () => [7, ...whole.entries.map(({ text }) => text).reverse()]
    const resumed = () => Journal.resume(whole.checkpoint(3), entries)
    for (let session = 1; session <= sessionOf(whole) + 1; session++)
      expect(startOf(resumed(), session)).toBe(startOf(whole, session))
    for (let from = 0; from < whole.nextTime; from += 2) {
      const stretch = whole.entries.filter((entry) => entry.at >= from)
      const texts = (lines) => lines.map(({ text, status }) => text + status)
      expect(texts(resumed().entriesFrom(from))).toEqual(texts(stretch))
      for (const { status } of stretch) seen.add(status)
    }
  }
  expect([...seen].sort()).toEqual(['counted', 'duplicate', 'undone'])
})
