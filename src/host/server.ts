import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import * as http from 'node:http'
import * as https from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import sirv from 'sirv'
import { AttachmentStore } from './attachmentStore.ts'
import type { Tls } from './certificate.ts'
import { COPIES_PATH, CopyStore } from './copyStore.ts'
import { text } from './messages.ts'
import { RelayServer } from './relayServer.ts'
import { RoomStore } from './roomStore.ts'
import { SignalingServer } from './signalingServer.ts'
import { MEETING_PATH, SocketServer } from './sockets.ts'

// These tell the app what this host offers, so it never probes a static host. Their names never change.
const SERVICE_TAGS = `<meta name="porchlight-meeting-point" content="${MEETING_PATH}" />
    <meta name="porchlight-kept-tables" content="${COPIES_PATH}" />
    `

interface ServerOptions {
  site: string
  data: string
  port: number
  /** With it, the server listens on every interface. Without it, only on loopback. */
  tls?: Tls
}

/** Serves the app, a meeting point with its relay, and the keys that bring tables back. */
export async function serve({
  site,
  data,
  port,
  tls,
}: ServerOptions): Promise<{ port: number; stop(): void }> {
  const built = await readFile(join(site, 'index.html'), 'utf8').catch(() => {
    throw new Error(text.errors.notBuilt(site))
  })
  const page = built.replace('<title>', `${SERVICE_TAGS}<title>`)
  const files = sirv(site, { etag: true })
  const copies = new CopyStore(join(data, 'tables'))
  const onDiskError = (error: Error): void => console.error(text.errors.noData(data, error.message))
  const rooms = await RoomStore.open(join(data, 'relay'))
  const relay = new RelayServer(rooms, await AttachmentStore.open(rooms), onDiskError)

  function handle(request: http.IncomingMessage, response: http.ServerResponse): void {
    const [path = ''] = (request.url ?? '').split('?')
    response.setHeader('X-Content-Type-Options', 'nosniff')
    response.setHeader('Content-Security-Policy', "frame-ancestors 'none'")
    response.setHeader('Cache-Control', 'no-cache')
    if (path === '/' || path === '/index.html') {
      response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page)
    } else if (path.startsWith(`/${COPIES_PATH}/`)) {
      copies.handle(request, response).catch((error: Error) => {
        if (!request.readableAborted) onDiskError(error)
        response.writeHead(500).end()
      })
    } else {
      files(request, response)
    }
  }

  const server = tls
    ? https.createServer({ cert: tls.cert, key: tls.key }, handle)
    : http.createServer(handle)
  await once(server.listen(port, tls ? undefined : '127.0.0.1'), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === 'EADDRINUSE') throw new Error(text.errors.portTaken(port))
      throw error.code === 'EACCES' ? new Error(text.errors.portForbidden(port)) : error
    },
  )
  const sockets = new SocketServer(server, { signaling: new SignalingServer(), relay })
  return {
    port: (server.address() as AddressInfo).port,
    stop() {
      sockets.close()
      server.close()
      server.closeAllConnections()
    },
  }
}
