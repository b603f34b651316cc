import { resolve } from 'node:path'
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

/** Yjs logs three warnings, and asks once whether it is in development. */
const yjsLogging: Plugin = {
  name: 'lean-yjs',
  transform: {
    filter: { id: /yjs\.mjs$/ },
    handler: (code) =>
      code
        .replace(
          "import * as logging from 'lib0/logging';",
          'const logging = { print: console.warn, warn: console.warn };',
        )
        .replace("env.getVariable('node_env') === 'development'", 'false'),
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

/** Each stroke of an icon has a random key, which nothing reads and gzip cannot shrink. */
const iconKeys: Plugin = {
  name: 'icon-keys',
  transform: {
    filter: { id: /lucide-preact.*icons.*\.mjs$/ },
    handler: (code) => code.replace(/,\s*key: "\w+"|aliases: \[[^\]]*\]/g, ''),
  },
}

export const lean: Plugin[] = [lib0Checks, yjsLogging, iconsOneByOne, iconKeys]
