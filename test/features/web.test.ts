import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { removeCharacter } from '#core/rules/party.ts'
import { layOut } from '#features/graph/layout.ts'
import { weigh } from '#features/graph/weightedGraph.ts'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { t as miceText } from '#games/hmice/messages.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { cast } from '#games/hmice/rules/casting.ts'
import { dealDamage, dodge, attack as swing } from '#games/hmice/rules/contests.ts'
import { onslaught } from '#games/hmice/rules/foes.ts'
import { writeLore } from '#games/hmice/rules/loreEditing.ts'
import { setPoisoned, treat } from '#games/hmice/rules/venom.ts'
import { graphView as mice } from '#games/hmice/views/graph.ts'
import { t as townText } from '#games/town/messages.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { confide, markPerson } from '#games/town/rules/confiding.ts'
import { spawn } from '#games/town/rules/creatures.ts'
import { give, handBack, handOff } from '#games/town/rules/creep.ts'
import { attack, strike } from '#games/town/rules/fighting.ts'
import { grieve, lose } from '#games/town/rules/grief.ts'
import { prepare, writeNote } from '#games/town/rules/ledger.ts'
import { merge } from '#games/town/rules/merging.ts'
import { place, spend } from '#games/town/rules/spending.ts'
import { nameThing, removeThing } from '#games/town/rules/things.ts'
import { goodScene, heal, quarrel } from '#games/town/rules/ties.ts'
import { graphView as townsfolk } from '#games/town/views/graph.ts'
import { writeScene } from '../games/hmice/prep.ts'
import { replica as mouseDesk, journal as mouseJournal, resetMice } from '../games/hmice/replica.ts'
import { faces, journal, openMillbrook, replica } from '../games/town/replica.ts'
import { speak } from '../support/messages.ts'
import { crowdedTable } from './crowd.ts'

function webOf(graphView, journal, ledger) {
  const weighted = weigh(journal, graphView.graphOf(journal, ledger))
  const nameOf = (id) => weighted.things.find((thing) => thing.id === id)?.name ?? id
  const said = weighted.edges.map(({ from, kind, to, points }) =>
    (graphView === mice ? miceText : townText)(`graph-edge-${kind}`, {
      from: nameOf(from),
      to: nameOf(to),
      points,
    }),
  )
  const nodes = Object.fromEntries(
    weighted.things.map(({ name, notes, hidden }) => [hidden ? `(${name})` : name, notes.join('; ')]),
  )
  return { ...weighted, said: said.sort(), nodes }
}

