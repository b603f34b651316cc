import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join } from '../support/flows.ts'
import { mouseOf, roll } from '../support/mice.ts'
import type { Phone } from '../support/phone.ts'
import { choose, downloaded } from '../support/saving.ts'
import { receivedBy, storedOn, tapTheWire } from '../support/snoop.ts'
import { step } from '../support/step.ts'

let gm: Phone
let pip: Phone

beforeEach(async () => {
  ;[gm, pip] = await Promise.all([phone(), phone()])
})

const shows = (hp, fatigue, hero) => expect.poll(() => mouseOf(pip)).toEqual({ hp, fatigue, hero })
const more = (what, times = 1) => Array(times).fill(`More: ${what}`)
const left = (points) =>
  expect.poll(() => pip.page.locator('.purse .figure b').allTextContents()).toEqual(points.map(String))

async function startMice(name) {
  await gm.page.goto(`${gm.url}#/tables`)
  await gm.tap('Start a table', /^HMice/)
  await gm.type('Name of the table', name)
  await gm.tap('Start as GM')
  await gm.sees('Session 1')
}

async function write(author, taps, name, ...choices) {
  await author.tap(...taps)
  await author.type('Name', name)
  // A stray tap above the dialog.
  await author.page.touchscreen.tap(180, 4)
  await author.tap(...choices, 'Save')
  await author.page.locator('dialog').waitFor({ state: 'detached' })
}

