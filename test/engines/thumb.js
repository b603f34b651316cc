// Runs in the page, so that one script of play serves every browser's driver.

const until = async (what, find) => {
  for (const end = Date.now() + 60_000; Date.now() < end; await new Promise((done) => setTimeout(done, 30))) {
    const found = await find()
    if (found) return found
  }
  throw new Error(`Never saw ${what} in: ${document.body.textContent}`)
}
const inFront = (selector) => [
  ...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector),
]
const nameOf = (control) => control.getAttribute('aria-label') ?? control.textContent.trim()

window.thumb = {
  async tap(...names) {
    for (const name of names) {
      const named = (control) =>
        !control.disabled && (name.pattern ? nameOf(control).match(name.pattern) : nameOf(control) === name)
      ;(await until(JSON.stringify(name), () => inFront('button, a').find(named))).click()
      await new Promise((done) => setTimeout(done, 50))
    }
  },
  async type(label, value) {
    const { control } = await until(label, () =>
      inFront('label').find((each) => each.firstChild.textContent === label),
    )
    Object.assign(control, { value }).dispatchEvent(new Event('input'))
  },
  sees: async (words) => void (await until(words, () => document.body.textContent.includes(words))),
  read: async (selector) => (await until(selector, () => document.querySelector(selector))).textContent,
  saved: async () => void (await until('Saved', () => document.querySelector('[data-saving=saved]'))),
  installed: async () =>
    void (await until('a service worker', () => navigator.serviceWorker.controller?.state === 'activated')),
  /** Gives the text of the file that these taps save. The driver has no hold on the browser's own dialog. */
  async download(...names) {
    let file = null
    URL.createObjectURL = (blob) => {
      file = blob
      return '#'
    }
    const click = HTMLAnchorElement.prototype.click
    HTMLAnchorElement.prototype.click = function () {
      if (!this.download) click.call(this)
    }
    await this.tap(...names)
    return (await until('a file', () => file)).text()
  },
  async choose(text) {
    const picker = await until('a file picker', () => document.querySelector('input[type=file]'))
    const chosen = new DataTransfer()
    chosen.items.add(new File([text], 'backup.txt'))
    Object.assign(picker, { files: chosen.files }).dispatchEvent(new Event('change'))
  },
}
