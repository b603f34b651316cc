import { beforeEach, expect, test } from 'vitest'
import { askQuestion, boardOf, fileClue, setQuestion } from '#core/rules/story/board.ts'
import { addClue, cluesOf, foundClues, giveClue, moveClue, nextClue } from '#core/rules/story/clues.ts'
import { movePin, pinsOf } from '#core/rules/story/map.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import {
  castOf,
  moveScene,
  moveToSession,
  nextScene,
  preparedScene,
  preparedScenes,
  sceneFact,
  sceneNow,
  setCast,
} from '#core/rules/story/scenes.ts'
import { subjectWithId } from '#core/rules/story/subjects.ts'
import { missedParts, unsealStory } from '#core/rules/story/unsealing.ts'
import { mentionedIn } from '#features/story/notes/mentions.ts'
import { give } from '#games/town/rules/creep.ts'
import { prepare, reveal } from '#games/town/rules/ledger.ts'
import { xpOf } from '#games/town/rules/levels.ts'
import { merge } from '#games/town/rules/merging.ts'
import { answer, ask, openRequests } from '#games/town/rules/requests.ts'
import { sceneOf } from '#games/town/rules/scene.ts'
import { meetParts, openScene, subjectsOf } from '#games/town/rules/story.ts'
import { knownThings, nameThing } from '#games/town/rules/things.ts'
import { journal, millbrook, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const names = (all) => all.map(({ name }) => name)
const subject = (id, view = replica) => subjectWithId(subjectsOf(view), id)

function write(id, order, more = {}, on = replica) {
  on.play(changePrep(sceneFact({ id, name: id, text: '', notes: '', cast: [], session: 1, order, ...more })))
}

function begin(id, on = replica) {
  const scene = preparedScene(on.ledger, id)
  on.play(meetParts(on, scene))
  return on.play(openScene(on, scene))
}

function writeTheWell(on = replica, notes = 'The rope is new.') {
  on.play(prepare({ id: 'well', name: 'The well', kind: 'place' }))
  on.play(prepare({ id: 'girl', name: 'The wet girl', kind: 'person' }))
  const cast = ['girl', 'pike'].map((id) => ({ id, name: id, count: 1 }))
  write('dusk', 1, { text: 'Someone is singing.', notes, place: 'well', cast }, on)
}

test('a scene brings on its place and cast in place of what was there, and shows its words', () => {
  writeTheWell()
  begin('dusk')
  expect(sceneNow(journal)).toEqual({
    id: '1',
    scene: 1,
    name: 'dusk',
    text: 'Someone is singing.',
    place: 'well',
  })
  expect(names(sceneOf(journal)).sort()).toEqual(['Mr. Pike', 'The well', 'The wet girl'])
  expect(openScene(replica, preparedScene(replica.ledger, 'dusk'))).toEqual({ refused: 'alreadyDone' })
})

test('undoing a scene puts the old one back, and leaves known what the players have met', () => {
  writeTheWell()
  const begun = begin('dusk')
  replica.play(give(journal, { who: 'ann', thing: 'well' }))
  replica.undo(begun)
  expect(names(sceneOf(journal))).toEqual(['Mr. Pike', 'The mill'])
  expect(names(knownThings(journal)).sort()).toEqual(['Mr. Pike', 'The mill', 'The well', 'The wet girl'])
  expect(nextScene(replica).id).toBe('dusk')
})

test('the open journal is the same whatever a scene’s notes, clues and later scenes say', () => {
  const [one, other] = [millbrook(), millbrook()]
  writeTheWell(one)
  writeTheWell(other, 'She is the mayor’s sister.')
  write('midnight', 2, { text: 'It climbs.' }, other)
  other.play(addClue(other.ledger, 'rope', 'well', 'Teeth marks.'))
  other.play(prepare({ id: 'crypt', name: 'The crypt', kind: 'place' }))
  other.play(movePin(subject('crypt', other), { x: 50, y: 50 }))
  const seen = (on) => {
    begin('dusk', on)
    const places = subjectsOf({ journal: on.journal }).filter(({ kind }) => kind === 'place')
    return [
      on.journal.entries.map(({ at, key, facts }) => [at, key, facts]),
      pinsOf({ journal: on.journal }, places),
    ]
  }
  expect(seen(other)).toEqual(seen(one))
})

test('scenes are ordered by session, and two devices’ moves and casting both count', () => {
  for (const [order, id] of ['a', 'b', 'c', 'd'].entries()) write(id, order + 1)
  const laptop = replica.apart()
  replica.play(moveScene(replica.ledger, preparedScene(replica.ledger, 'd'), -1))
  replica.play(setCast('a', 'mill', 1))
  laptop.play(moveToSession(laptop.ledger, 'a', 2))
  laptop.play(setCast('a', 'pike', 1))
  replica.meet(laptop)
  expect(names(preparedScenes(laptop.ledger))).toEqual(['b', 'd', 'c', 'a'])
  expect(names(castOf(laptop.ledger, preparedScene(laptop.ledger, 'a'), subjectsOf(laptop))).sort()).toEqual([
    'Mr. Pike',
    'The mill',
  ])
  expect(moveScene(replica.ledger, preparedScene(replica.ledger, 'b'), -1)).toEqual({
    refused: 'outOfBounds',
  })
})

test('a request is answered with the next clue and its XP in one entry, which an undo takes back', () => {
  replica.play(addClue(replica.ledger, 'flour', 'mill', 'The flour is wet.'))
  replica.play(addClue(replica.ledger, 'wheel', 'mill', 'The wheel turns backwards.'))
  replica.play(moveClue(replica.ledger, subject('mill'), 'wheel', -1))
  replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  replica.play(ask(journal, { id: 'r', who: 'ann', thing: 'mill', asks: 'investigating' }))
  const answered = replica.play(
    answer(replica, openRequests(journal)[0], 'grantXp', nextClue(replica, subject('mill'))),
  )
  expect(foundClues(journal)).toEqual([{ id: 'wheel', text: 'The wheel turns backwards.', from: 'The mill' }])
  expect([xpOf(journal), nextClue(replica, subject('mill')).id]).toEqual([50, 'flour'])
  replica.undo(answered)
  expect([xpOf(journal), foundClues(journal), nextClue(replica, subject('mill')).id]).toEqual([
    0,
    [],
    'wheel',
  ])
})

test('a clue that two devices give is found once', () => {
  const clue = { id: 'flour', text: 'The flour is wet.' }
  const laptop = replica.apart()
  for (const each of [replica, laptop]) each.play(giveClue(each.journal, clue))
  expect(foundClues(replica.meet(laptop).journal)).toEqual([clue])
  expect(giveClue(journal, clue)).toEqual({ refused: 'alreadyDone' })
})

test('clues and scenes follow a thing into the one that it is merged with', () => {
  replica.play(prepare({ id: 'old', name: 'Old mill', kind: 'place' }))
  replica.play(addClue(replica.ledger, 'flour', 'old', 'The flour is wet.'))
  write('dusk', 1, { place: 'old' })
  replica.play(merge(replica, { thing: 'old', into: 'mill' }))
  expect(cluesOf(replica.ledger, subject('mill')).map(({ id }) => id)).toEqual(['flour'])
  begin('dusk')
  expect([sceneNow(journal).place, names(sceneOf(journal))]).toEqual(['mill', ['The mill']])
})

test('a clue is loose again when its question is taken down, and back under it when that is undone', () => {
  replica.play(giveClue(journal, { id: 'flour', text: 'The flour is wet.' }))
  replica.play(askQuestion(journal, 'q', ' Who runs the mill? '))
  expect(askQuestion(journal, 'again', 'who runs the mill?')).toEqual({ refused: 'alreadyDone' })
  replica.play(fileClue(journal, 'flour', 'q'))
  const counts = () => [
    boardOf(journal).loose.length,
    boardOf(journal).filed.map(([, clues]) => clues.length),
  ]
  expect(counts()).toEqual([0, [1]])
  const removed = replica.play(setQuestion(boardOf(journal).filed[0][0], 'removed'))
  expect(counts()).toEqual([1, []])
  replica.undo(removed)
  expect(counts()).toEqual([0, [1]])
})

test('a place’s pin goes public with it, and no two unplaced pins share a spot', () => {
  replica.play(prepare({ id: 'well', name: 'The well', kind: 'place' }))
  replica.play(movePin(subject('well'), { x: -5, y: 40.4 }))
  const pins = () =>
    pinsOf(
      { journal },
      subjectsOf({ journal }).filter(({ kind }) => kind === 'place'),
    )
  expect(names(pins())).toEqual(['The mill'])
  replica.play(reveal(replica, 'well'))
  expect(pins()[0]).toMatchObject({ name: 'The well', x: 8, y: 40 })
  for (let n = 0; n < 30; n++) replica.play(nameThing({ id: `p${n}`, name: `Place ${n}`, kind: 'place' }))
  expect([pins().length, new Set(pins().map(({ x, y }) => `${x} ${y}`)).size]).toEqual([18, 18])
})

test('the finale opens what was missed, without a scene’s notes', () => {
  writeTheWell()
  replica.play(addClue(replica.ledger, 'flour', 'mill', 'The flour is wet.'))
  replica.play(addClue(replica.ledger, 'wheel', 'mill', 'The wheel turns backwards.'))
  replica.play(giveClue(journal, nextClue(replica, subject('mill'))))
  for (const page of unsealStory(replica, true)) replica.play(page)
  expect(missedParts(journal).map(({ part, text }) => [part, text])).toEqual([
    ['clue', 'The wheel turns backwards.'],
    ['scene', 'Someone is singing.'],
  ])
  expect(JSON.stringify(journal.texts())).not.toContain('The rope is new')
})

test('a note names things as whole words, in any case, and the longest name wins', () => {
  const things = ['Ann', 'The mill', 'The mill pond', 'Pell’s (old) shop', 'Jo'].map((name) => ({ name }))
  expect(
    names(mentionedIn("Hannah runs from THE MILL POND to pell's (old) shop. Jo waits.", things)),
  ).toEqual(['The mill pond', 'Pell’s (old) shop'])
})
