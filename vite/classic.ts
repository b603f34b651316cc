import type { Plugin, Rolldown } from 'vite'

// Chromium compiles a classic script once, as the service worker stores it, but a module at every
// start. So the first file is a classic script, and the others take what it shares from one global.

const FIRST = 'start'
const SHARED = 'self.porchlight'

const EXPORTS = /^export \{(.*)\};$/m
const IMPORTS = /^import (?:\{(.*)\} from )?"\.\/start-[^"]*";$/m

const pairsIn = (list: string): [from: string, to: string][] =>
  Array.from(list.matchAll(/([\w$]+)(?: as ([\w$]+))?/g), ([, from = '', to = from]) => [from, to])

/** The others would keep the value that such a variable had when they loaded. */
function refuseVariables(names: string[], sources: string[]): void {
  for (const [, name = ''] of sources.join('\n').matchAll(/^export let (\w+)/gm))
    if (names.includes(name)) throw new Error(`${name} can change, so a later file cannot import it`)
}

function sharing(code: string, sources: string[]): string {
  const pairs = pairsIn(EXPORTS.exec(code)?.[1] ?? '')
  refuseVariables(
    pairs.map(([name]) => name),
    sources,
  )
  return `const __meta = { url: document.currentScript.src };\n${code}`
    .replaceAll('import.meta', '__meta')
    .replace(EXPORTS, () => `${SHARED} = { ${pairs.map(([name, as]) => `${as}: ${name}`)} };`)
}

function taking(code: string, { fileName }: Rolldown.RenderedChunk): string {
  const taken = code.replace(IMPORTS, (_, list?: string) =>
    list ? `const { ${pairsIn(list).map(([as, name]) => `${as}: ${name}`)} } = ${SHARED};` : '',
  )
  if (/"\.\/start-[^"]*\.js"/.test(taken)) throw new Error(`${fileName} would run the app a second time`)
  return taken
}

export const classic: Plugin = {
  name: 'classic',
  apply: 'build',
  outputOptions: (options) => ({
    ...options,
    postBanner: ({ name }) => (name === FIRST ? '(()=>{"use strict";' : ''),
    postFooter: ({ name }) => (name === FIRST ? '})()' : ''),
  }),
  renderChunk(code, chunk) {
    // The entry only imports the first file, which Vite then names in the page instead.
    if (chunk.isEntry) return null
    if (chunk.name !== FIRST) return taking(code, chunk)
    return sharing(
      code,
      chunk.moduleIds.map((id) => this.getModuleInfo(id)?.code ?? ''),
    )
  },
  transformIndexHtml: (html) => html.replace('type="module" crossorigin', 'defer blocking="render"'),
}
