import { once } from 'node:events'
import { resolve } from 'node:path'
import { build } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { WebSocketServer } from 'ws'
import { host } from '../support/host.ts'

export async function hostBaseline(name) {
  const outDir = resolve('.scratch', name)
  const plugins =
    name === 'blank'
      ? [
          VitePWA({
            injectRegister: false,
            manifest: false,
            workbox: { clientsClaim: true, inlineWorkboxRuntime: true },
          }),
        ]
      : []
  await build({
    configFile: false,
    root: `test/bench/${name}`,
    base: './',
    logLevel: 'error',
    plugins,
    build: { outDir, emptyOutDir: true },
  })
  return host(outDir)
}

/** Enough of y-webrtc's signaling for one room, on loopback. */
export async function signaling() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  server.on('connection', (socket) =>
    socket.on('message', (data) => {
      const { type } = JSON.parse(data)
      if (type === 'ping') socket.send('{"type":"pong"}')
      if (type === 'publish') for (const client of server.clients) client.send(String(data))
    }),
  )
  await once(server, 'listening')
  return server
}