test('a table plays HMice with a mouse and lore of its own making', async () => {
  await step('the point-buy shows what is left, and says why a choice is not allowed', async () => {
    await startMice('The Long Hedge')
    await tapTheWire(pip)
    await join(pip, gm)
    await pip.tap('Make my own')
    await pip.type('Your mouse’s name', 'Pip')
    await left([7, 2, 6, 4])
    await pip.tap('Powers', /^Tug/)
    await pip.sees('Arts and sorceries need Magic of at least 1.')
    await pip.tap('Stats', ...more('Magic', 5))
    await pip.sees('A stat runs from −1 to 4.')
    await pip.tap('Finish')
    await pip.sees('The five stats must total 7. Spend the rest first.')
    await pip.tap('Less: Brawn', ...more('Agility', 2), ...more('Cleverness', 3))
    await pip.sees('The five stats total 7. Lower another first.')

    await pip.tap('Next: Powers', /^Levitation/)
    await pip.sees('A High Sorcery, or skill in an Art, needs that Art.')
    await pip.tap(/^Tug/, /^Levitation/, /^Scry/)
    await pip.sees('There are not enough power points left for that.')

    await pip.tap('Next: Skills', ...more('Tug (Magic)', 2))
    await pip.type('A region, weapon or creature', 'The mill race')
    await pip.tap('Add it: Region', ...more('The mill race (Region)', 2))
    await pip.type('A skill of your own', 'Riddles')
    await pip.tap('Add it: Cleverness')
    await left([0, 0, 3, 1])

    await pip.tap('Next: Gear', ...more('Armour'), /^Magellian’s Cloak/)
    await pip.type('A weapon', 'Hat pin')
    await pip.tap('Rules', 'Sheet', 'Finish')
    await pip.sees('“Hat pin” is not added yet.')
    await pip.tap('Add it: Melee', 'Finish')
    await shows('9/9', 2, 1)
    await pip.control('Points to spend: 4').waitFor()
    await pip.control('Roll Riddles, +3, 72%').waitFor()
    await pip.control('Roll Agility, +1, 42%').waitFor() // 2, less 1 for armour
  })

  await step('a second mouse cannot take the first one’s name', async () => {
    await gm.tap('Table', 'Make a mouse', 'Make my own')
    await gm.type('Your mouse’s name', ' pip')
    await gm.tap('Finish')
    await gm.sees('There is a pip at this table already.')
    await gm.tap('Take a ready-made mouse instead', 'GM')
  })

  await step('a spell is paid for with its roll, and the choices come after it', async () => {
    await roll(pip, [4, 4], 'Cast', /^Tug/, 'Large', 'Draining', 'Roll Tug against 9') // 8 + 4 + 2
    await shows('9/9', 1, 1)
    await pip.tap('Get the cost back: a success')
    await shows('9/9', 2, 1)
    await roll(pip, [6, 6], 'Cast', /^Levitation/, 'Roll Levitation against 11') // 18
    await shows('9/9', 0, 1)
    await pip.tap('Spend a Hero Point: a double overwhelming success')
    await shows('9/9', 0, 0)
    await pip.tap('Cast', /^Levitation/, 'Roll Levitation against 11')
    await pip.sees('There is not enough Fatigue left.')
    await pip.tap('Close')
  })

  await step('a priest sends a report and keeps a chronicle, and the GM reads both', async () => {
    await pip.tap('Details')
    await pip.sees('Stops 1 damage, and takes 1 from Agility checks.')
    await pip.sees('Send home regular reports')
    await pip.type('A report to send home', 'The <b>mill</b> has a cat.')
    await pip.tap('Send the report')
    await pip.type('Chronicle', 'In the first autumn of my travels')
    await pip.tap('Close')
    await gm.tap(/^Pip/, 'Details')
    await gm.sees('The <b>mill</b> has a cat.')
    await expect
      .poll(() => gm.page.getByLabel('Chronicle').inputValue())
      .toBe('In the first autumn of my travels')
    await gm.tap('Close', 'GM')
  })

  await step('a player writes a power, and buys it with a point that the GM grants', async () => {
    await write(pip, ['Lore', 'Powers', 'Write a power'], 'Play Dead', 'Effortless')
    await gm.tap('Grant', 'Power point', '1 power point to Pip')
    await pip.sees('Pip gained 1 power point.')
    await pip.tap('Sheet', 'Details', 'Spend points, or change gear', 'Powers', /^Play Dead/, 'Finish')
    await pip.tap('Cast', /^Play Dead/, 'Use Play Dead')
    await pip.sees('Pip used Play Dead.')
  })

  await step('a rite and a creature’s figures stay secret, until the GM reveals the rite', async () => {
    await gm.tap('Prep', 'Write a bargain or a rite')
    await gm.type('Name', 'The Owl’s Price')
    await gm.tap('Add it')
    await gm.control('Reveal it to the table').waitFor()
    await gm.tap('Back to the list', 'Write a creature')
    await gm.type('Name', 'Mill cat')
    await gm.tap('Add it', ...more('Brawn', 3), ...more('Armour'), 'Back to the list')
    await gm.sees('Foe · 6 HP, armour 1')
    await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
    expect((await storedOn(pip)) + (await receivedBy(pip))).not.toMatch(/s Price|Mill cat/)
    await gm.tap('The Owl’s Price', 'Reveal it to the table')
    await pip.sees('A rite came to light: The Owl’s Price.')
  })

  await step('both sides of a fight can roll real dice', async () => {
    await gm.tap('Table', 'I roll real dice', 'GM', 'Creature', /^Mill cat/)
    await pip.tap(
      'Table',
      'I roll real dice',
      'Sheet',
      'Attack',
      'Attack Mill cat: Hat pin, +1',
      'It shows 4',
    )
    await pip.sees('So far: 4')
    await pip.tap('It shows 3') // 8
    await gm.tap('Enter the dice', 'It shows 2')
    await gm.sees('So far: 2')
    await gm.tap('It shows 5') // 7
    await pip.tap('Roll 1d6−1 damage', 'It shows 6') // 5, less 1 armour
    await gm.sees('1 standing · HP 2')
  })

  await step('lore goes to another table as a file, and a player’s file holds no secret', async () => {
    const open = await downloaded(pip, 'Lore', 'Save the lore as a file')
    expect(JSON.parse(open.text).entries.map(({ name }) => name)).toEqual(['Play Dead'])
    const whole = await downloaded(gm, 'Prep', 'Save the adventure')
    expect(whole.name).toBe('The Long Hedge adventure.json')

    await startMice('The Far Field')
    await gm.tap('Lore')
    await choose(gm, 'Bring in a lore file', open.text)
    await gm.tap('Add 1 entry', 'Prep')
    await choose(gm, 'Bring one in', whole.text.replace('"hp": 6', '"hp": 0'))
    await gm.sees('missing or wrong value at own › creatures › 1 › hp, in “Mill cat”.')
    await choose(gm, 'Bring one in', `\uFEFF${whole.text.replaceAll('\n', '\r\n')}`)
    await gm.sees('Already here, and left as they are · 1')
    await gm.tap('Add it to my prep')
    await gm.sees('Foe · 6 HP, armour 1')
    await choose(gm, 'Bring one in', whole.text)
    await gm.sees('There is nothing new to add.')
  })

  await step(
    'a half-made mouse outlasts a reload, and one that was given up does not come back',
    async () => {
      const wren = await phone()
      await join(wren, pip)
      await wren.tap('Make my own')
      await wren.type('Your mouse’s name', 'Wren')
      await wren.tap(...more('Agility', 3), ...more('Brawn', 4), 'Gear')
      await wren.type('A weapon', 'Thorn')
      await wren.page.reload()
      await wren.tap('Finish')
      await wren.sees('“Thorn” is not added yet.')
      expect(await wren.page.getByLabel('Your mouse’s name').inputValue()).toBe('Wren')
      await wren.tap('Add it: Melee', 'Stats', 'More: Magic')
      await wren.sees('The five stats total 7. Lower another first.')

      await wren.tap('Take a ready-made mouse instead')
      await wren.page.reload()
      await wren.control('Make my own').waitFor()

      // One who has come back on another phone finds their mouse without scrolling.
      const pickUp = wren.page.getByText('Or pick up a character')
      expect((await pickUp.boundingBox()).y).toBeLessThan(370)
      await pickUp.tap()
      await wren.tap(/^Pip/)
      await wren.page.locator('.gauges').waitFor()
    },
  )
})
