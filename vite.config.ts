import { defineConfig } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { en as text } from './src/screens/text/en.ts'
import { chunkOf } from './vite/chunks.ts'
import { classic } from './vite/classic.ts'
import { lean } from './vite/lean.ts'
import { manifestFirst, page } from './vite/page.ts'

const NIGHT = '#0a0e18'

// Shorter than the automatic runtime, which names `children` in every element.
const JSX = { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' } as const

const app = defineConfig({
  base: './',
  oxc: {
    jsx: JSX,
    jsxInject: "import { h as _h, Fragment as _Fragment } from 'preact'",
  },
  optimizeDeps: { rolldownOptions: { transform: { jsx: JSX } } },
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
        // One letter outside ASCII makes the browser decode a whole script, and hold it at twice the size.
        charset: 'ascii',
        codeSplitting: {
          groups: [{ debugName: 'moments', name: chunkOf, includeDependenciesRecursively: false }],
        },
      },
    },
  },
  plugins: [
    page,
    classic,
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
    manifestFirst,
  ],
})

const host = defineConfig({ publicDir: false, build: { outDir: 'build/host', target: 'node20' } })

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? host : app))
