import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join, rollCharacter, startTable } from '../support/flows.ts'
import { takePhoto } from '../support/jpegs.ts'
import { choose } from '../support/saving.ts'
import { inStore, keysOn } from '../support/stored.ts'

const sizeOn = ({ page }) =>
  page
    .locator('img.picture')
    .first()
    .evaluate((image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight]))

test('a picture reaches a player unseen, opens when it is shown, and says when it is on its way', async () => {
  const [gm, ann] = await Promise.all([phone(), phone()])
  await startTable(gm, 'Millbrook')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [4, 4, 1])
  await gm.tap('GM', 'Prep', 'Write a handout')
  await gm.type('Name', 'The mill')
  await choose(gm, 'Choose a picture', 'Not a picture')
  await gm.sees('That file is not a JPEG, PNG or WebP picture.')
  expect(await keysOn(gm, 'attachment/')).toEqual([])

  // A notice would go by itself, so it is cleared by a change of screen.
  await ann.tap('Rules')
  await ann.page.locator('.gauges').waitFor({ state: 'detached' })
  await ann.tap('Sheet')
  await ann.page.locator('.gauges').waitFor()
  const sheet = await ann.read('main')
  await choose(gm, 'Choose a picture', await takePhoto(gm))
  expect(await sizeOn(gm)).toEqual([1200, 1600])
  await expect.poll(() => keysOn(ann, 'attachment/')).toHaveLength(1)
  expect(await ann.read('main')).toBe(sheet)

  // Her copy is lost, and for a while the GM's phone does not answer for it.
  await inStore(ann, `(store) => store.delete(IDBKeyRange.bound('attachment/', 'attachment0'))`)
  await gm.page.evaluate(() => {
    const { send } = RTCDataChannel.prototype
    RTCDataChannel.prototype.send = function (frame) {
      if (!window.withholds || frame[5] !== 7) send.call(this, frame)
    }
    window.withholds = true
  })
  await gm.tap('Show it to…', 'Everyone')
  await ann.sees('This picture is on its way')
  await gm.page.evaluate('window.withholds = false')
  expect(await sizeOn(ann)).toEqual([1200, 1600])
})
