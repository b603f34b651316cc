import { PNG } from 'pngjs'
import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { addThing, join, rollCharacter, startTable } from '../support/flows.ts'
import { hollowJpeg, LATITUDE, takePhoto } from '../support/jpegs.ts'
import type { Phone } from '../support/phone.ts'
import { saved } from '../support/saving.ts'
import { storeOn } from '../support/stored.ts'

let gm: Phone
let ann: Phone
let photo: Buffer

beforeEach(async () => {
  ;[gm, ann] = await Promise.all([phone(), phone()])
  await startTable(gm, 'Millbrook')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [4, 4, 1])
  await gm.tap('GM')
  photo = await takePhoto(ann)
})

const CLEAR = PNG.sync.write(new PNG({ width: 300, height: 200 }))

async function give(to, buffer, button = 'Choose a portrait') {
  const [chooser] = await Promise.all([to.page.waitForEvent('filechooser'), to.tap(button)])
  const camera = (await chooser.element().getAttribute('capture')) !== null
  await chooser.setFiles({ name: 'picture.jpg', mimeType: 'image/jpeg', buffer })
  return camera
}

/** The colours of its top right and bottom left, each as three hexadecimal digits. */
const corners = ({ page }, within) =>
  page.locator(`${within} .portrait`).evaluate(async (image) => {
    await image.decode()
    const pen = new OffscreenCanvas(192, 192).getContext('2d')
    pen.drawImage(image, 0, 0)
    return [
      [180, 10],
      [10, 180],
    ].map(([x, y]) =>
      [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)].map((level) => (level >> 4).toString(16)).join(''),
    )
  })

const layout = ({ page }) =>
  page
    .locator('h1, .heading button, .gauges, .dock')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))
const storedOn = async (on) => [...(await storeOn(on)).doc.getMap('portraits').values()]
const openDetails = () => ann.page.locator('.heading > button').last().tap()

async function setPortrait() {
  await openDetails()
  await give(ann, photo)
  await corners(gm, '.party')
}

test('a photo reaches another phone upright, small and with no metadata, and moves nothing on the sheet', async () => {
  const before = await layout(ann)
  await openDetails()
  expect(await give(ann, photo, 'Take a photo')).toBe(true)
  expect(await corners(gm, '.party')).toEqual(['f00', '00f'])

  await expect.poll(async () => (await storedOn(gm)).length).toBe(1)
  const bytes = Buffer.from((await storedOn(gm))[0])
  const marks = ['Exif', LATITUDE, 'Taken at home', 'JFIF']
  expect(marks.map((mark) => photo.includes(mark))).toEqual([true, true, true, true])
  expect(marks.map((mark) => bytes.includes(mark))).toEqual([false, false, false, false])
  const markers = new Set()
  for (let at = 2; bytes[at + 1] !== 0xda; at += 2 + bytes.readUint16BE(at + 2)) markers.add(bytes[at + 1])
  expect([...markers].sort()).toEqual([0xc0, 0xc4, 0xdb])
  expect(bytes.length).toBeLessThanOrEqual(6000)

  await ann.tap('Close')
  expect(await corners(ann, '.heading')).toEqual(['f00', '00f'])
  expect(await layout(ann)).toEqual(before)
})

test('a file that will not do says why, and changes nothing', async () => {
  await setPortrait()
  const frame = photo.indexOf(Buffer.from([0xff, 0xc0, 0, 17]))
  const vast = Buffer.from(photo).fill(0x24, frame + 5, frame + 9)
  for (const [file, says] of [
    ['Name,Kind\nThe mill,place', 'not a JPEG'],
    [photo.subarray(0, photo.length >> 1), 'damaged'],
    [vast, '65 megapixels'],
    [CLEAR.subarray(0, 60), 'damaged'],
    ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'cannot read HEIC'],
    [hollowJpeg(192, ''), 'damaged'],
    ['', 'not a JPEG'],
  ]) {
    await give(ann, Buffer.from(file))
    await expect.poll(() => ann.read('dialog .notice')).toContain(says)
  }
  expect(await corners(ann, 'dialog')).toEqual(['f00', '00f'])
})

test('a transparent picture replaces it on parchment, and can be removed', async () => {
  await setPortrait()
  expect(await give(ann, CLEAR)).toBe(false)
  await expect.poll(() => corners(gm, '.party')).toEqual(['ba8', 'ba8'])
  await ann.tap('Remove the portrait', 'Close')
  await gm.page.locator('.portrait').waitFor({ state: 'detached' })
})

test('a thing can have a portrait only once it is revealed, and it outlasts a reload', async () => {
  await gm.tap('New thing')
  await gm.type('Its name', 'The well')
  await gm.page.locator('dialog form > button:last-child').tap()
  await gm.tap('Ledger')
  async function rename(name) {
    await gm.tap(new RegExp(`^${name}`))
    await gm.front.getByText(/^More/).tap()
    await gm.tap('Rename')
    await gm.control('Save').waitFor()
  }
  await rename('The well')
  expect(await gm.page.locator('.easel').count()).toBe(0)
  await gm.tap('Close', 'GM')
  await addThing(gm, 'The mill', 'Place')
  await rename('The mill')
  await give(gm, photo)
  expect(await corners(ann, '.tiles')).toEqual(['f00', '00f'])
  await expect.poll(async () => (await storedOn(ann)).filter(Boolean).length).toBe(1)
  await saved(ann)
  await ann.page.reload()
  expect(await corners(ann, '.tiles')).toEqual(['f00', '00f'])
})
