import { expect, test } from 'vitest'
import { phone, serve } from '../support/browser.ts'
import { d6 } from '../support/dice.ts'
import { join } from '../support/flows.ts'
import { mouseOf, roll } from '../support/mice.ts'
import type { Phone } from '../support/phone.ts'
import { receivedBy, storedOn, tapTheWire } from '../support/snoop.ts'
import { step } from '../support/step.ts'

// Every number here was worked out from the rules, not by the code, and is shown beside the step that makes it.

let gm: Phone

const shows = (player, hp, fatigue, hero) => expect.poll(() => mouseOf(player)).toEqual({ hp, fatigue, hero })

/** The GM's phone rolls for the creatures by itself, as soon as a player has. */
async function against(creatureDice, player, dice, ...taps) {
  await gm.loadDice(...d6(...creatureDice))
  await roll(player, dice, ...taps)
  await gm.page.waitForFunction(() => window.loadedDice.length === 0)
}

test('four phones play the HMice one-shot with the host gone', async () => {
  const site = await serve()
  gm = await phone()
  const players = [await phone(), await phone(), await phone()]
  const [bramble, wren, sorrel] = players

  await step('the one-shot starts from the first screen, and three players each take a mouse', async () => {
    await Promise.all([gm, ...players].map((each) => each.installed()))
    site.stop()
    await tapTheWire(wren)
    await gm.tap('HMice: Halloween one-shot')
    for (const [player, host, name] of [
      [bramble, gm, /^Bramble/],
      [wren, bramble, /^Wren/],
      [sorrel, gm, /^Sorrel/],
    ]) {
      await join(player, host)
      await player.tap(name)
    }
    await shows(bramble, '13/13', 6, 1)
    await shows(sorrel, '10/10', 3, 1)
    await gm.tap('GM', 'Begin: The road from Oakendale', 'Bring on Workers ×6')
    await wren.sees('One wild pumpkin will feed Oakendale')
  })

  await step('the pumpkin patch: a called check, an opposed roll, and the scorpions', async () => {
    await gm.tap('Next: The pumpkin patch', 'Lookout against 9')
    await roll(wren, [3, 2], 'Roll Lookout +4 · 83%')
    await wren.sees(
      'Wren rolled a partial success against 9 (5 + 3 Perception + 1 Lookout = 9). It works, at a cost that the GM names.',
    )
    await roll(bramble, [6, 6], 'Roll Lookout +2 · 58%') // 14
    await bramble.tap('Keep it')
    await sorrel.tap('Pass')
    await expect
      .poll(() => gm.read('.answers'))
      .toBe(
        'Lookout against 9 Bramble Overwhelming Wren Partial Sorrel did not roll Partial: it works, but costs time, noise or something they carry. Say which.',
      )

    await roll(wren, [4, 4], 'Other roll', 'Stealth', 'Bramble') // 13
    await roll(bramble, [3, 3], 'Roll Perception +2 · 8%') // 8
    await wren.sees('Bramble against Wren: an overwhelming defeat')

    await gm.tap('Bring on Scorpions ×2', 'Fight: mice first')
    await against([4, 4], bramble, [2, 3], 'Attack', 'Attack Scorpions: Needle sword, +7') // 12 against 8
    await bramble.sees('Bramble against Scorpions: a hit')
    await bramble.sees('5 + 2 Agility + 3 Brawn + 2 Needle sword = 12')
    await roll(bramble, [4], 'Roll 1d6+3 damage') // 7, less 2 armour
    await gm.sees('2 standing · HP 3 8')
    await against([2, 2], wren, [1, 1], /^Scorpions/, 'Attack Scorpions: Thorn bow, +8') // 10 against 4
    await roll(wren, [2, 3], 'Roll 2d6 damage')
    await sorrel.sees('Foe · 1 standing')
    await gm.sees('Yet to act: Sorrel')
    await sorrel.tap('Focus')

    await gm.tap('Foes’ turn', /^Scorpions \d/, 'Wren')
    await against([4, 3, 1], wren, [2, 2], 'Roll Dodge +4') // 8 against 10, for 1 + 2
    await shows(wren, '7/10', 3, 1)
    await wren.sees('Poisoned, 0 of 3')
    await gm.tap('Night')
    await gm.sees('Nobody sleeps in a fight.')
  })

  await step('the camp: venom is fought and treated, and a night heals', async () => {
    await gm.tap('Next: Carving', 'Leave them behind', 'Bring on Barricades ×2')
    await roll(wren, [1, 2], 'Roll Brawn +0 · 28%')
    await wren.sees('Poisoned, 1 of 3')
    await roll(sorrel, [1, 2], 'Focus +1', 'Roll Treat Wren’s venom, +6, 97%') // 3 + 2 + 3 + 1
    await wren.page.locator('.troubles').waitFor({ state: 'detached' })
    await gm.tap('Night')
    await roll(wren, [2], 'Heal 1d6 HP')
    await shows(wren, '9/10', 3, 1)
    await gm.tap('Next: A runner in the night', 'Next: Eyes in the grass')
    await bramble.sees('There is no gap in the ring')
  })

  await step('no player’s phone holds a note, a figure or a scene that is still to come', async () => {
    const everything = (await storedOn(wren)) + (await receivedBy(wren))
    await wren.tap('Rules')
    await wren.sees('Venom, barricades and capture')
    expect(await wren.page.content()).not.toMatch(/snake|siege/i)
    await wren.tap('Sheet')
    expect(everything).toContain('There is no gap in the ring')
    expect(everything).not.toMatch(
      /The chant breaks|hungry before its winter sleep|Last Supper|"armour\\?":2,\\?"venom/,
    )
  })

  await step(
    'the siege: eight shrews attack in one tap, with a knockout, a death and a Revival',
    async () => {
      await gm.tap('Next: The siege', 'Bring on Shrews ×8', 'Fight: foes first', 'Shrews: attack the mice')
      await bramble.sees('Attacked by Shrews, with 2 more to come')

      // Behind the barricades, Bramble dodges at +6, Wren at +6 and Sorrel at +5. Shrews attack at +2.
      for (const more of [1, 0]) {
        await against([1, 1], bramble, [3, 3], 'Roll Dodge +6')
        await bramble.page
          .getByRole('heading', {
            name: `Attacked by Shrews${more ? ', with 1 more to come' : ''}`,
            exact: true,
          })
          .waitFor()
      }
      await against([6, 6, 6, 6], bramble, [1, 2], 'Roll Dodge +6') // 9 against 14, for 12 less 2
      await bramble.sees('Stay up 75% · Out cold 25%')
      await roll(bramble, [5, 4], 'Roll for it') // the lower is above 3
      await bramble.sees('You come round in 3 minutes')
      await bramble.tap('Spend a Hero Point to wake')
      await shows(bramble, '3/13', 6, 0)

      await against([6, 6, 6, 6], wren, [1, 1], 'Roll Dodge +6') // 8 against 14, for 12
      await roll(wren, [2], 'Roll for it') // under her deficit of 3
      await wren.sees('Without magic, you die in 3 minutes')
      await against([1, 1], sorrel, [4, 4], 'Roll Dodge +5')
      await sorrel.page.getByRole('heading', { name: 'Attacked by Shrews', exact: true }).waitFor()
      await against([1, 1], sorrel, [4, 4], 'Roll Dodge +5')

      await gm.sees('Dying: Wren')
      for (const left of [2, 1]) {
        await gm.tap('A minute passes')
        await gm.sees(`Dying: ${left} min`)
      }
      await gm.tap('A minute passes')
      await wren.sees('Until the next night, Revival can bring you back')
      await sorrel.sees('Wren died')

      await gm.tap('Mice’s turn')
      await roll(sorrel, [2, 2], 'Cast', /^Revival/, 'Roll Revival against 10') // 4 + 3 + 3
      await shows(wren, '1/10', 3, 1)
      await shows(sorrel, '10/10', 1, 1)
      await against([3, 3], wren, [2, 1], 'Attack', 'Attack Shrews: Thorn bow, +8') // 11 against 8
      await roll(wren, [5], 'Roll 1d6 damage')
      await gm.sees('7 standing · HP 4 4 4 4 4 4 4')
    },
  )

  await step('the GM undoes that attack whole, and after a reload every phone agrees', async () => {
    await gm.tap('History', /^Undo: Wren attacked Shrews/, 'Undo anyway', 'GM')
    await gm.sees('8 standing · HP 4 4 4 4 4 4 4 4')
    for (const each of [gm, ...players]) await expect.poll(() => each.read('.mark')).toBe('Everyone has it')
    for (const each of players) await each.page.reload()
    for (const each of players) {
      await each.sees('Foe · 8 standing')
      await each.tap('Tale')
      await expect
        .poll(() => each.read('.party'))
        .toMatch(
          /^Bramble 3\/13 ?HP 6\/6 ?Fatigue 0 ?Hero Poisoned.* Wren 1\/10 ?HP 3\/3 ?Fatigue 1 ?Hero Poisoned.* Sorrel 10\/10 ?HP 1\/3 ?Fatigue 1 ?Hero/,
        )
    }
  })
})
