import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { cast } from '../../src/games/hmice/rules/casting.ts'
import { dealDamage, dodge, attack as swing } from '../../src/games/hmice/rules/contests.ts'
import { onslaught } from '../../src/games/hmice/rules/foes.ts'
import { startScene } from '../../src/games/hmice/rules/scenes.ts'
import { setPoisoned, treat } from '../../src/games/hmice/rules/venom.ts'
import { writeLore } from '../../src/games/hmice/rules/writing.ts'
import { fr } from '../../src/games/hmice/text/fr.ts'
import { weaver as mice } from '../../src/games/hmice/views/web/index.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { spawn } from '../../src/games/town/rules/creatures.ts'
import { confide, give, handBack, handOff } from '../../src/games/town/rules/creep.ts'
import { attack, strike } from '../../src/games/town/rules/fighting.ts'
import { grieve, lose } from '../../src/games/town/rules/grief.ts'
import { markPerson, place, prepare, spend, writeNote } from '../../src/games/town/rules/ledger.ts'
import { merge } from '../../src/games/town/rules/merging.ts'
import { nameThing, removeThing } from '../../src/games/town/rules/things.ts'
import { goodScene, heal, quarrel } from '../../src/games/town/rules/ties.ts'
import { weaver as townsfolk } from '../../src/games/town/views/web/index.ts'
import { removeCharacter } from '../../src/rules/seating.ts'
import { layOut } from '../../src/screens/web/layout.ts'
import { weave } from '../../src/screens/web/weave.ts'
import { translate } from '../../src/ui/catalogue.ts'
import { camp, pitchCamp, tale } from '../hmice/desk.ts'
import { desk, faces, openMillbrook, town } from '../rules/desk.ts'
import { crowdedTable } from './crowd.ts'

function webOf(weaver, journal, ledger) {
  const woven = weave(journal, weaver.spin(journal, ledger))
  const nameOf = (id) => woven.things.find((thing) => thing.id === id)?.name ?? id
  const said = woven.threads.map(({ from, kind, to, points }) =>
    weaver.words.threads[kind](nameOf(from), nameOf(to), points),
  )
  const knots = Object.fromEntries(
    woven.things.map(({ name, notes, hidden }) => [hidden ? `(${name})` : name, notes.join('; ')]),
  )
  return { ...woven, said: said.sort(), knots }
}

