import { expect, test, vi } from 'vitest'
import { seeds } from './length.ts'
import { playMouseTwin } from './mouseTwins.ts'
import { playTwin } from './twins.ts'
import { whisperWithBen } from './twinsWhispers.ts'

test.each([
  ['Creepy Town', playTwin],
  ['HMice', playMouseTwin],
])(
  'campaigns of %s that differ only in their secrets have the same open journal, to the letter',
  async (_, play) => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const texts = (journal) => journal.entries.map(({ text }) => text)
    for (const seed of seeds(5, 40)) {
      const [one, other] = [await play(seed, 1), await play(seed, 2)]
      await whisperWithBen(other.doc)
      expect(texts(one.journal)).toEqual(texts(other.journal))
      expect(one.journal.entries.length).toBeGreaterThan(40)
      expect(one.ledger.balances()).not.toEqual(other.ledger.balances())
    }
  },
)
