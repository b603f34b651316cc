// Pairing by text, for phones with no camera.

export async function codeOf(from) {
  await from.page.locator('img.qr').waitFor()
  return from.page.getByLabel('Send them your code').inputValue()
}

export const paste = (into, code) => into.type('Paste their code', code)

export async function swapCodes(first, second, meanwhile = async () => {}) {
  await paste(first, await codeOf(second))
  await first.stage('scanned')
  await meanwhile()
  await paste(second, await codeOf(first))
  for (const each of [first, second]) await each.page.locator('.tabs').waitFor()
}
