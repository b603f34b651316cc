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
