import { beforeEach, expect, test } from 'vitest'
import { statsOf } from '../../src/games/hmice/pregens.ts'
import { BLANK } from '../../src/games/hmice/rules/build.ts'
import { cast } from '../../src/games/hmice/rules/casting.ts'
import { dealDamage } from '../../src/games/hmice/rules/contests.ts'
import { makeMouse } from '../../src/games/hmice/rules/making.ts'
import { choose } from '../../src/games/hmice/rules/outcomes.ts'
import { ARTS } from '../../src/games/hmice/rules/traits.ts'
import { takeFocus } from '../../src/games/hmice/rules/turns.ts'
import { writeLore } from '../../src/games/hmice/rules/writing.ts'
import { camp, pitchCamp, tale } from './desk.ts'

beforeEach(pitchCamp)

const spark = (details, ...dice) => camp.roll(cast, 'cinder', { what: 'spark', ...details }, ...dice)
const mage = (build) =>
  camp.play(
    makeMouse(tale, {
      who: 'pip',
      player: 'me',
      build: { ...BLANK, stats: statsOf(0, 4, 0, 1, 2), ...build },
    }),
  )

test.each(ARTS)(
  'H14, H15, H16: %s is cast at each size and effort, and paid for in the entry that rolls it',
  (what) => {
    mage({ arts: [what], skills: [{ name: what, stat: 'magic', rank: 1 }] })
    const costs = [false, true].flatMap((large) =>
      ['effortless', 'normal', 'draining', 'veryDraining'].map((effort) => {
        const deed = camp.roll(
          cast,
          'pip',
          { what, large, effort },
          ...(effort === 'effortless' ? [] : [2, 3]),
        )
        const paid = tale.line(camp.last).entry.moves?.[0]?.[2] ?? 0
        return [deed.total && `${deed.total} against ${deed.against}`, paid, deed.concentrating]
      }),
    )
    expect(costs).toEqual([
      [undefined, 0, false],
      ['8 against 9', 0, false],
      ['8 against 9', 1, false],
      ['8 against 9', 1, true],
      [undefined, 0, true],
      ['8 against 9', 0, true],
      ['8 against 9', 1, false],
      ['8 against 9', 1, true],
    ])
    expect(camp.sheet('pip')).toBe('HP 14/14, Fatigue 3/7, Hero 1')
  },
)

test('H1, H14: a mouse casts only the Arts that they have', () => {
  expect([camp.roll(cast, 'wren', { what: 'spark' }), camp.roll(cast, 'cinder', { what: 'tug' })]).toEqual([
    'needsMagic',
    'notKnown',
  ])
})

test('H15: a large magick doubles the penalty for subtlety', () => {
  expect([false, true].map((large) => spark({ large, subtlety: 2 }, 1, 1).total)).toEqual([7, 5])
})

test('H15: an overwhelming large magick can drop a step to cancel its Fatigue', () => {
  const large = { large: true, effort: 'draining' }
  spark(large, 3, 3)
  spark({ effort: 'draining' }, 3, 4)
  expect(camp.due('cinder')).toBeUndefined()
  expect(spark(large, 3, 4).level).toBe(2)
  expect(camp.sheet('cinder')).toBe('HP 10/10, Fatigue 0/3, Hero 1')
  expect(camp.roll(choose, 'cinder', { choice: 'drop' }).level).toBe(1)
  expect(camp.sheet('cinder')).toBe('HP 10/10, Fatigue 1/3, Hero 1')
})

test('H15: by the older rule a large magick always costs 1 Fatigue, except on a natural 12', () => {
  camp.houseRule('olderFatigue')
  expect(spark({ large: true }, 5, 6)).toMatchObject({ fatigue: 1, concentrating: false, level: 2 })
  expect(camp.due('cinder')).toBeUndefined()
  expect(spark({ large: true }, 6, 6).fatigue).toBe(0)
  expect(camp.sheet('cinder')).toBe('HP 10/10, Fatigue 2/3, Hero 1')
})

test('H12, H17: a High Sorcery is against 11 for 2 Fatigue, and a Hero Point replaces 1', () => {
  expect(spark({ what: 'lightning' }, 2, 2)).toMatchObject({ total: 11, against: 11, level: 0, fatigue: 2 })
  expect([spark({ what: 'lightning' }, 2, 2), spark({ what: 'lightning', hero: 2 }, 2, 2)]).toEqual([
    'tooTired',
    'noHeroPoint',
  ])
  spark({ what: 'lightning', hero: 1 }, 2, 2)
  expect(camp.sheet('cinder')).toBe('HP 10/10, Fatigue 0/3, Hero 0')
})

test('H17: Lightning deals a d6, and another for each overwhelming step', () => {
  camp.bring('scorpions', 1)
  spark({ what: 'lightning', target: 'scorpions' }, 4, 5)
  camp.roll(dealDamage, 'cinder', {}, 3, 4)
  camp.answer()
  expect(camp.health('scorpions')).toEqual([3])
})

test('H16, H17, H19: a table’s own sorcery and power each carry an effort', () => {
  camp.play(
    writeLore(camp, 'dew', { kind: 'sorcery', name: 'Dewglass', art: 'scry', effort: 'veryDraining' }),
  )
  camp.play(writeLore(camp, 'gnaw', { kind: 'power', name: 'Gnaw', stat: 'brawn', effort: 'normal' }))
  mage({ gifts: ['dew', 'gnaw'].map((id) => ({ id, price: 1 })) })
  expect(camp.roll(cast, 'pip', { what: 'dew' }, 3, 3)).toMatchObject({
    total: 8,
    against: 11,
    fatigue: 1,
    concentrating: true,
  })
  expect(camp.roll(cast, 'pip', { what: 'gnaw' }, 3, 3)).toMatchObject({ total: 10, against: 9, fatigue: 0 })
})

test('H13, H19: Focus triggers a power, and is not then a +1 as well', () => {
  expect(camp.roll(cast, 'wren', { what: 'findTheGap' }, 3, 3)).toBe('noFocus')
  camp.play(takeFocus(tale, 'wren'))
  expect(camp.roll(cast, 'wren', { what: 'findTheGap', focus: true }, 3, 3).total).toBe(9)
  expect(camp.roll(cast, 'wren', { what: 'findTheGap' }, 3, 3)).toBe('noFocus')
})
