import { choicesIn, entriesIn, layoutOf, namesOwnRows } from './columns.ts'
import { COLUMNS, DIGRESSIONS, NAME, TITLES } from './keywords.ts'
import {
  asWord,
  joined,
  kindIn,
  type List,
  type Listed,
  meaningOf,
  type NamesIn,
  type Vocabulary,
} from './list.ts'
import { linesOf } from './markdown.ts'
import { type Branch, opensRecord, outlineOf, textOf } from './outline.ts'
import { proseOf } from './prepEntries.ts'
import { takePrep } from './prepSections.ts'
import { eachOf, isProper, split, startsWithArticle } from './splitLine.ts'

const FRONT_MATTER = /^---[ \t]*\n([\w -]+:.*?)\n---[ \t]*$/ms

/** What the headings above a line say of it. */
interface Section<Kind> {
  kind?: Kind
  skipped?: boolean
}

const isHeading = ({ form }: Branch): boolean => form === 'heading'
const isFullName = (name: string): boolean => name.includes(' ') && isProper(name)

/** Where names are in bold, a sentence with none is another paragraph about the last. */
const goesOn = ({ form, stressed, text }: Branch): boolean =>
  form === 'plain' && !stressed && /[.!?]$|.{100}/.test(text)

const couldBeName = ({ name, describes }: Branch): boolean =>
  !describes && (isProper(name) || startsWithArticle(name))

/** Stronger: “Baker” under a heading could be a name, but is as likely a note. */
function isClearlyName(line: Branch): boolean {
  if (opensRecord(line)) return true
  if (line.describes || (line.by === 'colon' && !isFullName(line.name))) return false
  if (!line.stressed && line.by === 'grammar' && /[.!?]$|^\P{Ll}.* (is|was|est|es) /u.test(line.text))
    return false
  return Boolean(line.stressed) || isFullName(line.name) || (couldBeName(line) && line.by === 'mark')
}

/** A heading over “Age: 40” or “Appearance” is someone's own page. */
const isProfile = ({ under: [first] }: Branch): boolean =>
  first?.describes === true && (first.by === 'colon' || isHeading(first))

/** The lines with which a group is introduced, before its names. */
function introductionOf({ under }: Branch): Branch[] {
  const inSections = under.some(isHeading)
  const end = under.findIndex(
    (each) =>
      each.form !== 'remark' &&
      (each.form !== 'plain' || !(each.describes || (inSections && !isClearlyName(each)))),
  )
  return end < 0 ? under : under.slice(0, end)
}

/** Headings side by side are all names or all groups, so they are judged together. */
function headGroups(siblings: Branch[]): boolean {
  const under = siblings.flatMap((each) => each.under).filter((each) => !isHeading(each))
  const names = under.filter(isClearlyName).length
  return names > 1 && names > under.length / 2
}

/** Reads an outline from the top down. Whatever is under a name is its note. */
class NotesReader<Kind extends string> {
  readonly entries: Listed<Kind>[] = []
  readonly choices = new Set<NamesIn>()
  /** Notes that have a table of names go on to other matters, unless a heading says otherwise. */
  private afterTable = false

  constructor(
    private readonly words: Vocabulary<Kind>,
    private readonly namesIn?: NamesIn,
  ) {}

  /** “NPCs” and “Important NPCs” head people, but “Risa’s Place” is a name. */
  private kindHeaded({ name, under, form }: Branch): Kind | undefined {
    const plurals =
      under.length > 0 || form === 'heading'
        ? asWord(name)
            .split(' ')
            .filter((word) => /[sx]$|^people$|^pnj$/.test(word))
        : []
    return [name, ...plurals].map((word) => meaningOf(word, this.words.kinds)).find(Boolean)
  }

  private listsNames({ cells }: Branch): boolean {
    return cells !== undefined && namesOwnRows(cells, this.words)
  }

  /** Whether a line heads a group of names, and is not one itself. */
  private isGroup(line: Branch, likeItsSiblings: boolean, alone: boolean): boolean {
    const { under, name, by, note } = line
    const body = under.filter(({ describes }) => !describes)
    if (body.length === 0 || opensRecord(line)) return false
    if (body.some((each) => this.listsNames(each))) return true
    const word = ` ${asWord(name)} `
    if ([...TITLES, ...COLUMNS.name].some((title) => word.includes(` ${title} `))) return true
    if (body.some((each) => this.kindHeaded(each) && !each.note) && alone) return true
    this.choices.add('headings').add('lines')
    if (this.namesIn === 'headings' || this.namesIn === 'lines')
      return this.namesIn === 'lines' || (alone && body.some(isHeading))
    if (isProfile(line)) return false
    if (body.some(isHeading))
      return alone || !(note || under.some((each) => !isHeading(each) && !isClearlyName(each)))
    const allNames = body.every(couldBeName)
    if (by === 'colon' && !note) return allNames || !isFullName(name)
    if (note || line.form === 'bullet' || (!isHeading(line) && body[0]?.form !== 'bullet')) return false
    if (likeItsSiblings) return body.some(isFullName(name) ? isClearlyName : couldBeName)
    return (
      allNames &&
      !isFullName(name) &&
      (alone || /[^s]s$/.test(name)) &&
      (body.length > 1 || body.every(isClearlyName))
    )
  }

