import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { parse, Visitor } from '@fluent/syntax'
import { describe, expect, test } from 'vitest'
import { functionsFor } from '#i18n/functions.ts'
import { COMPLETE, LANGUAGES } from '#i18n/language.ts'
import { argumentsIn, localeFolders } from '../../scripts/messageTypes.ts'

const APP = join('src', 'i18n', 'locales')

const read = (folder, file) => readFileSync(join(folder, file), 'utf8')
const idsIn = (source) => [...argumentsIn(source).keys()]
const entriesIn = (source) => parse(source, { withSpans: false }).body

/** The functions, messages and terms that a file calls on. */
function referencesIn(source) {
  const names = []
  class References extends Visitor {
    genericVisit(node) {
      if (/^(Function|Message|Term)Reference$/.test(node.type)) names.push(node.id.name)
      super.genericVisit(node)
    }
  }
  new References().visit(parse(source, {}))
  return names
}

/** Matches whatever a string in the source could be as an id, taking a template's placeholder for any text. */
function idsInCode() {
  const code = ['src', 'examples']
    .filter(existsSync)
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => join(top, path)))
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith(join('locales', 'ids.ts')))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n')
  const literals = code.match(/(?<=['"])[\w-]+(?=['"])/g)
  const templates = code
    .match(/(?<=`)([\w-]|\$\{[^`\n]*?\})+(?=`)/g)
    .map((template) => template.replace(/\$\{.*?\}(?=[\w-]|\$\{|$)/g, '.+'))
    .filter((pattern) => /[a-z]{3}/i.test(pattern))
  return new RegExp(`^(${[...new Set([...literals, ...templates])].join('|')})$`)
}

const ID_IN_CODE = idsInCode()

describe.each(localeFolders().map((folder) => relative('.', folder)))('%s', (folder) => {
  const english = read(folder, 'en.ftl')
  const tags = readdirSync(folder).flatMap((file) => file.match(/^(.*)\.ftl$/)?.[1] ?? [])

  test('every message is used', () => {
    const included = tags.flatMap((tag) => referencesIn(read(folder, `${tag}.ftl`)))
    const isUsed = (id) => included.includes(id) || ID_IN_CODE.test(id)
    expect(idsIn(english).filter((id) => !isUsed(id) && !isUsed(id.replace(/-\d+$/, '')))).toEqual([])
  })

  test('each file is for a language in LANGUAGES', () => {
    expect(Object.keys(LANGUAGES)).toEqual(expect.arrayContaining(tags))
  })

  test.each(tags)('%s parses, defines each id once, and refers only to what exists', (tag) => {
    const source = read(folder, `${tag}.ftl`)
    const entries = entriesIn(source)
    expect(entries.filter(({ type }) => type === 'Junk').map(({ content }) => content)).toEqual([])
    const ids = entries.flatMap(({ id }) => id?.name ?? [])
    expect(ids.filter((id, nth) => ids.indexOf(id) !== nth)).toEqual([])
    const known = [...ids, ...Object.keys(functionsFor(tag)), 'NUMBER', 'DATETIME']
    expect(referencesIn(source).filter((name) => !known.includes(name))).toEqual([])
  })

  test.for(tags.filter((tag) => tag !== 'en'))('%s has no id or argument that English lacks', (tag) => {
    const given = argumentsIn(english)
    const unknown = [...argumentsIn(read(folder, `${tag}.ftl`))].flatMap(([id, { types }]) =>
      given.has(id)
        ? [...types.keys()].filter((name) => !given.get(id).types.has(name)).map((name) => `${id}: $${name}`)
        : [id],
    )
    expect(unknown).toEqual([])
  })

  // An example may be in English alone.
  const complete = COMPLETE.filter((tag) => folder.startsWith('src') || tags.includes(tag))
  test.each(complete)('%s has every message, and no sentence left in English', (tag) => {
    const source = read(folder, `${tag}.ftl`)
    const translated = new Set(idsIn(source))
    expect(idsIn(english).filter((id) => !translated.has(id))).toEqual([])
    const isSentence = (line) => !line.startsWith('#') && /[a-z]{2,} [a-z]{2,} [a-z]{2,}/.test(line)
    const sentences = new Set(english.split('\n').filter(isSentence))
    expect(source.split('\n').filter((line) => sentences.has(line))).toEqual([])
  })

  if (folder !== APP)
    test('no id is also one of the app’s, except that a game may reword a refusal or an event', () => {
      const taken = new Set(idsIn(read(APP, 'en.ftl')))
      expect(idsIn(english).filter((id) => taken.has(id) && !/^(refusal|event)-/.test(id))).toEqual([])
    })
})
