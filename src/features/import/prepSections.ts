// Takes the sections that hold prep out of a GM's notes. What is left is read as people, places and items.

import { fieldIn, type Label, labelOf } from './labels.ts'
import { joined, type Listed, meaningOf, type Vocabulary } from './list.ts'
import type { Line } from './markdown.ts'
import { isKnownField, isSentence } from './outline.ts'
import { clueEntries, namedEntries, proseOf, titled } from './prepEntries.ts'
import { eachOf } from './splitLine.ts'

const DEEPEST = 6

const isHeading = ({ form }: Line): boolean => form === 'heading'
const isShouted = ({ text }: Line): boolean => text === text.toUpperCase()
const isProse = (line: Line): boolean => Boolean(line.quoted) || /[.!?…"”»]$|.{100}/.test(line.text)

/** What the lines around a section say of it. */
interface Context {
  session?: number
  /** The lines are scenes, so “Clues” or “Place: the mill” is part of one. */
  inScenes?: boolean
  depth: number
}

class PrepReader<Kind extends string> {
  readonly entries: Listed<Kind>[] = []
  readonly rest: Line[] = []
  private readonly labels = new Map<Line, Label<Kind>>()
  /** The heading that each line is under. */
  private readonly parents = new Map<Line, Line | undefined>()

  constructor(
    lines: Line[],
    private readonly words: Vocabulary<Kind>,
  ) {
    const open: Line[] = []
    const found = lines.flatMap((line) => {
      while (isHeading(line) && (open.at(-1)?.depth ?? 0) >= line.depth) open.pop()
      this.parents.set(line, open.at(-1))
      if (isHeading(line)) open.push(line)
      const label = isHeading(line) || line.depth === 0 ? labelOf(line, words) : undefined
      return label ? { line, label } : []
    })
    // “Background” is the campaign's only where it stands beside “People” or the like.
    const sure = found.filter(
      ({ line, label }) =>
        !label.weak && !['other', 'clue'].includes(label.over) && (isHeading(line) || !line.note),
    )
    const beside = new Set(sure.map(({ line }) => (isHeading(line) ? line.depth : this.parents.get(line))))
    for (const { line, label } of found) {
      const isBeside = isHeading(line)
        ? beside.has(line.depth)
        : !line.note && beside.has(this.parents.get(line))
      // “Clue: wet flour” is said of the name above it.
      const isField = !isHeading(line) && line.note !== '' && label.over === 'clue'
      if ((!label.weak || isBeside) && !isField) this.labels.set(line, label)
    }
  }

  isLabel(line: Line | undefined): boolean {
    return line !== undefined && this.labels.has(line)
  }

  /** Whether a label begins a section here, and is not a part of the scene that it is in. */
  private opens(line: Line, { inScenes }: Context, topHeading: number): boolean {
    const label = this.labels.get(line)
    if (!label || !inScenes || label.number) return label !== undefined
    if (isHeading(line)) return line.depth <= topHeading && !label.weak
    if (label.over === 'scene') return true
    return (
      !line.note &&
      line.afterGap === true &&
      (isShouted(line) || line.by !== 'colon') &&
      topHeading === Infinity
    )
  }

  /** The index after the last line of the section that begins at `from`. */
  private endOf(lines: Line[], from: number): number {
    const opener = lines[from] as Line
    const { over, single } = this.labels.get(opener) as Label<Kind>
    const inScenes = over === 'session' || over === 'scene'
    const isList = lines[from + 1]?.form === 'bullet'
    const ends = (line: Line): boolean => {
      const label = this.labels.get(line)
      if (isHeading(opener))
        return isHeading(line)
          ? line.depth <= opener.depth
          : over !== 'session' && single === true && Boolean(label?.number)
      if (isHeading(line)) return true
      if (inScenes) {
        const isInner =
          label?.over === 'scene'
            ? over === 'session' || (!single && label.single)
            : !single && over === 'scene' && label?.over === 'session'
        return !isInner && this.opens(line, { inScenes, depth: 0 }, Infinity)
      }
      if (label)
        return !(label.over === 'things' && line.note && fieldIn(line.text) && (single || !opener.note))
      if (over === 'premise')
        return line.form === 'plain' && line !== lines[from + 1] && line.afterGap === true && !isProse(line)
      if (opener.note)
        return (
          !single ||
          (line.form === 'plain' &&
            line.depth === 0 &&
            !isProse(line) &&
            !fieldIn(line.text) &&
            !isKnownField(line))
        )
      return isList && line.form === 'plain' && line.depth === 0 && line.afterGap === true && !line.quoted
    }
    let end = from + 1
    while (end < lines.length && !ends(lines[end] as Line)) end++
    return end
  }

  /** Reads the sections among these lines, and returns each run of lines that is in none. */
  read(lines: Line[], context: Context, onLoose: (lines: Line[]) => void): void {
    const topHeading = lines.reduce(
      (top, line) => (isHeading(line) ? Math.min(top, line.depth) : top),
      Infinity,
    )
    let loose: Line[] = []
    for (let n = 0; n < lines.length; n++) {
      const line = lines[n] as Line
      const label = context.depth < DEEPEST && this.opens(line, context, topHeading) && this.labels.get(line)
      const isPrep = label && label.over !== 'things' && label.over !== 'other'
      if (!label || (!isPrep && !context.inScenes)) {
        loose.push(line)
        continue
      }
      onLoose(loose)
      loose = []
      const end = this.endOf(lines, n)
      if (isPrep) this.readSection(line, label, lines.slice(n + 1, end), context)
      else this.rest.push(...lines.slice(n, end))
      n = end - 1
    }
    onLoose(loose)
  }

  private readSection(opener: Line, label: Label<Kind>, body: Line[], context: Context): void {
    const { row, note, text } = opener
    const kind = label.over as Kind
    const parent = this.parents.get(opener)
    const under = parent && !this.isLabel(parent) ? { under: parent.name } : {}
    const add = (entries: Listed<Kind>[]): void => {
      for (const entry of entries) this.entries.push({ ...under, ...entry })
    }
    if (label.over === 'session' || (kind === 'scene' && !label.single))
      this.readScenes(opener, label, body, context)
    else if (kind === 'premise') this.readPremise(opener, body, context)
    else if (kind === 'scene') {
      const { session } = context
      // A bare “Scene 1” may come again in the next session.
      const title = note || (session && session > 1 ? `${text} (${session})` : text)
      const scene = note ? titled(row, title, body, kind) : { row, name: title, kind, note: proseOf(body) }
      this.entries.push({ ...scene, session })
    } else if (kind === 'clue') add(clueEntries(body, kind, this.words))
    else if (label.single) add([titled(row, note, body, kind)])
    else {
      const isList = !isHeading(opener) && opener.by !== 'grammar'
      if (isList) add(eachOf(note).map((each) => titled(row, each, [], kind)))
      const { before, entries } = namedEntries(body, kind, this.words)
      this.addRemark(row, kind, joined(isList ? '' : note, proseOf(before)))
      add(entries)
    }
  }

  /** It is listed unticked, so that nothing is dropped unseen. */
  private addRemark(row: number, kind: Kind, note: string): void {
    if (note) this.entries.push({ row, name: '', kind, note, skipped: true })
  }

  private readPremise({ row, name, note }: Line, body: Line[], context: Context): void {
    const kind = 'premise' as Kind
    const premise = { row, name, kind, note }
    this.entries.push(premise)
    // Under a heading as high as “# Campaign premise” may come all the rest.
    const inner = body.findIndex(
      (line) => isHeading(line) && this.isLabel(line) && this.labels.get(line)?.over !== 'other',
    )
    premise.note = joined(note, proseOf(inner < 0 ? body : body.slice(0, inner)))
    if (inner >= 0)
      this.read(body.slice(inner), { ...context, depth: context.depth + 1 }, (lines) => this.keep(lines))
  }

  private readScenes(opener: Line, { over, number }: Label<Kind>, body: Line[], context: Context): void {
    const kind = 'scene' as Kind
    const session = over === 'session' ? number : context.session
    const from = this.entries.length
    const hasNumbered = body.some((line) => this.labels.get(line)?.over === 'scene')
    const introduction: Line[] = []
    this.read(body, { session, inScenes: true, depth: context.depth + 1 }, (lines) => {
      const isTold =
        !lines.some(isHeading) &&
        (hasNumbered ||
          lines.every(
            (line) => line.form !== 'bullet' && !line.cells && (isProse(line) || fieldIn(line.text)),
          ))
      const { before, entries } = isTold
        ? { before: lines, entries: [] }
        : namedEntries(lines, kind, this.words)
      introduction.push(...before)
      for (const entry of entries) this.entries.push({ session, ...entry })
    })

    // What is said of a whole session goes with its first scene, or is its only one.
    const first = this.entries.slice(from).find((entry) => entry.kind === kind)
    const title = over === 'session' && opener.note ? opener.text : ''
    if (first) first.note = joined(title, proseOf(introduction), first.note)
    else if (over === 'session' && (introduction.length > 0 || title))
      this.entries.push({ ...titled(opener.row, opener.note || opener.text, introduction, kind), session })
    if (over === 'session') return
    if (!isHeading(opener))
      for (const each of eachOf(opener.note))
        this.entries.push({ ...titled(opener.row, each, [], kind), session })
    if (!first) this.addRemark(opener.row, kind, proseOf(introduction))
  }

  keep(lines: Line[]): void {
    for (const line of lines) this.rest.push(line)
  }
}

/** A campaign's title, and what is said under it, which is its premise. */
function openingOf(rest: Line[], firstLabel: number): Line[] {
  const [title, ...others] = rest
  if (!title || title.row > firstLabel || title.form === 'bullet' || title.cells) return []
  const end = others.findIndex((line) => line.row > firstLabel - 1 || isHeading(line))
  const below = end < 0 ? others : others.slice(0, end)
  const isTitle = isHeading(title)
    ? !others.some((line) => isHeading(line) && line.depth <= title.depth) && title.depth === 1
    : !title.by || below.length === 0 || below[0]?.afterGap === true
  return (isTitle || isSentence(title)) && below.every((line) => isProse(line) || isSentence(line))
    ? [title, ...below]
    : []
}

export function takePrep<Kind extends string>(
  lines: Line[],
  words: Vocabulary<Kind>,
): { prep: Listed<Kind>[]; rest: Line[] } {
  const reader = new PrepReader(lines, words)
  reader.read(lines, { depth: 0 }, (loose) => reader.keep(loose))
  const { entries, rest } = reader
  const premise = meaningOf('premise', words.prep)
  if (entries.every(({ kind }) => kind === 'clue')) return { prep: entries, rest }

  const opening = openingOf(rest, lines.find((line) => reader.isLabel(line))?.row ?? 0)
  const [title, ...below] = opening
  if (!title || reader.isLabel(title)) return { prep: entries, rest }
  const { row, text } = title
  const told =
    isHeading(title) || !isProse(title)
      ? { name: text, note: proseOf(below) }
      : { name: '', note: proseOf(opening) }
  const first = told.note ? { row, ...told, kind: premise } : { row, ...told, skipped: true }
  return { prep: [first, ...entries], rest: rest.slice(opening.length) }
}
