// What a line of notes says about the lines below it: “Monsters”, “Session 2”, “Read aloud:”.

import { DIGRESSIONS, NUMBERS, PREP_FIELDS, type PrepField, SESSIONS, WEAK_LABELS } from './keywords.ts'
import { asWord, meaningOf, type Vocabulary } from './list.ts'
import type { Line } from './markdown.ts'

export interface Label<Kind> {
  /** `things` and `other` head what is not prep. */
  over: Kind | 'session' | 'things' | 'other'
  /** Of “Session 2” or “Scene 3”. */
  number?: number
  /** It heads one entry, as “Monster: the hound” does. */
  single?: boolean
  /** The word could as well head a part of someone's page. */
  weak?: boolean
}

const MOST_WORDS = 4

function numberIn(word = ''): number | undefined {
  const number = /^\d{1,2}$/.test(word) ? Number(word) : NUMBERS.findIndex((each) => each.includes(word)) + 1
  return word === '0' || number > 0 ? Math.max(1, number) : undefined
}

/** The number in “Session 2”, “Scene 1.3” or “Second session”, where the other word is one of `names`. */
export function numbered(text: string, names: string[]): number | undefined {
  const [first = '', second = '', ...more] = asWord(text).split(' ')
  if (more.length > 1 || more.some((word) => !numberIn(word))) return undefined
  if (names.includes(first)) return numberIn(more[0] ?? second)
  return names.includes(second) && more.length === 0 ? numberIn(first) : undefined
}

/** A cell or a field that gives a session, as “2” or “Session 2”. */
export const sessionIn = (text: string): number | undefined =>
  numberIn(asWord(text.replace(/[.,]0+$/, ''))) ?? numbered(text, SESSIONS)

/** “Read aloud: The lights go out” as its field and its value. */
export function fieldIn(line: string): { field: PrepField; value: string } | undefined {
  const [, label = '', value = ''] = /^(?:- |## )?([^:：]{1,30})(?:[:：]\s*(.*))?$/.exec(line.trim()) ?? []
  const field = meaningOf(label.replace(/\s\d+\s*$/, ''), PREP_FIELDS)
  return field && { field, value }
}

const isPlural = (word: string): boolean => /[sx]$/.test(word)

export function labelOf<Kind extends string>(
  { name, note, text, by, form, quoted, afterGap }: Line,
  { kinds, prep }: Vocabulary<Kind>,
): Label<Kind> | undefined {
  if (quoted || form === 'table' || form === 'remark') return undefined
  const isHeading = form === 'heading'
  // “Scene 2 is optional” is a sentence.
  if (!isHeading && by === 'grammar' && /^\p{Ll}/u.test(note) && !text.includes('(')) return undefined
  const scene = meaningOf('scene', prep)
  const [session, nth] = [numbered(name, SESSIONS), numbered(name, (scene && prep[scene]) || [])]
  if (session) return { over: 'session', number: session }
  if (scene && nth) return { over: scene, number: nth, single: true }
  if (form === 'bullet') return undefined

  const word = asWord(name)
  const parts = word.split(' ')
  const kind = meaningOf(name, prep)
  // Among bare names, “Document” is one more.
  if (
    kind &&
    kind !== 'premise' &&
    !isHeading &&
    !by &&
    !afterGap &&
    !isPlural(word) &&
    text !== text.toUpperCase()
  )
    return undefined
  if (kind) return { over: kind, single: note !== '' && !isPlural(word), weak: WEAK_LABELS.includes(word) }
  if (meaningOf(name, kinds)) return { over: 'things' }
  if (DIGRESSIONS.includes(word)) return { over: 'other' }

  // “Wandering monsters” and “Clues and leads”, but not the scene “Ada hears monsters”.
  const standsOut = isHeading || by === 'colon' || text === text.toUpperCase()
  if (!standsOut || note || parts.length > MOST_WORDS) return undefined
  const plurals = parts.filter((each, n) => isPlural(each) && n < 2)
  const over = plurals.map((each) => meaningOf(each, prep)).find(Boolean)
  if (over) return { over }
  return plurals.some((each) => meaningOf(each, kinds)) ? { over: 'things', weak: true } : undefined
}
