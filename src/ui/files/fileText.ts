import { analyse } from 'chardet'
import { type Refusal, refuse } from '#core/journal/action.ts'

const SAMPLE_BYTES = 32_000
/** chardet's score for well-formed UTF-8 with few accents. Fluent English scores higher as Latin-1. */
const WELL_FORMED = 80
/** Its score for “cannot be ruled out”. */
const NO_EVIDENCE = 10
/** On a list of names it takes Windows-1252 for one of these one time in five. */
const OTHER_LATIN = /^(ISO-8859-[29]|windows-125[0478])$/

/** The likeliest of chardet's guesses, for people who write English, French or Spanish. */
function encodingOf(bytes: Uint8Array): string {
  // It is slow, and ASCII tells it little, so it is shown the part around the first other byte.
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 8)
  const guesses = analyse(bytes.subarray(from, from + SAMPLE_BYTES))
  const best =
    guesses.find(({ name, confidence }) => name === 'UTF-8' && confidence >= WELL_FORMED) ??
    guesses.find(({ name, confidence }) => confidence > NO_EVIDENCE && !OTHER_LATIN.test(name))
  return best?.name ?? 'windows-1252'
}

export async function textOf(
  file: Blob,
  mostBytes: number,
): Promise<{ text: string } | Refusal<'tooLarge' | 'notText'>> {
  if (file.size > mostBytes) return refuse('tooLarge')
  const bytes = new Uint8Array(await file.arrayBuffer())
  try {
    return { text: new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes) }
  } catch {
    return refuse('notText')
  }
}
