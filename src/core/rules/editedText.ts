import { toBase64UrlEncoded } from 'lib0/buffer'
import { simpleDiffString } from 'lib0/diff'
import { digest } from 'lib0/hash/sha256'
import { encodeUtf8 } from 'lib0/string'

/** One change, by its place in the text before it. */
export interface Splice {
  index: number
  remove: number
  insert: string
}

/**
 * One stretch of typing. It names letters and not places, so it means the same whatever else was
 * typed meanwhile. A letter is `<run>:<offset>`.
 */
export interface Edit {
  run: string
  /** The letter that `text` follows. With none, it comes first. */
  after?: string
  text: string
  /** What it deletes, each as `<run>:<offset>:<how many>`. */
  cut: string[]
}

interface Letter {
  run: string
  offset: number
  char: string
  /** A deleted letter keeps its place, for what was typed after it. */
  cut: boolean
  next?: Letter
}

const idOf = ({ run, offset }: Letter): string => `${run}:${offset}`

/** A run id from its content, so that the same text written by two phones counts once. */
export const runOf = (words: string): string => toBase64UrlEncoded(digest(encodeUtf8(words)).subarray(0, 9))

function rangesOf(letters: Letter[]): string[] {
  const ranges: { first: Letter; count: number }[] = []
  for (const letter of letters) {
    const last = ranges.at(-1)
    if (last?.first.run === letter.run && last.first.offset + last.count === letter.offset) last.count++
    else ranges.push({ first: letter, count: 1 })
  }
  return ranges.map(({ first, count }) => `${idOf(first)}:${count}`)
}

/**
 * A text made of edits: a replicated growable array (RGA), ordered by the journal. It is not a Y.Text
 * because an undo can take any edit out of a journal, and Yjs would then hold back all that followed.
 */
export class EditedText {
  private readonly start: Letter = { run: '', offset: 0, char: '', cut: true }
  private readonly runs = new Map<string, Letter[]>()

  /** `wholes` are the versions that were written all at once, with the current one last. */
  constructor(wholes: string[], edits: Edit[]) {
    for (const whole of wholes) this.rewrite(whole)
    for (const edit of edits) this.apply(edit)
  }

  toString(): string {
    return textOf(this.letters())
  }

  /** An edit counts once, however often it comes, and so does a shorter version of it. */
  apply({ run, after, text, cut }: Edit): void {
    const known = this.runs.get(run) ?? []
    if (text.length > known.length) {
      const previous = known.at(-1) ?? this.find(after)
      this.runs.set(run, known.concat(insert(previous, run, known.length, text.slice(known.length))))
    }
    for (const range of cut) {
      const [of = '', offset, count] = range.split(':')
      for (const letter of this.runs.get(of)?.slice(Number(offset), Number(offset) + Number(count)) ?? [])
        letter.cut = true
    }
  }

  /**
   * The edit that makes a change. It extends `open` if it continues that edit, and otherwise starts the
   * new `run`.
   */
  editFor({ index, remove, insert: text }: Splice, run: string, open?: Edit): Edit {
    const letters = this.letters()
    const cut = rangesOf(letters.slice(index, index + remove))
    // Past what is deleted here, so that a corrected typo does not end the run.
    let previous = letters[index + remove - 1] ?? this.start
    while (previous.next?.cut) previous = previous.next
    const after = previous === this.start ? undefined : idOf(previous)
    if (open && (!text || !open.text || after === `${open.run}:${open.text.length - 1}`))
      return {
        ...open,
        after: open.text ? open.after : after,
        text: open.text + text,
        cut: [...open.cut, ...cut],
      }
    return { run, after, text, cut }
  }

  /** What turns an earlier reading of the same note into this one, first change first. */
  changesSince(earlier: EditedText): Splice[] {
    const [before, now] = [earlier.letters(), this.letters()]
    const places = new Map(now.map((letter, place) => [idOf(letter), place]))
    const changes: Splice[] = []
    let [from, to] = [0, 0]
    function matchAt(index: number, place: number): void {
      if (index > from || place > to) {
        const change = simpleDiffString(textOf(before.slice(from, index)), textOf(now.slice(to, place)))
        changes.push({ ...change, index: from + change.index })
      }
      ;[from, to] = [index + 1, place + 1]
    }
    for (const [index, letter] of before.entries()) {
      const place = places.get(idOf(letter)) ?? -1
      if (place >= to) matchAt(index, place)
    }
    matchAt(before.length, now.length)
    return changes
  }

  private letters(): Letter[] {
    const letters: Letter[] = []
    for (let letter = this.start.next; letter; letter = letter.next) if (!letter.cut) letters.push(letter)
    return letters
  }

  /** What followed a letter that was undone, or has yet to arrive, goes at the end. */
  private find(id: string | undefined): Letter {
    if (id === undefined) return this.start
    const [run = '', offset] = id.split(':')
    return this.runs.get(run)?.[Number(offset)] ?? this.letters().at(-1) ?? this.start
  }

  /** Letters that two versions share stay the same letters, so edits to either still fit. */
  private rewrite(whole: string): void {
    const before = this.letters()
    const { index, remove, insert: text } = simpleDiffString(textOf(before), whole)
    for (const letter of before.slice(index, index + remove)) letter.cut = true
    const run = runOf(whole)
    insert(before[index - 1] ?? this.start, run, index, text)
    this.runs.set(run, this.letters())
  }
}

const textOf = (letters: Letter[]): string => letters.map(({ char }) => char).join('')

function insert(after: Letter, run: string, offset: number, text: string): Letter[] {
  let previous = after
  return text.split('').map((char, nth) => {
    const letter = { run, offset: offset + nth, char, cut: false, next: previous.next }
    previous.next = letter
    previous = letter
    return letter
  })
}