describe('the web of the town', () => {
  beforeEach(openMillbrook)
  const seen = (ledger) => webOf(townsfolk, town, ledger)
  const gives = (who, thing) => desk.play(give(town, { who, thing }))
  const names = (id, name) => desk.play(nameThing({ id, name, kind: 'place' }))

  test('sums the creep and ties that passed, each way apart', () => {
    gives('ann', 'mill')
    gives('ann', 'mill')
    desk.play(handBack(town, desk.play(handOff(town, { who: 'ann', to: 'ben' }))))
    desk.play(confide(town, { who: 'ben', thing: 'pike', points: 2 }))
    desk.play(goodScene(town, { who: 'ann', thing: 'pike' }, faces(3)))
    desk.play(takeHarm(town, { who: 'ben', track: 'hp', points: 2 }))
    desk.play(heal(town, { who: 'ben', thing: 'pike', track: 'hp', points: 1 }))
    desk.play(quarrel(town, { who: 'ann', thing: 'pike' }))
    expect(seen().knots).toEqual({ 'Mr. Pike': 'Person; 1 tie', 'The mill': 'Place' })
    desk.play(lose(town, { thing: 'pike', fate: 'mad' }))
    desk.play(grieve(town, { who: 'ann', points: 1 }))
    expect(seen().knots['Mr. Pike']).toBe('Person; Mad')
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

  test('an undone gift leaves no thread, and a removed thing no knot', () => {
    desk.undo(gives('ann', 'mill'))
    desk.play(goodScene(town, { who: 'ann', thing: 'pike' }, faces(1)))
    desk.play(quarrel(town, { who: 'ann', thing: 'pike' }))
    desk.play(removeThing(town, 'pike'))
    expect([seen().said, seen().knots]).toEqual([[], { 'The mill': 'Place' }])
  })

  test('someone who left stays only if a thread leads to them', () => {
    gives('ann', 'mill')
    for (const who of ['ann', 'ben']) desk.play(removeCharacter(town, who))
    expect(seen().party.map(({ id }) => id)).toEqual(['ann'])
  })

  test('threads follow a thing through two merges, and go back when one is undone', () => {
    names('wheel', 'The wheel')
    names('race', 'The race')
    for (const thing of ['mill', 'wheel', 'race']) gives('ann', thing)
    desk.play(merge(desk, { thing: 'race', into: 'wheel' }))
    const second = desk.play(merge(desk, { thing: 'wheel', into: 'mill' }))
    expect(seen().said).toEqual(['ann gave 3 creep to The mill.'])
    desk.undo(second)
    expect(seen().said).toEqual(['ann gave 1 creep to The mill.', 'ann gave 2 creep to The wheel.'])
  })

  test('a merged thing that is given more comes back with that alone', () => {
    names('wheel', 'The wheel')
    gives('ann', 'wheel')
    desk.play(merge(desk, { thing: 'wheel', into: 'mill' }))
    gives('ben', 'wheel')
    expect(seen().said).toEqual(['ann gave 1 creep to The mill.', 'ben gave 1 creep to The wheel.'])
  })

  test('the ledger adds what is hidden, held, placed, spent, marked and spawned', () => {
    desk.play(prepare({ id: 'cellar', name: 'The cellar', kind: 'place' }))
    desk.play(place(desk, 'cellar'))
    desk.play(confide(town, { who: 'ann', thing: 'pike', points: 4 }))
    desk.play(markPerson(desk, { thing: 'pike', mark: 'inDanger' }))
    desk.play(writeNote(desk, { thing: 'pike', alias: 'the janitor' }))
    const beast = { thing: 'pike', kind: 'sd', dice: 1, copies: 1 }
    desk.play(spawn(desk, { ...beast, id: 'dog', name: 'The dog' }, faces(4)))
    desk.play(spawn(desk, { ...beast, id: 'eel', name: 'The eel', hidden: true }, faces(4)))
    desk.play(attack(town, { id: 'blow', who: 'ben', creature: 'dog', armed: true }, faces(20, 5)))
    desk.play(strike(desk, { creature: 'dog', who: 'ben' }, faces(20, 2)))
    gives('ben', 'mill')
    desk.play(spend(desk, { thing: 'mill', points: 1 }))

    const open = [
      'The dog hit ben for 2.',
      'ann confided 4 creep to Mr. Pike.',
      'ben gave 1 creep to The mill.',
      'ben rolled 5 damage against The dog.',
    ]
    expect(seen().said).toEqual(open)
    expect(seen().knots).toEqual({ 'The dog': 'Creature', 'Mr. Pike': 'Person', 'The mill': 'Place' })
    expect(seen(desk.ledger).said.filter((words) => !open.includes(words))).toEqual([
      'Mr. Pike spawned The dog, for 2 creep.',
      'Mr. Pike spawned The eel, for 2 creep.',
      'You placed 1 creep here.',
    ])
    expect(seen(desk.ledger).knots).toEqual({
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
  beforeEach(pitchCamp)

  test('joins mice, creatures, scenes and priesthoods, and the ledger adds what is to come', () => {
    camp.play(startScene(tale, { name: 'The hedge' }))
    camp.bring('shrews', 2)
    camp.roll(swing, 'bramble', { target: 'shrews', weapon: 'Needle sword' }, 1, 2)
    camp.answer(3, 3)
    camp.roll(dealDamage, 'bramble', {}, 2)
    camp.answer()
    camp.play(onslaught(camp, { id: 'rush', band: 'shrews', targets: ['quill'], count: 1 }))
    camp.roll(dodge, 'quill', {}, 2, 2)
    camp.answer(4, 4)
    camp.answer(2)
    camp.roll(cast, 'cinder', { what: 'lightning', target: 'shrews' }, 1, 1)
    camp.play(setPoisoned(tale, { of: 'bite', who: 'tuck', on: true }))
    camp.roll(treat, 'sorrel', { target: 'tuck' }, 3, 3)
    camp.play(writeLore(camp, 'barn', { kind: 'scene', name: 'The barn', cast: [{ name: 'Owl', count: 1 }] }))

    const open = webOf(mice, tale)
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
    expect(open.knots).toEqual({
      Shrews: 'Creature',
      'The hedge': 'Scene',
      'Magellian’s Cloak': 'Priesthood',
    })
    const secret = webOf(mice, tale, camp.ledger)
    expect(secret.said.filter((words) => !open.said.includes(words))).toEqual([
      'Owl: 1 to come in “The barn”.',
    ])
    expect(secret.knots).toEqual({
      ...open.knots,
      Shrews: 'Creature; 4 HP left',
      '(Owl)': 'Creature',
      '(The barn)': 'Scene',
    })
  })

  test('the one-shot’s creatures go by the names that this phone’s screens give them', () => {
    camp.bring('shrews', 2)
    translate({ hmice: fr })
    onTestFinished(() => translate({}))
    expect(Object.keys(webOf(mice, tale).knots)).toEqual(['Magellian’s Cloak', 'Musaraignes'])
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
