import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { afterEach, describe, expect, test } from 'vitest'
import { nameKey } from '#core/rules/input.ts'
import { Adventure } from '#core/rules/story/adventure.ts'
import { dealFor, PARTS, partsOf, reroll } from '#games/town/content/generator/deal.ts'
import { generateTown, summaryOf } from '#games/town/content/generator/generate.ts'
import { outlineOf, THREADS } from '#games/town/content/generator/outline.ts'
import { TownParts } from '#games/town/rules/adventure.ts'
import { speak } from '../../support/messages.ts'

/** Seeded deals, in which each choice for a part meets each choice for every other part. */
function everyPair() {
  const met = new Set()
  return Array.from({ length: 1000 }, (_, seed) => dealFor(`town ${seed}`)).filter((deal) => {
    const chosen = Object.values(partsOf(deal)).map(({ id }) => id)
    const before = met.size
    for (const one of chosen) for (const other of chosen) met.add(`${one} ${other}`)
    return met.size > before
  })
}
const DEALS = everyPair()

const textsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn))
const namesOf = (list) => list.map(({ name }) => name)
const onStage = ({ place, cast }) => [place, ...namesOf(cast)]
const mentions = (text, name) => text.toLowerCase().includes(name.toLowerCase())
const WITHOUT_ARTICLE = /^(the |les? |la |l’|el |los |las )/i

function townsIn(tag) {
  speak(tag)
  return DEALS.map((deal) => ({ town: generateTown(deal), outline: outlineOf(deal) }))
}

const DEALT = { es: townsIn('es'), fr: townsIn('fr'), en: townsIn('en') }

afterEach(() => speak('en'))

const TEST_WORDS = {
  en: /(physical|mental|social) test/,
  fr: /test (physique|mental|social)/,
  es: /prueba (física|mental|social)/,
}

const BAD_GRAMMAR = {
  en: /\b(the|a|an) (the|a|an) /i,
  fr: /(?<![\p{L}-])((de|à) les? (?!\p{L}+(er|ir|re)(?!\p{L}))|(de|que|le|la) (?!onze)[aeiouéè]|de (du|des) )|[^\u00a0][:;?!»]/iu,
  es: /(?<!\p{L})((de|a) el |y h?i[^e])/iu,
}

describe.each(['en', 'fr', 'es'])('a generated town in %s', (tag) => {
  const dealt = DEALT[tag]
  const towns = dealt.map(({ town }) => town)

  test('is an adventure, with twelve people, eight places and three sessions', () => {
    for (const { own, ...shared } of towns) {
      expect(v.parse(Adventure, shared)).toEqual(shared)
      expect(v.parse(TownParts, own)).toEqual(own)
      const count = (kind) => own.things.filter((thing) => thing.kind === kind).length
      expect([count('person'), count('place'), shared.pins.length]).toEqual([12, 8, 8])
      expect([...new Set(shared.scenes.map(({ session }) => session))]).toEqual([1, 2, 3])
      expect(own.truths.map(({ level }) => level)).toEqual([1, 2, 3])
      const costs = own.drafts.map(({ kind, dice }) => (kind === 'event' ? dice : 2 * dice))
      expect(costs.filter((cost) => cost <= 2).length).toBeGreaterThanOrEqual(3)
    }
  })

  test('uses each name once, and refers only to what it has', () => {
    for (const { own, scenes, clues, pins, handouts } of towns) {
      const remains = own.drafts.map((draft) => draft.remains)
      const named = [...namesOf([...own.things, ...handouts, ...own.drafts, ...own.rituals]), ...remains]
      for (const keys of [named.map(nameKey), namesOf(scenes)])
        expect(keys.filter((key, nth) => keys.indexOf(key) !== nth)).toEqual([])
      const places = namesOf(own.things.filter(({ kind }) => kind === 'place'))
      expect(places).toEqual(expect.arrayContaining([...scenes, ...pins].map(({ place }) => place)))
      const used = [...scenes.flatMap(onStage), ...[...clues, ...own.drafts].map(({ of }) => of)]
      expect(namesOf(own.things)).toEqual(expect.arrayContaining(used))
    }
  })

  test('has no gap, placeable, message id or clash of articles in any text', () => {
    const texts = [...new Set(towns.flatMap(textsIn))]
    const leftOver =
      /[{}$]|undefined|\b(setting|entity|past|stirring|aside|heading|campaign|person|scene|names)-\w/
    expect(texts.filter((text) => leftOver.test(text))).toEqual([])
    expect(texts.filter((text) => BAD_GRAMMAR[tag].test(text))).toEqual([])
  })

  test('has only clues that were written for its own truths', () => {
    speak(tag)
    const source = readFileSync(`src/games/town/content/generator/locales/${tag}.ftl`, 'utf8')
    const ids = source.match(/^[\w-]+(?= =)/gm)
    for (const { town, outline } of dealt)
      for (const [index, part] of THREADS.entries()) {
        const prefix = `${part}-${outline[part].id}-`
        const local = `setting-${outline.setting.id}-clue${index + 1}`
        const borrowed = part === 'stirring' ? [local, `past-${outline.past.id}-trace`] : [local]
        const own = ids.filter((id) => id.startsWith(prefix) && /(?<!threat\d)-clue$/.test(id))
        const clues = town.clues.filter(({ leadsTo }) => leadsTo === index + 1).map(({ text }) => text)
        expect(town.own.truths[index].text).toBe(outline.say(`${prefix}truth`))
        expect(clues.sort()).toEqual([...own, ...borrowed].map((id) => outline.say(id)).sort())
        // A setting does not know the plot, so its clue must borrow from the truth that it leads to.
        const subjects = [
          [outline.text('entity', 'sign')],
          ['keeper', 'witness'].map(outline.nameOf),
          [outline.nameOf('culprit')],
        ]
        expect(
          subjects[index].some((subject) => mentions(outline.say(local), subject)),
          local,
        ).toBe(true)
      }
  })

  test('brings on two things that lead to each truth before the last session, and everyone by the end', () => {
    for (const { scenes, clues, own } of towns) {
      const met = scenes.filter(({ session }) => session < 3).flatMap(onStage)
      for (const level of [1, 2, 3]) {
        const holders = clues.filter(({ leadsTo, of }) => leadsTo === level && met.includes(of))
        expect(new Set(holders.map(({ of }) => of)).size).toBeGreaterThanOrEqual(2)
      }
      const castable = namesOf(own.things.filter(({ kind }) => kind !== 'place'))
      expect(scenes.flatMap(onStage)).toEqual(expect.arrayContaining(castable))
    }
  })

  test('reads aloud a short text that names nothing unmet, and calls for a test in its notes', () => {
    const faults = new Set()
    for (const { scenes, own } of towns) {
      const unmet = new Set(namesOf([...own.things, own.drafts[2]]))
      for (const scene of scenes) {
        for (const name of onStage(scene)) unmet.delete(name)
        for (const name of unmet)
          if (mentions(`${scene.name} ${scene.text}`, name.replace(WITHOUT_ARTICLE, '')))
            faults.add(`${scene.name} names ${name}`)
        if (scene.text.length >= 400 || scene.cast.length > 4) faults.add(`${scene.name} is too much`)
        if (!TEST_WORDS[tag].test(scene.notes)) faults.add(`${scene.name} has no test`)
      }
    }
    expect([...faults]).toEqual([])
  })

  test('tells the GM when to show each handout and teach each ritual', () => {
    for (const { scenes, handouts, own } of towns)
      expect(
        namesOf([...handouts, ...own.rituals]).filter(
          (name) => !scenes.some(({ notes }) => mentions(notes, name)),
        ),
      ).toEqual([])
  })
})

