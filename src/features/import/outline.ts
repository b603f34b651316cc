import { COLUMNS, FIELDS, NAME, OPENERS, PREP, PRONOUNS } from './keywords.ts'
import { asWord, meaningOf, type Vocabulary } from './list.ts'
import type { Line } from './markdown.ts'
import { isProper, startsWithArticle } from './splitLine.ts'

/** A line, with the lines that are under it. */
export interface Branch extends Line {
  under: Branch[]
  /** It says something of a name, and holds none: a sentence, or “Age: 40”. */
  describes: boolean
}

const MOST_WORDS_IN_A_NAME = 10
const DEEPEST = 20

/** `Name: Ada Finch`, with the rest of her in the lines that follow. */
export const opensRecord = ({ name, note, by }: Line): boolean =>
  by === 'colon' && note !== '' && [...NAME, ...COLUMNS.name].includes(asWord(name))

const isLabel = ({ by, note, form }: Line): boolean => by === 'colon' || (form === 'heading' && !note)

/** Labels that come again and again, whatever their language, are fields and not names. */
function repeatedLabels(lines: Line[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()]
  for (const line of lines.filter(isLabel)) {
    const label = `${line.depth} ${line.name}`
    ;(seen.has(label) ? repeated : seen).add(label)
  }
  return repeated
}

export const isKnownField = ({ name }: Line): boolean =>
  [...FIELDS, ...COLUMNS.note, ...COLUMNS.kind, ...PREP.clue].includes(asWord(name))

export function isSentence({ name, text, by, stressed, form }: Line): boolean {
  if (!name || form === 'remark') return true
  if (form === 'heading') return false
  const [first = '', ...others] = name.split(' ')
  if (others.length >= MOST_WORDS_IN_A_NAME) return true
  if (stressed && by) return false
  if (by === 'mark' || by === 'colon') return false
  if (
    text.includes(' ') &&
    PRONOUNS.includes(asWord(first).split(' ')[0] ?? '') &&
    !(others.length && isProper(name))
  )
    return true
  // “Killed his wife”, though not “Will the baker”.
  const verb = asWord(first)
  if (verb !== 'will' && OPENERS.includes(verb) && others.length > 0 && !isProper(name)) return true
  return form === 'plain' && /[.!?]$/.test(text) && !isProper(name)
}

/** Whether blank lines part the notes into blocks, each a name and then something about it. */
function isInBlocks(lines: Line[]): boolean {
  const starts = lines.flatMap((line, n) => (line.afterGap ? [{ line, next: lines[n + 1] }] : []))
  const described = starts.filter(
    ({ line, next }) =>
      next &&
      !next.afterGap &&
      isProper(line.text) &&
      !isProper(next.text) &&
      !startsWithArticle(next.text) &&
      next.by !== 'mark',
  )
  return described.length > 1 && described.length > starts.length / 2
}

/** Whether the second line belongs to the first, where neither is a heading nor indented further. */
function runsOn(parent: Branch, line: Branch, inBlocks: boolean): boolean {
  if (parent.describes) return false
  if (opensRecord(parent)) return !opensRecord(line) && (line.by === 'colon' || !line.afterGap)
  if (parent.form !== 'plain') return false
  if (line.form === 'bullet') return true
  if (line.form !== 'plain' || line.stressed || (line.by === 'colon' && !line.note)) return false
  if (parent.stressed && !parent.note) return !line.afterGap || /[.!?]$/.test(line.text)
  if (line.afterGap || parent.by) return false
  if (inBlocks && parent.afterGap) return true
  const small = /^\p{Ll}/u.test(line.text) && !startsWithArticle(line.text) && /^\p{Lu}/u.test(parent.text)
  return small || (line.by === 'grammar' && /[.!?]$/.test(line.text) && !line.name.includes(' '))
}

/** Nests lines by their headings, their indents, and the ways that people set a note under a name. */
export function outlineOf(lines: Line[], { kinds }: Vocabulary<string>): Branch[] {
  const repeated = repeatedLabels(lines)
  const inBlocks = isInBlocks(lines)
  const isKind = ({ name }: Line): boolean => meaningOf(name, kinds) !== undefined
  function isField(line: Line): boolean {
    if (opensRecord(line) || !isLabel(line)) return false
    // “Places: the mill” lists places, but “Location: the mill” says where someone is.
    if (isKind(line)) return ['location', 'lieu', 'ubicacion'].includes(asWord(line.name)) && line.note !== ''
    return (
      isKnownField(line) ||
      (repeated.has(`${line.depth} ${line.name}`) && !(line.name.includes(' ') && isProper(line.name)))
    )
  }
  function holds(parent: Branch, line: Branch): boolean {
    if (line.form === 'heading') return parent.form === 'heading' && parent.depth < line.depth
    if (parent.form === 'heading' || line.depth > parent.depth) return parent.form !== 'table'
    if (line.depth < parent.depth || (isKind(line) && !line.describes && line.form === 'plain')) return false
    // A plain “People” is a heading until the next.
    if (isKind(parent) && !parent.describes && parent.form === 'plain') return !parent.note
    return runsOn(parent, line, inBlocks)
  }

  const roots: Branch[] = []
  const open: Branch[] = []
  for (const line of lines) {
    const branch: Branch = {
      ...line,
      under: [],
      describes: !line.cells && (isField(line) || isSentence(line)),
    }
    while (open.length > DEEPEST || (open.length > 0 && !holds(open.at(-1) as Branch, branch))) open.pop()
    ;(open.at(-1)?.under ?? roots).push(branch)
    open.push(branch)
  }
  return roots
}

/** Branches as the text of a note. */
export const textOf = (branches: Branch[]): string =>
  branches
    .flatMap(({ text, cells, under }) => [
      cells?.map((row) => row.join(' | ')).join('\n') ?? text,
      textOf(under),
    ])
    .filter(Boolean)
    .join('\n')
