import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { phone, serve } from '../support/browser.ts'
import { buildSite } from '../support/build.ts'
import { join, rollCharacter, startTable } from '../support/flows.ts'
import { host } from '../support/host.ts'

const COPY = '.scratch/newLanguage'

/** Builds a copy of the app with a little German in it, added as the guide for translators says. */
function buildWithGerman() {
  rmSync(COPY, { recursive: true, force: true })
  for (const part of ['src', 'public', 'index.html', 'vite.config.ts', 'tsconfig.json', 'package.json'])
    cpSync(part, `${COPY}/${part}`, { recursive: true })
  writeFileSync(`${COPY}/src/i18n/locales/de.ftl`, 'places-history = Verlauf\n')
  writeFileSync(`${COPY}/src/games/town/locales/de.ftl`, 'event-character = { $who } kam in die Stadt.\n')
  const list = `${COPY}/src/i18n/language.ts`
  writeFileSync(list, readFileSync(list, 'utf8').replace("en: 'English',", "$&\n  de: 'Deutsch',"))
  return buildSite(resolve(COPY, 'dist'), COPY)
}

test('a new language is its files and one line, and what it lacks reads in English', async () => {
  serve(() => host(buildWithGerman()))
  const [gm, player] = await Promise.all([phone(), phone()])
  await startTable(gm, 'Millbrook')
  await join(player, gm)
  await rollCharacter(player, 'Zoé', [4, 5, 3])
  await player.tap('Table', 'Deutsch', 'Verlauf')
  await player.sees('Zoé kam in die Stadt.')
  await player.sees('The table began.')
  await player.page.reload()
  await player.sees('Zoé kam in die Stadt.')
  expect(await player.page.getAttribute('html', 'lang')).toBe('de')
})
