import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { buildSite } from '../support/build.ts'
import { join } from '../support/flows.ts'
import { host } from '../support/host.ts'
import { room } from '../support/room.ts'

const COPY = '.scratch/third'
const LINE = "['acorns', async () => (await import('../games/acorns/game.ts')).game],"

rmSync(COPY, { recursive: true, force: true })
for (const part of ['src', 'public', 'index.html', 'vite.config.ts', 'vite', 'tsconfig.json', 'package.json'])
  cpSync(part, `${COPY}/${part}`, { recursive: true })
cpSync('test/games/acorns', `${COPY}/src/games/acorns`, { recursive: true })
const list = `${COPY}/src/app/games.ts`
writeFileSync(list, readFileSync(list, 'utf8').replace(/^]\)/m, `${LINE}\n$&`))

const { phone } = await room(() => host(buildSite(resolve(COPY, 'dist'), COPY)))

test('a third game is one folder and one line, and gets links, storage, history and undo', async () => {
  const [gm, player] = [await phone(), await phone()]
  await gm.tap('Try Acorns')
  await join(player, gm)
  await player.loadDice([5, 6], [2, 6])
  await player.tap('Be a squirrel', 'Gather', 'Gather')
  await gm.sees('Squirrel has 7')
  await player.tap('Undo')
  await gm.sees('Squirrel has 5')
  await expect.poll(() => player.read('.mark')).toBe('Everyone has it')
  await player.page.reload()
  await player.sees('Squirrel has 5')
  await player.tap('History')
  await player.sees('Squirrel gathered acorns.')
})
