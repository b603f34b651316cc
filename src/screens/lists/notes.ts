import { type List, type Listed, meaningOf, type Vocabulary } from './list.ts'

export const BULLET = /^\s*(?:[-*+–—]\s|[•◦▪‣·]|\d{1,3}[.)]\s)\s*(?:\[[ xX]?\]\s)?/
const RULE = /^[-=*_\s]*$/
const HEADING = /^#+\s|:$/
const BEFORE_THE_NOTE = /\s[-–—]\s|[:;]\s|[—；：\t]|;(?=\S)/
const KIND_IN_BRACKETS = /[([]([^()[\]]{1,20})[)\]]$/

const unstressed = (text: string): string => text.trim().replace(/^(\*\*|__)(.+?)\1/, '$2')

function split(text: string): [name: string, note: string] {
  const found = BEFORE_THE_NOTE.exec(text)
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length).trim()] : [text, '']
}

/** One to a line, perhaps bulleted and under headings, with a note after a dash or indented below. */
export function readNotes<Kind extends string>(
  text: string,
  { kinds }: Vocabulary<Kind>,
  most: number,
): List<Kind> {
  const entries: Listed<Kind>[] = []
  const titles: string[] = []
  let kind: Kind | undefined
  let last: { entry: Listed<Kind>; indent: number; bulleted: boolean } | undefined

  for (const [n, line] of text.split('\n').entries()) {
    if (entries.length > most) break
    if (RULE.test(line)) continue
    const indent = line.length - line.trimStart().length
    const bulleted = BULLET.test(line)
    const words = unstressed(line.replace(BULLET, ''))
    const [name, note] = split(words)
    const heading = meaningOf(name, kinds)
    // A plain first line, with a heading or a bulleted list straight after it, is the list's title.
    if (last && entries.length === 1 && !last.entry.kind && !last.entry.note && !last.bulleted) {
      if (heading || bulleted) {
        titles.push(last.entry.name)
        entries.pop()
        last = undefined
      }
    }

    if (last && indent > last.indent) {
      last.entry.note += `${last.entry.note && '\n'}${words}`
    } else if (heading && !(bulleted && note && kind)) {
      kind = heading
      last = undefined
      for (const each of note.split(/[,;、]/, most + 1))
        if (each.trim()) entries.push({ row: n + 1, name: each.trim(), kind, note: '' })
    } else if (!bulleted && !note && HEADING.test(words)) {
      titles.push(words)
      kind = undefined
      last = undefined
    } else if (words) {
      const bracket = KIND_IN_BRACKETS.exec(name.trim())
      const own = bracket && meaningOf(bracket[1] ?? '', kinds)
      const bare = (own ? name.trim().slice(0, bracket.index) : name).trim()
      last = { entry: { row: n + 1, name: bare, kind: own || kind, note }, indent, bulleted }
      entries.push(last.entry)
    }
  }
  return { entries, titles }
}
