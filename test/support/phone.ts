import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { Camera } from './camera.ts'
import { ensureBrowser } from './chromium.ts'
import { backAtTable } from './codes.ts'

export const IN_PAGE = readFileSync(new URL('./inPage.js', import.meta.url), 'utf8')
const ON_LOOPBACK = readFileSync(new URL('./onLoopback.js', import.meta.url), 'utf8')

// Installing costs twice the CPU of a short test, so a phone can put it off until `installed` is called.
const INSTALL_LATER = `if (navigator.serviceWorker) {
  const register = navigator.serviceWorker.register.bind(navigator.serviceWorker)
  const asked = new Promise((install) => Object.assign(window, { install }))
  navigator.serviceWorker.register = (...args) => asked.then(() => register(...args))
}`
const INSTALL_NOW = 'window.install?.()'

/** Long enough for a slow, busy machine. No test passes by running out of time. */
export const TIMEOUT_MS = 40_000

// Chromium keeps only the last --disable-features, so this repeats those of Playwright's that matter here.
const DISABLED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'AimEnabled',
  // Even headless, each window loads the address bar's pop-ups, which cost more CPU than the app does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
]
const FLAGS = [
  '--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/',
  '--disable-gpu',
  '--disable-quic',
  `--disable-features=${DISABLED_FEATURES}`,
]
const LOOPBACK = '--allow-loopback-in-peer-connection'
const NO_CAMERA = '--use-fake-device-for-media-stream=device-count=0'

const SMALL_PHONE = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
  // The permission gives WebRTC real addresses, as it does on a phone, even where there is no camera.
  permissions: ['camera'],
}

export const launchSharedBrowser = () =>
  chromium.launch({ executablePath: ensureBrowser(), args: [...FLAGS, LOOPBACK, NO_CAMERA] })

/** The app in Chromium, at the size of a small phone. */
export class Phone {
  taps = 0
  errors = []
  requests = []

  /** A browser process of its own, with a profile on disk and a camera. */
  static async start(
    url,
    { camera = true, flags = [], script = ON_LOOPBACK, installs = true, ...options } = {},
  ) {
    const folder = mkdtempSync(join(tmpdir(), 'porchlight-'))
    const phone = Object.assign(new Phone(), {
      url,
      folder,
      options,
      flags,
      script,
      installs,
      hasCamera: camera,
    })
    phone.camera = new Camera(join(folder, 'camera.y4m'))
    await phone.switchOn()
    return phone
  }

  /** A context of a shared browser, which is cheaper. Its storage is in memory, and it has no camera. */
  static async startIn(browser, url, { script = ON_LOOPBACK, installs = true, ...options } = {}) {
    const phone = Object.assign(new Phone(), { browser, url, options, script, installs, hasCamera: false })
    await phone.switchOn()
    return phone
  }

  async switchOn() {
    this.context = await (this.browser?.newContext({ ...SMALL_PHONE, ...this.options }) ?? this.#launch())
    this.context.setDefaultTimeout(TIMEOUT_MS)
    await this.context.addInitScript(IN_PAGE + this.script)
    if (!this.installs) await this.context.addInitScript(INSTALL_LATER)
    this.context.on('request', (request) => this.requests.push(request.url()))
    await this.#openPage()
  }

  #launch() {
    const camera = [
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${this.camera.file}`,
    ]
    return chromium.launchPersistentContext(join(this.folder, 'profile'), {
      executablePath: ensureBrowser(),
      ...SMALL_PHONE,
      // Another phone's camera is shown screenshots, which need the detail.
      deviceScaleFactor: 2,
      args: [
        ...FLAGS,
        ...(this.script === ON_LOOPBACK ? [LOOPBACK] : []),
        ...(this.hasCamera ? camera : [NO_CAMERA]),
        ...this.flags,
      ],
      ...this.options,
    })
  }

  async #openPage() {
    this.page = this.context.pages()[0] ?? (await this.context.newPage())
    this.settings = undefined
    this.page.on('pageerror', (error) => this.errors.push(String(error)))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.page.goto(this.url)
  }

  /** Closes the app and opens it again. A phone with a browser of its own restarts that too. */
  async restart() {
    if (this.browser) return this.page.close().then(() => this.#openPage())
    await this.context.close()
    await this.switchOn()
  }

  /** Opens the app again with nothing stored, as on a new phone. */
  async wipe() {
    await this.page.goto('about:blank')
    await this.context.close()
    if (this.folder) rmSync(join(this.folder, 'profile'), { recursive: true, maxRetries: 3 })
    await this.switchOn()
  }

  async stop() {
    this.camera?.lookAway()
    await this.context.close()
    if (this.folder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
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

  async installed() {
    if (!this.installs) {
      this.installs = true
      await this.context.addInitScript(INSTALL_NOW)
      await this.page.evaluate(INSTALL_NOW)
    }
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  }

  /** Every file that the service worker has stored. */
  storedFiles() {
    return this.page.evaluate(async (site) => {
      const stored = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      )
      return stored
        .flat()
        .map(({ url }) => url.slice(site.length).split('?')[0])
        .sort()
    }, this.url)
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

/** The second phone is on its Invite screen, and the first scans that once. */
export async function scanOnce(first, second) {
  await first.scan(second)
  await backAtTable(first)
  first.camera.lookAway()
  await backAtTable(second)
}
