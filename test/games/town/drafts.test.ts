import { beforeEach, expect, test } from 'vitest'
import { changeNote } from '#core/rules/sealedNotes.ts'
import { nextClue } from '#core/rules/story/clues.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { planUndo } from '#core/rules/undoPlan.ts'
import { awardFor, pay, unpaidFeats } from '#games/town/rules/awards.ts'
import { morning } from '#games/town/rules/calendar.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { announceStanding, creatureStats } from '#games/town/rules/creatures.ts'
import { saveDue } from '#games/town/rules/creepyEvents.ts'
import { divine, divinedDays } from '#games/town/rules/divining.ts'
import {
  addDraft,
  changeDraft,
  draftFact,
  draftNote,
  draftsOn,
  removeDraft,
  threatDrafts,
} from '#games/town/rules/drafts.ts'
import { dueForGm, waveOff } from '#games/town/rules/gmDues.ts'
import { prepare, trueCreep } from '#games/town/rules/ledger.ts'
import { merge } from '#games/town/rules/merging.ts'
import { showRemains } from '#games/town/rules/remains.ts'
import { sceneOf } from '#games/town/rules/scene.ts'
import { knownThings } from '#games/town/rules/things.ts'
import { UNDO_RULES } from '#games/town/rules/undoing.ts'
import { readyDrafts, shortfallOf, unleash } from '#games/town/rules/unleashing.ts'
import { unsealedDrafts, unsealLedger } from '#games/town/rules/unsealing.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const WHEEL = {
  id: 'wheel',
  of: 'mill',
  kind: 'event',
  name: 'The wheel turns',
  text: 'It runs against the current.',
  dice: 2,
  harms: 'sp',
  remains: 'A wet shoe',
  remainsClue: 'It is a child’s, from 1961.',
}
const MILLER = { ...WHEEL, id: 'miller', kind: 'hd', name: 'The miller', dice: 1, harms: 'hp' }

const write = (draft) => replica.play(changePrep(draftFact(draft)))
const hold = (to, thing = 'mill') =>
  replica.play(correct(replica, { account: `creep:${thing}`, to, reason: 'Test' }))
const ready = () => readyDrafts(replica).map(({ id }) => id)
function happen(draft, ...dice) {
  write(draft)
  hold(2)
  return replica.play(unleash(replica, { id: 'it', draft }, faces(...dice)))
}

test('a draft lights up when its thing can pay: 1 creep a die for an event, and 2 for a creature', () => {
  write(WHEEL)
  write({ ...MILLER, dice: 2 })
  hold(1)
  expect([ready(), threatDrafts(replica.ledger).map((draft) => shortfallOf(replica, draft))]).toEqual([
    [],
    [1, 3],
  ])
  expect(unleash(replica, { id: 'it', draft: WHEEL }, faces())).toEqual({ refused: 'notEnoughCreep' })
  hold(3)
  expect(ready()).toEqual(['wheel'])
  hold(4)
  expect(ready()).toEqual(['wheel', 'miller'])
})

test('a draft is typed in place, cannot be unleashed with no name, and comes back if its removal is undone', () => {
  hold(2)
  replica.play(addDraft(replica, { id: 'new', of: 'mill' }))
  expect(ready()).toEqual([])
  replica.play(
    changePrep(...changeNote(replica.ledger, draftNote(replica.ledger, 'new', 'name'), 'The moth')),
  )
  replica.play(changeDraft('new', { kind: 'hd' }))
  expect(readyDrafts(replica)).toMatchObject([{ name: 'The moth', kind: 'hd', harms: 'hp', dice: 1 }])
  expect(changeDraft('new', { dice: 25 })).toEqual({ refused: 'badAmount' })
  const removal = replica.play(removeDraft(threatDrafts(replica.ledger)[0]))
  expect(ready()).toEqual([])
  replica.undo(removal)
  expect(ready()).toEqual(['new'])
})

test('an unleashed event tells the players its words and its total, and nothing else', () => {
  const unleashed = happen(WHEEL, 3, 4)
  expect(saveDue(journal, 'ann')).toMatchObject({
    points: 7,
    said: 'The wheel turns',
    text: 'It runs against the current.',
  })
  expect(journal.entry(unleashed).text).not.toMatch(/"wheel"|mill|shoe|1961/)
  expect(trueCreep(replica, 'mill')).toBe(0)
  hold(2)
  expect(unleash(replica, { id: 'again', draft: WHEEL }, faces(1, 1))).toEqual({ refused: 'alreadyDone' })
})

