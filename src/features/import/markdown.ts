import MarkdownIt from 'markdown-it'
import { ARTICLES } from './keywords.ts'
import { asWord } from './list.ts'
import { asNote, isProper, type Split, split } from './splitLine.ts'

/** A line of notes without its markup, or a whole table. */
export interface Line extends Split {
  row: number
  text: string
  /** A `remark` is never a name: code, an aside in italics, or a definition's second line. */
  form: 'heading' | 'bullet' | 'plain' | 'remark' | 'table'
  /** A heading's level, or how far any other line is indented. */
  depth: number
  /** Its name was bold or a link. */
  stressed?: boolean
  afterGap?: boolean
  /** It is in a blockquote. */
  quoted?: boolean
  /** Its bullet is a number. */
  numbered?: boolean
  cells?: string[][]
}

// People indent to make a note, not a block of code.
const markdown = new MarkdownIt().disable('code')
// Only block structure is wanted of a whole text. Each line is then read by itself.
const blocks = new MarkdownIt().disable(['code', 'inline'])

/** Word's bullets, in order of depth. It copies them with a tab and no indent. */
const WORD_BULLETS = [
  /^[•·‣●\uf0b7]|^[–—]\s/,
  /^[◦○]|^o(?=\t| {2})|^[a-z][.)]\s/,
  /^[▪■\uf0a7]|^§\t|^[ivx]+\.\t/,
]
const LIST_MARK = /^(?:[-*+]|\d{1,9}[.)])(?:\s|$)|^\d{1,3} [-–—] (?=\p{L})|^-(?=\p{L}.*[^-]$)/u
const CHECKBOX = /^\s*\[[ xX]?\]\s/
const CALLOUT = /^\[!\w[^\]]*\][-+]?\s*/
const IN_ITALICS = /^([*_])[^*_]+\1$/
const WRAPPERS = /^(markdown|md|text|txt|plaintext)?$/
const ONLY_MARKUP = /^(?:[-=*_\s]*|(?:<\/?\w[^<>]*>\s*)+|\{%.*%\}|\^[\w-]+)$/
const LONGEST_MARKED_UP = 10_000
const STYLING = /<\/?(?:span|font|mark|u)\b[^<>]*>/gi
const TAB = '    '

export const isBulleted = (line: string): boolean =>
  [LIST_MARK, ...WORD_BULLETS].some((bullet) => bullet.test(line.trimStart()))

