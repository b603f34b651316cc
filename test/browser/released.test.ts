// A phone cannot update at a table with no internet, so the released version must play beside this one.
// Both are driven by the same words. Where today's screens change theirs, the released one's stay here.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join as joinPath } from 'node:path'
import { PNG } from 'pngjs'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { serve as startHost } from '#host/server.ts'
import { installedFiles } from '../bench/bytes.ts'
import { install } from '../bench/campaign.ts'
import { installingPhone as phone, serve } from '../support/browser.ts'
import { SITE } from '../support/build.ts'
import { backAtTable, codeOf, paste } from '../support/codes.ts'
import { d6 } from '../support/dice.ts'
import { addThing, grantXp, ledgerShows, rollCharacter, sheetOf, startTable } from '../support/flows.ts'
import { storedDocument } from '../support/game.ts'
import { host } from '../support/host.ts'
import { takePhoto } from '../support/jpegs.ts'
import { largeCampaign } from '../support/large.ts'
import { forbidDirectLinks } from '../support/meeting.ts'
import { mouseOf, roll } from '../support/mice.ts'
import { releasedSite } from '../support/released.ts'
import { choose, downloaded, enterCode, saved, writeDownCode } from '../support/saving.ts'
import { pass } from '../support/sight.ts'
import { step } from '../support/step.ts'

const SITES = { released: releasedSite(), new: SITE }

async function phoneWith(version, options) {
  const { url } = await serve(() => host(SITES[version]))
  return phone({ url, ...options })
}

