// What a stop can do besides tap a control, which is written as its English name or a pattern.
import { install } from '../bench/campaign.ts'

export const type = (label, words) => ({ label, words })

export const dice =
  (...faces) =>
  (phone) =>
    phone.loadDice(...faces)

export const go = (route) => (phone) => phone.page.goto(`${phone.url}#/${route}`)

export const waitFor = (selector) => (phone) => phone.page.locator(selector).first().waitFor()

export const pin = (digits) => (phone) => phone.page.keyboard.type(digits)

/** Opens the file that was saved last. */
export async function reopen(phone) {
  await phone.front.locator('[type=file]').setInputFiles(await (await phone.download).path())
  await phone.page.locator('dialog').waitFor()
}

export const asSafari = (phone) => phone.page.evaluate('navigator.standalone = false')

/** Takes a seat at a table that was played elsewhere. The GM's is the first. */
export const sitAt = (campaign, seat) => async (phone) => {
  await install(phone, campaign, campaign.seats[seat])
  await phone.page.goto(`${phone.url}#/t/${campaign.table}`)
}
