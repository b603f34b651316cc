import { expect, test } from 'vitest'
import { phone, serve } from '../support/browser.ts'
import { codeOf, paste } from '../support/codes.ts'
import { addThing, rollCharacter, startTable } from '../support/flows.ts'
import { realHost, recoveryCodeOf } from '../support/meeting.ts'
import { step } from '../support/step.ts'

const LAPTOP = { viewport: { width: 1280, height: 800 }, isMobile: false }
const YES = 'Yes, send it the ledger'

async function prepared() {
  const laptop = await phone(LAPTOP)
  await startTable(laptop, 'Millbrook')
  await addThing(laptop, 'The well', 'Place')
  return laptop
}

async function codeOn(laptop) {
  await laptop.page.locator('img.qr').waitFor()
  await laptop.tap('Swap codes as text')
  return codeOf(laptop)
}

test('with no server, the GM’s phone gets the ledger by one code and one tap, and a player who scans it gets none', async () => {
  const [laptop, mine, ann] = await Promise.all([prepared(), phone(), phone()])
  const recoveryCode = await recoveryCodeOf(laptop)
  await laptop.tap('Table', 'Continue on my phone')

  await step('a player scans it first, and is turned down', async () => {
    await ann.page.goto(await codeOn(laptop))
    expect(await laptop.read('.code')).toBe(await ann.read('.code'))
    await laptop.tap('No, that is not my phone')
    await ann.sees('That code is no longer on screen')
    await ann.tap('Back')
    await rollCharacter(ann, 'Ann', [3, 5, 4])
  })

  await step('the GM’s phone ends on the GM’s home', async () => {
    await mine.tap('Join a table')
    await paste(mine, await codeOn(laptop))
    expect(await laptop.read('.code')).toBe(await mine.read('.code'))
    await laptop.tap(YES)
    await laptop.sees('Your phone has the ledger')
    await mine.control('Spend').waitFor()
    await mine.sees('The well')
  })

  await step('both are the GM’s, under the code that is on paper', async () => {
    await laptop.tap('Back to the table')
    await addThing(laptop, 'The quarry', 'Place')
    await mine.sees('The quarry')
    expect(await mine.control('Show the code').count()).toBe(0)
    await mine.tap('Table', 'Show the recovery code')
    expect(await mine.read('.code')).toBe(recoveryCode)
    await ann.tap('History')
    await ann.sees('The GM opened the ledger on another of their devices.')
    expect(await ann.control('Ledger').count()).toBe(0)
  })
})

test('through a meeting point, two scans of one code give nothing, and a member’s phone can reload half way', async () => {
  serve(realHost)
  const [laptop, mine, other] = await Promise.all([prepared(), phone(), phone()])
  const link = () => laptop.page.getByLabel('Or open this link on your phone').inputValue()
  await laptop.tap('Table', 'Continue on my phone')

  const photographed = await link()
  await Promise.all([mine, other].map(({ page }) => page.goto(photographed)))
  await laptop.sees('More than one phone has scanned this code')
  expect(await laptop.control(YES).count()).toBe(0)
  await laptop.tap('Show a new code')
  await other.sees('That code is no longer on screen')

  await mine.page.goto(await link())
  const number = await laptop.read('.code')
  await mine.page.reload()
  expect(await mine.read('.code')).toBe(number)
  await laptop.tap(YES)
  await mine.control('Spend').waitFor()

  await step('a second time, both say that it is done', async () => {
    await laptop.tap('Back to the table', 'Table', 'Continue on my phone')
    await mine.page.goto(await link())
    await laptop.sees('Your phone has the ledger')
    await mine.control('Spend').waitFor()
    await other.sees('That code is no longer on screen')
  })
})
