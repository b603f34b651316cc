import { Workbox } from 'workbox-window'
import { noteInstallation } from '../screens/installation.ts'

/** A new version waits to be asked for, because the reload drops every link. */
export async function keepOffline(): Promise<void> {
  const worker = new Workbox('./sw.js')
  worker.addEventListener('waiting', () =>
    noteInstallation({
      update() {
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
        worker.messageSkipWaiting()
      },
    }),
  )
  // Under a certificate that it does not trust, a browser refuses. The app still plays, from its host.
  if (!(await worker.register().catch(() => undefined))) return
  await navigator.serviceWorker.ready
  noteInstallation({ offline: true })
}
