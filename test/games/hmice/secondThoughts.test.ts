// What is undone late, or played apart, must end in a state that play in order could have reached.
import { beforeEach, describe, expect, test } from 'vitest'
import { characters } from '#core/rules/party.ts'
import { game } from '#games/hmice/index.ts'
import { bandsHere } from '#games/hmice/rules/bands.ts'
import { bookkeeping, needsDice, rollFor } from '#games/hmice/rules/bookkeeping.ts'
import { endingFight, passNight, startScene } from '#games/hmice/rules/calendar.ts'
import { callCheck, lastAnswers } from '#games/hmice/rules/checks.ts'
import { attack, dodge } from '#games/hmice/rules/contests.ts'
import { everythingDue } from '#games/hmice/rules/dues.ts'
import { hurtBand, onslaught, sendOff } from '#games/hmice/rules/foes.ts'
import { brace, hurt, mend } from '#games/hmice/rules/injuries.ts'
import { bury, passMinute, recover } from '#games/hmice/rules/recovery.ts'
import { passTurn, turnOf } from '#games/hmice/rules/turns.ts'
import { resist, setPoisoned } from '#games/hmice/rules/venom.ts'
import { describeEntry } from '#play/describeEvent.ts'
import { canUndo } from '#play/perform.ts'
import { contextOf } from '../../support/recaps.ts'
import { undoButton } from '../../support/undoing.ts'
import { faces } from '../town/replica.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const due = () => everythingDue(journal).map(({ whom, due }) => `${whom} ${due.kind}`)
const harm = (who, points, at = replica) => at.roll(hurt, who, { points, of: chain() })
const sting = (who, count = 1) =>
  replica.play(onslaught(replica, { id: chain(), band: 'scorpions', targets: [who], count }))
const scene = () => replica.play(startScene({ journal }, { name: 'Later' }))
const standing = () => bandsHere(journal).map(({ id, standing }) => `${id} ${standing}`)
const button = (id) => undoButton(replica, game, id)
const lastSaid = () => describeEntry(contextOf(replica, game), journal.entries.at(-1)).says

function doBookkeeping() {
  while (bookkeeping(replica, () => 1)) replica.play(bookkeeping(replica, faces()))
}

/** A scorpion has 8 HP. */
function crush(points = 8) {
  const id = replica.play(hurtBand(replica, { band: 'scorpions', points }))
  doBookkeeping()
  return id
}

function undo(id) {
  replica.play(button(id).result)
  doBookkeeping()
}

describe('a hit and a Revival on phones that were apart', () => {
  function meet(points, alsoApart) {
    replica.fell('wren', 14, 1)
    const wren = replica.apart()
    harm('wren', points, wren)
    alsoApart?.(wren)
    for (let n = 0; n < 3; n++) replica.houseRule('olderPrice')
    const revival = replica.play(recover(journal, 'wren'))
    replica.meet(wren)
    return revival
  }

  test('the hit counts as if it came after, and is rolled for at the HP that are left', () => {
    meet(2)
    expect(everythingDue(journal).map(({ due }) => due)).toMatchObject([{ kind: 'brace', left: -1 }])
    replica.roll(brace, 'wren', {})
    expect([replica.sheet('wren'), replica.condition('wren').fate, due()]).toEqual([
      'HP -1/10, Fatigue 3/3, Hero 1',
      'out',
      [],
    ])
  })

  test('a roll made apart does not leave her awake at −3, and no night passes before the next', () => {
    meet(4, (wren) => wren.roll(brace, 'wren', {}, 6))
    expect([replica.due('wren').left, passNight(journal).refused]).toEqual([-3, 'someoneDying'])
  })

  test('the roll goes when she is healed to 1 HP, and a later hit asks only for its own', () => {
    meet(2)
    replica.roll(mend, 'wren', { points: 2 })
    expect(due()).toEqual([])
    harm('wren', 1)
    expect(everythingDue(journal).map(({ due }) => due.left)).toEqual([0])
  })

  test('the roll is undone with the Revival', () => {
    const revival = meet(2)
    replica.roll(brace, 'wren', {})
    expect(button(revival).withIt).toEqual([replica.last])
  })
})

test('a wound that an undone heal leaves below 6 HP is rolled for, and that is said first', () => {
  harm('wren', 4)
  replica.roll(mend, 'wren', { points: 4 })
  const healed = replica.last
  harm('wren', 4)
  expect(button(healed).warning['Then true']).toEqual(['Wren: Injury roll due'])
  undo(healed)
  expect(replica.due('wren')).toMatchObject({ kind: 'brace', left: 2 })
})

test('a mouse whose death is undone does not stay buried', () => {
  replica.fell('wren', 14, 1)
  const fatal = [1, 2, 3].map(() => replica.play(passMinute(journal))).at(-1)
  replica.play(bury(journal, 'wren'))
  expect(button(fatal).warning['Undone with it']).toEqual(['Wren was laid to rest.'])
  undo(fatal)
  expect([characters(journal).has('wren'), replica.condition('wren').fate]).toEqual([true, 'dying'])
})