describe('the web of the town', () => {
  beforeEach(openMillbrook)
  const seen = (ledger) => webOf(townsfolk, journal, ledger)
  const gives = (who, thing) => replica.play(give(journal, { who, thing }))
  const names = (id, name) => replica.play(nameThing({ id, name, kind: 'place' }))

  test('sums the creep and ties that passed, each way apart', () => {
    gives('ann', 'mill')
    gives('ann', 'mill')
    replica.play(handBack(journal, replica.play(handOff(journal, { who: 'ann', to: 'ben' }))))
    replica.play(confide(journal, { who: 'ben', thing: 'pike', points: 2 }))
    replica.play(goodScene(journal, { who: 'ann', thing: 'pike' }, faces(3)))
    replica.play(takeHarm(journal, { who: 'ben', track: 'hp', points: 2 }))
    replica.play(heal(journal, { who: 'ben', thing: 'pike', track: 'hp', points: 1 }))
    replica.play(quarrel(journal, { who: 'ann', thing: 'pike' }))
    expect(seen().nodes).toEqual({ 'Mr. Pike': 'Person; 1 tie', 'The mill': 'Place' })
    replica.play(lose(journal, { thing: 'pike', fate: 'mad' }))
    replica.play(grieve(journal, { who: 'ann', points: 1 }))
    expect(seen().nodes['Mr. Pike']).toBe('Person; Mad')
    expect(seen().said).toEqual([
      'ann broke 1 tie with Mr. Pike.',
      'ann gave 1 creep to ben.',
      'ann gave 2 creep to The mill.',
      'ann made 3 ties with Mr. Pike.',
      'ann took 1 shock for Mr. Pike.',
      'ben confided 2 creep to Mr. Pike.',
      'ben gave 1 creep to ann.',
      'ben spent 1 tie with Mr. Pike to heal.',
    ])
  })

  test('an undone gift leaves no edge, and a removed thing no node', () => {
    replica.undo(gives('ann', 'mill'))
    replica.play(goodScene(journal, { who: 'ann', thing: 'pike' }, faces(1)))
    replica.play(quarrel(journal, { who: 'ann', thing: 'pike' }))
    replica.play(removeThing(journal, 'pike'))
    expect([seen().said, seen().nodes]).toEqual([[], { 'The mill': 'Place' }])
  })

  test('someone who left stays only if a thread leads to them', () => {
    gives('ann', 'mill')
    for (const who of ['ann', 'ben']) replica.play(removeCharacter(journal, who))
    expect(seen().party.map(({ id }) => id)).toEqual(['ann'])
  })

  test('threads follow a thing through two merges, and go back when one is undone', () => {
    names('wheel', 'The wheel')
    names('race', 'The race')
    for (const thing of ['mill', 'wheel', 'race']) gives('ann', thing)
    replica.play(merge(replica, { thing: 'race', into: 'wheel' }))
    const second = replica.play(merge(replica, { thing: 'wheel', into: 'mill' }))
    expect(seen().said).toEqual(['ann gave 3 creep to The mill.'])
    replica.undo(second)
    expect(seen().said).toEqual(['ann gave 1 creep to The mill.', 'ann gave 2 creep to The wheel.'])
  })

  test('a merged thing that is given more, on a phone that was apart, comes back with that alone', () => {
    names('wheel', 'The wheel')
    gives('ann', 'wheel')
    const other = replica.apart()
    replica.play(merge(replica, { thing: 'wheel', into: 'mill' }))
    other.play(give(other.journal, { who: 'ben', thing: 'wheel' }))
    replica.meet(other)
    expect(seen().said).toEqual(['ann gave 1 creep to The mill.', 'ben gave 1 creep to The wheel.'])
  })

  test('the ledger adds what is hidden, held, placed, spent, marked and spawned', () => {
    replica.play(prepare({ id: 'cellar', name: 'The cellar', kind: 'place' }))
    replica.play(place(replica, 'cellar'))
    replica.play(confide(journal, { who: 'ann', thing: 'pike', points: 4 }))
    replica.play(markPerson(replica, { thing: 'pike', mark: 'inDanger' }))
    replica.play(writeNote(replica, { thing: 'pike', alias: 'the janitor' }))
    const beast = { thing: 'pike', kind: 'sd', dice: 1, copies: 1 }
    replica.play(spawn(replica, { ...beast, id: 'dog', name: 'The dog' }, faces(4)))
    replica.play(spawn(replica, { ...beast, id: 'eel', name: 'The eel', hidden: true }, faces(4)))
    replica.play(attack(journal, { id: 'blow', who: 'ben', creature: 'dog', armed: true }, faces(20, 5)))
    replica.play(strike(replica, { creature: 'dog', who: 'ben' }, faces(20, 2)))
    gives('ben', 'mill')
    replica.play(spend(replica, { thing: 'mill', points: 1 }))

    const open = [
      'The dog hit ben for 2.',
      'ann confided 4 creep to Mr. Pike.',
      'ben gave 1 creep to The mill.',
      'ben rolled 5 damage against The dog.',
    ]
    expect(seen().said).toEqual(open)
    expect(seen().nodes).toEqual({ 'The dog': 'Creature', 'Mr. Pike': 'Person', 'The mill': 'Place' })
    expect(seen(replica.ledger).said.filter((words) => !open.includes(words))).toEqual([
      'Mr. Pike spawned The dog, for 2 creep.',
      'Mr. Pike spawned The eel, for 2 creep.',
      'You placed 1 creep here.',
    ])
    expect(seen(replica.ledger).nodes).toEqual({
      '(The cellar)': 'Place; hidden; holds 1 creep, 0 spent',
      '(The eel)': 'Creature',
      'Mr. Pike': 'Person; in danger; holds 0 creep, 4 spent; really the janitor',
      'The dog': 'Creature',
      'The mill': 'Place; holds 0 creep, 1 spent',
    })
  })

  test('a thing hangs beside whoever gave it most', () => {
    gives('ann', 'mill')
    gives('ben', 'pike')
    const { party, things } = seen()
    expect(Object.fromEntries(layOut(party, things))).toEqual({
      ann: [2, 0],
      ben: [6, 6],
      mill: [6, 0],
      pike: [2, 6],
    })
  })
})

