import { startInLanguage } from '#i18n/choice.ts'
import './styles.css'
import '#ui/theme.ts'
import { render } from 'preact'
import { migrate } from '#core/storage/migrate.ts'
import { ignoreDoubleTaps } from '#ui/doubleTaps.ts'
import { explain } from '#ui/failure/explain.ts'
import { noteInstallation } from '#ui/installation.ts'
import { followKeyboard } from '#ui/ios.ts'
import { notify } from '#ui/Notice.tsx'
import { closeDialog } from '#ui/openDialog.ts'
import { followRoute, route } from '#ui/route.ts'
import { pressShortcut } from '#ui/shortcuts.ts'
import { App } from './App.tsx'
import { startA11y } from './a11y/index.ts'
import { resume } from './OpenTable.tsx'
import { registerServiceWorker } from './serviceWorker.ts'

followRoute()
// Nothing is drawn until there is something to see. If the table cannot be found, `App` tries again and says why.
Promise.allSettled([startInLanguage(), route.peek().length || resume()]).then(() => {
  // `public/floor.js` has already said that this browser is too old.
  if (!document.body.hidden) return
  document.body.hidden = false
  startA11y()
  render(<App />, document.body)
  // The next start tries again.
  migrate().catch(() => undefined)
})

route.subscribe(() => {
  closeDialog()
  notify()
})
ignoreDoubleTaps()
followKeyboard()
addEventListener('keydown', pressShortcut)
addEventListener('unhandledrejection', ({ reason }) => notify({ says: explain(reason), tone: 'refusal' }))
// Browser warnings, and errors in other origins' scripts, carry no `error`.
addEventListener('error', ({ error }) => error && notify({ says: explain(error), tone: 'refusal' }))
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault()
  noteInstallation({
    install() {
      noteInstallation({ install: undefined })
      ;(event as Event & { prompt(): void }).prompt()
    },
  })
})

if (import.meta.env.PROD) registerServiceWorker()
