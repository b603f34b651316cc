import { beforeEach, expect, test } from 'vitest'
import { editedText, editFacts } from '#core/rules/sealedNotes.ts'
import { awardFor, pay } from '#games/town/rules/awards.ts'
import { confide, whoConfidedIn } from '#games/town/rules/confiding.ts'
import { give } from '#games/town/rules/creep.ts'
import { bookkeeping, dueForGm } from '#games/town/rules/gmDues.ts'
import { lose } from '#games/town/rules/grief.ts'
import { interact } from '#games/town/rules/interacting.ts'
import { discard, noteOn, prepare, secretsOf, trueCreep, unrevealed } from '#games/town/rules/ledger.ts'
import { merge, notesLeftBehind } from '#games/town/rules/merging.ts'
import { ask, openRequests } from '#games/town/rules/requests.ts'
import { clearScene, sceneOf, setScene } from '#games/town/rules/scene.ts'
import { dutyOf, place } from '#games/town/rules/spending.ts'
import { editThing, knownThings, nameThing, removeThing } from '#games/town/rules/things.ts'
import { goodScene } from '#games/town/rules/ties.ts'
import { creepOf, tiesOf } from '#games/town/rules/town.ts'
import { unsealedPages, unsealLedger } from '#games/town/rules/unsealing.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(() => {
  openMillbrook()
  replica.play(nameThing({ id: 'stranger', name: 'The stranger', kind: 'person' }, 'ann'))
})

let runs = 0

function typeAtEnd(phone, thing, insert, field = 'note') {
  const note = noteOn(phone.ledger, thing, field)
  const text = editedText(phone.ledger, note)
  const edit = text.editFor({ index: text.toString().length, remove: 0, insert }, `run${++runs}`)
  phone.play({ sealed: { event: { kind: 'note', thing }, facts: editFacts(phone.ledger, note, edit) } })
}

const ids = (things) => things.map(({ id }) => id)
const unmask = (phone = replica) => phone.play(merge(phone, { thing: 'stranger', into: 'pike' }))

test.each([
  ['note', 'Limps.\n\nHas the key.'],
  ['alias', 'Limps. / Has the key.'],
])(
  'the %s typed apart on a thing that was merged away brings it back to be merged again',
  (field, joined) => {
    typeAtEnd(replica, 'stranger', 'Limps.', field)
    const other = replica.apart()
    unmask()
    expect(unrevealed(replica)).toEqual([])
    typeAtEnd(other, 'stranger', 'Has the key.', field)
    replica.meet(other)
    expect(ids(unrevealed(replica))).toEqual(['stranger'])
    expect(dueForGm(replica)).toMatchObject({
      kind: 'double',
      thing: { id: 'stranger' },
      into: { id: 'pike' },
    })
    unmask()
    expect([secretsOf(replica, 'pike')[field], unrevealed(replica), dueForGm(replica)]).toEqual([
      joined,
      [],
      undefined,
    ])
  },
)

test('a gift made apart to a thing that was merged away is offered for merging, whatever its name', () => {
  const other = replica.apart()
  unmask()
  other.play(give(other.journal, { who: 'ann', thing: 'stranger' }))
  expect(dueForGm(replica.meet(other))).toMatchObject({ thing: { id: 'stranger' }, into: { id: 'pike' } })
})

test('a player who removes their own thing does not take the GM’s note out of the ledger', () => {
  typeAtEnd(replica, 'stranger', 'Hid the body.')
  replica.play(removeThing(journal, 'stranger'))
  expect(ids(unrevealed(replica))).toEqual(['stranger'])
  const ended = replica.apart()
  for (const page of unsealLedger(ended)) ended.play(page)
  expect(unsealedPages(ended.journal).get('stranger').note).toBe('Hid the body.')

  const discarded = replica.play(discard(replica, 'stranger'))
  expect(unrevealed(replica)).toEqual([])
  replica.undo(discarded)
  expect([ids(unrevealed(replica)), secretsOf(replica, 'stranger').note]).toEqual([
    ['stranger'],
    'Hid the body.',
  ])
})

test('a prepared thing that is discarded comes back only with words that were typed apart', () => {
  replica.play(prepare({ id: 'cave', name: 'The cave', kind: 'place' }))
  typeAtEnd(replica, 'cave', 'Damp.')
  const other = replica.apart()
  replica.play(discard(replica, 'cave'))
  expect(unrevealed(replica)).toEqual([])
  typeAtEnd(other, 'cave', 'Bats.')
  expect(ids(unrevealed(replica.meet(other)))).toEqual(['cave'])
})

