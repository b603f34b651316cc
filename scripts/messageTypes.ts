// Writes `ids.ts` beside each `locales/en.ftl`: every message's id, with the types of its arguments.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import {
  type BaseNode,
  type FunctionReference,
  Message,
  type MessageReference,
  parse,
  type SelectExpression,
  VariableReference,
  Visitor,
} from '@fluent/syntax'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const TEXT = 'string | number'
const LIST = 'readonly (string | number)[]'
const PLURAL_KEY = /^(zero|one|two|few|many|-?\d+)$/

/** What a function takes. */
const TAKES: Record<string, string> = {
  NUMBER: 'number',
  NUMERAL: 'number',
  SIGNED: 'number',
  DATETIME: 'Date',
  LIST,
  COUNT: LIST,
}

/** What a comment such as `# $names (list)` declares, where the English text does not show it. */
const DECLARED: Record<string, string> = { number: 'number', text: 'string', list: LIST, boolean: 'boolean' }

function selectorType({ variants }: SelectExpression): string {
  const keys = variants.map(({ key }) => String(key.name ?? key.value))
  if (keys.includes('true') || keys.includes('false')) return 'boolean'
  if (keys.every((key) => key === 'other' || PLURAL_KEY.test(key))) return 'number'
  return keys.includes('other') ? 'string' : keys.map((key) => `'${key}'`).join(' | ')
}

class Arguments extends Visitor {
  readonly types = new Map<string, string>()
  /** Those that are used whichever variant is chosen. The others may be undefined. */
  readonly needed = new Set<string>()

  constructor(readonly messages: Map<string, Message>) {
    super()
  }

  /** The first use that says more than "text" decides the type. */
  note(name: string, type = TEXT): void {
    if ((this.types.get(name) ?? TEXT) === TEXT) this.types.set(name, type)
  }

  override visitVariableReference({ id }: VariableReference): void {
    this.note(id.name)
    this.needed.add(id.name)
  }

  override visitSelectExpression(node: SelectExpression): void {
    if (node.selector instanceof VariableReference) this.note(node.selector.id.name, selectorType(node))
    this.visit(node.selector)
    const variants = node.variants.map((variant) => argumentsOf(variant, this.messages))
    for (const [name, type] of variants.flatMap(({ types }) => [...types])) {
      this.note(name, type)
      if (variants.every(({ needed }) => needed.has(name))) this.needed.add(name)
    }
  }

  override visitFunctionReference(node: FunctionReference): void {
    const [first] = node.arguments.positional
    if (first instanceof VariableReference) this.note(first.id.name, TAKES[node.id.name])
    this.genericVisit(node)
  }

  /** A message passes its arguments on to the messages that it includes. */
  override visitMessageReference({ id }: MessageReference): void {
    const included = this.messages.get(id.name)
    if (included) this.visitMessage(included)
  }

  override visitMessage(message: Message): void {
    for (const [, name = '', type = ''] of message.comment?.content.matchAll(/\$(\w+) \((\w+)\)/g) ?? [])
      if (DECLARED[type]) {
        this.types.set(name, DECLARED[type])
        this.needed.add(name)
      }
    this.genericVisit(message)
  }
}

function argumentsOf(node: BaseNode, messages: Map<string, Message>): Arguments {
  const found = new Arguments(messages)
  found.visit(node)
  return found
}

/** The arguments of each message in a file, by its id. */
export function argumentsIn(source: string): Map<string, Arguments> {
  const all = parse(source, { withSpans: false }).body.filter((entry) => entry instanceof Message)
  const messages = new Map(all.map((message) => [message.id.name, message]))
  return new Map(all.map((message) => [message.id.name, argumentsOf(message, messages)]))
}

export function typesFor(source: string): string {
  const lines = [...argumentsIn(source)].map(([id, { types, needed }]) => {
    const fields = [...types].map(
      ([name, type]) => `${name}: ${type}${needed.has(name) ? '' : ' | undefined'}`,
    )
    return `  '${id}': ${fields.length ? `{ ${fields.join('; ')} }` : 'unknown'}\n`
  })
  return `// Generated from en.ftl by \`npm run messages\`.\nexport interface Ids {\n${lines.join('')}}\n`
}

/** The app's, each game's and each example's. */
export const localeFolders = (): string[] =>
  readdirSync(ROOT)
    .filter((top) => top === 'src' || top === 'examples')
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' })
        .filter((path) => path.endsWith(join('locales', 'en.ftl')))
        .map((path) => join(ROOT, top, path, '..')),
    )

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const folder of localeFolders())
    writeFileSync(join(folder, 'ids.ts'), typesFor(readFileSync(join(folder, 'en.ftl'), 'utf8')))
