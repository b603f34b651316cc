// What is due ends with its cause, and no later cause brings it back.
import { beforeEach, describe, expect, test } from 'vitest'
import { Journal } from '#core/journal/journal.ts'
import { catchUp, removeCharacter, setAway } from '#core/rules/party.ts'
import { bands } from '#games/hmice/rules/bands.ts'
import { bookkeeping, needsDice } from '#games/hmice/rules/bookkeeping.ts'
import { passNight, rest, startScene } from '#games/hmice/rules/calendar.ts'
import { cast } from '#games/hmice/rules/casting.ts'
import { callCheck, check } from '#games/hmice/rules/checks.ts'
import { attack, challenge, dealDamage, dodge, oppose } from '#games/hmice/rules/contests.ts'
import { everythingDue } from '#games/hmice/rules/dues.ts'
import { hurtBand, onslaught, sendOff } from '#games/hmice/rules/foes.ts'
import { brace, hurt, mend } from '#games/hmice/rules/injuries.ts'
import { passMinute, recover, wake } from '#games/hmice/rules/recovery.ts'
import { passTurn } from '#games/hmice/rules/turns.ts'
import { resist, setPoisoned, treat } from '#games/hmice/rules/venom.ts'
import { faces } from '../town/replica.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

// Scorpions: attack +3, Dodge +0, Brawn 2, 8 HP, armour 2.
beforeEach(resetMice)

const due = (of = journal) => everythingDue(of).map(({ whom, due }) => `${whom} ${due.kind}`)
const sting = (targets, at = replica) => at.play(onslaught(at, { id: chain(), band: 'scorpions', targets }))
const swing = (target, at = replica) => at.roll(attack, 'bramble', { target, weapon: 'Needle sword' }, 3, 3)
const call = (to, at = replica) =>
  at.play(callCheck(at.journal, { id: chain(), to, stat: 'brawn', against: 9 }))
const harm = (who, points, at = replica) => at.roll(hurt, who, { points, of: chain() })
const poison = (who, on = true) => replica.play(setPoisoned(journal, { of: chain(), who, on }))
const scene = (at = replica) => at.play(startScene({ journal: at.journal }, { name: 'Later' }))
const turn = (side) => replica.play(passTurn(journal, side))
const night = (at = replica) => at.play(passNight(at.journal))
const minutes = (n) => Array.from({ length: n }, () => replica.play(passMinute(journal)))

const slay = () => replica.play(hurtBand(replica, { band: 'scorpions', points: 8 }))

/** Its next entry is ordered after whatever the others do next. */
function runAhead(phone) {
  for (let n = 0; n < 9; n++) phone.houseRule('olderPrice')
  return phone
}

