import { readFileSync } from 'node:fs'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { t } from '#i18n/index.ts'

// The manifest is in English.
t.catalogue.add('en', readFileSync(new URL('src/i18n/locales/en.ftl', import.meta.url), 'utf8'))

const NIGHT = '#0a0e18'

// The policy is in the page itself, because a static host may set no headers.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  // A table may name a meeting point on any host.
  "connect-src 'self' wss:",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  // The dev server injects styles, which the policy would refuse.
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
}

const app = defineConfig({
  base: './',
  build: {
    rolldownOptions: {
      output: {
        // The service worker knows a catalogue, and its language, by this name.
        chunkFileNames: ({ facadeModuleId }) =>
          facadeModuleId?.endsWith('.ftl?raw') ? 'assets/[name].ftl-[hash].js' : 'assets/[name]-[hash].js',
      },
    },
  },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src/app/worker',
      filename: 'sw.ts',
      injectManifest: { globPatterns: ['**/*.{js,css,html,svg,png,woff2}'], rollupFormat: 'iife' },
      integration: {
        // The worker is a build of its own, which does not hear of `--logLevel`.
        configureCustomSWViteBuild(config) {
          config.logLevel = 'warn'
        },
      },
      manifest: {
        name: t('app-name'),
        short_name: t('app-name'),
        description: t('app-tagline'),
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