describe('attacks that a band makes one by one', () => {
  test('each goes with the creature that made it', () => {
    replica.bring('scorpions', 3)
    for (const who of ['wren', 'sorrel', 'cinder']) sting(who)
    crush()
    expect(due()).toEqual(['wren dodge', 'sorrel dodge'])
    crush()
    expect(due()).toEqual(['wren dodge'])
  })

  test('one that waits on the GM’s dice is still its maker’s', () => {
    replica.bring('scorpions', 2)
    sting('wren')
    replica.roll(dodge, 'wren', {}, 1, 1)
    sting('sorrel')
    replica.play(hurtBand(replica, { band: 'scorpions', points: 8 }))
    expect(due()).toEqual(['gm contest'])
  })

  test('a creature that has not attacked takes no attack with it', () => {
    replica.bring('scorpions', 4)
    sting('wren', 2)
    sting('sorrel')
    crush()
    expect(due()).toEqual(['wren dodge', 'wren dodge', 'sorrel dodge'])
  })
})

describe('harm to a band that is undone', () => {
  test('the last scorpion stands again in one tap, with its sting', () => {
    replica.bring('scorpions', 1)
    sting('wren')
    const slain = crush()
    expect(canUndo(contextOf(replica, game), journal.entry(slain))).toBe(true)
    expect(button(slain).warning).toBeUndefined()
    undo(slain)
    expect([standing(), due()]).toEqual([['scorpions 1'], ['wren dodge']])
  })

  test('without an earlier blow the last was not enough, and that is said first', () => {
    replica.bring('scorpions', 1)
    const first = crush(6)
    crush(2)
    expect(button(first).warning['Then true']).toEqual(['Scorpions: 1 standing.'])
    undo(first)
    expect([standing(), replica.health('scorpions')]).toEqual([['scorpions 1'], [6]])
  })

  test('a band does not come back into a later scene, or after it was sent off', () => {
    replica.bring('scorpions', 1)
    const first = crush(6)
    crush(2)
    scene()
    undo(first)
    replica.bring('shrews', 2)
    replica.play(sendOff(replica, 'shrews'))
    doBookkeeping()
    expect(standing()).toEqual([])
  })
})

test('the GM’s real dice for an attack that is undone meanwhile do not go to the next', () => {
  replica.bring('scorpions', 1)
  replica.roll(attack, 'wren', { target: 'scorpions', weapon: '' }, 3, 3)
  const [first, asked] = [replica.last, needsDice(replica)]
  replica.roll(attack, 'tuck', { target: 'scorpions', weapon: '' }, 3, 3)
  expect(rollFor(replica, asked, faces(6, 6)).open.event.who).toBe('wren')
  replica.undo(first)
  expect(rollFor(replica, asked, faces(6, 6))).toEqual({ refused: 'nothingDue' })
})

describe('a scene that is begun by mistake', () => {
  test('one undo brings back the foes that it left behind, their fight and their attacks', () => {
    replica.bring('scorpions', 1)
    replica.play(passTurn(journal, 'foes'))
    sting('wren')
    const begun = replica.play(endingFight(journal, startScene({ journal }, { name: 'Later' })))
    expect([standing(), turnOf(journal).side, due()]).toEqual([[], 'none', []])
    undo(begun)
    expect([standing(), turnOf(journal).side, due()]).toEqual([['scorpions 1'], 'foes', ['wren dodge']])
  })

  test('a fight after the one that it ended starts at round 1', () => {
    for (const side of ['foes', 'mice', 'foes']) replica.play(passTurn(journal, side))
    replica.play(endingFight(journal, startScene({ journal }, { name: 'Later' })))
    replica.play(passTurn(journal, 'foes'))
    expect(turnOf(journal)).toMatchObject({ side: 'foes', round: 1 })
  })

  test('its words leave the history when it is undone', () => {
    const begun = replica.play(startScene({ journal }, { name: 'Later', text: 'A coil slides.' }))
    const quote = () => describeEntry(contextOf(replica, game), journal.entry(begun)).quote
    expect(quote()).toBe('A coil slides.')
    undo(begun)
    expect(quote()).toBeUndefined()
  })
})

describe('what is said of a mouse who is out cold', () => {
  test('she does not “stay up” after another injury', () => {
    replica.fell('wren', 6, 6)
    replica.fell('wren', 1, 1)
    expect(lastSaid()).toBe('At 3 HP, Wren is still out cold.')
  })

  test('he does not “come round” while venom keeps him asleep', () => {
    replica.play(setPoisoned(journal, { of: chain(), who: 'quill', on: true }))
    for (let n = 0; n < 3; n++) [scene(), replica.roll(resist, 'quill', {}, 1, 1)]
    replica.fell('quill', 11)
    for (let n = 0; n < 3; n++) replica.play(passMinute(journal))
    expect([lastSaid(), replica.condition('quill').fate]).toEqual(['A minute passed.', 'out'])
  })

  test('the GM is not kept waiting for her answer to a call', () => {
    replica.play(callCheck(journal, { id: chain(), to: ['wren', 'tuck'], stat: 'brawn', against: 9 }))
    replica.fell('wren', 10)
    expect([...lastAnswers(journal).levels]).toEqual([
      ['wren', 'passed'],
      ['tuck', undefined],
    ])
  })
})
