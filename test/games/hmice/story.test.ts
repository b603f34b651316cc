import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { pinsOf } from '#core/rules/story/map.ts'
import { preparedScenes } from '#core/rules/story/scenes.ts'
import { readAdventure, writeAdventure } from '#features/story/adventure/adventureFile.ts'
import { mentionedIn } from '#features/story/notes/mentions.ts'
import { oneShot } from '#games/hmice/content/oneShot.ts'
import { t } from '#games/hmice/messages.ts'
import { hmiceShare } from '#games/hmice/rules/adventure.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { writtenLore } from '#games/hmice/rules/lore.ts'
import { changeCard, strikeLore, writeLore } from '#games/hmice/rules/loreEditing.ts'
import { ABILITY_NAMES, namedChecks } from '#games/hmice/rules/namedChecks.ts'
import { retellPlace, unsealLore } from '#games/hmice/rules/revealing.ts'
import { subjectsOf } from '#games/hmice/rules/subjects.ts'
import { speak } from '../../support/messages.ts'
import { planFor } from './prep.ts'
import { journal, replica, resetMice } from './replica.ts'

afterEach(() => speak('en'))

const LANGUAGES = ['en', 'fr', 'es']
const checksIn = (text, own) =>
  namedChecks(text, own).map((call) =>
    [call.skill ?? call.stat, call.or?.skill ?? call.or?.stat, call.against].filter(Boolean).join(' '),
  )

describe('a check that the notes name', () => {
  test.each([
    ['Call Lookout. Then Lookout again.', ['lookout 9']],
    ['Acrobatics or Brawn against 11, or magic.', ['acrobatics brawn 11']],
    ['**stealth vs. 12**, then stealth vs 7', ['stealth 12', 'stealth 7']],
    ['un test de Portage ou de Bricolage', ['hauling tinkering 9']],
    ['Discretion contre 11 ; Astuce ou d’Érudition', ['stealth 11', 'cleverness learning 9']],
    ['Astucia y Curación contra 9', ['healing 9']],
    ['They are tracking him. Hauling. Or Climbing against the wall', ['hauling 9', 'climbing 9']],
    ['Brawn against 99, Brawny, constructor', []],
  ])('%s', (text, expected) => expect(checksIn(text)).toEqual(expected))

  test('may pair a skill with another stat, or be a skill that a player made up', () => {
    expect(
      namedChecks('Brawn + Stealth against 10; Wall climbing', [{ name: 'Wall climbing', stat: 'agility' }]),
    ).toEqual([
      { stat: 'brawn', skill: 'stealth', against: 10 },
      { stat: 'agility', skill: 'Wall climbing', against: 9 },
    ])
  })

  test.each(LANGUAGES)('goes by the name that the sheet has in %s', (language) => {
    speak(language)
    for (const [id, names] of Object.entries(ABILITY_NAMES))
      expect(names[LANGUAGES.indexOf(language)]).toBe(t.find(`stat-${id}`) ?? t.find(`skill-${id}`))
  })
})

test.each(LANGUAGES)(
  'The Wild Pumpkin in %s is a valid adventure, with the same buttons in each scene',
  (language) => {
    speak(language)
    const adventure = oneShot()
    const text = writeAdventure('hmice', { adventure, pictures: new Map() })
    expect(readAdventure(text, { game: 'hmice', schema: hmiceShare.schema }).adventure).toEqual(adventure)
    expect(
      adventure.scenes.map(({ notes, clues }) => [
        ...checksIn(notes),
        mentionedIn(notes, adventure.handouts).length,
        clues.length,
      ]),
    ).toEqual([
      ['hauling tinkering 9', 'tracking 9', 1, 1],
      ['lookout 9', 0, 1],
      ['hauling tinkering 9', 0, 0],
      [0, 2],
      ['stealth 11', 0, 1],
      [0, 0],
      ['acrobatics brawn 11', 'learning 9', 1, 1],
      ['hauling climbing 11', 'swimming tinkering 11', 'acrobatics lookout 11', 0, 0],
      [0, 0],
    ])
  },
)

test('a rite that two devices made longer than one could travels whole', () => {
  resetMice()
  const own = {
    creatures: [],
    places: [],
    lore: [],
    rites: [{ name: 'The pact', text: '', notes: 'Hush. '.repeat(900) }],
  }
  const adventure = { name: 'Long', campaign: '', scenes: [], clues: [], handouts: [], pins: [], own }
  const text = writeAdventure('hmice', { adventure, pictures: new Map() })
  const read = readAdventure(text, { game: 'hmice', schema: hmiceShare.schema })
  for (const action of planFor(replica, read.adventure).actions) replica.play(action)
  expect(writtenLore(replica.ledger)).toMatchObject(own.rites)
})

describe('a place', () => {
  beforeEach(() => {
    resetMice()
    for (const action of planFor(replica).actions) replica.play(action)
  })
  const page = (name) => writtenLore(replica.ledger).find((each) => each.name === name)
  const begin = (nth) => replica.play(startScene(replica, preparedScenes(replica.ledger)[nth]))
  const playersMap = () =>
    pinsOf({ journal }, subjectsOf({ journal })).map(({ name, x, y }) => `${name} ${x},${y}`)
  const openText = () => journal.entries.map(({ text }) => text).join()

  test('reaches the players’ map with its scene, by name and pin alone, and leaves with an undo', () => {
    expect(playersMap()).toEqual([])
    const siege = begin(5)
    expect(playersMap().sort()).toEqual([
      'The camp 58,60',
      'The door 58,82',
      'The eyes 82,56',
      'The lid 58,41',
    ])
    expect(openText()).not.toMatch(/slippery seeds|dead elm|Shrews/)
    replica.undo(siege)
    expect(playersMap()).toEqual([])
  })

  test('keeps its old name for the players until the GM gives them the new one, and can be struck out', () => {
    begin(1)
    const { id } = page('The vines')
    replica.play(writeLore(replica, id, { ...page('The vines'), name: 'The ambush' }))
    begin(2)
    expect(openText()).not.toContain('ambush')
    replica.play(retellPlace(replica, page('The ambush')))
    expect(playersMap()[0]).toBe('The ambush 80,18')
    replica.play(strikeLore(journal, page('The ambush')))
    expect(playersMap()).toEqual(['The camp 58,60'])
  })

  test('is unsealed with the notes if it was reached, and otherwise only with the scenes never played', () => {
    begin(1)
    const names = (chosen) => unsealLore(replica, chosen).map(({ open }) => open.event.said)
    expect(names(['notes'])).toEqual(['The pumpkin patch', 'The vines'])
    expect(names(['scene'])).toContain('The dead elm')
    expect(names(['creature', 'rite'])).not.toContain('The dead elm')
  })

  test('has no figures to change, as a creature has within bounds', () => {
    replica.play(changeCard(replica, page('Shrews').id, { hp: 5 }))
    expect(page('Shrews')).toMatchObject({ hp: 5, venom: true })
    expect(changeCard(replica, page('Shrews').id, { hp: 0 }).refused).toBe('badAmount')
    expect(changeCard(replica, page('The camp').id, { hp: 5 }).refused).toBe('badAmount')
  })
})
