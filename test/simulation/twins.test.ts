import { expect, test, vi } from 'vitest'
import { playTwin } from './twins.ts'

test('campaigns that differ only in their secrets have the same open journal, to the letter', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const texts = (journal) => journal.lines.map(({ text }) => text)
  for (let seed = 0; seed < 40; seed++) {
    const [one, other] = [await playTwin(seed, 1), await playTwin(seed, 2)]
    expect(texts(one.town)).toEqual(texts(other.town))
    expect(one.town.lines.length).toBeGreaterThan(40)
    expect(one.ledger.balances()).not.toEqual(other.ledger.balances())
  }
})
