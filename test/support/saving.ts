import { readFileSync } from 'node:fs'

export const saved = (phone) => phone.page.locator('.mark[data-saving=saved]').waitFor()

export async function morning(gm, day) {
  await gm.tap('Morning')
  await gm.sees(`Day ${day} ·`)
}

/** Taps something that saves a file, and gives the file. */
export async function downloaded(phone, ...taps) {
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(...taps)])
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') }
}

export async function choose(phone, button, contents) {
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap(button)])
  await chooser.setFiles({ name: 'chosen.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) })
}

export async function restore(phone, backup) {
  await choose(phone, 'Restore a backup', backup)
  await phone.page.locator('dialog').waitFor()
  await phone.tap('Restore')
  await phone.sees(/The backup (added|held)/)
}

export async function writeDownCode(gm) {
  await gm.tap('Table', 'Show the recovery code')
  const code = await gm.read('.code')
  await gm.tap('I have written it down', 'GM')
  return code
}

export async function enterCode(phone, code) {
  await phone.tap('Table', 'I am the GM: open the ledger here')
  await phone.type('The 28 letters and digits that you wrote down', code)
  await phone.tap('Open the ledger')
}
