import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join, rollCharacter, startTable } from '../support/flows.ts'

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

test('a phone starts in the first of its own languages that the app has, and offline in the one chosen', async () => {
  const visitor = await phone()
  await visitor.context.addInitScript(
    `Object.defineProperty(navigator, 'languages', { value: ['ca', 'es-MX', 'en'] })`,
  )
  await visitor.page.reload()
  await visitor.installed()
  await visitor.context.setOffline(true)
  await visitor.tap('Français')
  await visitor.control('Rejoindre une table').waitFor()
  await visitor.page.reload()
  await visitor.control('Rejoindre une table').waitFor()
  await visitor.page.evaluate('localStorage.clear()')
  await visitor.page.reload()
  await visitor.control('Unirse a una mesa').waitFor()
  expect(await visitor.page.getAttribute('html', 'lang')).toBe('es')
})
