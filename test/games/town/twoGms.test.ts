import { beforeEach, expect, test } from 'vitest'
import { undo } from '#core/journal/action.ts'
import { awardFor, heldXp, pay, releaseXp } from '#games/town/rules/awards.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { give } from '#games/town/rules/creep.ts'
import { bookkeeping } from '#games/town/rules/gmDues.ts'
import { xpOf } from '#games/town/rules/levels.ts'
import { merge } from '#games/town/rules/merging.ts'
import { answer, ask, openRequests, teach } from '#games/town/rules/requests.ts'
import { writeRitual } from '#games/town/rules/rituals.ts'
import { seeded } from '../../support/random.ts'
import { journal, openMillbrook, replica } from './replica.ts'

// Two of the GM's phones pay XP while they are apart.

beforeEach(openMillbrook)

const FEATS = {
  sighting: { reason: 'sighting', subject: 'mill', dice: 2 },
  studying: { reason: 'studying', subject: 'mill' },
  investigating: { reason: 'investigating', subject: 'mill' },
  ritual: { reason: 'ritual', subject: 'mill' },
  surviving: { reason: 'surviving' },
}

function doBookkeeping(gm = replica) {
  while (bookkeeping(gm)) gm.play(bookkeeping(gm))
}

/** They meet, each does its bookkeeping before it hears of the other's, and they meet again. */
function reunite(other) {
  replica.meet(other)
  for (const gm of [replica, other]) doBookkeeping(gm)
  replica.meet(other)
  expect(bookkeeping(replica)).toBeUndefined()
  expect(replica.ledger.pool('xp:held')).toBe(heldXp(replica))
  return { xp: xpOf(journal), held: heldXp(replica) }
}

const feed = (gm = replica, thing = 'mill') => gm.play(give(gm.journal, { who: 'ann', thing }))
const hold = (gm, xp) => gm.play(pay(gm, { reason: 'other', xp }, 'holdXp'))
const grant = (gm, reason) => gm.play(pay(gm, FEATS[reason], 'grantXp'))

function asked(asks, id = 'request') {
  const request = { id, who: 'ann', thing: 'mill', asks }
  replica.play(ask(journal, request))
  return request
}

const WAYS = {
  grants: grant,
  holds: (gm, reason) => gm.play(pay(gm, FEATS[reason], 'holdXp')),
  'holds and releases'(gm, reason) {
    WAYS.holds(gm, reason)
    gm.play(releaseXp(gm))
  },
}
const ANSWERS = {
  'answers with a grant': (gm, _, request) => gm.play(answer(gm, request, 'grantXp')),
  'answers with a hold': (gm, _, request) => gm.play(answer(gm, request, 'holdXp')),
}

const pairsOf = (ways) => Object.keys(ways).flatMap((one) => Object.keys(ways).map((other) => [one, other]))

test.each(
  [
    ['sighting', 200, WAYS],
    ['surviving', 300, WAYS],
    ['ritual', 300, WAYS],
    ['studying', 100, { ...WAYS, ...ANSWERS }],
    ['investigating', 150, { ...WAYS, ...ANSWERS }],
  ].flatMap(([reason, xp, ways]) => pairsOf(ways).map((pair) => [reason, xp, ...pair])),
)('%s pays %i once when one phone %s and the other %s', (reason, xp, first, second) => {
  for (let creep = 0; creep < 3; creep++) feed()
  replica.play(takeHarm(journal, { who: 'ben', track: 'hp', points: 3 }))
  const request = asked(reason === 'studying' ? reason : 'investigating')
  const other = replica.apart()
  const ways = { ...WAYS, ...ANSWERS }
  ways[first](replica, reason, request)
  ways[second](other, reason, request)
  // Of two answers to one study, the first stands.
  const bothAnswer = reason === 'studying' && first in ANSWERS && second in ANSWERS
  const told = /grant|release/.test(bothAnswer ? first : first + second)
  expect(reunite(other)).toEqual(told ? { xp, held: 0 } : { xp: 0, held: xp })
  if (reason !== 'ritual') expect(awardFor(replica, FEATS[reason]).refused).toMatch(/alreadyDone|nothingDue/)
})

