import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { d6, roll } from '../support/dice.ts'
import {
  addThing,
  grantXp,
  join,
  ledgerShows,
  relink,
  reopenAll,
  rollCharacter,
  sheetOf,
  startTable,
} from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'
import { step } from '../support/step.ts'

// Every number here was worked out from the rules, not by the code, and is shown beside the step that makes it.

let gm: Phone

beforeEach(async () => {
  gm = await phone()
})

const d20 = (face) => [face, 20]

const shows = (player, hp, sp, creep) => expect.poll(() => sheetOf(player)).toMatchObject({ hp, sp, creep })
const millHolds = (creep) => expect.poll(() => ledgerShows(gm, 'The mill')).toBe(creep)
const save = (player, face) => roll(player, [d20(face)], /^Roll a \w+ save/)

/** Dee has no phone, so the GM plays her sheet. */
async function asDee(play) {
  await gm.tap(/^Dee/)
  await play(gm)
  await gm.tap('GM')
}

async function feedTheMill(player, times) {
  for (let n = 0; n < times; n++) {
    const { creep } = await sheetOf(player)
    await player.tap('Give creep', 'The mill')
    await expect.poll(async () => (await sheetOf(player)).creep).toBe(creep - 1)
  }
}

async function newSession(number, attendance) {
  await gm.tap(/^Session and seats/, `End session ${number - 1}`)
  await gm.sees(`Session ${number - 1} is over`)
  if (await gm.page.locator('dialog[open]').count()) await gm.tap('Close')
  await gm.tap('Start the next', attendance, `Start session ${number}`)
  await gm.sees(`· Session ${number}`)
}

async function takeLevel(player, [toShare, creep], hp) {
  await player.tap('Enter my dice', `It shows ${toShare}`)
  await player.sees(`So far: ${toShare}`)
  await player.tap(`It shows ${creep}`, `Take ${hp} HP and ${toShare - hp} SP`)
}

