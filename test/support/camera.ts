import { writeFileSync } from 'node:fs'
import { PNG } from 'pngjs'

const WIDTH = 1280
const HEIGHT = 720
const DRIFT_MS = 500
const HEADER = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`)

/** A video file that Chromium plays as its camera. It rereads the file for each frame. */
export class Camera {
  constructor(readonly file) {
    this.film(darkRoom(), 'w')
  }

  /**
   * Holds a screenshot up to the lens. It drifts as a hand does, because the scanner misses some
   * dense codes at one exact size, and would miss the same picture every time.
   */
  see(screenshot) {
    const picture = PNG.sync.read(screenshot)
    let step = 0
    const hold = () => this.film(held(picture, HEIGHT - 20 - 11 * (step++ % 6)))
    clearInterval(this.drifting)
    hold()
    this.drifting = setInterval(hold, DRIFT_MS).unref()
  }

  /** Sees a QR code alone, as an unsteady hand holds it: small, turned, leaning, out of focus and grainy. */
  glimpse({ size, dark }, { side = 400, blur = 1 } = {}) {
    clearInterval(this.drifting)
    const turn = 0.25 + 0.05 * Math.sin(Date.now() / 700)
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
    const span = Math.ceil(side * 1.5)
    let light = new Float32Array(span * span).fill(24)
    for (let y = 0; y < span; y++) {
      for (let x = 0; x < span; x++) {
        const [across, down] = [(x - span / 2) / side, (y - span / 2) / side]
        const depth = 1 + 0.2 * across
        const column = Math.floor(((across * cos + down * sin) / depth + 0.5) * size)
        const row = Math.floor(((down * cos - across * sin) / depth + 0.5) * size)
        if (column >= 0 && column < size && row >= 0 && row < size)
          light[y * span + x] = dark[row * size + column] === '1' ? 50 : 190
      }
    }
    for (const step of [1, span]) light = smeared(light, step, blur)
    const frame = darkRoom()
    const corner = ((HEIGHT - span) >> 1) * WIDTH + ((WIDTH - span) >> 1)
    for (let y = 0; y < span; y++)
      for (let x = 0; x < span; x++) frame[corner + y * WIDTH + x] = light[y * span + x] + 12 * Math.random()
    this.film(frame)
  }

  lookAway() {
    clearInterval(this.drifting)
    this.film(darkRoom())
  }

  film(luma, flag = 'r+') {
    writeFileSync(this.file, Buffer.concat([HEADER, luma, Buffer.alloc((WIDTH * HEIGHT) / 2, 128)]), { flag })
  }
}

const darkRoom = () => Buffer.alloc(WIDTH * HEIGHT, 24)

/** In the middle of the frame, and dimmed as a real screen would be. */
function held({ width, height, data }, tall) {
  const scale = tall / height
  const corner = ((HEIGHT - tall) >> 1) * WIDTH + Math.round((WIDTH - width * scale) / 2)
  const frame = darkRoom()
  for (let y = 0; y < tall; y++) {
    for (let x = 0; x < width * scale - 1; x++) {
      const green = data[(Math.floor(y / scale) * width + Math.floor(x / scale)) * 4 + 1]
      frame[corner + y * WIDTH + x] = 30 + green * 0.7
    }
  }
  return frame
}

function smeared(light, step, reach) {
  const soft = new Float32Array(light.length).fill(24)
  for (let at = reach * step; at < light.length - reach * step; at++) {
    let sum = 0
    for (let n = -reach; n <= reach; n++) sum += light[at + n * step]
    soft[at] = sum / (2 * reach + 1)
  }
  return soft
}