test.each(pairsOf(ANSWERS))(
  'one phone %s, the other %s, and undoing the answer takes back all its XP',
  (first, second) => {
    for (let creep = 0; creep < 3; creep++) feed()
    const request = asked('investigating')
    const other = replica.apart()
    ANSWERS[first](replica, 'investigating', request)
    ANSWERS[second](other, 'investigating', request)
    reunite(other)
    replica.undo(
      journal.entries.find(({ event, status }) => event.kind === 'answer' && status === 'counted').id,
    )
    expect(reunite(other)).toEqual({ xp: 0, held: 0 })
    expect(openRequests(journal)).toHaveLength(1)
  },
)

test('both release 200 held XP, and the group has 200 as soon as they meet', () => {
  hold(replica, 200)
  const other = replica.apart()
  for (const gm of [replica, other]) gm.play(releaseXp(gm))
  replica.meet(other)
  expect([xpOf(journal), heldXp(replica)]).toEqual([200, 0])
  expect(reunite(other)).toEqual({ xp: 200, held: 0 })
})

test('of releases of 200 and 250, the first counts and the other 50 are still held', () => {
  hold(replica, 200)
  const other = replica.apart()
  hold(other, 50)
  for (const gm of [replica, other]) gm.play(releaseXp(gm))
  expect(reunite(other)).toEqual({ xp: 200, held: 50 })
})

test('one grants for 2 creep and the other for 3: the group has 150, and the next creep pays 50', () => {
  feed()
  feed()
  const other = replica.apart()
  feed(other)
  for (const gm of [replica, other]) grant(gm, 'investigating')
  expect(reunite(other)).toEqual({ xp: 150, held: 0 })
  feed()
  expect(awardFor(replica, FEATS.investigating).xp).toBe(50)
})

test('a grant that was said aloud is paid, though the other phone answered first with no XP', () => {
  const request = asked('studying')
  const other = replica.apart()
  replica.play(answer(replica, request))
  other.play(answer(other, request, 'grantXp'))
  expect(reunite(other)).toEqual({ xp: 100, held: 0 })
})

test('two rituals that are taught apart from one thing both pay', () => {
  feed()
  for (const id of ['door', 'bell']) replica.play(writeRitual({ id, name: id, effect: '' }))
  const other = replica.apart()
  for (const [gm, written] of [
    [replica, 'door'],
    [other, 'bell'],
  ]) {
    const request = { id: `for ${written}`, who: 'ann', thing: 'mill', asks: 'ritual' }
    gm.play(ask(gm.journal, request))
    gm.play(teach(gm, request, { written }, 'grantXp'))
  }
  expect(reunite(other)).toEqual({ xp: 200, held: 0 })
})

test('the open journal is the same after a double grant, whether or not other XP is held', () => {
  const told = (holding) => {
    openMillbrook()
    feed()
    if (holding) hold(replica, 500)
    const request = asked('investigating')
    const other = replica.apart()
    replica.play(answer(replica, request, 'grantXp'))
    grant(other, 'investigating')
    reunite(other)
    return journal.entries.map(({ key, moves, facts, event }) => [key, moves, facts, event.kind, event.xp])
  }
  expect(told(true)).toEqual(told(false))
  expect(told(true).at(-1).slice(3)).toEqual(['recountXp', -50])
})

test('undoing an award that both phones granted takes it back whole, and it is on offer again', () => {
  feed()
  const request = asked('investigating')
  const other = replica.apart()
  const first = replica.play(answer(replica, request, 'grantXp'))
  other.play(answer(other, request, 'grantXp'))
  reunite(other)
  replica.undo(first)
  replica.play(answer(replica, request))
  doBookkeeping()
  expect([xpOf(journal), heldXp(replica), awardFor(replica, FEATS.investigating).xp]).toEqual([0, 0, 50])
})

