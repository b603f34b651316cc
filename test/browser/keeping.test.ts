import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { sendCode } from '../support/codes.ts'
import { openLinkScreen, rollCharacter, sheetOf, startTable } from '../support/flows.ts'
import { choose, downloaded, morning, restore, saved } from '../support/saving.ts'

function fillUp() {
  const { put } = IDBObjectStore.prototype
  window.makeRoom = () => void Object.assign(IDBObjectStore.prototype, { put })
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('No room', 'QuotaExceededError')
  }
}

test('the practice table is there after the app is reopened, until it is started again', async () => {
  const visitor = await phone()
  await visitor.tap('Try a practice table')
  const { creep } = await sheetOf(visitor)
  await visitor.tap('Give creep', 'Theo')
  await expect.poll(async () => (await sheetOf(visitor)).creep).toBe(creep - 1)
  await saved(visitor)

  await visitor.page.goto(visitor.url)
  await visitor.sees(/Creepy Town · Practice table/)
  await visitor.tap('Try a practice table', 'Continue')
  expect((await sheetOf(visitor)).creep).toBe(creep - 1)
  await visitor.tap('Your tables', 'Try a practice table', 'Start again')
  expect((await sheetOf(visitor)).creep).toBe(creep)
  await visitor.tap('Your tables')
  await visitor.control('Start a table').waitFor()
  await expect.poll(() => visitor.page.getByText('Harrow Falls').count()).toBe(1)
})

test('a full phone, a refused clipboard and a screen that will not load are each told in plain words', async () => {
  const gm = await phone({ serviceWorkers: 'block', installs: true })
  await gm.page.evaluate(fillUp)
  await gm.tap('Start a table', 'Start as GM')
  await gm.sees('This phone is full, so that was not saved.')
  await gm.page.evaluate('makeRoom()')
  await gm.tap('Start as GM', 'Lock', 'I have written it down')
  await gm.page.locator('.pinpad').waitFor()
  await gm.page.evaluate(fillUp)
  await gm.tap(...'24682468')
  await expect.poll(() => gm.read('dialog')).toContain('This phone is full, so that was not saved.')
  await gm.page.evaluate('makeRoom()')
  await gm.tap('Close')
  await openLinkScreen(gm)
  await gm.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'))
  })
  await gm.tap('Copy')
  await gm.sees('The browser would not copy that.')

  await gm.page.route('**/hmice-*.js', (request) => request.abort())
  await gm.page.goto('about:blank')
  await gm.page.goto(`${gm.url}#/ready/hmice`)
  await gm.sees('Part of Porchlight could not be downloaded.')
  expect(await gm.read()).not.toMatch(/Error/)
  await gm.page.goto('about:blank')
  // The console still has the exceptions.
  expect(gm.errors.splice(0).join()).toContain('No room')
})

test('a full phone says at once that play from another is not saved, and gives no receipt for it', async () => {
  const [gm, ann] = [await phone(), await phone()]
  await startTable(gm, 'Millbrook')
  await Promise.all([ann.tap('Join a table'), openLinkScreen(gm)])
  await sendCode(ann, gm)
  await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
  await ann.page.evaluate(fillUp)
  await morning(gm, 2)
  await expect.poll(() => ann.read('.mark')).toBe('Not saved')
  await gm.tap('Table', 'Remove this table from this phone')
  await gm.sees('This may be the last copy')
  await ann.page.evaluate('makeRoom()')
  await gm.sees('The other phones keep the table')
  expect(await gm.read('.mark')).toBe('Everyone has it')
})

test('a sync file lists its lines, and a removed phone’s later play is left out unless asked for', async () => {
  const [gm, ann] = [await phone(), await phone()]
  await startTable(gm, 'Millbrook')
  await restore(ann, (await downloaded(gm, 'Table', 'Save a backup')).text)
  await rollCharacter(ann, 'Ann', [6, 6, 3])
  const first = await downloaded(ann, 'Table', 'Save a backup')
  await gm.tap('Sync by sight')
  await choose(gm, 'Open a file', first.text)
  await expect.poll(() => gm.read('dialog ol')).toContain('Ann’s phone joined.')
  await gm.tap('Restore', 'Table', /^Remove: Ann’s phone/, 'Remove')
  await gm.control('Let back in').waitFor()

  await ann.tap('Sheet', 'Harm', 'Lose 2 HP')
  const later = await downloaded(ann, 'Table', 'Save a backup')
  await choose(gm, 'Restore a backup', later.text)
  await gm.sees('from a phone that the GM removed: 1 line of history')
  expect(await gm.read('dialog ol')).toMatch(/^Ann .*2/)
  await gm.tap('Restore')
  await gm.sees('The removed phone’s play was left out.')
  await gm.tap('Table')
  await choose(gm, 'Restore a backup', later.text)
  await gm.tap('Restore the removed phone’s play too', 'Restore')
  await gm.sees('The backup added 1 line of history.')
})

test('the button for a sync file stays put when the camera turns out to be missing', async () => {
  const gm = await phone()
  await startTable(gm, 'Millbrook')
  await gm.page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => new Promise((_, fail) => Object.assign(window, { fail }))
  })
  await gm.tap('Table', 'Sync by sight')
  await gm.page.locator('img.qr').waitFor()
  const before = await gm.control('Open a file').boundingBox()
  await gm.page.evaluate('fail(new Error())')
  await gm.page.locator('.viewfinder').waitFor({ state: 'detached' })
  expect(await gm.control('Open a file').boundingBox()).toEqual(before)
})