  private add(line: Branch, { kind, skipped }: Section<Kind>, under: Branch[]): Listed<Kind> {
    const { name, note } = opensRecord(line) ? split(line.note) : line
    const [first = '', ...rest] = note.split('\n')
    const own = kindIn(first, this.words)
    const field = under.find((each) => meaningOf(each.name, COLUMNS) === 'kind')?.note ?? ''
    const entry = {
      row: line.row,
      name: name.replace(/(?<=\p{Ll}{4})\.$/u, ''),
      kind: own ?? kindIn(field, this.words) ?? meaningOf(field, this.words.examples) ?? kind,
      note: joined(own ? rest.join('\n') : note, textOf(under)),
      skipped: skipped || this.afterTable,
    }
    this.entries.push(entry)
    return entry
  }

  /** `Places: the mill, the school (haunted)`. */
  private addEach({ row, note }: Branch, kind: Kind): void {
    for (const each of eachOf(note)) {
      const { name, note } = split(each)
      if (name) this.entries.push({ row, name, kind, note })
    }
  }

  read(siblings: Branch[], section: Section<Kind>, top = false): void {
    const parents = siblings.filter((each) => !each.describes && !this.kindHeaded(each))
    const groups = headGroups(parents)
    const besideTable = siblings.some((each) => this.listsNames(each))
    const inBold = siblings.some(({ stressed, form }) => stressed && form === 'plain')
    let last: Listed<Kind> | undefined
    for (const [n, line] of siblings.entries()) {
      const kind = line.describes ? undefined : this.kindHeaded(line)
      const digression = line.under.length > 0 && DIGRESSIONS.includes(asWord(line.name))
      const next = siblings[n + 1]
      if (line.cells && (!last || this.listsNames(line))) {
        this.readTable(line.row, line.cells, section)
        last = undefined
      } else if (kind && !(line.form === 'bullet' && line.note && section.kind)) {
        this.afterTable = false
        if (line.by !== 'grammar' && meaningOf(line.name, this.words.kinds)) this.addEach(line, kind)
        this.read(line.under, { kind })
        last = undefined
      } else if (digression || (line.describes && isHeading(line))) {
        this.add(
          line,
          { ...section, skipped: true },
          line.under.filter((each) => !isHeading(each)),
        )
        this.read(line.under.filter(isHeading), { ...section, skipped: true })
        last = undefined
      } else if (line.cells || line.describes || (last && inBold && goesOn(line))) {
        if (last) last.note = joined(last.note, textOf([line]))
        else
          this.entries.push({
            row: line.row,
            name: '',
            kind: section.kind,
            note: textOf([line]),
            skipped: true,
          })
      } else if (this.isGroup(line, groups, top && parents.length === 1)) {
        const introduction = introductionOf(line)
        this.add(line, { ...section, skipped: true }, introduction)
        this.read(line.under.slice(introduction.length), section)
        last = undefined
      } else {
        // A first line, with “People” or the like straight after it, is the list's title.
        const title =
          top &&
          n === 0 &&
          (isHeading(line) ? line.depth === 1 : !line.by && !line.under.length) &&
          next &&
          this.kindHeaded(next)
        const skipped = section.skipped || Boolean(title) || (besideTable && line.form === 'plain')
        const inner = line.under.filter(
          (each) => isHeading(each) && !each.describes && !DIGRESSIONS.includes(asWord(each.name)),
        )
        const names = this.namesIn === 'headings' || isProfile(line) ? [] : inner
        last = this.add(
          line,
          { ...section, skipped },
          line.under.filter((each) => !names.includes(each)),
        )
        this.read(names, section)
      }
    }
  }

  private readTable(row: number, [header = [], ...rows]: string[][], { kind, skipped }: Section<Kind>): void {
    for (const choice of choicesIn(header)) this.choices.add(choice)
    const layout = layoutOf(header, rows, this.words, this.namesIn)
    // The rule under the header takes a line too.
    for (const entry of entriesIn(rows, row + 2, layout, this.words))
      this.entries.push({ ...entry, kind: entry.kind ?? kind, skipped: entry.skipped || skipped })
    this.afterTable = true
  }
}

/** Markdown, a paste from Word, or plain lines. */
export function readNotes<Kind extends string>(
  text: string,
  words: Vocabulary<Kind>,
  namesIn?: NamesIn,
): List<Kind> {
  const found = FRONT_MATTER.exec(text)
  const [front = '', properties = ''] = found?.index === 0 ? found : []
  const lines = linesOf(text.slice(front.length), front.split('\n').length - 1)
  const property = (keys: string[]): string =>
    properties
      .split('\n')
      .map((line) => /^(\w[^:]*):\s*["']?(.*?)["']?$/.exec(line) ?? [])
      .find(([, key = '']) => keys.includes(asWord(key)))?.[2] ?? ''
  const kind = kindIn(property(COLUMNS.kind), words)

  // A page of a vault, about one person or place.
  const { name } = split(property(NAME))
  if (name && !kindIn(name, words)) {
    const isPrep = kind !== undefined && kind in words.prep
    const note = joined(properties, isPrep ? proseOf(lines) : textOf(outlineOf(lines, words)))
    return { entries: [{ row: 1, name, kind, note }], choices: [] }
  }

  const { prep, rest } = takePrep(lines, words)
  const reader = new NotesReader(words, namesIn)
  reader.read(outlineOf(rest, words), { kind }, true)
  const entries = [...prep, ...reader.entries].sort((a, b) => a.row - b.row)
  const [only] = entries
  if (only && entries.length === 1) only.note = joined(only.note, properties)
  else if (properties) entries.unshift({ row: 1, name: '', note: properties, skipped: true })
  return { entries, choices: [...reader.choices] }
}
