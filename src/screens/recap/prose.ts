import { setIfUndefined } from 'lib0/map'
import type { Story } from './chronicler.ts'

/** One thing that happened, by name. */
export interface Beat<Kind extends string> {
  kind: Kind
  who?: string
  what?: string
  n?: number
  said?: string
}

/** All of a story's beats that share a kind and a `what`. They make one sentence. */
export interface Thread {
  /** The story's subject. */
  it: string
  who: string[]
  what: string
  n: number
}

/** Of several wordings, stories take turns. */
export type Wording = (thread: Thread) => string | string[]

export interface Style<Kind extends string> {
  sentences: Record<Kind, Wording>
  headlines: Partial<Record<Kind, Wording>>
}

export interface Written extends Story {
  headline?: string
  weight: number
}

/** The weightiest first, and otherwise as they were. */
export const ranked = <T extends { weight: number }>(all: T[]): T[] =>
  all.toSorted((a, b) => b.weight - a.weight)

/** A name loses its article's capital in mid-sentence, whichever language it was typed in. El Paso keeps it. */
export const runOn = (words: string): string =>
  words.replace(
    /( \p{Ll}+|,) (((The|An?|L[ae]s?|Los|El|Un[ae]?) |L[’'])\p{Ll}|(Something|Quelque|Algo)\b)/gu,
    (start) => start.toLowerCase(),
  )

/** Words that were said twice are printed once. */
export function quotesIn(beats: Beat<string>[]): Required<Story>['quotes'] {
  const speakers = new Map<string, Set<string | undefined>>()
  for (const { said, who } of beats)
    if (said) setIfUndefined(speakers, said, () => new Set<typeof who>()).add(who)
  return [...speakers].map(([said, who]) => ({ said, by: [...who].filter(Boolean).join(', ') }))
}

/** A paragraph, with each thread told where it ended, and the headline of the thread that weighs most. */
export function write<Kind extends string>(
  { sentences, headlines }: Style<Kind>,
  weights: Partial<Record<Kind, number>>,
  it: string,
  beats: Beat<Kind>[],
  turn: number,
): Written {
  const threads = new Map<string, Thread & { kind: Kind; weight: number }>()
  for (const { kind, who, what = '', n = 1 } of beats) {
    const key = `${kind} ${what}`
    const thread = setIfUndefined(threads, key, () => ({
      kind,
      it,
      what,
      who: [] as string[],
      n: 0,
      weight: 0,
    }))
    if (who && !thread.who.includes(who)) thread.who.push(who)
    thread.n += n
    // Repetition adds interest, but no pile of small things outweighs a death.
    thread.weight += thread.weight ? 1 / 8 : (weights[kind] ?? 0)
    threads.delete(key)
    threads.set(key, thread)
  }
  function word(wording: Wording | undefined, thread: Thread): string | undefined {
    const options = [wording?.(thread) ?? []].flat().map(runOn)
    return options[turn % options.length]
  }
  const all = [...threads.values()]
  const [main] = ranked(all)
  return {
    headline: main && word(headlines[main.kind], main),
    weight: main?.weight ?? 0,
    prose: all.length ? [all.map((thread) => word(sentences[thread.kind], thread)).join(' ')] : [],
    quotes: quotesIn(beats),
  }
}
