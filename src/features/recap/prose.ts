import { setIfUndefined } from 'lib0/map'
import { isolate } from '#i18n/bidi.ts'
import type { Story } from '#play/views.ts'

/** One thing that happened, by name. */
export interface Beat<Kind extends string> {
  kind: Kind
  who?: string
  what?: string
  n?: number
  said?: string
  /** A later beat on the same page undoes it, so it makes no headline. */
  reversed?: boolean
}

/** Beats that share a kind and a `what`, and make one sentence. */
export interface BeatGroup {
  /** The story's subject. */
  it: string
  who: string[]
  what: string
  n: number
  reversed: boolean
}

/** Of several wordings, stories take turns. */
export type Wording = (group: BeatGroup) => string | string[]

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
  return [...speakers].map(([said, who]) => ({
    said,
    by: [...who].flatMap((name) => (name ? [isolate(name)] : [])).join(', '),
  }))
}

/** What a game's recaps make of each kind of beat. */
export interface Emphasis<Kind extends string> {
  weights: Partial<Record<Kind, number>>
  /** The kinds that change nobody's fate, so that their order among themselves says nothing. */
  routine: Kind[]
}

type Weighed<Kind> = BeatGroup & { kind: Kind; weight: number }

/**
 * Beats in the order that they happened. Routine ones gather into a sentence where the first of their
 * kind fell, but never across a beat of any other kind. Those join only the sentence just before them.
 */
function groupsOf<Kind extends string>(
  { weights, routine }: Emphasis<Kind>,
  it: string,
  beats: Beat<Kind>[],
): Weighed<Kind>[] {
  const groups: Weighed<Kind>[] = []
  let open: Weighed<Kind>[] = []
  for (const { kind, who, what = '', n = 1, reversed = false } of beats) {
    const isRoutine = routine.includes(kind)
    let group = (isRoutine ? open : groups.slice(-1)).find(
      (each) => each.kind === kind && each.what === what && each.reversed === reversed,
    )
    if (!group) {
      group = { kind, it, what, reversed, who: [], n: 0, weight: 0 }
      groups.push(group)
      open = isRoutine ? [...open, group] : []
    }
    if (who && !group.who.includes(who)) group.who.push(who)
    group.n += n
    // Repetition adds interest, but no pile of small things outweighs a death.
    if (!reversed) group.weight += group.weight ? 1 / 8 : (weights[kind] ?? 0)
  }
  return groups
}

/** A paragraph, and the headline of the thread that weighs most. */
export function write<Kind extends string>(
  { sentences, headlines }: Style<Kind>,
  emphasis: Emphasis<Kind>,
  it: string,
  beats: Beat<Kind>[],
  turn: number,
): Written {
  function word(wording: Wording | undefined, group: BeatGroup): string | undefined {
    const options = [wording?.(group) ?? []].flat().map(runOn)
    return options[turn % options.length]
  }
  const all = groupsOf(emphasis, it, beats)
  const [main] = ranked(all)
  return {
    headline: main && word(headlines[main.kind], main),
    weight: main?.weight ?? 0,
    prose: all.length ? [all.map((group) => word(sentences[group.kind], group)).join(' ')] : [],
    quotes: quotesIn(beats),
  }
}
