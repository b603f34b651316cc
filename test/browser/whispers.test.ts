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
    await gm.tap('Tell')
    await gm.page.locator('dialog').waitFor()
    await gm.tap(/^Alexandra/)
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

  await step('a handout for her alone comes folded, and costs her nothing that she typed', async () => {
    await ann.type('Whisper to the GM', 'Half a thou')
    await ann.page.evaluate(() => document.activeElement.blur())
    await gm.tap('Tell', /^From Gran/, /^Alexandra/)
    await ann.control('Unfold it').waitFor()
    expect(await ann.read('dialog')).not.toContain('off the ice')
    await ann.tap('Unfold it')
    await ann.sees('off the ice')
    await ann.tap('Put it in my pocket')
    expect(await ann.page.getByLabel('Whisper to the GM').inputValue()).toBe('Half a thou')
  })

  await step('three taps show one to all. It waits for a dialog and a pause to end', async () => {
    await ann.tap(/^From Gran.*Whispered to you/)
    await gm.tap('Tell', /^Seven saved/, 'Everyone')
    await ann.sees('Seven saved')
    await ann.tap('Pause the game')
    await ann.page.getByRole('button', { name: 'We’re ready to go on' }).tap()
    await gone(ann, '.pause')
    expect(await ann.page.locator('[data-style=clipping]').count()).toBe(0)
    await ann.tap('Close')
    await ann.sees('only six were missing')
  })

  await step('after a reload only the next one opens, and an undo takes it away', async () => {
    await saved(ann)
    await ann.page.reload()
    await gm.tap('Tell', /^The class/, 'Everyone')
    expect(await ann.read('.held-up')).toContain('The class of 1961')
    await gm.tap('Undo')
    await gone(ann, 'dialog')
  })

  await step('the table screen shows one until it is taken down', async () => {
    await gm.tap('Tell', /^Seven saved/, 'The table screen')
    await tv.page.locator('.board > .handout').waitFor()
    await gm.tap('Tell', /off the screen$/)
    await gone(tv, '.handout')
  })
})