test('an undone draft is ready again, and leaves nothing', () => {
  replica.undo(happen(WHEEL, 3, 4))
  expect([ready(), dueForGm(replica), showRemains(replica, WHEEL)]).toEqual([
    ['wheel'],
    undefined,
    { refused: 'nothingDue' },
  ])
})

test('a draft follows its thing through a merge, secret or open', () => {
  replica.play(prepare({ id: 'ruin', name: 'The ruin', kind: 'place' }))
  write({ ...WHEEL, of: 'ruin' })
  replica.play(merge(replica, { thing: 'ruin', into: 'mill' }))
  replica.play(merge(replica, { thing: 'mill', into: 'pike' }))
  hold(2, 'pike')
  expect([draftsOn(replica, 'pike').length, ready()]).toEqual([1, ['wheel']])
})

test('remains enter the scene only when the GM shows them, with their clue still sealed', () => {
  happen(WHEEL, 3, 4)
  expect([dueForGm(replica).kind, knownThings(journal).length]).toEqual(['remains', 2])
  replica.play(waveOff(dueForGm(replica).key))
  expect(dueForGm(replica)).toBeUndefined()
  const shown = replica.play(showRemains(replica, WHEEL))
  const [shoe] = sceneOf(journal)
  expect([shoe.name, shoe.kind, nextClue(replica, shoe).text]).toEqual([
    'A wet shoe',
    'item',
    'It is a child’s, from 1961.',
  ])
  expect(journal.entry(shown).text).not.toContain('1961')
  expect(showRemains(replica, WHEEL)).toEqual({ refused: 'nothingDue' })
})

test('a creature leaves remains only once it has gone', () => {
  happen(MILLER, 5)
  expect(showRemains(replica, MILLER)).toEqual({ refused: 'nothingDue' })
  const gone = replica.play(announceStanding(replica, { creature: 'it', standing: 0 }))
  expect(dueForGm(replica).kind).toBe('remains')
  replica.undo(gone)
  expect(dueForGm(replica)).toBeUndefined()
})

test.for([
  ['wheel', 'it'],
  ['it', 'wheel'],
])('remains and what left them pay for one study: %s, and not %s', ([first, second]) => {
  happen(WHEEL, 3, 4)
  replica.play(showRemains(replica, WHEEL))
  expect(unpaidFeats(replica, 'studying')).toEqual([])
  replica.play(pay(replica, { reason: 'studying', subject: first }, 'grantXp'))
  expect([journal.pool('xp'), awardFor(replica, { reason: 'studying', subject: second })]).toEqual([
    100,
    { refused: 'alreadyDone' },
  ])
})

test('remains that two phones show are one thing, and an undo of the event warns that it stays', () => {
  const unleashed = happen(WHEEL, 3, 4)
  const other = replica.apart()
  const shown = replica.play(showRemains(replica, WHEEL))
  const plan = planUndo(unleashed, journal, replica.ledger, { ...UNDO_RULES, states: () => [] })
  expect([plan.goesWith, plan.stays.map(({ id }) => id)]).toEqual([[], [shown]])
  other.play(showRemains(other, WHEEL))
  replica.meet(other)
  expect(knownThings(journal).map(({ name }) => name)).toEqual(['The mill', 'Mr. Pike', 'A wet shoe'])
})

test('on a divined day the GM is told once, and a horde can come anywhere', () => {
  write(MILLER)
  hold(4)
  const horde = () => unleash(replica, { id: 'it', draft: MILLER, copies: 3 }, faces(5))
  const open = journal.size
  replica.play(divine(replica, { day: 2, on: true }))
  expect([journal.size, horde(), dueForGm(replica)]).toEqual([open, { refused: 'noLair' }, undefined])
  replica.play(morning(journal))
  expect(dueForGm(replica).kind).toBe('divined')
  replica.play(waveOff(dueForGm(replica).key))
  replica.play(horde())
  expect([creatureStats(replica).get('it').copies, trueCreep(replica, 'mill'), dueForGm(replica)]).toEqual([
    3,
    0,
    undefined,
  ])
  replica.play(morning(journal))
  expect([divinedDays(replica), divine(replica, { day: 2, on: true })]).toEqual([
    [],
    { refused: 'badAmount' },
  ])
})

test('the finale has the drafts that never happened', () => {
  write(MILLER)
  happen(WHEEL, 3, 4)
  for (const page of unsealLedger(replica)) replica.play(page)
  expect([...unsealedDrafts(journal).values()].map(({ name }) => name)).toEqual(['The miller'])
})
