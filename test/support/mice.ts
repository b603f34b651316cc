/** A mouse's numbers as their player reads them. */
export const mouseOf = (phone) =>
  phone.page.evaluate(() => {
    const read = (kind) =>
      document.querySelector(`.gauge[data-kind=${kind}] :is(.numeral, .count)`)?.textContent
    return { hp: read('hp'), fatigue: Number.parseInt(read('fatigue'), 10), hero: Number(read('hero')) }
  })

/** Taps, and the d6s show these faces. */
export async function roll(phone, faces, ...taps) {
  await phone.control(taps[0]).waitFor()
  await phone.loadDice(...faces.map((face) => [face, 6]))
  await phone.tap(...taps)
  await phone.page.waitForFunction(() => window.loadedDice.length === 0)
}
