import { join as inFolder } from 'node:path'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { install } from '../bench/campaign.ts'
import { phone, serve } from '../support/browser.ts'
import { openLinkScreen, rollCharacter } from '../support/flows.ts'
import { eventually, storedDocument } from '../support/game.ts'
import { largeCampaign } from '../support/large.ts'
import { forbidDirectLinks, invitationFrom, realHost } from '../support/meeting.ts'
import { scanOnce } from '../support/phone.ts'

const campaign = await largeCampaign()

async function seatedMember() {
  const member = await phone({ ownBrowser: true })
  await member.installed()
  await install(member, campaign, campaign.seats[1])
  await member.page.goto(member.url)
  await member.page.locator('.gauges').waitFor()
  return member
}

const watchProgress = ({ page }) =>
  page.evaluate(() => {
    window.shares = new Set()
    const look = () => window.shares.add(document.querySelector('progress')?.value)
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true })
  })
const sharesShown = ({ page }) =>
  page.evaluate(() => [...window.shares].filter((share) => share > 0 && share < 1))

const holdTheSame = (one, other) =>
  eventually(async () => {
    const [ours, theirs] = [await storedDocument(one), await storedDocument(other)]
    expect(ours.getText('prose/attic/notes').length).toBeGreaterThan(4_000_000)
    expect(Y.equalSnapshots(Y.snapshot(ours), Y.snapshot(theirs))).toBe(true)
  })

async function playsOn(newcomer, member) {
  await rollCharacter(newcomer, 'Zed', [6, 6, 3])
  await newcomer.tap('Give creep', 'Ann')
  await member.sees(/^Zed/)
  await holdTheSame(newcomer, member)
}

test('a table of 4 MB arrives over a direct link, with progress, and later play flows', async () => {
  const [ann, newcomer] = [await seatedMember(), await phone({ ownBrowser: true })]
  await watchProgress(newcomer)
  await Promise.all([newcomer.tap('Join a table'), openLinkScreen(ann)])
  await scanOnce(newcomer, ann)
  await playsOn(newcomer, ann)
  expect((await sharesShown(newcomer)).length).toBeGreaterThan(1)
})

test('a table of 4 MB arrives through the meeting point, with no direct link to help', async () => {
  await serve(realHost)
  const [member, newcomer] = [await seatedMember(), await phone({ ownBrowser: true })]
  await forbidDirectLinks(newcomer)
  await newcomer.page.reload()
  await watchProgress(newcomer)
  await newcomer.page.goto(await invitationFrom(member))
  await playsOn(newcomer, member)
  expect((await sharesShown(newcomer)).length).toBeGreaterThan(1)
})

test('a table of 4 MB arrives from a file, which carries later play back as well', async () => {
  async function pass(from, to) {
    const file = inFolder(from.folder, 'table.txt')
    const [download] = await Promise.all([
      from.page.waitForEvent('download'),
      from.tap('Table', 'Sync by sight', 'Save as a file'),
    ])
    await download.saveAs(file)
    const [chooser] = await Promise.all([to.page.waitForEvent('filechooser'), to.tap('Open a file')])
    await chooser.setFiles(file)
    await to.tap('Restore')
    await to.sees('The backup added')
  }
  const [ann, newcomer] = [await seatedMember(), await phone({ ownBrowser: true })]
  await newcomer.tap('Join a table', 'No Wi-Fi? Sync by sight')
  await newcomer.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'menu.txt', mimeType: 'text/plain', buffer: Buffer.from('Soup') })
  await newcomer.sees('There is no table in that file')
  await pass(ann, newcomer)
  await rollCharacter(newcomer, 'Yan', [6, 6, 3])
  await pass(newcomer, ann)
  await holdTheSame(newcomer, ann)
})
