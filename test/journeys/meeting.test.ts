import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import WebSocket from 'ws'
import { phone, serve } from '../support/browser.ts'
import { backAtTable, codeOf, paste } from '../support/codes.ts'
import { openLinkScreen } from '../support/flows.ts'
import { Game, storedCreep, storedDocument } from '../support/game.ts'
import { forbidDirectLinks, invitationFrom, realHost } from '../support/meeting.ts'
import { step } from '../support/step.ts'

test('a table meets at the host, lets in whom it invites, and keeps out the rest', async () => {
  const site = await serve(realHost)
  const [gm, ann, bea] = await Promise.all([1, 2, 3].map(() => phone({ ownBrowser: true })))
  const stranger = await phone()

  /** All that the meeting point's operator is sent by the GM's phone. */
  const overheard = []
  gm.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) =>
      overheard.push(
        typeof payload === 'string' ? JSON.parse(payload) : { data: payload.toString('base64') },
      ),
    ),
  )

  let game: Game
  let invitation = ''

  await step('one link joins a table, and leaves no secret in the address bar or at the host', async () => {
    game = await Game.start(gm)
    invitation = await invitationFrom(gm)
    const key = invitation.split('/').at(-3)
    expect(new URL(invitation).hash).toContain(key)

    await openLinkScreen(gm)
    await ann.page.goto(invitation)
    await gm.sees('1 other phone is linked.')
    await gm.tap('Back')
    await game.seat(ann)
    await game.agreed()
    expect(ann.page.url()).not.toContain(key)
    expect(ann.requests.map((url) => url.split('#')[0]).join()).not.toContain(key)
    expect(overheard.filter(({ type }) => type === 'publish').length).toBeGreaterThan(1)
    const inTheClear = overheard
      .map((said) => JSON.stringify(said) + Buffer.from(said.data ?? '', 'base64'))
      .join()
    for (const secret of [key, invitation.split('/').at(-5), 'Millbrook', 'fingerprint'])
      expect(inTheClear).not.toContain(secret)
  })

  await step('one scan joins it too, from any member, and y-webrtc alone carries play', async () => {
    await forbidDirectLinks(bea)
    await bea.page.reload()
    await Promise.all([bea.tap('Join a table'), openLinkScreen(ann)])
    await ann.sees('Anyone who has it can join')
    await bea.scan(ann)
    await game.seat(bea)
    bea.camera.lookAway()
    await ann.tap('Back')
    await game.round()
    await game.agreed()
    await gm.tap('History')
    await gm.sees('Bea’s phone joined.')
    await gm.tap('GM')
  })

  await step(
    'a point spent just before a reload is spent once, and the phone is back with no scan',
    async () => {
      await game.handOff(bea, ann)
      await bea.page.reload()
      await game.unsettle(bea)
      await game.agreed()
    },
  )

  await step('a phone that is asked whether to leave the page, and stays, still gets play', async () => {
    await bea.page.evaluate(() => dispatchEvent(new Event('beforeunload')))
    await game.unsettle(bea)
    await game.agreed()
  })

  await step('a stranger who knows the room gets nothing, and what they send changes nothing', async () => {
    const [topic] = overheard.findLast(({ topics }) => topics?.length).topics
    const socket = new WebSocket(`${site.url.replace('http', 'ws')}meet`)
    await once(socket, 'open')
    socket.send(JSON.stringify({ type: 'subscribe', topics: [topic] }))
    const replayed = overheard.filter(({ type }) => type === 'publish').map(({ data }) => data)
    for (const data of [
      '',
      'not base64!',
      Buffer.from('\x07AES-GCM\x0cabcdefghijkl\x03abc').toString('base64'),
      ...replayed,
    ])
      socket.send(JSON.stringify({ type: 'publish', topic, data }))

    await stranger.page.goto(invitation.replace(/\/[\w-]{43}\//, `/${'A'.repeat(43)}/`))
    await stranger.sees('Looking for the table')
    await game.round()
    await game.agreed()
    await stranger.page.getByText('No phone has answered').waitFor({ timeout: 60_000 })
    expect((await storedDocument(stranger)).share.size).toBe(0)
    for (const member of game.phones) expect(await member.read()).not.toContain('That did not work')
    socket.close()
  })

  await step('an invitation that is cut short says so', async () => {
    await stranger.page.goto(invitation.slice(0, -9))
    await stranger.sees('That invitation is cut short or changed')
  })

  await step(
    'a removed phone gets nothing new, by its links, the meeting point or an old invitation',
    async () => {
      const before = await storedCreep(ann)
      await bea.page.goto('about:blank')
      await gm.tap('Table', 'Remove: Ann’s phone', 'Remove')
      await gm.sees('Removed.')
      await sleep(2000)
      await bea.page.goto(site.url)
      await gm.tap('GM')
      await game.unsettle(bea)
      // Bea was away and has only y-webrtc, so she must have been told of the new room.
      await game.agreed([gm, bea])

      await ann.page.reload()
      await stranger.page.goto(invitation)
      await game.unsettle(bea)
      await game.agreed([gm, bea])
      await sleep(4000)
      expect(await storedCreep(ann)).toEqual(before)
      await stranger.sees('Open a fresh invitation')
      await stranger.page.goto('about:blank')
    },
  )

  await step('scanning a removed phone does not let it in, until the GM says so', async () => {
    async function swap() {
      await Promise.all([ann.tap('Your tables', 'Join a table'), openLinkScreen(gm)])
      await gm.tap('Swap codes instead')
      for (const each of [gm, ann]) await each.tap('Swap codes as text')
      await paste(ann, await codeOf(gm))
    }
    await swap()
    await gm.sees('The GM removed that phone')
    await ann.sees('The GM removed this phone')
    await game.behind(ann)

    await gm.tap('Back', 'Table', 'Let back in', 'GM')
    await ann.tap('Back', /^Millbrook/)
    await swap()
    await backAtTable(ann, gm)
    await game.agreed()

    // It has been handed the new secret, so it can find the others by itself.
    await ann.page.reload()
    await game.unsettle(ann)
    await game.agreed()
  })
})
