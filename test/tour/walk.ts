import { readFileSync } from 'node:fs'
import { erase } from '../support/stored.ts'
import { LEGS } from './stops.ts'

const IN_PAGE = readFileSync(new URL('./inPage.js', import.meta.url), 'utf8')

/** Where each leg's controls were in English. Every walk meets the same dice, so one phone can tell another. */
const placesByLeg = new Map()

/** Walks the tour on one phone. In English it finds controls by name; in any other language, where those were. */
export class Guide {
  static async on(phone) {
    await phone.context.addInitScript(IN_PAGE)
    phone.page.on('download', (download) => phone.saved(download))
    const fetching = new Set()
    phone.page.on('request', (request) => request.resourceType() !== 'image' && fetching.add(request))
    for (const end of ['requestfinished', 'requestfailed'])
      phone.page.on(end, (request) => fetching.delete(request))
    phone.page.on('load', () => fetching.clear())
    return Object.assign(new Guide(), { phone, fetching })
  }

  async walk(leg, { language = 'en', theme = 'night' }, atStop) {
    if (language !== 'en' && !placesByLeg.has(leg)) await this.walk(leg, {}, () => {})
    const places = language === 'en' ? [] : [...placesByLeg.get(leg)]
    await this.startAfresh({ language, theme })
    for (const [stop, ...steps] of LEGS[leg]) {
      for (const step of steps) {
        await this.take(step, places, language).catch((cause) => {
          throw new Error(`${leg}, on the way to ${stop}: no ${step.label ?? step}`, { cause })
        })
        await this.settled()
      }
      await atStop(stop)
    }
    if (language === 'en') placesByLeg.set(leg, places)
  }

  async startAfresh(settings) {
    const { phone } = this
    const { page, url } = phone
    // A page of the app's origin, where the app does not run.
    await page.goto(`${url}icon.svg`)
    await erase(phone)
    phone.download = new Promise((saved) => Object.assign(phone, { saved }))
    await page.evaluate((chosen) => {
      localStorage.clear()
      for (const [name, value] of Object.entries(chosen)) localStorage.setItem(`porchlight:${name}`, value)
    }, settings)
    await page.goto(`${url}#/tables`)
    await this.settled()
  }

  /** A screen's parts load on demand, so it is ready when none is on its way and nothing is changing. */
  async settled() {
    do await this.phone.page.evaluate('tour.settled()')
    while (this.fetching.size > 0)
  }

  async take(step, places, language) {
    const { phone } = this
    if (typeof step === 'function') return step(phone)
    const use = (control) => control.evaluate((element, words) => tour.use(element, words), step.words)
    if (language !== 'en') return use(phone.page.locator(places.shift()).last())
    const control = step.label
      ? phone.front.getByLabel(step.label, { exact: true })
      : phone.control(step).or(phone.front.locator('summary').getByText(step, { exact: true }))
    places.push(await use(control))
  }
}
