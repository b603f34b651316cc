// Left alone, a Hebrew or Arabic name takes the number or the name that follows it into its own
// right-to-left run, so that “שרה 3” is drawn with the 3 first. Unicode's isolates close the run.

/** The right-to-left blocks, and the controls that force a direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e]/u
const ISOLATED = /\u2068[^\u2068\u2069]*\u2069/g

/** Typed words as part of a longer text. Any with nothing right-to-left in them come back unchanged. */
export function isolate(words: string): string {
  if (!RIGHT_TO_LEFT.test(words)) return words
  return RIGHT_TO_LEFT.test(words.replace(ISOLATED, '')) ? `\u2068${words}\u2069` : words
}

/** For a message that is not drawn, such as a file's name. */
export const withoutIsolates = (words: string): string => words.replace(/[\u2068\u2069]/g, '')
