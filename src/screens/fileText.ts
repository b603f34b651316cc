import { type Refusal, refuse } from '../journal/action.ts'

/** A byte order mark is dropped. */
export async function textOf(
  file: Blob,
  mostBytes: number,
): Promise<{ text: string } | Refusal<'tooLarge' | 'notText'>> {
  if (file.size > mostBytes) return refuse('tooLarge')
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()) }
  } catch {
    return refuse('notText')
  }
}
