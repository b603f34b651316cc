import type { Bytes } from './bytes.ts'

const START = 0xffd8
const SCAN = 0xffda
const FRAMES = [0xffc0, 0xffc1, 0xffc2]
/** Huffman and quantisation tables, and the restart interval. */
const TABLES = [0xffc4, 0xffdb, 0xffdd]

/**
 * A JPEG with only what draws it: no EXIF, colour profile or comment, which some canvases add.
 * Undefined unless it is a square of this side, since a few bytes can claim to be gigapixels.
 */
export function bareJpeg(bytes: Uint8Array, side: number): Bytes | undefined {
  const word = (at: number): number => ((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0)
  if (word(0) !== START) return undefined
  const kept = [...bytes.subarray(0, 2)]
  let framed = false
  for (let at = 2; bytes[at] === 0xff; at += 2 + word(at + 2)) {
    const marker = word(at)
    if (marker === SCAN) return framed ? Uint8Array.from([...kept, ...bytes.subarray(at)]) : undefined
    if (FRAMES.includes(marker)) {
      if (word(at + 5) !== side || word(at + 7) !== side) return undefined
      framed = true
    } else if (!TABLES.includes(marker)) continue
    kept.push(...bytes.subarray(at, at + 2 + word(at + 2)))
  }
  return undefined
}
