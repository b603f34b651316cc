import { expect, test } from 'vitest'
import { boardOf } from '#core/rules/story/board.ts'
import { adventureOf } from '#core/rules/story/carrying.ts'
import { nextScene, sceneNow } from '#core/rules/story/scenes.ts'
import { missedParts } from '#core/rules/story/unsealing.ts'
import { readAdventure } from '#features/story/adventure/adventureFile.ts'
import { townShare } from '#games/town/rules/adventure.ts'
import { backgroundOf } from '#games/town/rules/backgrounds.ts'
import { toldTruths } from '#games/town/rules/depth.ts'
import { divinedDays } from '#games/town/rules/divining.ts'
import { threatDrafts } from '#games/town/rules/drafts.ts'
import { townEvents } from '#games/town/rules/events.ts'
import { fearsOf } from '#games/town/rules/fears.ts'
import { hasHappened } from '#games/town/rules/unleashing.ts'
import { Replica } from '../games/town/replica.ts'
import { golden } from './golden.ts'

const gm = new Replica()
const { journal, ledger } = gm
const { open, sealed } = JSON.parse(golden('town-story-0.4.0.json'))
journal.add(open)
ledger.add(sealed)

test('the prep that 0.4.0 stored, and the adventure file that it saved, are both read whole', () => {
  const file = String(golden('adventure-0.4.0.json'))
  const { format: _, version, game, pictures, ...saved } = JSON.parse(file)
  expect(saved.scenes.map(({ name }) => name)).toEqual(['Dusk', 'Dawn'])
  expect(readAdventure(file, { game: 'town', schema: townShare.schema }).adventure).toMatchObject(saved)
  expect(adventureOf(gm, townShare, { name: 'Millbrook', untitled: '' })).toMatchObject(saved)
})

test('what was played of it is read as it was', () => {
  expect([...journal.entries, ...ledger.entries].filter((entry) => !townEvents.read(entry))).toEqual([])
  expect([sceneNow(journal).text, nextScene(gm).name]).toEqual(['Someone is singing.', 'Dawn'])
  expect(boardOf(journal).filed).toMatchObject([
    [{ text: 'Who changed the rope?', state: 'answered' }, [{ text: 'The rope is new.', from: 'The well' }]],
  ])
  expect(fearsOf(journal, sceneNow(journal).place)).toMatchObject([
    { who: 'ann', said: 'It hummed my song.' },
  ])
  expect(hasHappened(gm, threatDrafts(ledger)[0])).toBe(true)
  expect(toldTruths(journal)).toMatchObject([{ level: 1, text: 'It was dug from below.' }])
  expect(divinedDays(gm)).toEqual([3])
  expect(backgroundOf(journal, 'ben')).toHaveLength(1)
  expect(missedParts(journal).map(({ part }) => part)).toEqual(['campaign', 'clue', 'handout', 'scene'])
})
