import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { GAMES } from './src/app/games.ts'
import { text } from './src/screens/text/index.ts'

const NIGHT = '#0a0e18'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  // A table may name a meeting point on any host.
  "connect-src 'self' wss:",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

// In the page itself, because a static host may set no headers. The dev server injects styles.
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
}

// lib0 makes four checks on load that Yjs never uses. Left in, they bring its whole schema module along.
const leanLib0: Plugin = {
  name: 'lean-lib0',
  transform: {
    filter: { id: /lib0.(dom|schema)\.js$/ },
    handler: (code) => ({
      code: code.replaceAll('= $.$custom(', '= /* @__PURE__ */ $.$custom('),
      moduleSideEffects: false,
    }),
  },
}

// Otherwise the main game's code is only asked for once storage has said which game the table plays.
const preloadMainGame: Plugin = {
  name: 'preload-main-game',
  transformIndexHtml(_html, { bundle = {} }) {
    const game = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === GAMES[0])
    const files =
      game?.type === 'chunk' ? [game.fileName, ...game.imports.filter((file) => !file.includes('/app-'))] : []
    return files.map((file) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
      injectTo: 'head',
    }))
  },
}

// The main game's styles come with the app's, in one file.
const FOR_ANY_SHEET = new RegExp(
  `src.(app.main|ui.(controls|Pips|Tile)|rules.(calendar|houseRules|input)|screens.play.(onDemand|SheetHeading))\\.|${GAMES[0]}\\.css`,
)

const app = defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // The first screen carries each list of files to preload, and these screens are in no hurry.
      resolveDependencies: (file, needs) =>
        /\/(Arriving|Safekeeping|TableTab|Lobby)-/.test(file) ? [] : needs,
    },
    rolldownOptions: {
      output: {
        // Each file fetched adds to the start, so all that a sheet needs comes in two: the app and its game.
        codeSplitting: {
          groups: [
            { name: 'app', priority: 1, test: FOR_ANY_SHEET },
            { debugName: 'games', name: (id) => id.match(/src.games.(\w+).game\.ts/)?.[1] ?? null },
          ],
        },
      },
    },
  },
  plugins: [
    contentSecurityPolicy,
    leanLib0,
    preloadMainGame,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png,woff2}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: text.app.name,
        short_name: text.app.name,
        description: text.app.tagline,
        display: 'standalone',
        background_color: NIGHT,
        theme_color: NIGHT,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
})

const host = defineConfig({ publicDir: false, build: { outDir: 'build/host', target: 'node20' } })

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? host : app))
