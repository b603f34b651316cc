// Node has no Vite to fetch the messages, so whatever runs the app's code in Node imports this first.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { t as app } from '#i18n/index.ts'
import { language } from '#i18n/language.ts'

export function readMessages(t, folder) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl')))
    t.catalogue.add(file.replace('.ftl', ''), readFileSync(new URL(file, folder), 'utf8'))
}

const SOURCE = new URL('../../src/', import.meta.url)
readMessages(app, new URL('i18n/locales/', SOURCE))

// Every other catalogue is the `t` of a `messages.ts` beside its `locales`.
for (const path of readdirSync(SOURCE, { recursive: true }).filter((each) =>
  /^(games|features).*messages\.ts$/.test(each),
)) {
  const module = new URL(path, SOURCE)
  const folder = new URL('locales/', module)
  if (existsSync(folder)) readMessages((await import(module.href)).t, folder)
}

export function speak(tag) {
  language.value = tag
}
