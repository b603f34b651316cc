import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { en as text } from './src/screens/text/en.ts'
import { chunkOf } from './vite/chunks.ts'
import { lean } from './vite/lean.ts'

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

const app = defineConfig({
  base: './',
  // Shorter than the automatic runtime, which names `children` in every element.
  oxc: {
    jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' },
    jsxInject: "import { h as _h, Fragment as _Fragment } from 'preact'",
  },
  // The same code without Node's streams and buffers, which y-webrtc never uses: a fifth of the size.
  resolve: { alias: { 'simple-peer/simplepeer.min.js': 'simple-peer-light' } },
  build: {
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // The first screen would carry each list of scripts to preload, though all are on the phone already.
      resolveDependencies: () => [],
    },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          groups: [{ debugName: 'moments', name: chunkOf, includeDependenciesRecursively: false }],
        },
      },
    },
  },
  plugins: [
    contentSecurityPolicy,
    lean,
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
