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
  await worker.register()
  await navigator.serviceWorker.ready
  noteInstallation({ offline: true })
}
