export const d6 = (...faces) => faces.map((face) => [face, 6])

/** Taps, and the app's dice fall as these [face, sides]. */
export async function roll(phone, dice, ...taps) {
  await phone.control(taps[0]).waitFor()
  await phone.loadDice(...dice)
  await phone.tap(...taps)
  await phone.page.waitForFunction(() => window.loadedDice.length === 0)
}
