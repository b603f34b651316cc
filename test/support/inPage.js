// Runs in every test page before the app does.

window.loadedDice = []
const random = Math.random
Math.random = () => window.loadedDice.shift() ?? random()

document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
  console.error(`Content security policy: ${violatedDirective} ${blockedURI}`)
})
