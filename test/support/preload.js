// A program that runs a game's code outside Vite starts with `--import` of this file.
import { register } from 'node:module'
import { isMainThread } from 'node:worker_threads'

const IGNORE_STYLE_SHEETS = `export const load = (url, context, next) =>
  url.endsWith('.css') ? { format: 'module', source: '', shortCircuit: true } : next(url, context)`

// Workers inherit the flag, and cannot load TypeScript.
if (isMainThread) {
  register(`data:text/javascript,${encodeURIComponent(IGNORE_STYLE_SHEETS)}`)
  await import('./noSettings.ts')
  await import('./messages.ts')
}
