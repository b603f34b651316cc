import { createHash } from 'node:crypto'
import type { Plugin, Rolldown } from 'vite'

const policyWith = (script: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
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

/** Fetches the last game's sheet beside the app's own script, and not after it. */
function headStart(bundle: Rolldown.OutputBundle): string {
  const sheets: Record<string, string[]> = {}
  const files = Object.keys(bundle)
  for (const file of files) {
    const game = /^assets\/(\w+)-start-/.exec(file)?.[1]
    if (game) sheets[game] = [...(sheets[game] ?? files.filter((each) => each.includes('runtime'))), file]
  }
  const link = "/js$/.test(href)?{rel:'modulepreload'}:{rel:'preload',as:'style'}"
  return `for(const href of ${JSON.stringify(sheets)}[localStorage['porchlight:game']]??[])document.head.append(Object.assign(document.createElement('link'),{href,crossOrigin:''},${link}))`
}

/** The policy is in the page itself, because a static host may set no headers. The dev server injects styles. */
export const page: Plugin = {
  name: 'page',
  apply: 'build',
  generateBundle: {
    order: 'post',
    // Chromium then keeps the start compiled, instead of compiling it function by function each time.
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.name.endsWith('start'))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
  transformIndexHtml(html, { bundle = {} }) {
    const script = headStart(bundle)
    const policy = `<meta http-equiv="Content-Security-Policy" content="${policyWith(script)}" />`
    return html.replace('<title>', () => `${policy}\n    <script>${script}</script>\n    <title>`)
  },
}
