import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { sheetOf } from '../support/flows.ts'
import { eventually } from '../support/game.ts'

const FAULTS = {
  sleep: { begin: (phone) => phone.lock(), end: (phone) => phone.unlock() },
  reload: { begin: (phone) => phone.page.goto('about:blank'), end: (phone) => phone.page.goto(phone.url) },
  reopen: {
    async begin(phone) {
      await phone.context.close()
      phone.gone = true
    },
    async end(phone) {
      await phone.switchOn()
      phone.gone = false
    },
  },
}

/**
 * Plays through random sleeps, reloads and reopenings, with no scan. Any phone can be hit, several at once, and
 * one can stay away while others come and go. With `witnessed`, each phone that is away leaves one that stays
 * awake until it is back. `settled` waits for the awake phones to be ready for the next fault.
 */
export async function playEvening(
  game,
  { faults, random, witnessed, settled = async () => {}, log = () => {} },
) {
  /** For each phone that is away: its fault, and who has stayed awake since. */
  const away = new Map()
  const counts = { sleep: 0, reload: 0, reopen: 0 }
  const awake = () => game.phones.filter((phone) => !away.has(phone))
  const total = () => counts.sleep + counts.reload + counts.reopen
  const canGo = (phone) =>
    !witnessed ||
    (awake().length > 1 &&
      [...away.values()].every(({ witnesses }) => witnesses.some((each) => each !== phone)))

  /** One who was awake, or one who is only just back and may not be linked yet. */
  async function play(phones) {
    const [phone, to] = [phones.length > 0 && random.pick(phones), random.pick(game.players)]
    if (phone === game.gm) await game.unsettle(to)
    else if (phone && phone !== to && (await sheetOf(phone)).creep > 0) await game.handOff(phone, to)
  }

  while (total() < faults || away.size > 0) {
    for (let n = random.pick([1, 1, 2, 3, 5]); n > 0 && total() < faults; n--) {
      const candidates = awake().filter(canGo)
      if (candidates.length === 0) break
      const [phone, fault] = [random.pick(candidates), random.pick(Object.keys(FAULTS))]
      await FAULTS[fault].begin(phone)
      for (const other of away.values()) other.witnesses = other.witnesses.filter((each) => each !== phone)
      away.set(phone, { fault, witnesses: awake().filter((each) => each !== phone) })
      counts[fault]++
      log(`${total()}. ${phone.plays ?? 'The GM'}: ${fault}`)
    }
    await Promise.all([play(awake()), sleep(random.pick([0, 1000, 4000, 8000]))])
    const back = [...away].filter(() => random.int(0, 3) > 0)
    const began = Date.now()
    await Promise.all(back.map(([phone, { fault }]) => FAULTS[fault].end(phone)))
    for (const [phone] of back) away.delete(phone)
    await play(back.map(([phone]) => phone))
    await game.agreed(awake())
    await settled(awake())
    const names = back.map(([{ plays = 'the GM' }]) => plays).join(', ')
    log(`Back: ${names || 'nobody'}. Agreed and ready after ${Date.now() - began} ms.`)
  }
  await game.agreed()
  await eventually(async () => {
    for (const phone of game.phones) assert.equal(await phone.read('.mark'), 'Everyone has it')
  })
  return counts
}
