import { expect } from 'vitest'

/** Taps each control where it is, failing if a thumb would have to scroll or aim at less than 44 px. */
export async function reach(player, ...names) {
  for (const name of names) {
    const control = player.control(name)
    await control.waitFor()
    const box = await control.boundingBox()
    const middle = [box.x + box.width / 2, box.y + box.height / 2]
    const uncovered = await control.evaluate(
      (element, [x, y]) => element.contains(document.elementFromPoint(x, y)),
      middle,
    )
    expect({ name, uncovered, bigEnough: Math.min(box.width, box.height) >= 43.5 }).toEqual({
      name,
      uncovered: true,
      bigEnough: true,
    })
    await player.page.touchscreen.tap(...middle)
  }
  return names.length
}
