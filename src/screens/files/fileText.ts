import { type Refusal, refuse } from '../../journal/action.ts'

const MARKED: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' }

/** UTF-8, or what a byte order mark says. Any other encoding would be a guess. */
export async function textOf(
  file: Blob,
  mostBytes: number,
): Promise<{ text: string } | Refusal<'tooLarge' | 'notText'>> {
  if (file.size > mostBytes) return refuse('tooLarge')
  const bytes = new Uint8Array(await file.arrayBuffer())
  try {
    return { text: new TextDecoder(MARKED[`${bytes.subarray(0, 2)}`], { fatal: true }).decode(bytes) }
  } catch {
    return refuse('notText')
  }
}
