import { afterEach, beforeEach, expect, test } from 'vitest'
import { MAX_NAME_LENGTH } from '#core/rules/input.ts'
import { t as gmWords } from '#games/town/content/gm/messages.ts'
import { t as whoAmI } from '#games/town/content/whoAmI/messages.ts'
import { answerBackground, backgroundOf, lacksBackground } from '#games/town/rules/backgrounds.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import { confide } from '#games/town/rules/confiding.ts'
import { give } from '#games/town/rules/creep.ts'
import { fearsOf } from '#games/town/rules/fears.ts'
import { dueForGm } from '#games/town/rules/gmDues.ts'
import { prepare } from '#games/town/rules/ledger.ts'
import { merge } from '#games/town/rules/merging.ts'
import { sceneOf } from '#games/town/rules/scene.ts'
import { knownThings, namerOf } from '#games/town/rules/things.ts'
import { speak } from '../../support/messages.ts'
import { journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)
afterEach(() => speak('en'))

const fears = (thing) => fearsOf(journal, thing).map(({ who, said }) => `${who}: ${said}`)
const answer = (who, question, name, said?) =>
  answerBackground(journal, { id: `by-${who}`, who, question, name, said })

test('what players typed as they gave creep stays on the thing, the latest first, through a merge and an undo', () => {
  replica.play(give(journal, { who: 'ann', thing: 'mill', said: ' It hums. ' }))
  replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  const confided = replica.play(confide(journal, { who: 'ben', thing: 'pike', points: 1, said: 'He knew.' }))
  expect([fears('mill'), fears('pike')]).toEqual([['ann: It hums.'], ['ben: He knew.']])
  replica.play(merge(replica, { thing: 'mill', into: 'pike' }))
  expect(fears('pike')).toEqual(['ben: He knew.', 'ann: It hums.'])
  replica.undo(confided)
  expect(fears('pike')).toEqual(['ann: It hums.'])
})

test('a recent gift from an earlier release is quoted too', () => {
  const { open } = give(journal, { who: 'ben', thing: 'mill', said: 'No birds.' })
  replica.play({ open: { ...open, facts: undefined } })
  replica.play(give(journal, { who: 'ann', thing: 'mill', said: 'It hums.' }))
  expect(fears('mill')).toEqual(['ann: It hums.', 'ben: No birds.'])
})

test('an answer to “Who am I?” adds a person outside the scene, or names one who is there', () => {
  replica.play(answer('ann', 'raised', ' Nana  Ruth'))
  replica.play(answer('ben', 'grandparent', 'nana ruth', 'The flood'))
  expect(knownThings(journal).map(({ name, kind }) => `${name}: ${kind}`)).toEqual([
    'The mill: place',
    'Mr. Pike: person',
    'Nana Ruth: person',
  ])
  expect([sceneOf(journal).length, namerOf(journal, 'by-ann')]).toEqual([2, 'ann'])
  expect(backgroundOf(journal, 'ben')).toEqual([
    { question: 'grandparent', person: 'by-ann', said: 'The flood' },
  ])
  replica.play(answer('ann', 'raised', 'Mr. Pike'))
  expect(backgroundOf(journal, 'ann')).toEqual([{ question: 'raised', person: 'pike', said: '' }])
})

test('a name that the ledger holds makes no difference to the player, and the GM is offered a merge', () => {
  const before = answer('ann', 'refuge', 'Coach Brandt')
  replica.play(prepare({ id: 'coach', name: 'Coach Brandt', kind: 'person' }))
  expect(answer('ann', 'refuge', 'Coach Brandt')).toEqual(before)
  replica.play(before)
  expect(dueForGm(replica)).toMatchObject({ kind: 'double', thing: { id: 'coach' }, into: { id: 'by-ann' } })
})

test('a blank answer is refused', () => {
  expect([answer('ann', 'raised', ' '), answer('ann', 'grandparent', 'Nana', ' ')]).toEqual([
    { refused: 'noName' },
    { refused: 'noWords' },
  ])
})

test('the questions are offered in a character’s first session, until one is answered', () => {
  replica.play(answer('ann', 'raised', 'Mr. Pike'))
  expect(['ann', 'ben'].map((who) => lacksBackground(journal, who))).toEqual([false, true])
  replica.play(startSession(journal))
  expect(lacksBackground(journal, 'ben')).toBe(false)
})

test.for(['en', 'fr', 'es'])(
  'in %s there are twelve suggestions of each sort, and each fits a name',
  (tag) => {
    speak(tag)
    const lists = [
      ...['person', 'place', 'item'].flatMap((kind) =>
        ['hp', 'sp'].map((track) => gmWords.all(`idea-${kind}-${track}`)),
      ),
      ...['raised', 'grandparent', 'refuge'].map((question) => whoAmI.all(`whoAmI-idea-${question}`)),
    ]
    expect(lists.map((list) => new Set(list).size)).toEqual(Array(9).fill(12))
    expect(lists.flat().filter((words) => words.length > MAX_NAME_LENGTH)).toEqual([])
  },
)
