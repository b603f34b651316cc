import { d6, roll as rollAny } from './dice.ts'

/** A mouse's numbers as their player reads them. */
export const mouseOf = (phone) =>
  phone.page.evaluate(() => {
    const read = (kind) =>
      document.querySelector(`.gauge[data-kind=${kind}] :is(.numeral, .count)`)?.textContent
    return { hp: read('hp'), fatigue: Number.parseInt(read('fatigue'), 10), hero: Number(read('hero')) }
  })

/** Taps, and the d6s show these faces. */
export const roll = (phone, faces, ...taps) => rollAny(phone, d6(...faces), ...taps)
