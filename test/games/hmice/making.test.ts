import { beforeEach, expect, test } from 'vitest'
import { PREGENS, statsOf } from '#games/hmice/content/pregens.ts'
import { firstAllowance, grant, makeMouse, rebuild } from '#games/hmice/rules/building.ts'
import { HOUSE_NUMBERS } from '#games/hmice/rules/houseRules.ts'
import { giftOf, priceOf } from '#games/hmice/rules/lore.ts'
import { allowanceOf, BLANK, buildOf, pointsLeft } from '#games/hmice/rules/mouse.ts'
import { ARTS } from '#games/hmice/rules/traits.ts'
import { journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const MAGE = statsOf(1, 2, 1, 1, 2)
const make = (build) =>
  makeMouse(journal, { who: 'pip', player: 'me', build: { ...BLANK, stats: MAGE, ...build } })
const why = (build) => make(build).refused
const skill = (name, rank, stat = 'agility') => ({ name, stat, rank })
const region = (name, rank) => ({ name, kind: 'region', rank })
const gifts = (...ids) => ids.map((id) => ({ id, price: priceOf(journal, giftOf(journal, id)) }))

test('H1: five stats, each from −1 to 4, total 7', () => {
  expect(why({ stats: statsOf(4, 4, -1, 1, -1) })).toBeUndefined()
  expect(why({ stats: statsOf(5, 2, 0, 0, 0) })).toBe('statRange')
  expect(why({ stats: statsOf(4, 4, 1, 0, -2) })).toBe('statRange')
  expect(why({ stats: statsOf(4, 4, 0, 0, 0) })).toBe('noStatPoints')
  expect(why({ stats: statsOf(4, 2, 0, 0, 0) })).toBe('statPointsLeft')
})

test('H1: Magic of 0 or less buys no Art and no sorcery, but any power', () => {
  const stats = statsOf(4, 3, 0, 0, 0)
  expect(why({ stats, arts: ['tug'] })).toBe('needsMagic')
  expect(why({ stats, gifts: gifts('fireflyLamp') })).toBe('needsMagic')
  expect(why({ stats, gifts: gifts('unstoppable', 'longLeap') })).toBeUndefined()
})

test('H2: six points buy skills from 0 to 4, and a −1 gives nothing back', () => {
  expect(why({ skills: [skill('stealth', 4), skill('Juggling', 2)] })).toBeUndefined()
  expect(why({ skills: [skill('stealth', 5)] })).toBe('rankRange')
  expect(why({ skills: [skill('stealth', 4), skill('Juggling', 3), skill('swimming', -1)] })).toBe(
    'noSkillPoints',
  )
  expect(why({ skills: [skill('Juggling', 1), skill('juggling ', 1)] })).toBe('namedTwice')
})

test('H2: house rules change the points and the HP of later mice, and a pregen stays whole', () => {
  for (const [rule, points] of Object.entries({ skillPoints: 3, powerPoints: 3, baseHp: 14 }))
    replica.play(HOUSE_NUMBERS[rule].set(points))
  expect(why({ skills: [skill('stealth', 4)] })).toBe('noSkillPoints')
  replica.play(make({ arts: ['tug', 'scry', 'spark'] }))
  expect([replica.sheet('pip'), replica.sheet('wren')]).toEqual([
    'HP 16/16, Fatigue 5/5, Hero 1',
    'HP 10/10, Fatigue 3/3, Hero 1',
  ])
  replica.play(makeMouse(journal, { who: 'twin', player: 'me', build: PREGENS[1].build, pregen: 'another' }))
  expect(allowanceOf(journal, 'twin')).toEqual({ skillPoints: 6, powerPoints: 3 })
})

test('H2: the GM grants later points, and two phones cannot spend them twice', () => {
  const wren = buildOf(journal, 'wren')
  const learning = (name) => ({
    who: 'wren',
    from: 0,
    build: { ...wren, skills: [...wren.skills, skill(name, 1)] },
  })
  expect(rebuild(journal, learning('Juggling')).refused).toBe('noSkillPoints')
  replica.play(grant(journal, { to: ['wren'], pool: 'skillPoints', points: 1 }))
  const other = replica.apart()
  replica.play(rebuild(journal, learning('Juggling')))
  other.play(rebuild(other.journal, learning('Fiddle')))
  replica.meet(other)
  expect(buildOf(journal, 'wren').skills.map(({ name }) => name)).toEqual([
    'stealth',
    'tracking',
    'lookout',
    'Juggling',
  ])
  expect(rebuild(journal, learning('Fiddle')).refused).toBe('changedMeanwhile')
})

test('H3: four extra points buy regions, and other familiarities cost skill points', () => {
  const left = (familiarities) => pointsLeft({ ...BLANK, familiarities }, firstAllowance(journal))
  expect(left([region('Oakendale', 3)])).toMatchObject({ regionPoints: 1, skillPoints: 6 })
  expect(left([region('Oakendale', 4), region('The mill', 1)])).toMatchObject({
    regionPoints: 0,
    skillPoints: 5,
  })
  expect(left([{ name: 'Owls', kind: 'creature', rank: 2 }])).toMatchObject({
    regionPoints: 4,
    skillPoints: 4,
  })
})

test('H8, H12: HP is 10 + Brawn and Fatigue 3 + Brawn, and both follow a change of Brawn', () => {
  replica.play(make({ stats: statsOf(4, -1, 4, 0, 0) }))
  expect([replica.sheet('pip'), replica.sheet('bramble')]).toEqual([
    'HP 9/9, Fatigue 2/2, Hero 1',
    'HP 13/13, Fatigue 6/6, Hero 1',
  ])
  replica.play(rebuild(journal, { who: 'pip', from: 0, build: { ...BLANK, stats: MAGE } }))
  expect(replica.sheet('pip')).toBe('HP 12/12, Fatigue 5/5, Hero 1')
})

test('H14: there are seven Arts, at 1 point each', () => {
  expect(ARTS).toEqual(['compel', 'reshape', 'tug', 'spark', 'scry', 'whisper', 'disguise'])
  expect(why({ arts: ['tug', 'scry'] })).toBeUndefined()
  expect(why({ arts: ['tug', 'scry', 'spark'] })).toBe('noPowerPoints')
  expect(why({ skills: [skill('tug', 1, 'magic')] })).toBe('needsArt')
})

test('H17: a High Sorcery costs 1 and needs its Art; by house rule it costs 2 from then on', () => {
  const high = {
    levitation: 'tug',
    lightning: 'spark',
    sculptMetal: 'reshape',
    hallucination: 'disguise',
    contactDarkGod: 'whisper',
    paralyze: 'compel',
  }
  for (const [id, art] of Object.entries(high)) {
    expect([why({ gifts: gifts(id) }), why({ arts: [art], gifts: gifts(id) })]).toEqual([
      'needsArt',
      undefined,
    ])
  }
  expect(why({ gifts: gifts('fireflyLamp'), skills: [skill('spark', 2, 'magic')] })).toBeUndefined()
  replica.houseRule('olderPrice')
  expect(gifts('lightning', 'fireflyLamp', 'revival').map(({ price }) => price)).toEqual([2, 1, 1])
  expect(pointsLeft(buildOf(journal, 'cinder'), allowanceOf(journal, 'cinder')).powerPoints).toBe(0)
})

test('H21: each of the six pregens spends every point, and is taken once', () => {
  expect(PREGENS.map(({ build }) => Object.values(pointsLeft(build, firstAllowance(journal))))).toEqual(
    Array(6).fill([0, 0, 0, 0]),
  )
  expect(
    makeMouse(journal, { who: 'pip', player: 'me', build: PREGENS[0].build, pregen: 'bramble' }).refused,
  ).toBe('alreadyDone')
})
