import { expect, test } from 'vitest'
import { weaver as mice } from '../../src/games/hmice/views/web/index.ts'
import { weaver as townsfolk } from '../../src/games/town/views/web/index.ts'
import { layOut } from '../../src/screens/web/layout.ts'
import { plot } from '../../src/screens/web/series.ts'
import { weave } from '../../src/screens/web/weave.ts'
import { playMouseTwin } from '../simulation/mouseTwins.ts'
import { playTwin } from '../simulation/twins.ts'

function drawn(weaver, journal, ledger) {
  const woven = weave(journal, weaver.spin(journal, ledger))
  const accounts = weaver
    .measures()
    .flatMap(({ account }) =>
      typeof account === 'string' ? account : woven.party.map(({ id }) => account(id)),
    )
  return { ...woven, spots: layOut(woven.party, woven.things), chart: plot(journal, accounts) }
}

test.each([
  ['Creepy Town', playTwin, townsfolk],
  ['HMice', playMouseTwin, mice],
])('tables of %s that differ only in secrets have one public web and chart', async (_, play, weaver) => {
  for (let seed = 0; seed < 12; seed++) {
    const twins = [await play(seed, 1), await play(seed, 2)]
    // The GM's come first, so that anything they left behind would show in the others.
    const secret = twins.map(({ journal, ledger }) => drawn(weaver, journal, ledger))
    const open = twins.map(({ journal }) => drawn(weaver, journal))
    expect(open[0]).toEqual(open[1])
    expect(open[0].threads.length).toBeGreaterThan(2)
    expect(secret[0].things).not.toEqual(secret[1].things)
  }
})
