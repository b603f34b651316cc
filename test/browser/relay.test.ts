import { expect, test } from 'vitest'
import { installingPhone as phone, serve } from '../support/browser.ts'
import { addThing } from '../support/flows.ts'
import { Game, storedCreep, storedDocument } from '../support/game.ts'
import { bringBack, forbidWebRtc, invitationFrom, realHost, recoveryCodeOf } from '../support/meeting.ts'
import { step } from '../support/step.ts'

const close = ({ page }) => page.goto('about:blank')
const open = ({ page, url }) => page.goto(url)

async function closeOnceSent(each) {
  await expect.poll(() => each.read('.mark')).toBe('Saved · sent on')
  await close(each)
}

test('friends who can reach only the host make characters during the week, and play', async () => {
  await serve(realHost)
  const phones = await Promise.all([1, 2, 3, 4].map(() => phone()))
  const [gm, ann, bea, stranger] = phones
  for (const each of phones) await forbidWebRtc(each).then(() => each.page.reload())
  const game = await Game.start(gm)
  const code = await recoveryCodeOf(gm)
  await addThing(gm, 'The Drowned Chapel', 'Place', 'Keep it secret for now')
  const invitation = await invitationFrom(gm)
  await gm.tap('Table')
  await gm.sees('waits there for those that are away')
  await gm.tap('GM')
  // The host has the secret last.
  await expect.poll(() => gm.requests.some((url) => url.endsWith('-key'))).toBe(true)
  await close(gm)

  await step('each joins alone, with the GM’s phone off', async () => {
    for (const friend of [ann, bea]) {
      await friend.page.goto(invitation)
      await game.seat(friend)
      if (friend === bea) await game.handOff(bea, ann)
      await friend.tap('Table')
      await friend.sees('Ready to play with no internet.')
      await friend.tap('Sheet')
      await closeOnceSent(friend)
    }
    await open(gm)
    await game.agreed([gm])
    await gm.tap('Table', 'Invite')
    await expect
      .poll(() => gm.read('.list'))
      .toBe('Ann’s phone Away. Ready to play offline. Bea’s phone Away. Ready to play offline.')
    await gm.tap('Back')
  })

  await step('together, they get receipts and the pause', async () => {
    await Promise.all([ann, bea].map(open))
    await game.round()
    await game.agreed()
    for (const each of game.phones) await expect.poll(() => each.read('.mark')).toBe('Everyone has it')
    await ann.tap('Pause the game')
    await gm.tap('We’re ready to go on')
    for (const { page } of game.phones) await page.locator('dialog[open]').waitFor({ state: 'detached' })
  })

  await step(
    'a removal shuts out that phone and the old invitation, and reaches a phone that was away',
    async () => {
      const before = await storedCreep(ann)
      await close(bea)
      await gm.tap('Table', 'Remove: Ann’s phone', 'Remove')
      await ann.sees('The GM removed this phone')
      await gm.tap('GM')
      await game.unsettle(bea)
      await closeOnceSent(gm)
      await ann.tap('Give creep', 'Bea')
      await open(bea)
      await game.agreed([bea])
      await stranger.page.goto(invitation)
      await stranger.sees('Open a fresh invitation')
      expect((await storedDocument(stranger)).share.size).toBe(0)
      expect((await storedCreep(ann)).Bea.got).toBe(before.Bea.got + 1)
      expect([...(await storedDocument(ann)).getMap('keyring').keys()]).toEqual([])
    },
  )

  await step('the recovery code brings back even what the GM’s lost phone never saw', async () => {
    await game.handOff(bea, ann)
    await closeOnceSent(bea)
    await gm.wipe()
    await bringBack(gm, code)
    await game.agreed([gm])
    await gm.tap('Ledger')
    await gm.sees('The Drowned Chapel')
  })
})
