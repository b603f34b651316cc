// A name may go public and a note never does, so whatever could be either is taken for the note.

import { MAX_NAME_LENGTH } from '#core/rules/input.ts'
import { ABBREVIATIONS, ARTICLES, JOINERS, OPENERS, POSSESSIVES } from './keywords.ts'
import { asWord } from './list.ts'

export interface Split {
  name: string
  note: string
  /** What came between them: a dash or the like, a colon, or only what any sentence has. */
  by?: 'mark' | 'colon' | 'grammar'
}

/** No name is this long, so the rest of a line need not be searched. */
const SEARCHED = 200

const MARK =
  /\s[-–—~=/|·•>]+\s|\s[-–](?=\p{L})|-\s|–(?=\p{L})|--+>?|[-=]>|[—→⇒;；|\t\n]|\s\/\/|(?<!<)\/(?=\p{L})|\s{3}|\s\s(?=\p{Ll})/u
const COLON = /:(?![\d/])|：/
const BRACKET =
  /[([{（【]|\s[#<*]\p{L}|\s\p{Extended_Pictographic}|\s(?:AKA|A\.K\.A\.)\s|\s["“«][^"“”«»]*["”»]\W*$/u
const COMMA = /,(?!\d{3}|\s*(?:Jr|Sr|Esq|[IVX]+)\b)|[，、،。…]|[!?]\s|\.{3}/
const FULL_STOP = /(\p{L}{2,})\.\s/gu

const isCapital = (word: string): boolean => /^\P{L}*\p{Lu}/u.test(word)
const isSmall = (word: string): boolean => /^\p{Ll}/u.test(word) && !/\p{Lu}/u.test(word)
const isIn = (list: string[], word = ''): boolean => list.includes(asWord(word).split(' ')[0] ?? '')

export const startsWithArticle = (text: string): boolean => isIn(ARTICLES, text.split(' ')[0])

/** Ada Finch and Ivy of the Marsh are, and so is any name in a script with no capitals. */
export const isProper = (name: string): boolean =>
  /\p{L}/u.test(name) && name.split(' ').every((word, n) => !isSmall(word) || (n > 0 && isIn(JOINERS, word)))

/** Where the verb is in “Old Ned hid the body”, or -1. */
function verbIn(text: string): number {
  const found = [...text.matchAll(/\S+/g)]
  const all = found.map(([word]) => word)
  const at = all.findIndex((word, n) => {
    const [before = '', after] = [all[n - 1], all[n + 1]]
    if (n === 0 || !after || !isSmall(word) || isIn(JOINERS, before) || /['’]s?$/.test(before)) return false
    if (isIn(OPENERS, word) || word === 'a.k.a.') return true
    // The French “a tué”.
    if (word === 'a' && isCapital(before) && /é$/.test(after)) return true
    if (isIn(JOINERS, word) || !isCapital(before)) return false
    const afterFullName = n > 1 && isCapital(all[n - 2] ?? '') && !startsWithArticle(text)
    return afterFullName || isIn([...ARTICLES, ...POSSESSIVES], after)
  })
  return found[at]?.index ?? -1
}

/** “(leads the cult) - tall” as “leads the cult”, and on the next line “tall”. */
export const asNote = (rest: string): string =>
  rest
    .replace(/^[\s,;:.，、،。；：]*(?:[-–—~=/|·•>→⇒]+\s|[—→⇒|]|--+>?)?\s*/, '')
    .replace(/^[([{（【]([^()[\]{}（）【】]*)[)\]}）】][\s,;:.–—-]*/, '$1\n')
    .trim()

/** Parts a line's name from what is said of it. */
export function split(line: string): Split {
  const text = line.trim()
  const start = text.slice(0, SEARCHED)
  const stop = [...start.matchAll(FULL_STOP)].find(([, word]) => !isIn(ABBREVIATIONS, word))
  const cuts: [at: number, by: Split['by'], mark?: RegExp][] = [
    [start.search(MARK), 'mark', MARK],
    [start.search(COLON), 'colon'],
    [start.search(BRACKET), 'grammar'],
    [stop ? stop.index + (stop[1]?.length ?? 0) : -1, 'grammar'],
    [verbIn(start), 'grammar'],
    [start.search(COMMA), 'grammar'],
  ]
  // A name may be in quotation marks or begin with a sign, but what is in brackets is never one.
  const [first] = cuts
    .filter(([at]) => at > 0 || (at === 0 && /^[([{（【:]/.test(text)))
    .sort(([a], [b]) => a - b)
  if (!first) return { name: text, note: '' }
  const [at, by, mark] = first
  const rest = text.slice(at)
  return { name: text.slice(0, at).trim(), note: asNote(mark ? rest.replace(mark, '') : rest), by }
}

const TITLE_END = /\s[-–—|]\s|—|:(?![\d/])|：|\s[([]|,\s*(?=\d)|\t/

/**
 * The same for a scene, a monster or the like, whose name stays sealed and may be a sentence: “Tom is
 * missing”. One with no end in sight is named by its first words.
 */
export function splitTitle(line: string): Pick<Split, 'name' | 'note'> {
  const text = line.trim()
  const stop = [...text.slice(0, SEARCHED).matchAll(FULL_STOP)].find(([, word]) => !isIn(ABBREVIATIONS, word))
  const cuts = [text.slice(0, SEARCHED).search(TITLE_END), stop ? stop.index + (stop[1]?.length ?? 0) : -1]
  const at = Math.min(...cuts.filter((cut) => cut > 0), text.length)
  const [name, note] = [text.slice(0, at).trim(), asNote(text.slice(at))]
  const subject = split(name)
  // “The Drowned Man lives in the well.”
  if (/[.!]$/.test(text) && subject.note && isProper(subject.name) && subject.name.includes(' '))
    return { name: subject.name, note: asNote(text.slice(subject.name.length)) }
  if (name.length <= MAX_NAME_LENGTH) return { name: name.replace(/(?<=\p{Ll}{2})\.$/u, ''), note }
  return { name: `${name.slice(0, MAX_NAME_LENGTH / 2).replace(/\s\S*$/, '')}…`, note: text }
}

/** `the mill, the school (haunted, they say)` as its two parts. */
export const eachOf = (list: string): string[] =>
  (list.match(/(?:\([^()]*\)|[^,;、])+/g) ?? []).filter((each) => each.trim())
