import { once } from 'node:events'
import { readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startTable } from '../support/flows.ts'
import { Phone } from '../support/phone.ts'
import { seeded } from '../support/random.ts'
import { storeOn } from '../support/stored.ts'

const PLAY = readFileSync(new URL('./crashPlay.js', import.meta.url), 'utf8')
const LONGEST_PLAY_MS = 700
const PATIENCE_MS = 90_000

class Doomed extends Phone {
  /** Kills every process of the browser at once, with no chance to finish anything. */
  async kill() {
    // The profile's lock names the browser's process, which leads a group of its own.
    const leader = Number(readlinkSync(join(this.folder, 'profile/SingletonLock')).split('-').at(-1))
    const gone = once(this.context, 'close')
    process.kill(-leader, 'SIGKILL')
    await gone
  }

  async wake() {
    await this.switchOn()
    this.context.setDefaultTimeout(PATIENCE_MS)
    await this.control('Morning').waitFor()
    await this.page.evaluate(PLAY)
  }
}

/** Kills the browser in mid-play, again and again. Every fourth kill waits for a compaction to begin. */
export async function crash(url, { kills, seed, onKill }) {
  const random = seeded(seed)
  const phone = Object.setPrototypeOf(await Phone.start(url), Doomed.prototype)
  const result = { kills: 0, whileWriting: 0, whileCompacting: 0, saved: 0, lost: 0 }
  const savedDays = new Set()
  try {
    phone.context.setDefaultTimeout(PATIENCE_MS)
    await startTable(phone, 'Millbrook')
    await phone.page.locator('.mark[data-saving=saved]').waitFor()
    await phone.context.close()
    await phone.wake()

    while (result.kills < kills) {
      const { page } = phone
      const doing = { writing: false, compacting: false }
      const says = (start) => page.waitForEvent('console', (message) => message.text().startsWith(start))
      page.on('console', (message) => {
        const [word, day] = message.text().split(' ')
        if (word === 'saved') savedDays.add(Number(day))
        if (word === 'saved' || word === 'tapped') doing.writing = word === 'tapped'
        if (word.startsWith('compact')) doing.compacting = word === 'compacting'
      })
      const aimed = result.kills % 4 === 3
      await Promise.all([says(aimed ? 'compacting' : 'saved'), page.evaluate('void window.playMornings()')])
      await sleep(random.int(0, aimed ? 8 : LONGEST_PLAY_MS))
      await phone.kill()
      result.kills++
      if (doing.compacting) result.whileCompacting++
      else if (doing.writing) result.whileWriting++

      await phone.wake()
      const { journal } = (await storeOn(phone)).store
      const stored = new Set(journal.entries.map((entry) => entry.event.day))
      const shown = await phone.page.evaluate('window.dayShown()')
      result.saved = savedDays.size
      result.lost += [...savedDays].filter((day) => !stored.has(day) || day > shown).length
      onKill?.(result)
    }
    return { ...result, errors: phone.errors }
  } finally {
    await phone.stop()
  }
}
