import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { phone, serve } from '../support/browser.ts'
import { buildSite } from '../support/build.ts'
import { join } from '../support/flows.ts'
import { host } from '../support/host.ts'

const COPY = '.scratch/third'

/** Builds a copy of the app, with the example added as the tutorial says. */
function appWithFireflies() {
  rmSync(COPY, { recursive: true, force: true })
  for (const part of ['src', 'public', 'index.html', 'vite.config.ts', 'tsconfig.json', 'package.json'])
    cpSync(part, `${COPY}/${part}`, { recursive: true })
  cpSync('examples/fireflies', `${COPY}/src/games/fireflies`, { recursive: true })
  const list = `${COPY}/src/games/index.ts`
  writeFileSync(list, readFileSync(list, 'utf8').replace("'hmice']", "'hmice', 'fireflies']"))
  return buildSite(resolve(COPY, 'dist'), COPY)
}

const figure = ({ page }, name, kind) =>
  expect.poll(() =>
    page.locator('.party li', { hasText: name }).locator(`[data-kind=${kind}] b`).textContent(),
  )

test('a third game is one folder and one line, and gets links, storage, history and undo', async () => {
  await serve(() => host(appWithFireflies()))
  const [gm, player] = [await phone(), await phone()]
  await gm.tap('Start a table', 'Fireflies', 'Start as GM')
  await gm.tap('Add a child')
  await gm.type('Your name', 'Moss')
  await gm.tap('Go out')
  await gm.sees('In your jar: 0')
  await join(player, gm)
  await player.type('Your name', 'Pip')
  await player.tap('Go out')

  await player.loadDice([6, 6], [4, 6])
  await player.tap('Swing the net', 'Swing the net')
  await figure(gm, 'Pip', 'jar').toBe('5')
  await player.tap('Undo')
  await figure(gm, 'Pip', 'jar').toBe('3')
  await expect.poll(() => player.read('.mark')).toBe('Everyone has it')

  // A hand-off each way. The GM plays Moss.
  await player.tap('Share a firefly', 'Moss')
  await figure(gm, 'Moss', 'jar').toBe('1')
  await gm.page.locator('.party a', { hasText: 'Moss' }).tap()
  await gm.tap('Share a firefly', 'Pip')
  await player.sees('Moss gave Pip a firefly.')
  await gm.tap('Share a firefly', 'Pip')
  await gm.sees('Your jar is empty.')
  await gm.tap('Close')

  await gm.tap('Table', /^Tight lids/, 'GM')
  await player.tap('Table')
  await player.sees('Tight lids')
  await player.tap('Sheet')
  await player.loadDice([1, 6])
  await player.tap('Swing the net')
  await player.sees('Pip tripped, and lost 1.')

  await gm.loadDice([2, 6])
  await gm.tap('Roll the dark')
  await gm.sees('The dark is 2. Hint at it')
  await player.tap('History')
  await player.sees('Dusk came.')
  await player.sees('Pip caught 3.')
  expect(await player.read()).not.toMatch(/dark/)

  await gm.tap('Let night fall')
  await player.sees('Night fell, with a dark of 2. Pip took a step towards home.')
  await figure(gm, 'Pip', 'steps').toBe('1/3')
  await figure(gm, 'Moss', 'steps').toBe('0/3')
  await player.page.reload()
  await player.sees('Night fell, with a dark of 2.')
})
