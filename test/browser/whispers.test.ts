import { expect, test } from 'vitest'
import { phone, serve } from '../support/browser.ts'
import { forbidWebRtc, realHost } from '../support/meeting.ts'
import { saved } from '../support/saving.ts'
import { step } from '../support/step.ts'
import { townWithHandouts } from '../tour/crowd.ts'
import { sitAt } from '../tour/steps.ts'

const gone = ({ page }, selector) => page.locator(selector).waitFor({ state: 'detached' })

test('whispers and handouts reach whom they are for, and no one else', async () => {
  await serve(realHost)
  const [gm, ann, tv] = await Promise.all(
    [0, 1, 2].map(async (seat) => {
      const each = await phone({ reducedMotion: 'reduce' })
      await forbidWebRtc(each)
      await each.page.reload()
      await sitAt(townWithHandouts, seat)(each)
      return each
    }),
  )
  await tv.tap('Use this as the table screen')
  await tv.sees('never holds the GM’s key')
  await tv.tap('Use this as the table screen')

  await step('a whisper is noticed without its words, and is answered', async () => {
    await gm.tap('Tell', /^Alexandra/)
    await gm.type('Whisper to Alexandra Okonkwo-Reyes', '<b>The doll</b> blinked.')
    await gm.tap('Whisper', 'Close', 'History')
    await ann.tap(/^A whisper for Alexandra/)
    await ann.control('Read the new whisper').waitFor()
    expect(await ann.read()).not.toContain('blinked')
    await ann.tap('Read the new whisper')
    await ann.sees('<b>The doll</b> blinked.')
    await gone(ann, '.whisper-mark')
    await ann.type('Whisper to the GM', 'I blink back.')
    await ann.tap('Whisper')
    await gm.page.locator('.tabs [data-due=true]').tap()
    await gm.tap('Tell: a whisper is waiting', /1 unread/)
    await gm.sees('I blink back.')
    await gm.tap('Close')
  })

  await step('a handout goes to all in three taps, loses nothing typed, and opens once', async () => {
    await ann.type('Whisper to the GM', 'Half a thou')
    await ann.page.evaluate(() => document.activeElement.blur())
    gm.taps = 0
    await gm.tap('Tell', /^Seven saved/, 'Everyone')
    expect(gm.taps).toBe(3)
    await ann.page.locator('.held-up .handout[data-style=clipping]').waitFor()
    await saved(ann)
    await ann.page.reload()
    await ann.control(/^Seven saved/).waitFor()
    expect(await ann.page.getByLabel('Whisper to the GM').inputValue()).toBe('Half a thou')
  })

  await step(
    'one for her alone comes folded. Had the last one opened again, it would be in the way',
    async () => {
      await gm.tap('Tell', /^From Gran/, /^Alexandra/)
      await ann.control('Unfold it').waitFor()
      expect(await ann.read('dialog')).not.toContain('off the ice')
      await ann.tap('Unfold it')
      await ann.sees('off the ice')
      await ann.tap('Put it in my pocket')
      await ann.control(/^From Gran.*Whispered to you/).waitFor()
    },
  )

  await step('the table screen shows one until it is taken down', async () => {
    await gm.tap('Tell', /^Seven saved/, 'The table screen')
    await tv.page.locator('.board > .handout').waitFor()
    await gm.tap('Tell', /off the screen$/)
    await gone(tv, '.handout')
  })
})
