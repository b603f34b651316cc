import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle'
import { isolate } from './bidi.ts'
import { FluentList, functionsFor } from './functions.ts'
import { COMPLETE, type Language, language } from './language.ts'

type Argument = string | number | boolean | Date | readonly (string | number)[]
type Arguments = Record<string, Argument | undefined>

/** The arguments of every message in a union of ids, since the id may turn out to be any of them. */
type ArgumentsOf<Ids, Id extends keyof Ids> = { [Each in Id]: (args: Ids[Each]) => void }[Id] extends (
  args: infer All,
) => void
  ? All
  : never

type Rest<Args> = unknown extends Args ? [] : [args: Args]

/** What follows a prefix in some ids: `Under<keyof Ids, 'failure'>` has `'full'` for `failure-full`. */
export type Under<Id, Prefix extends string> = Id extends `${Prefix}-${infer Rest}` ? Rest : never

type SeriesIn<Id> = Id extends `${infer Series}-1` ? Series : never

/** What `import.meta.glob` gives: for each path, a function that fetches the file's text. */
export type Files = Record<string, () => Promise<string>>

/** The messages of the app or of one game. `Ids` is generated from the English file. */
export interface Messages<Ids> {
  /** A message in the current language, or in English if that language lacks it. */
  <Id extends keyof Ids>(id: Id, ...args: Rest<ArgumentsOf<Ids, Id>>): string
  /** The messages `series-1`, `series-2` and so on, in order, up to the first that is missing or empty. */
  all<Series extends SeriesIn<keyof Ids>>(
    series: Series,
    ...args: Rest<ArgumentsOf<Ids, `${Series}-1` & keyof Ids>>
  ): string[]
  /** For an id that is built from stored or received data, which may come from a newer version. */
  find(id: string, args?: Arguments): string | undefined
  catalogue: Catalogue
}

/** Prints as JavaScript does. A message asks for the language's digit grouping with NUMBER(). */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value)
  }
}

function toFluent(value: Argument): FluentVariable {
  if (typeof value === 'number') return new PlainNumber(value)
  if (Array.isArray(value)) return new FluentList(value.map((item) => isolate(String(item))))
  return value instanceof Date ? value : isolate(String(value))
}

function parse(language: string, source: string): FluentBundle {
  // Fluent would put invisible marks around every argument, and they would end up in exported files.
  // `isolate` marks only text that reads from right to left.
  const bundle = new FluentBundle(language, { useIsolating: false, functions: functionsFor(language) })
  bundle.addResource(new FluentResource(source))
  return bundle
}

/** The `.ftl` files of one `locales` folder. */
export class Catalogue {
  private readonly sources = new Map<string, string>()
  private readonly bundles = new Map<string, FluentBundle>()

  /** `files` is a function so that Node, which has no `import.meta.glob`, can import the caller. */
  constructor(private readonly files: () => Files) {}

  /** Supplies a file's text, where there is no Vite to fetch it. */
  add(language: string, source: string): void {
    this.sources.set(language, source)
    this.bundles.delete(language)
  }

  private async fetch(language: Language): Promise<void> {
    if (this.sources.has(language)) return
    const [, read] = Object.entries(this.files()).find(([path]) => path.endsWith(`/${language}.ftl`)) ?? []
    if (read) this.add(language, await read())
  }

  /**
   * Fetches a language's file, and the English one too if that file is partial, absent or out of reach.
   * It gives false if the file was out of reach.
   */
  async load(language: Language): Promise<boolean> {
    const [{ status }] = await Promise.allSettled([this.fetch(language)])
    if (!COMPLETE.includes(language) || !this.sources.has(language)) await this.fetch('en')
    return status === 'fulfilled'
  }

  /** A file is parsed when it is first needed. */
  private bundle(language: string): FluentBundle | undefined {
    const source = this.sources.get(language)
    if (source && !this.bundles.has(language)) this.bundles.set(language, parse(language, source))
    return this.bundles.get(language)
  }

  format(language: string, id: string, args: Arguments): string | undefined {
    if (this.sources.size === 0) throw new Error(`The message ${id} was read before its file was loaded`)
    const bundle = this.bundle(language)
    const pattern = bundle?.getMessage(id)?.value
    if (!bundle || !pattern) return undefined
    const variables: Record<string, FluentVariable> = {}
    for (const [name, value] of Object.entries(args))
      if (value !== undefined) variables[name] = toFluent(value)
    // Given a list for its errors, Fluent prints a faulty placeable in braces and does not throw.
    return bundle.formatPattern(pattern, variables, [])
  }
}

/** A `t` that looks in its own catalogue, and then in a shared one. */
export function translator<Ids>(catalogue: Catalogue, shared?: Catalogue): Messages<Ids> {
  function find(id: string, args: Arguments = {}): string | undefined {
    const inLanguage = (each: string): string | undefined =>
      catalogue.format(each, id, args) ?? shared?.format(each, id, args)
    return inLanguage(language.value) ?? inLanguage('en')
  }

  function all(series: string, args?: Arguments): string[] {
    const found: string[] = []
    for (let next = find(`${series}-1`, args); next; next = find(`${series}-${found.length + 1}`, args))
      found.push(next)
    return found
  }

  const t = (id: string, args?: Arguments): string => find(id, args) ?? id
  return Object.assign(t, { all, find, catalogue }) as Messages<Ids>
}
