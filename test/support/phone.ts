import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { Camera } from './camera.ts'
import { ensureBrowser } from './chromium.ts'

export const IN_PAGE = readFileSync(new URL('./inPage.js', import.meta.url), 'utf8')
const ON_LOOPBACK = readFileSync(new URL('./onLoopback.js', import.meta.url), 'utf8')

/** One browser with its own profile and camera, at the size of a small phone. */
export class Phone {
  taps = 0
  errors = []
  requests = []

  static async start(url, { camera = true, flags = [], script = ON_LOOPBACK, ...options } = {}) {
    const phone = new Phone()
    phone.url = url
    phone.folder = mkdtempSync(join(tmpdir(), 'porchlight-'))
    phone.camera = new Camera(join(phone.folder, 'camera.y4m'))
    phone.options = options
    phone.hasCamera = camera
    phone.flags = flags
    phone.script = script
    await phone.switchOn()
    return phone
  }

  async switchOn() {
    this.context = await chromium.launchPersistentContext(join(this.folder, 'profile'), {
      executablePath: ensureBrowser(),
      viewport: { width: 360, height: 740 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
      // The permission gives real addresses, as it does on a phone; without a device there is still no camera.
      permissions: ['camera'],
      args: [
        ...(this.script === ON_LOOPBACK ? ['--allow-loopback-in-peer-connection'] : []),
        ...this.flags,
        '--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/',
        '--disable-gpu',
        '--disable-quic',
        `--use-fake-device-for-media-stream${this.hasCamera ? '' : '=device-count=0'}`,
        ...(this.hasCamera ? [`--use-file-for-fake-video-capture=${this.camera.file}`] : []),
      ],
      ...this.options,
    })
    await this.open()
  }

  async open() {
    this.context.setDefaultTimeout(15_000)
    await this.context.addInitScript(IN_PAGE + this.script)
    this.context.on('request', (request) => this.requests.push(request.url()))
    this.page = this.context.pages()[0]
    this.settings = undefined
    this.page.on('pageerror', (error) => this.errors.push(String(error)))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.page.goto(this.url)
  }

  /** Closes the browser and opens the app again, from the same profile. */
  async restart() {
    await this.context.close()
    await this.switchOn()
  }

  async stop() {
    this.camera.lookAway()
    await this.context.close()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
  }

  /** What a thumb can reach: the open dialog, or else the page. */
  get front() {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))')
  }

  control(name) {
    const named = (role) => this.front.getByRole(role, { name, exact: true })
    return named('button').or(named('link')).or(named('switch')).first()
  }

  async tap(...names) {
    for (const name of names) {
      await this.control(name).tap()
      this.taps++
    }
  }

  type(label, words) {
    return this.front.getByLabel(label, { exact: true }).fill(words)
  }

  sees(words) {
    return this.page.getByText(words).first().waitFor()
  }

  async read(selector = 'body') {
    return (await this.page.locator(selector).first().innerText()).replace(/\s+/g, ' ').trim()
  }

  /** The table screen and a print's preview fit themselves to a new size in the next frame. */
  drawn() {
    return this.page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))')
  }

  /** As the browser's own setting does it, so that media queries follow. */
  async textSize(percent) {
    this.settings ??= await this.context.newCDPSession(this.page)
    await this.settings.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } })
    await this.drawn()
  }

  installed() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  }

  /** The next dice that the app rolls on this phone, as [face, sides]. */
  loadDice(...dice) {
    return this.page.evaluate(
      (rolls) => window.loadedDice.push(...rolls),
      dice.map(([face, sides]) => (face - 0.5) / sides),
    )
  }

  /**
   * Points this phone's camera at the other's screen. The other's viewfinder is left dark: it may
   * still show this phone's own code, which a still picture would hold before the lens for ever.
   */
  async scan(other) {
    await other.page.waitForFunction(() => document.querySelector('img.qr')?.complete)
    const mask = [other.page.locator('.viewfinder')]
    this.camera.see(await other.page.screenshot({ mask, maskColor: 'black' }))
  }

  stage(name) {
    return this.page.locator(`[data-stage=${name}]`).waitFor()
  }
}

/** Both phones are on their Link or Join screen. Each scans the other, once. */
export async function scanEachOther(first, second) {
  await first.scan(second)
  await first.stage('scanned')
  first.camera.lookAway()
  await second.scan(first)
  await Promise.all([first, second].map((phone) => phone.page.locator('.tabs').waitFor()))
  second.camera.lookAway()
}