test('four phones play three sessions of Creepy Town', async () => {
  const [ann, ben, cy] = [await phone(), await phone(), await phone()]

  await step('session 1: the mill is fed, floods the town, and the group finds someone to love', async () => {
    await startTable(gm, 'Millbrook')
    for (const [player, host, name, dice] of [
      [ann, gm, 'Ann', [4, 5, 6]],
      [ben, ann, 'Ben', [1, 4, 5]],
      [cy, gm, 'Cy', [3, 3, 4]],
    ]) {
      await join(player, host)
      await rollCharacter(player, name, dice)
    }
    await gm.tap('Table', 'Roll a character')
    await rollCharacter(gm, 'Dee', [2, 2, 3])
    await gm.tap('GM')
    await addThing(gm, 'The mill', 'Place')
    await addThing(gm, 'Mr. Pike', 'Person')

    await feedTheMill(ann, 4) // Ann: creep 2
    await feedTheMill(ben, 4) // Ben: creep 1
    await feedTheMill(cy, 3) // Cy: creep 1
    await asDee((dee) => feedTheMill(dee, 1)) // Dee: creep 2
    await gm.tap('Place a creep on The mill')
    await millHolds(13)
    await roll(cy, d6(1), 'Interact', 'The mill')
    await gm.sees('You must spend from The mill')
    await millHolds(14)

    await roll(gm, d6(2), 'You must spend from The mill', 'Event of 1d6 damage')
    await save(ann, 11)
    await save(ben, 10) // HP 1 to 0: 1 really lost, corruption 1
    await ben.tap('Take 1 corruption')
    await save(cy, 4) // HP 3 to 1
    await asDee((dee) => save(dee, 19))
    await ann.page.locator('.ticker', { hasText: 'Dee saved with 19' }).waitFor()
    await gm.tap('XP', 'Grant 300: Survived harm', 'XP', 'Grant 100: Sighted the event') // XP 400

    await ann.tap('Ties', 'Mr. Pike')
    await ann.type('A line to remember it by (optional)', 'He fixed my bicycle')
    await roll(ann, [[3, 3]], /^A good scene/)
    await roll(ben, [[2, 3]], 'Ties', 'Mr. Pike', /^A good scene/)
    await cy.tap('Ties', 'Mr. Pike', 'Heal 1 HP') // Cy: HP 2; 4 ties left
    await gm.sees('Person · 4 ties')
    await gm.tap('Morning') // Ben: HP 1; Cy: HP 3
    await shows(ben, '1/1', '4/4', 1)
    await shows(cy, '3/3', '3/3', 1)
    await millHolds(13)
  })

  await step('session 2, without Cy: a horde, a mutation, and a ritual that destroys it', async () => {
    await cy.restart()
    await newSession(2, 'Cy')

    await gm.tap('Spend', /^The mill/)
    await gm.type('Name it (players see this)', 'The choir')
    await gm.page.getByText('Hordes and other options').tap()
    await gm.tap(/^Near a lair/, 'More: How many', 'More: How many', /^It harms the other track/)
    await roll(gm, d6(1, 2), 'Creature of 2 SD for 6 creep') // three, with 3 health each
    await millHolds(7)

    await roll(ann, [d20(15), ...d6(6)], /^The choir/, 'Attack with a weapon: d6')
    await gm.sees('did nothing to The choir')
    await gm.tap(/^The choir/)
    await roll(gm, [d20(8)], /^Ann/) // 8 + 1 misses
    await roll(gm, [d20(9), ...d6(4)], /^Ben/) // HP 1 to 0: 1 really lost, corruption 2, above his maximum HP of 1
    await gm.tap('Close')
    await ben.tap('Take 1 corruption', 'Write my own')
    await ben.type('What is different about you?', 'Reeds grow from my wrists')
    await ben.tap('Keep it')

    await ann.tap('The mill', 'Learn a ritual')
    await gm.tap('Teach one…', 'Against The choir') // 7 creep: XP 1100
    await ann.tap('Take 1 corruption')
    await roll(ann, d6(2), /^The choir/, /^Begin the ritual/)
    await ann.tap(/^Ritual: The choir/, 'Join with 3 SP')
    await ben.tap(/^Ritual: The choir/, 'Join with 1 SP')
    await gm.tap('Next round')
    await ben.sees('1 round left')
    await gm.tap('Next round')
    await expect.poll(() => ben.read('.mark')).toMatch(/have it|has it/)
    await roll(ben, d6(5), /^Complete it/) // 5 + 3 + 1 = 9, all three; Ann: SP 2; Ben: SP 3
    await gm.sees('The choir is destroyed')
    await gm.tap('Tell the table')
    await ann.sees('The choir is gone.')

    await gm.tap('XP', 'Hold: Sighted The choir', '600 XP held', 'Grant 100: Survived harm') // XP 1200
    await shows(ann, '4/4', '2/5', 2)
    await shows(ben, '0/1', '3/4', 1)
  })

  await step(
    'session 3: Cy catches up, Mr. Pike dies, Dee gives everything, and the group gains a level',
    async () => {
      await newSession(3, 'Cy')
      await relink(cy, ben)
      await cy.tap('Catch up')
      await cy.sees('0 mornings passed, and the group earned 800 XP.')
      await cy.tap('Read the recap of session 2')
      await cy.sees('Reeds grow from my wrists')
      await cy.tap('Sheet')

      await gm.tap(/^Mr\. Pike/)
      await gm.page.getByText(/^More: alias/).tap()
      await gm.tap('They die')
      await ann.sees('You remember: “He fixed my bicycle”')
      await ann.tap('Take 1 shock') // SP 1
      await cy.sees('It is Ben’s turn to grieve')
      await ben.tap('Take 1 shock') // SP 2
      await cy.tap('Take 1 shock') // SP 2
      await asDee((dee) =>
        dee.tap('Take 1 shock', 'Harm', 'Lose 2 HP', 'Sacrifice…', 'Heal Ben’s HP', 'It is'),
      ) // Ben: HP 1
      await shows(ben, '1/1', '2/4', 1)

      await gm.tap('600 XP held', 'Release') // XP 1800
      await grantXp(gm, 250) // XP 2050
      for (const player of [ann, ben, cy]) await player.tap('Table', 'I roll real dice', 'Sheet')
      await takeLevel(ann, [5, 1], 2)
      await takeLevel(ben, [3, 6], 3)
      await takeLevel(cy, [1, 2], 0)
    },
  )

  await step('after a reload, every phone shows the numbers that the rules give', async () => {
    for (const each of [gm, ann, ben, cy]) await expect.poll(() => each.read('.mark')).toBe('Everyone has it')
    await reopenAll([gm, ann, ben, cy])

    await shows(ann, '6/6', '4/8', 3)
    await shows(ben, '4/4', '2/4', 7)
    await shows(cy, '3/3', '3/4', 3)
    const corruption = await Promise.all([ann, ben, cy].map((player) => player.read('.corruption .name')))
    expect(corruption).toEqual(['Corruption 1', 'Corruption 2', 'Corruption 0'])
    for (const each of [gm, ann, ben, cy]) {
      expect(await each.read('.xp')).toBe('Level 2 2050 / 4000 XP')
      await each.sees('Day 2 · Session 3')
    }
    await millHolds(7)
    await cy.tap('Town')
    await cy.sees('Place · 12 creep from players')
    await cy.sees('Gave everything for Ben')
  })

  await step('the GM hands over a locked phone, which plays one character and shows no secret', async () => {
    await gm.tap(
      /^Cy/,
      'Details',
      'Lock, and hand over this phone',
      'I have written it down',
      ...'1357',
      ...'1357',
    )
    await gm.tap('Sheet', 'Give creep', 'Ann')
    await shows(gm, '3/3', '3/4', 2)
    await gm.tap('Town')
    await gm.sees('Place · 12 creep from players')
    await gm.tap('GM', ...'1357')
    await millHolds(7)
  })

  await step(
    'the GM corrects a number where its history is, and the rule book opens where a rule applies',
    async () => {
      await gm.tap(/^Ben/, /^Creep 7/, 'Correct this number')
      await gm.type('What it should be', ' 5 ')
      await gm.type('Why', 'We forgot a gift')
      await gm.tap('Correct it')
      await gm.sees('We forgot a gift')
      await gm.tap('GM', /^Ben/)
      await shows(gm, '4/4', '2/4', 5)

      await ann.tap('Interact', 'The rule')
      await ann.sees('Whenever you deal with something that holds creep')
      await ann.tap('All the rules')
      await ann.type('Search the rules', 'LAIR copies')
      await expect.poll(() => ann.page.locator('article h2').allTextContents()).toEqual(['Hordes'])
    },
  )
})
