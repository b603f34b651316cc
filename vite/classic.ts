import type { Plugin, Rolldown } from 'vite'

// Chromium compiles a classic script once, as the service worker stores it, but a module at every
// start. So the files that a sheet needs are classic scripts, and share through a global each.

const FIRST = 'start'
const IMPORTS = /^import (?:\{(.*)\} from )?"(\.\/((?:\w+-)?start)-[^"]*)";$/gm
const LATE_IMPORTS = /import\("\.\/((?:\w+-)?start)-[^"]*"\)/g
const EXPORTS = /^export \{(.*)\};$/m

/** A game's file would fetch the bundler's runtime for one helper, which turns `{ game: () => … }` into exports. */
const RUNTIME = /^import \{ \w+ as __exportAll \} from "\.\/rolldown-runtime[^"]*";$/m
const ITS_HELPER = 'const __exportAll = (all) => ({ get game() { return all.game() } });'

const isClassic = ({ name }: { name: string }): boolean => name.endsWith(FIRST)

/** A function that gives what that file exports. */
const shared = (name: string): string => `self["porchlight ${name}"]`

const pairsIn = (list = ''): [from: string, to: string][] =>
  Array.from(list.matchAll(/([\w$]+)(?: as ([\w$]+))?/g), ([, from = '', to = from]) => [from, to])

/** The first file has always run. A game's may have to be imported, which works as well. */
const taking = (code: string): string =>
  code
    .replace(IMPORTS, (_, list: string | undefined, file: string, name: string) => {
      const names = pairsIn(list).map(([as, local]) => `${as}: ${local}`)
      return `${name === FIRST ? '' : `import "${file}";`}const { ${names} } = ${shared(name)}();`
    })
    .replace(
      LATE_IMPORTS,
      (late, name) => `Promise.resolve(${shared(name)} ?? ${late}).then(() => ${shared(name)}())`,
    )

function giving(code: string, name: string, variables: string[]): string {
  const pairs = pairsIn(EXPORTS.exec(code)?.[1])
  const changing = pairs.find(([local]) => variables.includes(local))
  if (changing) throw new Error(`${changing[0]} can change, and other files would keep its first value`)
  const body = code.replace(EXPORTS, '').replaceAll('import.meta', '__meta')
  const exported = `const __shared = { ${pairs.map(([local, as]) => `${as}: ${local}`)}, __meta };
    ${shared(name)} = () => __shared;`
  return name === FIRST
    ? `const __meta = { url: document.currentScript.src };\n${body}${exported}`
    : // It may arrive before the first file, so it runs when it is first asked for.
      `${shared(name)} ??= () => {
        const { __meta } = ${shared(FIRST)}();
        ${body.replace(RUNTIME, ITS_HELPER)}${exported}
        return __shared;
      };`
}

const variablesIn = (module: Rolldown.ModuleInfo | null): string[] =>
  module?.code?.match(/(?<=^export let )\w+/gm) ?? []

export const classic: Plugin = {
  name: 'classic',
  apply: 'build',
  renderChunk(code, chunk) {
    // The entry only imports the first file, which Vite then names in the page instead.
    if (chunk.isEntry) return null
    if (!isClassic(chunk)) return taking(code)
    const variables = chunk.moduleIds.flatMap((id) => variablesIn(this.getModuleInfo(id)))
    return giving(taking(code), chunk.name, variables)
  },
  generateBundle: {
    // Vite adds a constant to each file, which must not be global either.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && isClassic(file)) file.code = `(()=>{"use strict";${file.code}})()`
    },
  },
}
