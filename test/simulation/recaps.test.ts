import { expect, test, vi } from 'vitest'
import { narrator as mouseNarrator } from '../../src/games/hmice/screens/play/telling.ts'
import { surveyor as mouseSurveyor } from '../../src/games/hmice/views/playtest/index.ts'
import { chronicler as mouseChronicler } from '../../src/games/hmice/views/recap/index.ts'
import { interact } from '../../src/games/town/rules/interacting.ts'
import { prepare } from '../../src/games/town/rules/ledger.ts'
import { nameThing, removeThing } from '../../src/games/town/rules/things.ts'
import { narrator } from '../../src/games/town/screens/play/telling.ts'
import { surveyor } from '../../src/games/town/views/playtest/index.ts'
import { chronicler } from '../../src/games/town/views/recap/index.ts'
import { linesBetween } from '../../src/journal/excerpt.ts'
import { Journal } from '../../src/journal/journal.ts'
import { counts } from '../../src/journal/line.ts'
import { sessionOf } from '../../src/rules/calendar.ts'
import { startOf } from '../../src/screens/recap/sessions.ts'
import { Words } from '../../src/table/words.ts'
import { faces, millbrook } from '../rules/desk.ts'
import { pagesOf } from '../support/recaps.ts'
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

const TOWN_VIEWS = { chronicler, surveyor, narrator }
const MOUSE_VIEWS = { chronicler: mouseChronicler, surveyor: mouseSurveyor, narrator: mouseNarrator }

test.each([
  ['Creepy Town', playTwin, TOWN_VIEWS],
  ['HMice', playMouseTwin, MOUSE_VIEWS],
])(
  'tables of %s that differ only in secrets have the same recaps and report, on the GM’s phone too',
  async (_, play, views) => {
    function shown({ journal, doc }, ledger) {
      const pages = pagesOf({ town: journal, ledger, words: new Words(doc) }, views)
      const recaps = Array.from({ length: sessionOf(journal) }, (_, nth) => pages.recap(nth + 1))
      return { recaps, finale: pages.finale(), report: JSON.stringify(pages.report()) }
    }
    for (let seed = 0; seed < 12; seed++) {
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
  const desk = millbrook()
  desk.play(nameThing({ id: 'well', name: 'The well', kind: 'place' }))
  desk.play(interact(desk.town, { id: 'poke', who: 'ann', thing: 'well' }, faces(4)))
  desk.play(removeThing(desk.town, 'well'))
  desk.play(prepare({ id: 'well', name: 'The mouth of the god', kind: 'place' }))
  expect(pagesOf(desk, TOWN_VIEWS).recap(1)[0]).toBe('# The well')
})

test.each([
  ['Creepy Town', TOWN],
  ['HMice', HMICE],
])('behind a checkpoint, any stretch of %s has the same lines as in the whole journal', async (_, game) => {
  const seen = new Set()
  for (let seed = 0; seed < 12; seed++) {
    const { journal: whole } = await simulate(seed, { game })
    const entries = () => [7, ...whole.lines.map(({ text }) => text).reverse()]
    const journal = new Journal(whole.checkpoint(3))
    for (let session = 1; session <= sessionOf(whole) + 1; session++)
      expect(startOf(journal, session)).toBe(startOf(whole, session))
    for (let from = 0; from < whole.nextTime; from += 2) {
      const stretch = whole.lines.filter(({ entry }) => entry.at >= from && entry.at < from + 2)
      const texts = (lines) => lines.map(({ text }) => text)
      expect(texts(linesBetween({ journal, entries }, from, from + 2))).toEqual(texts(stretch.filter(counts)))
      for (const { standing } of stretch) seen.add(standing)
    }
  }
  expect([...seen].sort()).toEqual(['counted', 'duplicate', 'undone'])
})
