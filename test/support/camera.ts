import { writeFileSync } from 'node:fs'
import { PNG } from 'pngjs'

const WIDTH = 1280
const HEIGHT = 720
const HEADER = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`)

/** A video file that Chromium plays as its camera. It rereads the file for each frame. */
export class Camera {
  constructor(readonly file) {
    this.film(darkRoom(), 'w')
  }

  /** Holds a screenshot up to the lens, dimmed as a real screen would be. */
  see(screenshot) {
    const { width, height, data } = PNG.sync.read(screenshot)
    const scale = (HEIGHT - 20) / height
    const left = Math.round((WIDTH - width * scale) / 2)
    const frame = darkRoom()
    for (let y = 0; y < HEIGHT - 20; y++) {
      for (let x = 0; x < width * scale - 1; x++) {
        const green = data[(Math.floor(y / scale) * width + Math.floor(x / scale)) * 4 + 1]
        frame[(y + 10) * WIDTH + left + x] = 30 + green * 0.7
      }
    }
    this.film(frame)
  }

  lookAway() {
    this.film(darkRoom())
  }

  film(luma, flag = 'r+') {
    writeFileSync(this.file, Buffer.concat([HEADER, luma, Buffer.alloc((WIDTH * HEIGHT) / 2, 128)]), { flag })
  }
}

const darkRoom = () => Buffer.alloc(WIDTH * HEIGHT, 24)
