import type { Bytes } from '#core/encoding/bytes.ts'

const START = 0xffd8
const SCAN = 0xffda
const FRAMES = [0xffc0, 0xffc1, 0xffc2]
/** Huffman and quantisation tables, and the restart interval. */
const TABLES = [0xffc4, 0xffdb, 0xffdd]

export interface Jpeg {
  /** As its header claims. Check them before decoding, since a few bytes can claim to be gigapixels. */
  width: number
  height: number
  /** Only what draws it: no EXIF, colour profile or comment, which some canvases add. */
  bare: Bytes
}

/** Reads the segments before the first scan. Undefined unless exactly one of them gives a size. */
export function readJpeg(bytes: Uint8Array): Jpeg | undefined {
  const word = (at: number): number => ((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0)
  if (word(0) !== START) return undefined
  const bare = new Uint8Array(bytes.length)
  let filled = 0
  function keep(from: number, to?: number): void {
    const part = bytes.subarray(from, to)
    bare.set(part, filled)
    filled += part.length
  }

  keep(0, 2)
  let size: { width: number; height: number } | undefined
  for (let at = 2; bytes[at] === 0xff; at += 2 + word(at + 2)) {
    const marker = word(at)
    if (marker === SCAN) {
      keep(at)
      return size && { ...size, bare: bare.slice(0, filled) }
    }
    if (FRAMES.includes(marker)) {
      if (size) return undefined
      size = { height: word(at + 5), width: word(at + 7) }
    } else if (!TABLES.includes(marker)) continue
    keep(at, at + 2 + word(at + 2))
  }
  return undefined
}
