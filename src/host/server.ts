import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import * as http from 'node:http'
import * as https from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import sirv from 'sirv'
import type { Tls } from './certificate.ts'
import { MEETING_PATH, MeetingPoint } from './meetingPoint.ts'
import { SHELF_PATH, Shelf } from './shelf.ts'
import { text } from './text/index.ts'

// The app reads these, so it never has to ask a static host for something that is not there.
const OFFERS = `<meta name="porchlight-meeting-point" content="${MEETING_PATH}" />
    <meta name="porchlight-kept-tables" content="${SHELF_PATH}" />
    `

interface Setting {
  site: string
  data: string
  port: number
  /** With it, the whole network is served. Without it, this computer alone. */
  tls?: Tls
}

/** Serves the app, a meeting point, and the shelf of locked copies. */
export async function serve({ site, data, port, tls }: Setting): Promise<{ port: number; stop(): void }> {
  const built = await readFile(join(site, 'index.html'), 'utf8').catch(() => {
    throw new Error(text.errors.notBuilt(site))
  })
  const page = built.replace('<title>', `${OFFERS}<title>`)
  const files = sirv(site, { etag: true })
  const shelf = new Shelf(join(data, 'tables'))

  function answer(request: http.IncomingMessage, response: http.ServerResponse): void {
    const [path = ''] = (request.url ?? '').split('?')
    response.setHeader('X-Content-Type-Options', 'nosniff')
    response.setHeader('Content-Security-Policy', "frame-ancestors 'none'")
    response.setHeader('Cache-Control', 'no-cache')
    if (path === '/' || path === '/index.html') {
      response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page)
    } else if (path.startsWith(`/${SHELF_PATH}/`)) {
      shelf.answer(request, response).catch((error: Error) => {
        if (!request.readableAborted) console.error(text.errors.noData(data, error.message))
        response.writeHead(500).end()
      })
    } else {
      files(request, response)
    }
  }

  const server = tls
    ? https.createServer({ cert: tls.cert, key: tls.key }, answer)
    : http.createServer(answer)
  await once(server.listen(port, tls ? undefined : '127.0.0.1'), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === 'EADDRINUSE') throw new Error(text.errors.portTaken(port))
      throw error.code === 'EACCES' ? new Error(text.errors.portForbidden(port)) : error
    },
  )
  const meetingPoint = new MeetingPoint(server)
  return {
    port: (server.address() as AddressInfo).port,
    stop() {
      meetingPoint.close()
      server.close()
      server.closeAllConnections()
    },
  }
}
