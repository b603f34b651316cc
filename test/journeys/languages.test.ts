import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { installedFiles } from '../bench/bytes.ts'
import { installingPhone as phone, serve } from '../support/browser.ts'
import { join, rollCharacter, startTable } from '../support/flows.ts'
import { step } from '../support/step.ts'

const newest = (each) => each.read('.history .says')

test('one history reads in each phone’s language, which changes without dropping a link', async () => {
  const [gm, player] = await Promise.all([phone(), phone()])
  await startTable(gm, 'Millbrook')
  await join(player, gm)
  await rollCharacter(player, 'Zoé', [4, 5, 3])
  await player.tap('Table', 'Français', 'Journal')
  await gm.tap('History')
  await expect.poll(() => newest(gm)).toBe('Zoé came to town with 4 HP, 5 SP and 3 creep. 453')
  await expect
    .poll(() => newest(player))
    .toBe('Zoé a fait son entrée en ville avec 4 PV, 5 PS et 3 frissons. 453')

  await gm.tap('Table', 'Español')
  await player.tap('Fiche', 'Matin')
  await gm.tap('Historial')
  await expect.poll(() => newest(gm)).toBe('Mañana del día 2: +1 PV y PE, hasta el máximo.')
})

test('a phone installs the languages that it uses, and no other', async () => {
  const site = await serve()
  const visitor = await phone({ locale: 'fr-CA' })

  await step('it is ready once it has all of its own language', async () => {
    await visitor.sees('Prêt à jouer sans internet.')
    expect(await visitor.storedFiles()).toEqual(installedFiles(['fr']))
    const french = (await visitor.storedFiles()).filter((file) => file.includes('/fr.ftl-'))
    const written = readdirSync('src', { recursive: true }).filter((file) => basename(file) === 'fr.ftl')
    expect(french).toHaveLength(written.length)
  })

  await step('with no host, another language must wait, and an installed one need not', async () => {
    site.stop()
    await visitor.tap('Español')
    await visitor.sees('Español n’est pas encore sur ce téléphone.')
    expect(await visitor.page.evaluate(() => localStorage.getItem('porchlight:language'))).toBeNull()
    await visitor.tap('English')
    await visitor.control('Join a table').waitFor()
    await visitor.page.reload()
    await visitor.sees('Ready to play with no internet.')
    await visitor.tap('Français')
    await visitor.control('Rejoindre une table').waitFor()
  })

  await step('a catalogue that is lost reads in English', async () => {
    await visitor.page.evaluate(async () => {
      for (const name of await caches.keys()) if (name.includes('translations')) await caches.delete(name)
    })
    await visitor.tap('Jouer à une table d’essai')
    await visitor.sees('1/8')
    await visitor.control('Give creep').waitFor()
    await visitor.page.goto(`${visitor.url}#/tables`)
    await visitor.page.reload()
    await visitor.control('Join a table').waitFor()
    visitor.errors = visitor.errors.filter((error) => !/ERR_FAILED/.test(error))
  })
})

test('a phone starts in the first of its own languages that the app has, and offline in the one chosen', async () => {
  const site = await serve()
  const visitor = await phone()
  await visitor.context.addInitScript(
    `Object.defineProperty(navigator, 'languages', { value: ['ca', 'es-MX', 'en'] })`,
  )
  await visitor.page.reload()
  await visitor.sees('Listo para jugar sin internet.')
  await visitor.tap('Français')
  await visitor.control('Rejoindre une table').waitFor()
  site.stop()
  expect(await visitor.storedFiles()).toEqual(installedFiles(['es', 'fr']))
  await visitor.page.reload()
  await visitor.control('Rejoindre une table').waitFor()
  await visitor.page.evaluate('localStorage.clear()')
  await visitor.page.reload()
  await visitor.control('Unirse a una mesa').waitFor()
  expect(await visitor.page.getAttribute('html', 'lang')).toBe('es')
})
