// Holds one phone's screen before another's camera, frame by frame as it changes.

const watchers = new WeakMap()

async function broadcast(phone) {
  if (!watchers.has(phone))
    await phone.page.exposeFunction('showsCode', (code) => watchers.get(phone)?.(code))
  watchers.set(phone, undefined)
}

/** Until `done` settles. Gives how many different frames were shown, and the seconds that it took. */
export async function holdUp(shower, scanner, done) {
  await shower.page.locator('img.qr').waitFor()
  await broadcast(shower)
  const frames = new Set()
  watchers.set(shower, (code) => {
    frames.add(code.dark)
    scanner.camera.glimpse(code)
  })
  const began = Date.now()
  await shower.page.evaluate(() => {
    let last = ''
    let lastAt = 0
    window.filming = setInterval(() => {
      const image = document.querySelector('img.qr')
      if (!image?.complete || (image.src === last && Date.now() - lastAt < 300)) return
      ;[last, lastAt] = [image.src, Date.now()]
      const size = image.naturalWidth
      const canvas = new OffscreenCanvas(size, size).getContext('2d')
      canvas.drawImage(image, 0, 0)
      const pixels = canvas.getImageData(0, 0, size, size).data.filter((_, n) => n % 4 === 0)
      window.showsCode({ size, dark: pixels.map((red) => Number(red < 128)).join('') })
    }, 25)
  })
  await done()
  const seconds = (Date.now() - began) / 1000
  await shower.page.evaluate(() => clearInterval(window.filming))
  watchers.set(shower, undefined)
  scanner.camera.lookAway()
  return { frames: frames.size, seconds }
}

/** Until the scanner has taken in a whole message, and reached that step. */
export const pass = (shower, scanner, step) => holdUp(shower, scanner, () => scanner.stage(step))
