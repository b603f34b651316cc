import { createHash } from 'node:crypto'
import type { Plugin, Rolldown } from 'vite'

// Each file that the start waits for costs more than reading it does.

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`

const policyFor = (script: string, style: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' ${hashOf(script)}`,
    `style-src 'self' ${hashOf(style)}`,
    "font-src 'self'",
    "img-src 'self' data:",
    // A table may name a meeting point on any host.
    "connect-src 'self' wss:",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')

/**
 * In a tab, Chromium fetches the manifest and its icon at once, and notices a link that comes later.
 * Firefox, and an installed app's check for updates, look only as the page loads.
 */
const MANIFEST_LATER =
  "if('onbeforeinstallprompt'in self&&matchMedia('(display-mode:browser)').matches){" +
  "const link=document.querySelector('[rel=manifest]');link.remove();setTimeout(()=>document.head.append(link),1e3)}"

/** Wakes the database, and fetches the last game's sheet beside the app's own script instead of after it. */
function headStart(bundle: Rolldown.OutputBundle): string {
  const sheets = Object.keys(bundle).flatMap((file) => {
    const game = /^assets\/(\w+)-start-.*js$/.exec(file)?.[1]
    return game ? [[game, file]] : []
  })
  return (
    `indexedDB.databases();{const src=${JSON.stringify(Object.fromEntries(sheets))}[localStorage['porchlight:game']];` +
    `if(src){document.head.append(Object.assign(document.createElement('script'),{src}));${MANIFEST_LATER}}}`
  )
}

/** Takes the first screen's style out of its file, for the page to hold. */
function takeStyle(bundle: Rolldown.OutputBundle): string {
  const name = Object.keys(bundle).find((file) => /^assets\/start-.*css$/.test(file)) ?? ''
  const { source } = bundle[name] as Rolldown.OutputAsset
  delete bundle[name]
  return `${source}`.trim().replaceAll('url(./', 'url(./assets/')
}

/** The page's own script must find that link, which the PWA plugin puts last. */
export const manifestFirst: Plugin = {
  name: 'manifest-first',
  enforce: 'post',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace(/(<script>.*)(<link rel="manifest".*?>)/s, '$2$1'),
  },
}

/** The policy is in the page itself, because a static host may set no headers. The dev server injects styles. */
export const page: Plugin = {
  name: 'page',
  apply: 'build',
  transformIndexHtml(html, { bundle = {} }) {
    const [script, style] = [headStart(bundle), takeStyle(bundle)]
    const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />`
    const [asModule = '', src] = /<script type="module".*?src="(.*?)"><\/script>\s*/.exec(html) ?? []
    // A frame drawn before it has run would be empty. It comes second, so that the game's file is there first.
    const app = `<script defer blocking="render" src="${src}"></script>`
    // Later screens find that link, and so do not ask for its file.
    const inPlaceOf = (link: string): string =>
      [`<script>${script}</script>`, app, `<style>${style}</style>`, link.replace('>', ' disabled>')].join(
        '\n    ',
      )
    return html
      .replace(asModule, '')
      .replace('<title>', `${policy}\n    <title>`)
      .replace(/<link rel="stylesheet".*?>/, inPlaceOf)
  },
}
