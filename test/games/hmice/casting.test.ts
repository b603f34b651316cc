import { beforeEach, expect, test } from 'vitest'
import { statsOf } from '#games/hmice/content/pregens.ts'
import { makeMouse } from '#games/hmice/rules/building.ts'
import { cast } from '#games/hmice/rules/casting.ts'
import { dealDamage } from '#games/hmice/rules/contests.ts'
import { writeLore } from '#games/hmice/rules/loreEditing.ts'
import { BLANK } from '#games/hmice/rules/mouse.ts'
import { choose } from '#games/hmice/rules/outcomes.ts'
import { ARTS } from '#games/hmice/rules/traits.ts'
import { takeFocus } from '#games/hmice/rules/turns.ts'
import { journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const spark = (details, ...dice) => replica.roll(cast, 'cinder', { what: 'spark', ...details }, ...dice)
const mage = (build) =>
  replica.play(
    makeMouse(journal, {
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
        const event = replica.roll(
          cast,
          'pip',
          { what, large, effort },
          ...(effort === 'effortless' ? [] : [2, 3]),
        )
        const paid = journal.entry(replica.last).moves?.[0]?.[2] ?? 0
        return [event.total && `${event.total} against ${event.against}`, paid, event.concentrating]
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
    expect(replica.sheet('pip')).toBe('HP 14/14, Fatigue 3/7, Hero 1')
  },
)

test('H1, H14: a mouse casts only the Arts that they have', () => {
  expect([
    replica.roll(cast, 'wren', { what: 'spark' }),
    replica.roll(cast, 'cinder', { what: 'tug' }),
  ]).toEqual(['needsMagic', 'notKnown'])
})

test('H15: a large magick doubles the penalty for subtlety', () => {
  expect([false, true].map((large) => spark({ large, subtlety: 2 }, 1, 1).total)).toEqual([7, 5])
})

test('H15: an overwhelming large magick can drop a step to cancel its Fatigue', () => {
  const large = { large: true, effort: 'draining' }
  spark(large, 3, 3)
  spark({ effort: 'draining' }, 3, 4)
  expect(replica.due('cinder')).toBeUndefined()
  expect(spark(large, 3, 4).level).toBe(2)
  expect(replica.sheet('cinder')).toBe('HP 10/10, Fatigue 0/3, Hero 1')
  expect(replica.roll(choose, 'cinder', { choice: 'drop' }).level).toBe(1)
  expect(replica.sheet('cinder')).toBe('HP 10/10, Fatigue 1/3, Hero 1')
})

test('H15: by the older rule a large magick always costs 1 Fatigue, except on a natural 12', () => {
  replica.houseRule('olderFatigue')
  expect(spark({ large: true }, 5, 6)).toMatchObject({ fatigue: 1, concentrating: false, level: 2 })
  expect(replica.due('cinder')).toBeUndefined()
  expect(spark({ large: true }, 6, 6).fatigue).toBe(0)
  expect(replica.sheet('cinder')).toBe('HP 10/10, Fatigue 2/3, Hero 1')
})

test('H12, H17: a High Sorcery is against 11 for 2 Fatigue, and a Hero Point replaces 1', () => {
  expect(spark({ what: 'lightning' }, 2, 2)).toMatchObject({ total: 11, against: 11, level: 0, fatigue: 2 })
  expect([spark({ what: 'lightning' }, 2, 2), spark({ what: 'lightning', hero: 2 }, 2, 2)]).toEqual([
    'tooTired',
    'noHeroPoint',
  ])
  spark({ what: 'lightning', hero: 1 }, 2, 2)
  expect(replica.sheet('cinder')).toBe('HP 10/10, Fatigue 0/3, Hero 0')
})

test('H17: Lightning deals a d6, and another for each overwhelming step', () => {
  replica.bring('scorpions', 1)
  spark({ what: 'lightning', target: 'scorpions' }, 4, 5)
  replica.roll(dealDamage, 'cinder', {}, 3, 4)
  replica.answer()
  expect(replica.health('scorpions')).toEqual([3])
})

test('H16, H17, H19: a table’s own sorcery and power each carry an effort', () => {
  replica.play(
    writeLore(replica, 'dew', { kind: 'sorcery', name: 'Dewglass', art: 'scry', effort: 'veryDraining' }),
  )
  replica.play(writeLore(replica, 'gnaw', { kind: 'power', name: 'Gnaw', stat: 'brawn', effort: 'normal' }))
  mage({ gifts: ['dew', 'gnaw'].map((id) => ({ id, price: 1 })) })
  expect(replica.roll(cast, 'pip', { what: 'dew' }, 3, 3)).toMatchObject({
    total: 8,
    against: 11,
    fatigue: 1,
    concentrating: true,
  })
  expect(replica.roll(cast, 'pip', { what: 'gnaw' }, 3, 3)).toMatchObject({
    total: 10,
    against: 9,
    fatigue: 0,
  })
})

test('H13, H19: Focus triggers a power, and is not then a +1 as well', () => {
  expect(replica.roll(cast, 'wren', { what: 'findTheGap' }, 3, 3)).toBe('noFocus')
  replica.play(takeFocus(journal, 'wren'))
  expect(replica.roll(cast, 'wren', { what: 'findTheGap', focus: true }, 3, 3).total).toBe(9)
  expect(replica.roll(cast, 'wren', { what: 'findTheGap' }, 3, 3)).toBe('noFocus')
})