test('the players’ notes on a merged thing are shown again once they differ from what was carried over', () => {
  replica.play(merge(replica, { thing: 'stranger', into: 'pike' }, () => 'Tall.'))
  expect(notesLeftBehind(journal, 'pike', () => 'Tall.')).toEqual([])
  expect(ids(notesLeftBehind(journal, 'pike', () => 'Tall. Limps.'))).toEqual(['stranger'])
})

test.each([
  ['the same way', { thing: 'stranger', into: 'pike' }],
  ['opposite ways', { thing: 'pike', into: 'stranger' }],
])('two GM phones that merge one pair %s merge it once', (_, theirs) => {
  replica.play(give(journal, { who: 'ann', thing: 'stranger' }))
  replica.play(place(replica, 'stranger'))
  const other = replica.apart()
  unmask()
  other.play(merge(other, theirs))
  replica.meet(other)
  expect([ids(knownThings(journal)), unrevealed(replica)]).toEqual([['mill', 'pike'], []])
  expect([creepOf(journal, 'pike'), trueCreep(replica, 'pike')]).toEqual([1, 2])
})

test('nothing can be done to a thing that has been merged away or removed', () => {
  unmask()
  const [who, thing] = ['ann', 'stranger']
  const tried = [
    give(journal, { who, thing }),
    confide(journal, { who, thing, points: 1 }),
    goodScene(journal, { who, thing }, faces(2)),
    interact(journal, { id: 'touch', who, thing }, faces(1)),
    lose(journal, { thing, fate: 'dead' }),
    setScene(journal, { thing, inScene: true }),
    editThing(journal, { id: thing, name: 'Ned', kind: 'person' }),
    removeThing(journal, thing),
    place(replica, thing),
    merge(replica, { thing: 'mill', into: thing }),
  ]
  expect(tried.map(({ refused }) => refused)).toEqual(Array(10).fill('noSuchThing'))
})

test('a merge does not raise the dead', () => {
  replica.play(lose(journal, { thing: 'stranger', fate: 'dead' }))
  unmask()
  expect(knownThings(journal).map(({ id, fate }) => [id, fate])).toEqual([
    ['mill', undefined],
    ['stranger', 'dead'],
  ])
})

test('a merge does not leave ties on a place', () => {
  replica.play(goodScene(journal, { who: 'ann', thing: 'pike' }, faces(2)))
  replica.play(merge(replica, { thing: 'pike', into: 'mill' }))
  expect([ids(knownThings(journal)), tiesOf(journal, 'pike')]).toEqual([['pike', 'stranger'], 2])
})

test('a merge keeps a place in the scene, a confidence and a study that was paid', () => {
  replica.play(clearScene(journal))
  replica.play(setScene(journal, { thing: 'stranger', inScene: true }))
  replica.play(confide(journal, { who: 'ann', thing: 'stranger', points: 1 }))
  replica.play(pay(replica, { reason: 'studying', subject: 'stranger' }, 'grantXp'))
  unmask()
  expect(ids(sceneOf(journal))).toEqual(['pike'])
  expect(whoConfidedIn(journal, 'pike')).toEqual(['ann'])
  expect(dueForGm(replica)).toMatchObject({ kind: 'mark', person: { id: 'pike' } })
  expect(awardFor(replica, { reason: 'studying', subject: 'pike' })).toEqual({ refused: 'alreadyDone' })
})

test('a request and a 1, made apart on a thing that was merged away, go to the one that stayed', () => {
  replica.play(give(journal, { who: 'ann', thing: 'stranger' }))
  const other = replica.apart()
  unmask()
  other.play(ask(other.journal, { id: 'asked', who: 'ben', thing: 'stranger', asks: 'investigating' }))
  other.play(interact(other.journal, { id: 'touch', who: 'ben', thing: 'stranger' }, faces(1)))
  replica.meet(other)
  while (bookkeeping(replica)) replica.play(bookkeeping(replica))
  expect(openRequests(journal).map(({ thing }) => thing)).toEqual(['pike'])
  expect([trueCreep(replica, 'pike'), dutyOf(replica, 'pike')]).toEqual([2, 1])
})