describe('the web of the tale', () => {
  beforeEach(resetMice)

  test('joins mice, creatures, scenes and priesthoods, and the ledger adds what is to come', () => {
    mouseDesk.play(startScene({ journal: mouseJournal }, { name: 'The hedge' }))
    mouseDesk.bring('shrews', 2)
    mouseDesk.roll(swing, 'bramble', { target: 'shrews', weapon: 'Needle sword' }, 1, 2)
    mouseDesk.answer(3, 3)
    mouseDesk.roll(dealDamage, 'bramble', {}, 2)
    mouseDesk.answer()
    mouseDesk.play(onslaught(mouseDesk, { id: 'rush', band: 'shrews', targets: ['quill'], count: 1 }))
    mouseDesk.roll(dodge, 'quill', {}, 2, 2)
    mouseDesk.answer(4, 4)
    mouseDesk.answer(2)
    mouseDesk.roll(cast, 'cinder', { what: 'lightning', target: 'shrews' }, 1, 1)
    mouseDesk.play(setPoisoned(mouseJournal, { of: 'bite', who: 'tuck', on: true }))
    mouseDesk.roll(treat, 'sorrel', { target: 'tuck' }, 3, 3)
    mouseDesk.play(writeLore(mouseDesk, 'owl', { ...bestiary()[0], name: 'Owl' }))
    mouseDesk.play(writeScene('barn', { name: 'The barn', cast: [{ name: 'Owl', count: 1 }] }))

    const open = webOf(mice, mouseJournal)
    expect(open.said).toEqual([
      'Shrews hit quill for 2.',
      'Shrews: 2 in “The hedge”.',
      'bramble rolled 5 damage against Shrews.',
      'bramble rolled once in “The hedge”.',
      'cinder aimed magic or a power at Shrews once.',
      'cinder rolled once in “The hedge”.',
      'quill rolled once in “The hedge”.',
      'quill serves Magellian’s Cloak.',
      'sorrel rolled once in “The hedge”.',
      'sorrel tended tuck once.',
    ])
    expect(open.nodes).toEqual({
      Shrews: 'Creature',
      'The hedge': 'Scene',
      'Magellian’s Cloak': 'Priesthood',
    })
    const secret = webOf(mice, mouseJournal, mouseDesk.ledger)
    expect(secret.said.filter((words) => !open.said.includes(words))).toEqual([
      'Owl: 1 to come in “The barn”.',
    ])
    expect(secret.nodes).toEqual({
      ...open.nodes,
      Shrews: 'Creature; 4 HP left',
      '(Owl)': 'Creature',
      '(The barn)': 'Scene',
    })
  })

  test('the one-shot’s creatures go by the names that this phone’s screens give them', () => {
    mouseDesk.bring('shrews', 2)
    speak('fr')
    onTestFinished(() => speak('en'))
    expect(Object.keys(webOf(mice, mouseJournal).nodes)).toEqual(['Le Manteau de Magellian', 'Musaraignes'])
  })
})

test('12 players and 500 things each have a spot of their own', async () => {
  const { journal } = await crowdedTable('town', { players: 12, things: 500, sessions: 2, entries: 1200 })
  const { party, things } = webOf(townsfolk, journal)
  const spots = [...layOut(party, things).values()]
  expect(spots.length).toBeGreaterThanOrEqual(512)
  expect(new Set(spots.map(String)).size).toBe(party.length + things.length)
  expect(spots.filter(([x, y]) => x < 1 || x > 7 || (x + y) % 2 === 1)).toEqual([])
})
