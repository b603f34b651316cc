// Runs in every test page before the app does.

window.loadedDice = []
const random = Math.random
Math.random = () => window.loadedDice.shift() ?? random()

document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
  console.error(`Content security policy: ${violatedDirective} ${blockedURI}`)
})

// A script taps faster than a thumb, and means each tap. The app is told that they are a second apart.
let taps = 0
addEventListener(
  'click',
  (event) => window.trueTapTimes || Object.defineProperty(event, 'timeStamp', { value: 1000 * ++taps }),
  true,
)

// A script also taps before a screen has settled. Playwright checks what a touch lands on, but the browser
// aims the click afresh, and misses a control that has moved in between. That control gets it all the same.
let pressed
addEventListener('pointerdown', ({ target }) => (pressed = target.closest?.('button, a, summary')), true)
addEventListener(
  'click',
  (event) => {
    const meant = pressed
    pressed = undefined
    if (window.trueTapTimes || event.pointerType !== 'touch' || !meant?.isConnected) return
    if (meant.contains(event.target)) return
    event.preventDefault()
    event.stopImmediatePropagation()
    meant.click()
  },
  true,
)