test('undoing a hold that was released takes the XP back, and a later hold stays held', () => {
  const held = hold(replica, 200)
  replica.play(releaseXp(replica))
  replica.undo(held)
  doBookkeeping()
  expect([xpOf(journal), replica.ledger.pool('xp:held')]).toEqual([0, 0])
  hold(replica, 300)
  doBookkeeping()
  expect([xpOf(journal), heldXp(replica)]).toEqual([0, 300])
})

test('undoing the first of two investigations puts its XP back on offer, once', () => {
  feed()
  feed()
  const first = grant(replica, 'investigating')
  feed()
  grant(replica, 'investigating')
  replica.undo(first)
  grant(replica, 'investigating')
  expect([xpOf(journal), bookkeeping(replica), awardFor(replica, FEATS.investigating)]).toEqual([
    150,
    undefined,
    { refused: 'nothingDue' },
  ])
})

test('creep that both phones paid for earns nothing more after a merge, and new creep does', () => {
  feed()
  const other = replica.apart()
  for (const gm of [replica, other]) grant(gm, 'investigating')
  reunite(other)
  feed(replica, 'pike')
  replica.play(merge(replica, { thing: 'mill', into: 'pike' }))
  expect(awardFor(replica, { reason: 'investigating', subject: 'pike' }).xp).toBe(50)
})

test('both correct the XP to 800, and it is 800', () => {
  const other = replica.apart()
  for (const gm of [replica, other]) gm.play(correct(gm, { account: 'xp', to: 800, reason: 'From paper' }))
  expect(reunite(other)).toEqual({ xp: 800, held: 0 })
})

test('undoing the release that was a duplicate does not hold the XP again', () => {
  hold(replica, 200)
  const other = replica.apart()
  feed(other)
  const duplicate = other.play(releaseXp(other))
  hold(replica, 50)
  replica.play(releaseXp(replica))
  reunite(other)
  replica.undo(duplicate)
  expect(reunite(other)).toEqual({ xp: 250, held: 0 })
})

test('whatever two phones pay, hold, release and undo, paying the rest comes to just what was earned', () => {
  const reasons = ['sighting', 'studying', 'investigating', 'surviving']
  for (let seed = 0; seed < 150; seed++) {
    const random = seeded(seed)
    openMillbrook()
    const phones = [replica, replica.apart()]
    const paid = []
    let [creep, harm] = [0, 0]
    for (let step = 0; step < 30; step++) {
      const gm = random.pick(phones)
      const payment = random.pick(['grantXp', 'holdXp'])
      const attempt = (result) => !result.refused && gm.play(result)
      const request = {
        id: `request${step}`,
        who: 'ann',
        thing: 'mill',
        asks: random.pick(reasons.slice(1, 3)),
      }
      const [open] = openRequests(gm.journal)
      random.pick([
        () => attempt(give(gm.journal, { who: 'ann', thing: 'mill' })) && creep++,
        () => harm < 4 && attempt(takeHarm(gm.journal, { who: 'ben', track: 'hp', points: 1 })) && harm++,
        () => paid.push(attempt(pay(gm, FEATS[random.pick(reasons)], payment))),
        () => paid.push(attempt(pay(gm, FEATS[random.pick(reasons)], payment))),
        () => (open ? paid.push(attempt(answer(gm, open, payment))) : attempt(ask(gm.journal, request))),
        () => paid.push(attempt(releaseXp(gm))),
        () => attempt(undo(random.pick(paid) || '', gm.journal, gm.ledger)),
        () => random.chance(0.5) && replica.meet(phones[1]),
        () => doBookkeeping(gm),
      ])()
    }
    replica.meet(phones[1])
    doBookkeeping()
    for (const reason of reasons) if (!awardFor(replica, FEATS[reason]).refused) grant(replica, reason)
    const { xp, held } = reunite(phones[1])
    expect(xp + held, `seed ${seed}`).toBe(300 + 50 * creep + 100 * harm)
  }
})