const WIKILINK = /(!?)\[\[([^[\]|]*)(?:\|([^[\]]*))?\]\]/g
const pageOf = (target: string): string => target.replace(/^.*\/|\.md$|(?!^)#.*|^#/g, '')

/** A wiki's links as the words that they show. */
export const unlinked = (text: string, wrap = (shown: string): string => shown): string =>
  text.replace(WIKILINK, (_link, embedded, target, shown) => (embedded ? '' : wrap(shown || pageOf(target))))

/** Plain text, and the places in it where stress begins or ends. */
function inline(source: string): { text: string; lead?: number; aside?: number } {
  if (source.length > LONGEST_MARKED_UP || !/[[*_~=`<&\\]/.test(source)) return { text: source }
  const standard = unlinked(source.replace(STYLING, ''), (shown) => `[${shown}]()`).replace(
    /==(\S[^=]*)==/g,
    '**$1**',
  )
  let [text, depth, address] = ['', 0, '']
  let lead: number | undefined
  let aside: number | undefined
  let leading = false
  for (const token of markdown.parseInline(standard, {})[0]?.children ?? []) {
    if (token.type === 'link_open' && token.markup !== 'autolink') address = `${token.attrGet('href')}`
    if (token.nesting > 0 && depth === 0) {
      leading = !/[\p{L}\p{N}]/u.test(text)
      if (!leading && token.type !== 'link_open') aside ??= text.length
    }
    if (token.type !== 'image') text += token.content
    if (token.type === 'link_close' && /^https?:/.test(address) && !text.endsWith(address))
      text += ` (${address})`
    depth += token.nesting
    if (token.nesting < 0 && depth === 0 && leading && !ARTICLES.includes(asWord(text))) lead ??= text.length
  }
  return { text, lead, aside }
}

function read(source: string): Split & Pick<Line, 'text' | 'stressed'> {
  const { text, lead, aside } = inline(source.trim())
  const end = lead ?? aside ?? text.length
  const { name, note, by } = split(text.slice(0, end))
  const rest = text.slice(end)
  const restBy = /^\s*[:：]/.test(rest) ? 'colon' : /^\s*[-–—]/.test(rest) ? 'mark' : 'grammar'
  return {
    text: text.trim(),
    name,
    note: by && rest ? asNote(text.trim().slice(name.length)) : note || asNote(rest),
    by: by ?? (rest.trim() ? restBy : undefined),
    stressed: lead !== undefined,
  }
}

/** A line of a paragraph or a list item. Depth comes from its source, as few people indent as CommonMark asks. */
function bodyLine(content: string, source: string, inList: boolean): Omit<Line, 'row'> | undefined {
  const margin = (/^[\s>]*/.exec(source)?.[0] ?? '').replaceAll('\t', TAB).length
  const start = content.trim()
  if (ONLY_MARKUP.test(start)) return undefined
  if (CALLOUT.test(start)) return { ...read(start.replace(CALLOUT, '')), form: 'plain', depth: margin - 1 }
  if (!inList && IN_ITALICS.test(start) && !isProper(start.slice(1, -1)))
    return { ...read(start), form: 'remark', depth: margin }
  if (/^:\s/.test(start)) return { ...read(start.slice(1)), form: 'remark', depth: margin }
  const level = WORD_BULLETS.findIndex((bullet) => bullet.test(start))
  const bullet = WORD_BULLETS[level] ?? LIST_MARK
  return {
    ...read(start.replace(bullet, '').replace(CHECKBOX, '')),
    form: inList || bullet.test(start) ? 'bullet' : 'plain',
    depth: margin + Math.max(0, level) * TAB.length,
  }
}

/** What an editor hides from readers goes in brackets, where it is read as a note. */
const uncommented = (text: string): string =>
  text.replace(
    /<!--((?:(?!<!--).)*?)-->|%%(.*?)%%|\|\|([^|\n]+)\|\|(?![^|\n]*\|)/gs,
    (_all, ...found: string[]) =>
      (found[0] ?? found[1] ?? found[2] ?? '').replace(/^.*\S.*$/gm, (line) => `(${line.trim()})`),
  )

/** The lines of a text that may be Markdown, a paste from Word, or plain. `above` counts the rows before it. */
export function linesOf(typed: string, above = 0): Line[] {
  const text = uncommented(typed)
  const source = text.split('\n')
  const tokens = blocks.parse(text, {})
  const lines: Line[] = []
  let table: string[][] | undefined
  let item = -1
  let quotes = 0
  for (const [n, { type, map, content, info, nesting }] of tokens.entries()) {
    const from = map?.[0] ?? 0
    const row = above + from + 1
    if (type === 'list_item_open') item = from
    else if (type.startsWith('blockquote')) quotes += nesting
    else if (type === 'table_open') {
      table = []
      lines.push({ row, text: '', name: '', note: '', form: 'table', depth: 0, cells: table })
    } else if (type === 'table_close') table = undefined
    else if (type === 'tr_open') table?.push([])
    else if (type === 'fence' && WRAPPERS.test(info.trim())) lines.push(...linesOf(content, row))
    else if (type === 'fence')
      lines.push({ row, text: content.trim(), name: '', note: '', form: 'remark', depth: 0 })
    else if (type !== 'inline') continue
    else if (table)
      table.at(-1)?.push(
        inline(content)
          .text.replace(/<br ?\/?>/gi, '\n')
          .trim(),
      )
    else if (tokens[n - 1]?.type === 'heading_open' && !content.includes('\n'))
      lines.push({
        ...read(content.replace(LIST_MARK, '')),
        row,
        form: 'heading',
        depth: Number(tokens[n - 1]?.tag[1]),
      })
    else
      for (const [below, each] of content.split('\n').entries()) {
        const [written = '', above = ''] = [source[from + below], source[from + below - 1]]
        const line = bodyLine(each, written, from + below === item)
        // CommonMark carries a quotation on into an unmarked line, which few writers intend.
        const quoted = quotes > 0 && /^[\s\d.)*+-]*>/.test(written)
        const numbered = /^\s*\d{1,3}[.)]\s/.test(written)
        const afterGap = !above.trim() || (quoted && /^[\s>]*$/.test(above))
        if (line) lines.push({ ...line, row: row + below, afterGap, quoted, numbered })
      }
  }
  return lines.filter(({ text, cells }) => text || cells)
}
