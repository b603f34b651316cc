import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

// Libraries bring more than the app uses, and the first screen has no room for it.

/** lib0 makes four checks on load that Yjs never uses. Left in, they bring its whole schema module along. */
const lib0Checks: Plugin = {
  name: 'lean-lib0',
  transform: {
    filter: { id: /lib0.(dom|schema)\.js$/ },
    handler: (code) => ({
      code: code.replaceAll('= $.$custom(', '= /* @__PURE__ */ $.$custom('),
      moduleSideEffects: false,
    }),
  },
}

const IN_A_BROWSER: Record<string, string> = {
  environment: 'export const isBrowser = true, getVariable = () => null',
  logging: `export const { warn } = console, print = warn, createModuleLogger = () => () => {},
    BOLD = '', UNBOLD = '', UNCOLOR = '', GREY = '', ORANGE = '', RED = ''`,
}

/** lib0 reads command lines and colours logs, for Node. */
const lib0InABrowser: Plugin = {
  name: 'lib0-in-a-browser',
  load: {
    filter: { id: /lib0.(environment|logging)\.js$/ },
    handler: (id) => IN_A_BROWSER[basename(id, '.js')],
  },
}

/** Every browser that can run the app has a `TextEncoder`, so lib0 needs no stand-in for one. */
const lib0Strings: Plugin = {
  name: 'lib0-strings',
  transform: {
    filter: { id: /lib0.(string|encoding)\.js$/ },
    handler: (code) => code.replace(/ = .* \? (_\w+Native) : _(encodeUtf8|writeVarString)Polyfill/, ' = $1'),
  },
}

/** Yjs checks as it loads that the page has no second copy of it. The dev server still makes that check. */
const oneYjs: Plugin = {
  name: 'one-yjs',
  apply: 'build',
  transform: {
    filter: { id: /yjs\.mjs$/ },
    handler: (code) => code.replace(/^const glo = .*^glo\[importIdentifier\] = true;/ms, ''),
  },
}

const iconFile = (name: string): string =>
  resolve(
    'node_modules/lucide-preact/dist/esm/icons',
    `${name.replace(/\B[A-Z\d]/g, '-$&').toLowerCase()}.mjs`,
  )

/** Through Lucide's index, every screen seems to need every icon. */
const iconsOneByOne: Plugin = {
  name: 'icons-one-by-one',
  apply: 'build',
  transform: {
    filter: { id: /\.tsx?$/, code: 'lucide-preact' },
    handler: (code) =>
      code.replace(/import \{([^}]*)\} from ["']lucide-preact["']/, (_, names: string) =>
        (names.match(/\w+/g) ?? [])
          .map((name) => `import ${name} from ${JSON.stringify(iconFile(name))};`)
          .join(''),
      ),
  },
}

type Shape = [tag: string, attributes: Record<string, string>]

/** Each element costs the browser more than its drawing does, so an icon's plain paths become one. */
function fewest(shapes: Shape[]): Shape[] {
  const bare = shapes.map(([tag, { key: _, ...attributes }]): Shape => [tag, attributes])
  const paths = bare.filter(([tag, { fill }]) => tag === 'path' && !fill)
  // A path's first move is from the corner, even when it is written as relative.
  const d = paths.map(([, { d }]) => d?.replace(/^m/, 'M0 0m')).join('')
  return [...bare.filter((shape) => !paths.includes(shape)), ...(d ? [['path', { d }] as Shape] : [])]
}

/** Lucide's shapes, drawn by `ui/icon.tsx`. */
const iconShapes: Plugin = {
  name: 'icon-shapes',
  apply: 'build',
  load: {
    filter: { id: /lucide-preact.*icons.(?!index)[\w-]*\.mjs$/ },
    async handler(id) {
      const { node } = (await import(pathToFileURL(id).href)).__iconData
      return `import icon from ${JSON.stringify(resolve('src/ui/icon.tsx'))}
        export default /* @__PURE__ */ icon(${JSON.stringify(fewest(node))})`
    },
  },
}

/** The letters of western European names, and the marks that go with them. */
const GLYPHS =
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 \u00a0!"%&\'()+,-./:;?¡«·»¿–—‘’“”…−' +
  'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿŒœ'

const fontLetters: Plugin = {
  name: 'font-letters',
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'asset' && file.fileName.endsWith('.woff2'))
        file.source = await subsetFont(Buffer.from(file.source), GLYPHS, { targetFormat: 'woff2' })
  },
}

export const lean: Plugin[] = [
  lib0Checks,
  lib0InABrowser,
  lib0Strings,
  oneYjs,
  iconsOneByOne,
  iconShapes,
  fontLetters,
]
