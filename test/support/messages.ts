// Node has no Vite to fetch the messages, so whatever runs the app's code in Node imports this first.
import { readdirSync, readFileSync } from 'node:fs'
import { t as hmice } from '#games/hmice/messages.ts'
import { t as town } from '#games/town/messages.ts'
import { t as app } from '#i18n/index.ts'
import { language } from '#i18n/language.ts'

export function readMessages(t, folder) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl')))
    t.catalogue.add(file.replace('.ftl', ''), readFileSync(new URL(file, folder), 'utf8'))
}

readMessages(app, new URL('../../src/i18n/locales/', import.meta.url))
readMessages(town, new URL('../../src/games/town/locales/', import.meta.url))
readMessages(hmice, new URL('../../src/games/hmice/locales/', import.meta.url))

export function speak(tag) {
  language.value = tag
}
