import { startInLanguage } from '../ui/language.ts'
import '../ui/styles/index.css'
import '../screens/screens.css'
import '../screens/play/play.css'
import '../ui/theme.ts'
import { render } from 'preact'
import { noteInstallation } from '../screens/lobby/installation.ts'
import { text } from '../screens/text/index.ts'
import { afterFirstScreen } from '../ui/Await.tsx'
import { ignoreDoubleTaps } from '../ui/doubleTaps.ts'
import { notify } from '../ui/Notice.tsx'
import { closeDialog } from '../ui/openDialog.ts'
import { route } from '../ui/route.ts'
import { pressShortcut } from '../ui/shortcuts.ts'
import { App } from './App.tsx'
import { resume } from './loading.ts'

startInLanguage()
// Nothing is drawn until there is something to see. If the table cannot be found, `App` tries again and says why.
Promise.allSettled([route.peek().length || resume()]).then(() => {
  document.body.hidden = false
  render(<App />, document.body)
})

route.subscribe(() => {
  closeDialog()
  notify()
})
ignoreDoubleTaps()
addEventListener('keydown', pressShortcut)
addEventListener('unhandledrejection', ({ reason }) =>
  notify({ says: text.app.mishap(String(reason)), tone: 'refusal' }),
)
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault()
  noteInstallation({
    install() {
      noteInstallation({ install: undefined })
      ;(event as Event & { prompt(): void }).prompt()
    },
  })
})

afterFirstScreen.then(async () => (await import('./access/index.ts')).attend())
if (import.meta.env.PROD)
  afterFirstScreen.then(async () => (await import('./serviceWorker.ts')).keepOffline())