/** A laptop that serves the released version, and then this one at the same address. */
async function laptop() {
  const data = mkdtempSync(joinPath(tmpdir(), 'porchlight-data-'))
  let running = await startHost({ site: SITES.released, data, port: 0 })
  return {
    url: `http://127.0.0.1:${running.port}/`,
    async update() {
      running.stop()
      running = await startHost({ site: SITES.new, data, port: running.port })
    },
    stop() {
      running.stop()
      rmSync(data, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}

/** A phone that was installed before the laptop was updated, and one that came after. */
async function phonesAtALaptop() {
  const site = await serve(laptop)
  const released = await phone()
  await released.installed()
  await site.update()
  const phones = { released, new: await phone() }
  await released.page.reload()
  return phones
}

const scriptOf = ({ page }) => page.locator('script[src*=assets]').first().getAttribute('src')
const creepIs = (player, creep) => expect.poll(async () => (await sheetOf(player)).creep).toBe(creep)
const holds = (on, label, words) =>
  expect.poll(() => on.front.getByLabel(label, { exact: true }).inputValue()).toBe(words)
const openDetails = (player) => player.page.locator('.heading > button').last().tap()
const unfold = ({ page }) => page.locator('dialog summary').last().tap()
const closeDialog = ({ page }) => page.keyboard.press('Escape')

/** The released version fetches its dialogs, and until one is open the sheet has buttons of the same names. */
async function giveCreep(player, to) {
  await player.tap('Give creep')
  await player.page.locator('dialog[open]').waitFor()
  await player.tap(to)
}

/** The words on a character's sheet, by the names that they are stored under. */
async function wordsOn(on, name) {
  const doc = await storedDocument(on)
  const roots = [...doc.share.keys()]
  // Members have words too, and roots come in no fixed order.
  const [, who] = roots
    .find((root) => root.startsWith('words/') && doc.getMap(root).get('name') === name)
    .split('/')
  const prose = roots.filter((root) => root.startsWith(`prose/${who}/`))
  return {
    ...doc.getMap(`words/${who}`).toJSON(),
    ...Object.fromEntries(prose.map((root) => [root.split('/')[2], doc.getText(root).toString()])),
  }
}

/** Both have stored the same document, and each has been told so by the other. */
async function inSync(...phones) {
  for (const each of phones) await expect.poll(() => each.read('.mark')).toBe('Everyone has it')
  await expect
    .poll(async () =>
      Y.equalSnapshots(
        ...(await Promise.all(phones.map(async (each) => Y.snapshot(await storedDocument(each))))),
      ),
    )
    .toBe(true)
}

async function pausesBoth(raiser, other) {
  const pauseOn = ({ page }) => page.locator('dialog.pause[open]')
  await raiser.tap('Pause the game')
  await pauseOn(other).getByRole('button', { name: 'We’re ready to go on' }).tap()
  for (const each of [raiser, other]) await pauseOn(each).waitFor({ state: 'detached' })
}

const openLinkScreen = (member) => member.tap('Table', /^(Link a phone|Invite)$/)

async function invitationFrom(member) {
  await openLinkScreen(member)
  const invitation = await member.page.getByLabel('Or send them this link').inputValue()
  await member.tap('Back')
  return invitation
}

/** The released version neither sends a port signal nor listens for one, so this takes two scans. */
async function join(newcomer, member) {
  const read = async (by, from) => (by.hasCamera ? by.scan(from) : paste(by, await codeOf(from)))
  await Promise.all([newcomer.tap('Join a table'), openLinkScreen(member)])
  await read(newcomer, member)
  await newcomer.stage('scanned')
  newcomer.camera?.lookAway()
  await read(member, newcomer)
  await backAtTable(newcomer, member)
  member.camera?.lookAway()
}

async function rejoinsByOneScan(reloaded, awake) {
  await expect.poll(() => reloaded.page.evaluate(() => localStorage['porchlight:doors'])).toBeDefined()
  await reloaded.page.reload()
  const offer = reloaded.page.locator('.notice').getByRole('button', { name: /^(Show the code|Link again)$/ })
  await Promise.all([offer.tap(), openLinkScreen(awake)])
  await awake.scan(reloaded)
  await backAtTable(reloaded, awake)
  awake.camera.lookAway()
}

describe.each([
  ['released', 'new'],
  ['new', 'released'],
])('a GM on the %s version and a player on the %s one', (gmHas, playerHas) => {
  test('pair by QR and play an evening', async () => {
    const [gm, ann] = [
      await phoneWith(gmHas, { ownBrowser: true }),
      await phoneWith(playerHas, { ownBrowser: true }),
    ]
    expect(await scriptOf(gm)).not.toBe(await scriptOf(ann))
    await startTable(gm, 'Millbrook')
    await join(ann, gm)
    await rollCharacter(ann, 'Ann', [3, 5, 4])

    await step('creep goes both ways', async () => {
      await addThing(gm, 'The mill', 'Place')
      await giveCreep(ann, 'The mill')
      await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(1)
      await gm.tap('Place a creep on The mill', 'Creep', '1 creep to Ann')
      await creepIs(ann, 4)
      await inSync(gm, ann)
    })

    await step('ties heal', async () => {
      await addThing(gm, 'Mr. Pike', 'Person')
      await ann.loadDice([3, 3])
      await ann.tap(
        'Ties',
        'Mr. Pike',
        'A good scene: roll 1d3 ties',
        'Harm',
        'Lose 2 HP',
        'Ties',
        'Mr. Pike',
        'Heal 2 HP',
      )
      await gm.sees('Person · 1 tie')
    })

    await step('XP is granted, and each undoes what they did', async () => {
      await gm.tap('XP', 'The mill', 'Grant 100: Investigated it')
      await ann.sees('100 / 2000 XP')
      await grantXp(gm, 50)
      await ann.sees('150 / 2000 XP')
      await gm.tap('Undo')
      await ann.sees('100 / 2000 XP')
      await giveCreep(ann, 'The mill')
      await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(3)
      await ann.tap('Undo')
      await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(2)
      await creepIs(ann, 4)
    })

    await step('the GM’s event is answered on the player’s phone', async () => {
      await gm.loadDice([2, 6])
      await gm.tap('Spend', 'The mill', 'Event of 1d6 shock')
      await ann.control(/^Roll a mental save/).waitFor()
      await ann.loadDice([1, 20])
      await ann.tap(/^Roll a mental save/)
      await expect.poll(async () => (await sheetOf(ann)).sp).toBe('3/5')
      await inSync(gm, ann)
    })

    await step('either pauses, and the other goes on', async () => {
      await pausesBoth(ann, gm)
      await pausesBoth(gm, ann)
    })

    await step('both write in the same notes', async () => {
      await gm.page.locator('.ledger li', { hasText: 'Mr. Pike' }).getByRole('button').first().tap()
      await unfold(gm)
      await gm.type('The players’ notes', 'He limps.')
      await ann.tap('Ties', 'Mr. Pike')
      await unfold(ann)
      await holds(ann, 'Shared notes', 'He limps.')
      await ann.type('Shared notes', 'He limps. Why? 🕯')
      await holds(gm, 'The players’ notes', 'He limps. Why? 🕯')
      for (const each of [gm, ann]) await closeDialog(each)
    })

    await step('a sheet’s words and its portrait arrive', async () => {
      await openDetails(ann)
      for (const label of ['Age', 'Looks', 'Belongings', 'Notes']) await ann.type(label, label)
      await expect
        .poll(() => wordsOn(gm, 'Ann'))
        .toMatchObject({ age: 'Age', looks: 'Looks', belongings: 'Belongings', notes: 'Notes' })
      const [chooser] = await Promise.all([
        ann.page.waitForEvent('filechooser'),
        ann.tap('Choose a portrait'),
      ])
      await chooser.setFiles({
        name: 'ann.png',
        mimeType: 'image/png',
        buffer: PNG.sync.write(new PNG({ width: 300, height: 200 })),
      })
      await expect
        .poll(() => gm.page.locator('.party .portrait').evaluate((image) => image.naturalWidth))
        .toBe(192)
      await closeDialog(ann)
      await inSync(gm, ann)
    })

    await step('the player reloads, and one scan brings them back', async () => {
      await rejoinsByOneScan(ann, gm)
      await gm.tap('GM', 'Creep', '1 creep to Ann')
      await creepIs(ann, 5)
      await inSync(gm, ann)
    })
  })

  test('play through a meeting point alone', async () => {
    const phones = await phonesAtALaptop()
    const [gm, ann] = [phones[gmHas], phones[playerHas]]
    expect(await scriptOf(gm)).not.toBe(await scriptOf(ann))
    await forbidDirectLinks(ann)
    await ann.page.reload()
    await startTable(gm, 'Millbrook')
    await ann.page.goto(await invitationFrom(gm))
    await rollCharacter(ann, 'Ann', [3, 5, 4])
    await gm.tap('GM', 'Creep', '1 creep to Ann')
    await creepIs(ann, 5)

    await ann.page.reload()
    await addThing(gm, 'The mill', 'Place')
    await giveCreep(ann, 'The mill')
    await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(1)
    await inSync(gm, ann)
  })

  test.each(['pairing', 'invitation'])('join a table of 4 MB by %s', async (way) => {
    const campaign = await largeCampaign()
    const phones =
      way === 'pairing'
        ? { released: await phoneWith('released'), new: await phoneWith('new') }
        : await phonesAtALaptop()
    const [gm, zed] = [phones[gmHas], phones[playerHas]]
    await gm.installed()
    await install(gm, campaign, campaign.seats[0])
    await gm.page.goto(gm.url)
    expect(await scriptOf(gm)).not.toBe(await scriptOf(zed))
    if (way === 'pairing') {
      await join(zed, gm)
    } else {
      await forbidDirectLinks(zed)
      await zed.page.reload()
      await zed.page.goto(await invitationFrom(gm))
    }
    await rollCharacter(zed, 'Zed', [6, 6, 3])
    await expect
      .poll(async () => {
        const [ours, theirs] = [await storedDocument(zed), await storedDocument(gm)]
        const equal = Y.equalSnapshots(Y.snapshot(ours), Y.snapshot(theirs))
        return [ours.getText('prose/attic/notes').length > 4_000_000, equal]
      })
      .toEqual([true, true])
  })

  test('join and sync by sight', async () => {
    const [gm, ann] = [
      await phoneWith(gmHas, { ownBrowser: true }),
      await phoneWith(playerHas, { ownBrowser: true }),
    ]
    // A phone notes in its table that it has installed. If that came late, it would cost another scan.
    await Promise.all([gm, ann].map((each) => each.sees('Ready to play with no internet.')))
    await startTable(gm, 'Millbrook')
    await Promise.all([ann.tap('Join a table', 'No Wi-Fi? Sync by sight'), gm.tap('Table', 'Sync by sight')])
    await pass(ann, gm, 'answering')
    await pass(gm, ann, 'answering')
    await pass(ann, gm, 'inStep')
    await Promise.all([ann, gm].map((each) => each.tap('Go to the table')))
    await rollCharacter(ann, 'Ann', [3, 5, 4])
    await Promise.all([ann, gm].map((each) => each.tap('Table', 'Sync by sight')))
    await pass(ann, gm, 'inStep')
    await gm.tap('Go to the table')
    await gm.sees('Ann')
  })

  test('fight in HMice, with the GM’s phone rolling for the foes', async () => {
    const [gm, wren] = [await phoneWith(gmHas), await phoneWith(playerHas)]
    await gm.tap('HMice: Halloween one-shot')
    await join(wren, gm)
    await wren.tap(/^Wren/)
    await gm.tap('GM', 'Begin: The road from Oakendale')
    await wren.sees('One wild pumpkin will feed Oakendale')
    await gm.tap('Next: The pumpkin patch', 'Call a check', 'Lookout')
    await roll(wren, [3, 2], 'Roll Lookout +4 · 83%')
    await expect.poll(() => gm.read('.answers')).toMatch(/^Lookout against 9 Wren Partial/)

    await gm.tap('Bring on Scorpions ×2', 'Fight: mice first')
    await gm.loadDice(...d6(4, 4))
    await roll(wren, [1, 1], /^Scorpions/, 'Attack Scorpions: Thorn bow, +8') // 10 against 8
    await roll(wren, [6], /^Roll 1d6.* damage/) // 6, less 2 armour
    await gm.sees('2 standing · HP 4 8')
    await gm.tap('Foes’ turn', /^Scorpions \d/, 'Wren')
    await gm.loadDice(...d6(4, 3, 1))
    await roll(wren, [2, 2], 'Roll Dodge +4') // 8 against 10, for 1 + 2
    await expect.poll(() => mouseOf(wren)).toEqual({ hp: '7/10', fatigue: 3, hero: 1 })
    await wren.sees('Poisoned, 0 of 3')
    await inSync(gm, wren)
  })

  test('hand creep between two characters, and share the GM’s seat', async () => {
    const [gm, ann, ben] = [await phoneWith(gmHas), await phoneWith(playerHas), await phoneWith(gmHas)]
    await startTable(gm, 'Millbrook')
    await join(ann, gm)
    await rollCharacter(ann, 'Ann', [3, 5, 4])
    await join(ben, ann)
    await rollCharacter(ben, 'Ben', [4, 4, 2])
    await giveCreep(ann, 'Ben')
    await creepIs(ben, 3)
    await giveCreep(ben, 'Ann')
    await creepIs(ann, 4)

    await addThing(gm, 'The mill', 'Place')
    await gm.tap('Place a creep on The mill')
    await enterCode(ann, await writeDownCode(gm))
    await ann.tap('GM')
    await expect.poll(() => ledgerShows(ann, 'The mill')).toBe(1)
    await ann.tap('Spend', 'The mill', 'Event of 1d6 shock')
    await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(0)
  })
})

const AT_A_TABLE = [
  '',
  'town',
  'prep',
  'rules',
  'history',
  'story/recap',
  'story/web',
  'story/chart',
  'table',
  'table/print',
  'table/playtest',
  'table/safety',
  'table/display',
  'link',
  'link/sight',
]
const ELSEWHERE = ['tables', 'new', 'join', 'join/sight', 'join/back']

async function headingsOf(on, table) {
  const headings = {}
  for (const route of [...AT_A_TABLE.map((path) => `t/${table}/${path}`), ...ELSEWHERE]) {
    await on.page.goto('about:blank')
    await on.page.goto(`${on.url}#/${route}`)
    headings[route] = await on.page.locator('main h1, h1').first().textContent()
  }
  return headings
}

test('a phone that updates keeps its table, its ledger, its settings and its links', async () => {
  const [site, gm] = [await serve(laptop), await phone({ ownBrowser: true })]
  await gm.installed()
  await startTable(gm, 'Millbrook')
  const table = gm.page.url().match(/#\/t\/([\w-]+)/)[1]
  await addThing(gm, 'The mill', 'Place')
  await gm.tap('Place a creep on The mill')
  const openTheMill = () => gm.page.locator('.ledger li').getByRole('button').first().tap()
  await openTheMill()
  await gm.type('Private note', 'The miller never left.')
  await unfold(gm)
  await gm.type('The players’ notes', 'It creaks.')
  await closeDialog(gm)
  await saved(gm)
  const { text: history } = await downloaded(gm, 'Table', 'Export the history (CSV)')
  const headings = await headingsOf(gm, table)
  const released = await scriptOf(gm)
  const locksHeld = () =>
    gm.page.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name))
  await expect.poll(locksHeld).toEqual(['porchlight/page'])

  await gm.page.goto(`${gm.url}#/tables`)
  await site.update()
  await gm.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await gm.control('Update Porchlight').waitFor()
  site.stop()
  await Promise.all([gm.page.waitForEvent('load'), gm.tap('Update Porchlight')])
  expect(await scriptOf(gm)).not.toBe(released)
  await expect.poll(locksHeld).toEqual(['porchlight/page'])

  await gm.tap(/^Millbrook/)
  expect(await ledgerShows(gm, 'The mill')).toBe(1)
  await openTheMill()
  await holds(gm, 'Private note', 'The miller never left.')
  await holds(gm, 'The players’ notes', 'It creaks.')
  await closeDialog(gm)
  expect((await downloaded(gm, 'Table', 'Export the history (CSV)')).text).toBe(history)
  expect(await headingsOf(gm, table)).toEqual({ ...headings, [`t/${table}/link`]: 'Invite' })

  await gm.page.evaluate(() => localStorage.setItem('porchlight:language', 'fr'))
  await gm.page.reload()
  await gm.page.locator('main').waitFor()
  expect(await gm.page.getAttribute('html', 'lang')).toBe('fr')
  expect(await gm.storedFiles()).toEqual(installedFiles(['fr', 'es']))
  // Until it leaves, the page keeps calling the laptop's meeting point.
  await gm.page.goto('about:blank')
  gm.errors = gm.errors.filter((error) => !/WebSocket connection .*\/meet' failed/.test(error))
})

test('the released version plays on at a table with pictures, and refuses its backup', async () => {
  const [gm, ann] = [await phoneWith('new'), await phoneWith('released')]
  await startTable(gm, 'Millbrook')
  await gm.tap('Prep', 'Write a handout')
  await choose(gm, 'Choose a picture', await takePhoto(gm))
  await gm.page.locator('img.picture').waitFor()
  await gm.tap('Show it to…', 'Everyone')
  await gm.page.goto(gm.url)
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  await gm.tap('GM', 'Creep', '1 creep to Ann')
  await creepIs(ann, 5)
  const backup = await downloaded(gm, 'Table', 'Save a backup')
  await ann.tap('Table')
  await choose(ann, 'Restore a backup', backup.text)
  await ann.sees('That file is from a newer Porchlight')
})
