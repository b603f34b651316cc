// Runs in each benchmarked page before the app does.

// The TypeScript loader wraps named functions in this, also those that are sent to the page.
window.__name = (fn) => fn

const now = () => performance.timeOrigin + performance.now()

/** The time just after the next frame is drawn. */
window.painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => done(now())
      port2.postMessage(0)
    })
  })

window.paintedWhen = (holds) =>
  new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return
      observer.disconnect()
      done(window.painted())
    })
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
  })

/** Taps a control by the start of its name. Gives when, and when its effect was first on screen. */
window.timedTap = async (name, awaited = 'main, .count') => {
  const front = document.querySelector('dialog[open]') ?? document.body
  const named = (control) => (control.getAttribute('aria-label') ?? control.textContent).startsWith(name)
  // The notice's Undo is the one meant, though a card above it may offer another.
  const control = [...front.querySelectorAll('.notice button'), ...front.querySelectorAll('button, a')].find(
    named,
  )
  if (!control) throw new Error(`Nothing to tap called ${name}`)
  const view = () =>
    ['dialog', '.notice', 'main h1', 'main [aria-current]', '.count']
      .map((part) => document.querySelector(part)?.textContent)
      .join()
  const before = view()
  const shown = window.paintedWhen(() => view() !== before && document.querySelector(awaited))
  const tapped = now()
  control.click()
  const never = new Promise((_, fail) =>
    setTimeout(fail, 60_000, new Error(`${name} never showed ${awaited}`)),
  )
  return { tapped, shown: await Promise.race([shown, never]) }
}

window.started ??= window
  .paintedWhen(() => document.querySelector('.dock button, .pinpad, .ready, main a[href="#/new"]'))
  .then((time) => {
    console.debug('started')
    return time - performance.timeOrigin
  })

/** Types into the page's search field, and gives the same two times. */
window.timedSearch = async (words) => {
  const field = document.querySelector('main input')
  const before = document.querySelector('main').textContent
  const shown = window.paintedWhen(() => document.querySelector('main').textContent !== before)
  const tapped = now()
  field.value = words
  field.dispatchEvent(new Event('input', { bubbles: true }))
  return { tapped, shown: await shown }
}
