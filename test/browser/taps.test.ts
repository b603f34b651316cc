import { expect, test } from 'vitest'
import { install, playCampaign } from '../bench/campaign.ts'
import { phone } from '../support/browser.ts'
import { sheetOf } from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'
import { reach } from '../support/reach.ts'
import { step } from '../support/step.ts'

const said = (player, words) => player.page.locator('main .notice', { hasText: words }).waitFor()

test('from first launch to a playable character takes 5 taps and a name', async () => {
  const newcomer = await phone()
  let taps = await reach(newcomer, 'Start a table', 'Start as GM', 'Roll a character')
  await newcomer.page.locator('input:focus').waitFor()
  await newcomer.page.keyboard.type('Ann')
  taps += await reach(newcomer, 'Roll 3 dice')
  await newcomer.control('Give creep').waitFor()
  expect(taps).toBeLessThanOrEqual(5)
})

// A table of four, well into a campaign, on one phone that tries the GM's seat and then Ann's.
const campaign = await playCampaign(600, 5)
let device: Phone

async function sitAt(seat) {
  await install(device, { table: campaign.table, chunks: [] }, campaign.seats[seat])
  await device.page.goto('about:blank')
  await device.page.goto(device.url)
}

const within = (budget, names, result) => async () => {
  expect(await reach(device, ...names)).toBeLessThanOrEqual(budget)
  await said(device, result)
}

test('in Creepy Town, each common action takes at most three taps', async () => {
  device = await phone()
  await install(device, campaign, campaign.seats[0])

  await step('the GM sits down', () => sitAt(0))
  await step('the tabs are at the foot before the GM’s screen has loaded', async () => {
    await device.page.addInitScript(() =>
      new MutationObserver(() => {
        window.firstFoot ??= document.querySelector('.tabs')?.getBoundingClientRect().bottom
      }).observe(document, { childList: true, subtree: true }),
    )
    await device.page.reload()
    await device.control('Spend').waitFor()
    expect(await device.page.evaluate('window.firstFoot')).toBe(740)
  })
  await step(
    'granting XP takes 3',
    within(3, ['XP', 'The barn', 'Grant 100: Studied its remains'], 'earned 100 XP'),
  )
  await step('undoing takes 1', within(1, ['Undo'], 'Undone:'))
  await step('unleashing a drafted event takes 2', async () => {
    await within(2, [/^The swallows stop/, 'Unleash it for 1 creep'], 'Something happened')()
    await device.tap('Undo')
    await said(device, 'Undone:')
  })
  await step(
    'a creature takes 3',
    within(3, ['Spend', 'The barn', 'Creature of 2 HD for 4 creep'], 'appeared'),
  )
  await step('an event takes 3', async () => {
    await device.loadDice([6, 6], [6, 6])
    await within(3, ['Spend', 'The barn', 'Event of 2d6 shock'], 'save, or take 12 shock')()
    await expect.poll(() => device.read('.mark')).toBe('Saved · not linked')
  })

  await step('Ann sits down', () => sitAt(1))
  await step('a save takes 1', async () => {
    await device.sees('Save, or take 12 shock')
    await device.loadDice([1, 20])
    // The 12 is more than she has left.
    const left = Number.parseInt((await sheetOf(device)).sp, 10)
    await within(1, ['Roll a mental save'], `took ${left} shock`)()
  })
  await step(
    'answering what is due takes 1',
    within(1, ['Take 1 corruption'], 'gained a point of corruption'),
  )
  await step('a test takes 1', within(1, [/^Roll a physical test/], 'a physical test with'))
  await step(
    'handing creep to a character takes 2',
    within(2, ['Give creep', 'Dev'], 'handed a creep to Dev'),
  )
  await step(
    'giving creep to a thing takes 2',
    within(2, ['Give creep', 'The barn'], 'gave a creep to The barn'),
  )
  await step('interacting takes 2', within(2, ['Interact', 'The barn'], 'interacted with The barn'))
  await step('taking harm takes 2', within(2, ['Harm', 'Lose 2 HP'], 'took 2 damage'))
  await step('adding ties takes 3', within(3, ['Ties', 'Mr. Pike', /^A good scene/], 'had a good scene'))
  await step('healing from ties takes 3', within(3, ['Ties', 'Mr. Pike', 'Heal 3 SP'], 'healed 3 SP'))
  await step('a new morning takes 1', within(1, ['Morning'], 'Morning of day'))
})

test('in HMice, each common action takes at most three taps', async () => {
  device = await phone()

  await step('Tuck sits down, facing a shrew', async () => {
    await device.tap('HMice: Halloween one-shot', 'Creature', /^Shrews/, 'Make a mouse', /^Tuck/)
  })
  // A natural 12 would leave a choice due.
  await step('a mouse’s check takes 1', async () => {
    await device.loadDice([3, 6], [4, 6])
    await within(1, [/^Roll Brawn, \+3/], 'Tuck rolled')()
  })
  await step('a check with a skill takes 1', async () => {
    await device.loadDice([3, 6], [4, 6])
    await within(1, [/^Roll Tinkering/], '2 Tinkering')()
  })
  await step('an attack takes 3, with its damage', async () => {
    await device.loadDice([6, 6], [5, 6], [1, 6], [1, 6])
    await within(3, ['Attack', /^Attack Shrews: Sling/, /^Roll \dd6 damage/], /dealt Shrews|Shrews: /)()
  })
})