test('pins stay on the map, and at least 22 apart', () => {
  for (const { pins } of DEALT.en.map(({ town }) => town)) {
    expect(pins.flatMap(({ x, y }) => [x, y]).filter((at) => at < 10 || at > 90)).toEqual([])
    const gaps = pins.flatMap((a, nth) => pins.slice(nth + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)))
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(22)
  }
})

test('a seed makes the same town in every language', () => {
  function structureOf({ town: { own, scenes, clues, pins }, outline }) {
    const at = (name) => namesOf(own.things).indexOf(name)
    return JSON.stringify([
      scenes.map((scene) => [scene.session, onStage(scene).map(at)]),
      clues.map(({ of, leadsTo }) => [at(of), leadsTo]),
      pins.map(({ place, x, y }) => [at(place), x, y]),
      own.drafts.map(({ of, kind, dice }) => [at(of), kind, dice]),
      Object.values(outline.cast).map(({ casting, years, trade, aside }) => [casting, years, trade, aside]),
    ])
  }
  const [en, fr, es] = ['en', 'fr', 'es'].map((tag) => DEALT[tag].map(structureOf))
  expect(fr).toEqual(en)
  expect(es).toEqual(en)
})

test.each(PARTS)('rerolling the %s changes it, and keeps the other parts', (part) => {
  for (const deal of DEALS.slice(0, 30)) {
    const [before, after] = [deal, reroll(deal, [part])].map(summaryOf)
    expect(PARTS.filter((each) => JSON.stringify(before[each]) !== JSON.stringify(after[each]))).toEqual([
      part,
    ])
  }
})

test('six towns dealt in a row share no part, and no later one repeats a part of the one before', () => {
  const deals = [dealFor('in a row')]
  while (deals.length < 200) deals.push(reroll(deals.at(-1), PARTS))
  const ids = deals.map((deal) => Object.values(partsOf(deal)).map(({ id }) => id))
  expect(new Set(ids.slice(0, 6).flat()).size).toBe(24)
  expect(ids.slice(1).flatMap((town, nth) => town.filter((id) => ids[nth].includes(id)))).toEqual([])
})

test('the towns above have all 6 settings, 8 entities, 6 pasts and 6 stirrings, in every pair', () => {
  const dealt = DEALS.map(partsOf)
  const count = (one, other) => new Set(dealt.map((parts) => parts[one].id + parts[other].id)).size
  expect(['entity', 'past', 'stirring'].map((part) => count('setting', part))).toEqual([48, 36, 36])
  expect([count('entity', 'past'), count('entity', 'stirring'), count('past', 'stirring')]).toEqual([
    48, 48, 36,
  ])
})
