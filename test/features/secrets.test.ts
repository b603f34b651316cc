import { expect, test } from 'vitest'
import { layOut } from '#features/graph/layout.ts'
import { plot } from '#features/graph/series.ts'
import { weigh } from '#features/graph/weightedGraph.ts'
import { graphView as mice } from '#games/hmice/views/graph.ts'
import { graphView as townsfolk } from '#games/town/views/graph.ts'
import { playMouseTwin } from '../simulation/mouseTwins.ts'
import { playTwin } from '../simulation/twins.ts'

function drawn(graphView, journal, ledger) {
  const weighted = weigh(journal, graphView.graphOf(journal, ledger))
  const accounts = graphView
    .measures()
    .flatMap(({ account }) =>
      typeof account === 'string' ? account : weighted.party.map(({ id }) => account(id)),
    )
  return { ...weighted, spots: layOut(weighted.party, weighted.things), chart: plot(journal, accounts) }
}

test.each([
  ['Creepy Town', playTwin, townsfolk],
  ['HMice', playMouseTwin, mice],
])('tables of %s that differ only in secrets have one public web and chart', async (_, play, graphView) => {
  for (let seed = 0; seed < 12; seed++) {
    const twins = [await play(seed, 1), await play(seed, 2)]
    // The GM's come first, so that anything they left behind would show in the others.
    const secret = twins.map(({ journal, ledger }) => drawn(graphView, journal, ledger))
    const open = twins.map(({ journal }) => drawn(graphView, journal))
    expect(open[0]).toEqual(open[1])
    expect(open[0].edges.length).toBeGreaterThan(2)
    expect(secret[0].things).not.toEqual(secret[1].things)
  }
})
