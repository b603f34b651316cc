import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { readPairingCode } from '#net/pairing/pairingCode.ts'
import { backAtTable, codeOf, muteSignals, paste, sendCode } from '../support/codes.ts'
import { join, openLinkScreen } from '../support/flows.ts'
import { Game } from '../support/game.ts'
import { step } from '../support/step.ts'
import { Lab } from './lab.ts'
import { meshed, stocked } from './mesh.ts'

const lab = await Lab.open()
afterAll(() => lab.close())

// From the start, because a browser remembers the names that it has resolved.
const NO_MDNS = 'udp dport 5353'
lab.filter({ between: [NO_MDNS] })

const refusingCamera = { permissions: [], flags: ['--use-fake-ui-for-media-stream=deny'] }
const [gm, roamer, ann, shy, shyToo] = [
  await lab.phone(),
  await lab.phone(),
  await lab.phone(),
  await lab.phone(refusingCamera),
  await lab.phone(refusingCamera),
]
let game: Game

test('phones pair on a poor network, or say why they cannot', async () => {
  await step('these browsers forbid editing the local description', async () => {
    const outcome = await gm.page.evaluate(async () => {
      const connection = new RTCPeerConnection()
      connection.createDataChannel('probe')
      const { sdp } = await connection.createOffer()
      const edited = connection.setLocalDescription({
        type: 'offer',
        sdp: sdp.replace(/ice-ufrag:\S+/, 'ice-ufrag:mine'),
      })
      return edited
        .then(
          () => 'allowed',
          ({ name }) => name,
        )
        .finally(() => connection.close())
    })
    expect(outcome).toBe('InvalidModificationError')
  })

  /** Both scan, nothing opens, and the phone that scanned last says why. */
  async function failToPair(first, second) {
    await paste(first, await codeOf(second))
    await first.stage('scanned')
    await paste(second, await codeOf(first))
    await second.stage('unreachable')
    return second.read('.due')
  }

  await step('one scan links phones that each have other networks, and a lock needs none', async () => {
    // Mobile data and a VPN, which lead nowhere.
    for (const [n, { device }] of [gm, roamer].entries())
      for (const [name, address] of [
        ['rmnet0', `100.64.${n}.9/30`],
        ['tun0', `10.8.${n}.2/24`],
      ])
        device.run(
          `ip link add ${name} type veth peer name ${name}-end; ip addr add ${address} dev ${name}; ip link set ${name}-end up; ip link set ${name} up`,
        )
    // Chromium takes two seconds to notice a new network.
    await sleep(4000)
    game = await Game.start(gm)
    await openLinkScreen(gm)
    await gm.tap('Swap codes as text')
    const { addresses } = readPairingCode(await codeOf(gm))
    expect(addresses.map(({ host }) => host)).toEqual(
      expect.arrayContaining(['100.64.0.9', '10.8.0.2', gm.device.address]),
    )
    await gm.tap('Back')
    await join(roamer, gm)
    await game.seat(roamer)
    await stocked(game.phones)
    roamer.lock()
    await Promise.all([sleep(8000), game.unsettle(roamer)])
    roamer.unlock()
    await game.agreed()
  })

  await step('with mDNS blocked, no port signal and a minute between scans, phones pair', async () => {
    await muteSignals(ann)
    await Promise.all([ann.tap('Join a table'), openLinkScreen(gm)])
    await ann.scan(gm)
    await ann.sees('2. Show yours')
    await ann.stage('scanned')
    ann.camera.lookAway()
    await sleep(60_000)
    await gm.scan(ann)
    await game.seat(ann)
    gm.camera.lookAway()
    await backAtTable(gm)
    await game.unsettle(ann)
    await game.agreed()
  })

  await step('one real address is enough, when the other phone hides its own', async () => {
    await Promise.all([shy.tap('Join a table'), openLinkScreen(gm)])
    await gm.tap('Swap codes as text')
    expect(readPairingCode(await codeOf(shy)).addresses.map(({ host }) => host.slice(-6))).toEqual(['.local'])
    await sendCode(shy, gm)
    await game.seat(shy)
    await game.round()
    await game.agreed()
    await meshed(game.phones)
  })

  await step('the check names a refused camera, when both hide their addresses', async () => {
    await Promise.all([shyToo.tap('Join a table'), openLinkScreen(shy)])
    expect(await failToPair(shy, shyToo)).toMatch(/^The camera is not allowed/)
  })

  async function checkOnAnn() {
    await Promise.all([shy, roamer, gm, ann].map(({ page }) => page.goto(lab.site.url)))
    for (const each of [gm, ann]) {
      await openLinkScreen(each)
      await each.tap('Swap codes as text')
    }
    return failToPair(gm, ann)
  }

  await step('it names Wi-Fi that keeps phones apart, and offers sync by sight', async () => {
    lab.filter({ between: ['counter'] })
    expect(await checkOnAnn()).toMatch(/^This Wi-Fi seems to keep phones apart/)
    await ann.tap('Sync by sight')
    await ann.stage('opening')
  })

  await step('it names a refused local-network permission', async () => {
    const devtools = await ann.context.newCDPSession(ann.page)
    const permit = (setting) =>
      devtools.send('Browser.setPermission', { permission: { name: 'local-network' }, setting })
    await permit('denied')
    expect(await checkOnAnn()).toMatch(/^This site may not reach nearby devices/)
    await permit('granted')
  })

  await step('it names different networks', async () => {
    ann.device.moveTo('192.168.43.7')
    expect(await checkOnAnn()).toMatch(/^The phones seem to be on different networks/)
  })

  await step('it names no network, and shows a code by itself once there is one', async () => {
    ann.device.run('ip -4 addr flush wlan0')
    await ann.page.reload()
    await ann.sees('This phone is on no network')
    ann.device.moveTo('10.77.0.77')
    await ann.stage('showing')
  })
})