describe('an exchange with a foe', () => {
  const STEPS = {
    'wren dodge': () => sting(['wren']),
    'gm contest': () => swing('scorpions'),
    'bramble damage': () => [swing('scorpions'), replica.answer(1, 1)],
    'gm wound': () => [sting(['wren']), replica.roll(dodge, 'wren', {}, 1, 1), replica.answer(4, 4)],
    'bramble choice': () => [
      replica.roll(attack, 'bramble', { target: 'scorpions', weapon: '' }, 6, 6),
      replica.answer(6, 6),
    ],
  }
  const ENDS = {
    'the foe dies': slay,
    'the foe is sent off': () => replica.play(sendOff(replica, 'scorpions')),
    'the fight ends, and another begins': () => ['mice', 'none', 'foes'].map(turn),
    'a night passes': () => night(),
  }
  const cases = Object.keys(STEPS).flatMap((step) => Object.keys(ENDS).map((end) => [step, end]))

  test.each(cases)('%s is no longer due when %s', (step, end) => {
    replica.bring('scorpions', 1)
    STEPS[step]()
    expect(due()).toEqual([step])
    ENDS[end]()
    expect(due()).toEqual([])
  })

  test('the last scorpion attacks and dies: its sting cannot be rolled, and is back if its death is undone', () => {
    replica.bring('scorpions', 1)
    sting(['wren'])
    const { of } = replica.due('wren')
    swing('scorpions')
    const first = replica.last
    replica.answer(3, 3)
    replica.roll(dealDamage, 'bramble', {}, 6, 6)
    const blow = replica.play(bookkeeping(replica, faces()))
    expect([due(), replica.roll(dodge, 'wren', { of }, 1, 1)]).toEqual([[], 'nothingDue'])
    for (const id of [blow, first]) replica.undo(id)
    expect(due()).toEqual(['wren dodge'])
  })

  test('foes who come along to the next scene bring their attacks', () => {
    replica.bring('scorpions', 1)
    sting(['wren'])
    scene()
    expect(due()).toEqual(['wren dodge'])
  })

  test('each of a horde that falls takes its own attack with it, unless that was made already', () => {
    replica.bring('scorpions', 4)
    sting(['bramble', 'wren', 'sorrel', 'cinder'])
    slay()
    expect(due()).toEqual(['wren dodge', 'sorrel dodge', 'cinder dodge'])
    replica.roll(dodge, 'wren', {}, 5, 5)
    replica.answer(1, 1)
    slay()
    expect(due()).toEqual(['sorrel dodge', 'cinder dodge'])
  })

  test('a GM who rolls real dice is not asked to roll for a foe that they have just slain', () => {
    replica.bring('scorpions', 1)
    swing('scorpions')
    replica.play(hurtBand(replica, { band: 'scorpions', points: 8 }))
    expect([needsDice(replica), due()]).toEqual([undefined, []])
  })

  test('a GM’s phone that catches up deals the wound from before the blow that killed its dealer', () => {
    replica.bring('scorpions', 1)
    sting(['wren'])
    replica.roll(dodge, 'wren', {}, 1, 1)
    replica.roll(cast, 'cinder', { what: 'lightning', target: 'scorpions' }, 5, 5)
    replica.roll(dealDamage, 'cinder', {}, 6, 6)
    expect([replica.answer(3, 3), replica.answer(1), replica.answer()].map(({ kind }) => kind)).toEqual([
      'contest',
      'wound',
      'blow',
    ])
  })

  test('damage that was rolled still lands on a foe who outlasts the fight', () => {
    replica.bring('scorpions', 1)
    turn('mice')
    swing('scorpions')
    replica.answer(6, 6)
    replica.roll(dealDamage, 'bramble', {}, 1)
    turn('none')
    replica.answer()
    expect(replica.health('scorpions')).toEqual([6])
  })

  test.each([
    ['ended the fight', () => turn('none')],
    ['undid the attack', (id) => replica.undo(id)],
  ])('a Dodge rolled apart, after the GM %s, wounds nobody', (_, end) => {
    replica.bring('scorpions', 1)
    turn('foes')
    const attacked = sting(['wren'])
    const wren = runAhead(replica.apart())
    end(attacked)
    wren.roll(dodge, 'wren', {}, 1, 1)
    expect([due(replica.meet(wren).journal), bookkeeping(replica, faces())]).toEqual([[], undefined])
  })

  test('foes sent off on one GM phone stay gone, though the other landed a blow on them', () => {
    replica.bring('scorpions', 2)
    swing('scorpions')
    replica.answer(6, 6)
    replica.roll(dealDamage, 'bramble', {}, 1)
    sting(['wren'])
    const other = runAhead(replica.apart())
    replica.play(sendOff(replica, 'scorpions'))
    other.answer()
    expect(due(replica.meet(other).journal)).toEqual([])
    replica.answer()
    expect(bands(journal).get('scorpions').standing).toBe(0)
  })

  test('a mouse who is removed is neither answered nor wounded', () => {
    replica.bring('scorpions', 1)
    sting(['wren'])
    replica.roll(dodge, 'wren', {}, 1, 1)
    replica.play(removeCharacter(journal, 'wren'))
    expect(due()).toEqual([])
  })
})

describe('a roll that was asked for', () => {
  const ASKS = {
    'wren check': () => call(['wren']),
    'wren oppose': () => replica.roll(challenge, 'tuck', { target: 'wren', stat: 'brawn' }, 3, 3),
  }
  const ENDS = {
    'the scene changes': () => scene(),
    'a night passes': () => night(),
    'she faints and is woken': () => [
      harm('wren', 10),
      replica.roll(brace, 'wren', {}),
      replica.play(wake(journal, 'wren')),
    ],
    'she goes away and comes back': () => {
      for (const away of [true, false]) replica.play(setAway(journal, { who: 'wren', away }))
      replica.play(catchUp(journal, 'wren'))
    },
  }
  const cases = Object.keys(ASKS).flatMap((ask) => Object.keys(ENDS).map((end) => [ask, end]))

  test.each(cases)('%s is no longer due when %s', (ask, end) => {
    ASKS[ask]()
    expect(due()).toEqual([ask])
    ENDS[end]()
    expect(due()).toEqual([])
  })

  test('a check called apart, of a mouse who had fainted, does not wait for her to wake', () => {
    const gm = runAhead(replica.apart())
    replica.fell('wren', 10)
    call(['wren'], gm)
    replica.meet(gm)
    minutes(3)
    expect([replica.condition('wren').fate, due()]).toEqual(['up', []])
  })

  test('a friend’s attack goes when the attacker dies, and damage when its target does', () => {
    swing('wren')
    replica.roll(attack, 'tuck', { target: 'bramble', weapon: 'Mallet' }, 5, 5)
    replica.roll(oppose, 'bramble', { stat: 'brawn' }, 1, 1)
    expect(due()).toEqual(['wren oppose', 'tuck damage'])
    replica.fell('bramble', 30)
    expect(due()).toEqual([])
    replica.play(recover(journal, 'bramble'))
    expect(due()).toEqual([])
  })

  test('the choice after a natural 12 ends with its scene', () => {
    replica.roll(check, 'wren', { stat: 'brawn' }, 6, 6)
    expect(due()).toEqual(['wren choice'])
    scene()
    expect(due()).toEqual([])
  })
})

