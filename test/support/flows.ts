import { sendCode } from './codes.ts'
import { scanOnce } from './phone.ts'

export async function startTable(gm, name) {
  await gm.tap('Start a table')
  await gm.type('Name of the table', name)
  await gm.tap('Start as GM')
  await gm.sees('Session 1')
}

export const openLinkScreen = (phone) => phone.tap('Table', 'Invite')

/** The first phone is ready to scan, and the second is on its Invite screen. They link over WebRTC, by QR or, with no cameras, by text. */
export const pair = (first, second) => (first.hasCamera ? scanOnce : sendCode)(first, second)

export async function join(newcomer, member) {
  await Promise.all([newcomer.tap('Join a table'), openLinkScreen(member)])
  await pair(newcomer, member)
}

export async function relink(one, other) {
  await Promise.all([one, other].map(openLinkScreen))
  await pair(one, other)
}

/**
 * Closes the app on all of them before it opens on any. A phone whose call is answered by one that then reloads
 * would ask for a scan, some seconds later.
 */
export async function reopenAll(phones) {
  const addresses = phones.map(({ page }) => page.url())
  for (const { page } of phones) await page.goto('about:blank')
  for (const [nth, { page }] of phones.entries()) await page.goto(addresses[nth])
}

export async function rollCharacter(phone, name, [hp, sp, creep]) {
  await phone.type('Your character’s name', name)
  await phone.loadDice([hp, 6], [sp, 6], [creep, 6])
  await phone.tap('Roll 3 dice')
  await phone.page.locator('.gauges').waitFor()
}

export async function addThing(gm, name, kind, how = 'Add to the scene') {
  await gm.tap('New thing')
  await gm.type('Its name', name)
  await gm.tap(kind, how)
  await gm.page.locator('dialog').waitFor({ state: 'detached' })
}

export async function grantXp(gm, xp) {
  await gm.tap('XP')
  await gm.type('Another amount', String(xp))
  await gm.tap('Grant: Another amount')
}

/** The sheet as its player reads it. */
export async function sheetOf({ page }) {
  await page.locator('.gauges').waitFor()
  return page.evaluate(() => {
    const read = (selector) => document.querySelector(selector)?.textContent
    return {
      hp: read('.gauge[data-kind=hp] .numeral'),
      sp: read('.gauge[data-kind=sp] .numeral'),
      creep: Number(read('.gauge[data-kind=creep] .numeral')),
      penalties: [...document.querySelectorAll('[data-penalised=true] .penalty b')].map((b) => b.textContent),
    }
  })
}

export const ledgerShows = async (gm, thing) =>
  Number(await gm.page.locator('.ledger li', { hasText: thing }).locator('.figure b').textContent())

/** Run in the page, it makes every die show its top face, so Theo saves and nothing else falls due. */
export const LUCKY_DICE = 'void (Math.random = () => 0.99)'

/** The taps that the practice table asks for, step by step. */
export const PRACTICE_STEPS = [
  ['Give creep', 'Theo'],
  ['Give creep', 'The old mill'],
  ['Ties', 'Mrs. Alder', 'Heal 1 HP'],
  ['GM', 'Place a creep on The old mill'],
  ['Spend', 'The old mill', 'Event of 1d6 shock'],
  ['Theo', /^Roll a mental save/],
  ['GM', 'XP', 'Grant 200: Survived harm'],
  ['Theo', /^Take \d HP and 0 SP/],
]
