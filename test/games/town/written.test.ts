import * as v from 'valibot'
import { afterAll, describe, expect, test } from 'vitest'
import { nameKey } from '#core/rules/input.ts'
import { Adventure } from '#core/rules/story/adventure.ts'
import { mentionedIn } from '#features/story/notes/mentions.ts'
import { about, writtenTown } from '#games/town/content/written/index.ts'
import { ITEMS, PEOPLE, PLACES } from '#games/town/content/written/tables.ts'
import { TownParts } from '#games/town/rules/adventure.ts'
import { speak } from '../../support/messages.ts'

afterAll(() => speak('en'))

const namesOf = (parts) => parts.map(({ name }) => name)
const onStage = ({ place, cast }) => [place, ...namesOf(cast)]
const mentions = (text, name) => mentionedIn(text, [{ name }]).length > 0

describe.each([
  ['en', 'Fetchwell', /(physical|mental|social) test/g],
  ['fr', 'Valrendu', /test (physique|mental|social)/g],
  ['es', 'Valdevuelta', /prueba (física|mental|social)/g],
])('the written town in %s', (language, name, calledTest) => {
  speak(language)
  const [town, pitch] = [writtenTown(), about()]
  const { things, truths, drafts, rituals } = town.own
  const ofKind = (kind) => namesOf(things.filter((thing) => thing.kind === kind))

  test('is an adventure that loses nothing in being read', () => {
    expect({ ...v.parse(Adventure, town), own: v.parse(TownParts, town.own) }).toEqual(town)
    expect([town.name, pitch.includes(name)]).toEqual([name, true])
  })

  test('has three sessions, and no message or argument is missing', () => {
    expect(['person', 'place', 'item'].map((kind) => ofKind(kind).length)).toEqual([12, 8, 4])
    expect(town.scenes.map(({ session }) => session).join('')).toBe('111111122223333')
    expect(JSON.stringify(town)).not.toMatch(/written-|\{\$|undefined/)
  })

  test('every clue is written, and points at a truth', () => {
    expect(town.clues.map(({ leadsTo }) => leadsTo)).toEqual(
      Object.values({ ...PEOPLE, ...PLACES, ...ITEMS }).flat(),
    )
  })

  test('no two parts share a name', () => {
    const remains = drafts.map((draft) => draft.remains)
    const names = [
      ...namesOf([...things, ...town.handouts, ...drafts, ...rituals, ...town.scenes]),
      ...remains,
    ]
    expect(names.map(nameKey).filter((key, nth, keys) => keys.indexOf(key) !== nth)).toEqual([])
  })

  test('its scenes bring on every thing, and nothing else', () => {
    expect(new Set(town.scenes.flatMap(onStage))).toEqual(new Set(namesOf(things)))
    expect(new Set(town.scenes.map(({ place }) => place))).toEqual(new Set(ofKind('place')))
  })

  test('clues and drafts are on things that exist', () => {
    expect(namesOf(things)).toEqual(expect.arrayContaining([...town.clues, ...drafts].map(({ of }) => of)))
  })

  test('each truth can be reached from three things by the end of its own session', () => {
    expect(truths.map(({ level }) => level)).toEqual([1, 2, 3])
    for (const { level } of truths) {
      const met = town.scenes.filter(({ session }) => session <= level).flatMap(onStage)
      const leads = town.clues.filter(({ of, leadsTo }) => leadsTo === level && met.includes(of))
      expect(new Set(leads.map(({ of }) => of)).size).toBeGreaterThanOrEqual(3)
    }
  })

  test('every handout is named in the notes of a scene', () => {
    const isOffered = (handout) => town.scenes.some(({ notes }) => mentions(notes, handout))
    expect(namesOf(town.handouts).filter((handout) => !isOffered(handout))).toEqual([])
  })

  test('nothing is named aloud before it has come on', () => {
    const early = town.scenes.flatMap((scene, nth) => {
      const met = town.scenes.slice(0, nth + 1).flatMap(onStage)
      return namesOf(things).filter(
        (thing) => !met.includes(thing) && mentions(`${scene.name} ${scene.text}`, thing),
      )
    })
    expect(early).toEqual([])
  })

  test('a scene is short enough for a phone', () => {
    const isLong = ({ text, notes, cast }) => text.length >= 400 || notes.length >= 600 || cast.length > 4
    expect(namesOf(town.scenes.filter(isLong))).toEqual([])
  })

  test('the notes call for the same tests as in any other language', () => {
    expect(town.scenes.map(({ notes }) => notes.match(calledTest)?.length ?? 0).join('')).toBe(
      '000200011111110',
    )
  })

  test('every place is pinned, well clear of the others and of the edge', () => {
    expect(town.pins.map(({ place }) => place)).toEqual(ofKind('place'))
    for (const pin of town.pins) {
      expect(Math.max(Math.abs(pin.x - 50), Math.abs(pin.y - 50))).toBeLessThanOrEqual(40)
      expect(town.pins.filter(({ x, y }) => Math.hypot(x - pin.x, y - pin.y) < 22)).toEqual([pin])
    }
  })
})