describe('venom', () => {
  test('treatment ends the check, and a later bite does not bring it back', () => {
    poison('quill')
    scene()
    expect(due()).toEqual(['quill venom'])
    replica.roll(treat, 'sorrel', { target: 'quill' }, 3, 3)
    scene()
    poison('quill')
    expect(due()).toEqual([])
    scene()
    expect(due()).toEqual(['quill venom'])
  })

  test('of four checks that waited, the fourth is not asked after three failures', () => {
    poison('quill')
    for (let n = 0; n < 4; n++) scene()
    for (let n = 0; n < 3; n++) replica.roll(resist, 'quill', {}, 1, 1)
    expect([replica.condition('quill').venomFailures, due()]).toEqual([3, []])
  })

  test('failures rolled apart never come to more than three', () => {
    poison('quill')
    for (let n = 0; n < 4; n++) scene()
    const other = replica.apart()
    for (let n = 0; n < 3; n++) replica.roll(resist, 'quill', {}, 1, 1)
    other.roll(resist, 'quill', { of: 'scene4.quill' }, 1, 1)
    expect(replica.meet(other).condition('quill').venomFailures).toBe(3)
  })

  test('a mouse who is away is spared the scenes that he misses', () => {
    poison('quill')
    replica.play(setAway(journal, { who: 'quill', away: true }))
    scene()
    expect(due()).toEqual([])
  })

  test('the choice after a treatment ends when the venom does', () => {
    poison('quill')
    replica.roll(treat, 'wren', { target: 'quill', bonus: -6 }, 6, 6)
    expect(due()).toEqual(['wren choice'])
    for (const on of [false, true]) poison('quill', on)
    expect(due()).toEqual([])
  })
})

describe('an injury', () => {
  test('a dying mouse who is hit, and brought round before the roll, is awake at 1 HP', () => {
    replica.fell('wren', 14, 1)
    harm('wren', 8)
    replica.play(recover(journal, 'wren'))
    expect([replica.sheet('wren'), replica.condition('wren').fate, due()]).toEqual([
      'HP 1/10, Fatigue 3/3, Hero 1',
      'up',
      [],
    ])
  })

  test('a hit taken apart, after she was brought round, is rolled for at the HP that it really left', () => {
    replica.fell('wren', 14, 1)
    const wren = runAhead(replica.apart())
    replica.play(recover(journal, 'wren'))
    harm('wren', 2, wren)
    expect(replica.meet(wren).due('wren')).toMatchObject({ kind: 'brace', left: -1 })
  })

  test('the choice after a Revival ends when someone else brings her round', () => {
    replica.fell('wren', 20, 6)
    replica.roll(cast, 'sorrel', { what: 'revival', target: 'wren', bonus: -2 }, 6, 6)
    expect(due()).toEqual(['sorrel choice'])
    replica.play(recover(journal, 'wren'))
    replica.fell('wren', 4, 1)
    expect(due()).toEqual([])
  })

  test('no night passes while a death roll waits, but a roll to stay awake ends with the night', () => {
    harm('wren', 12)
    expect(passNight(journal).refused).toBe('someoneDying')
    replica.roll(brace, 'wren', {}, 6)
    harm('cinder', 7)
    night()
    expect(due()).toEqual(['wren rest', 'cinder rest'])
  })

  test('a death roll outlasts a night that passed apart, and the dying get no night’s healing', () => {
    const gm = runAhead(replica.apart())
    harm('wren', 14)
    harm('wren', 1, gm)
    night(gm)
    expect(due(replica.meet(gm).journal)).toEqual(['wren brace', 'wren brace', 'wren rest'])
    for (const die of [6, 1]) replica.roll(brace, 'wren', {}, die)
    expect([replica.condition('wren').fate, due()]).toEqual(['dying', []])
  })

  test('the roll goes once she is healed to 6 HP, and a later injury asks only for its own', () => {
    harm('wren', 8)
    replica.roll(mend, 'wren', { points: 3 })
    expect(due()).toEqual(['wren brace'])
    replica.roll(mend, 'wren', { points: 1 })
    expect(due()).toEqual([])
    harm('wren', 1)
    expect(everythingDue(journal).map(({ due }) => due.left)).toEqual([5])
  })

  test('a night’s healing that is not needed cannot be kept for the next wound', () => {
    harm('wren', 2)
    night()
    night()
    replica.roll(rest, 'wren', {}, 2)
    harm('wren', 2)
    expect(due()).toEqual([])
  })
})

test('a phone that starts from a checkpoint finds the same things due', () => {
  poison('quill')
  poison('tuck')
  scene()
  for (const on of [false, true]) poison('quill', on)
  harm('wren', 7)
  runAhead(replica)
  const restarted = Journal.resume(journal.checkpoint(2), () => journal.texts())
  expect(due(restarted)).toEqual(['wren brace', 'tuck venom'])
})
