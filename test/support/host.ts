import { once } from 'node:events'
import { createServer } from 'node:http'
import sirv from 'sirv'
import { SITE } from './build.ts'

const SUB_PATH = '/some/folder'

/** A plain static host, which serves the app under a sub-path and nothing else. */
export async function host(folder = SITE, address = '127.0.0.1') {
  const files = sirv(folder, { dev: true })
  const server = createServer((request, response) => {
    // A browser asks for this on behalf of any page that names no icon, such as a picture.
    if (request.url === '/favicon.ico') return response.writeHead(204).end()
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end()
    request.url = request.url.slice(SUB_PATH.length)
    files(request, response)
  })
  await once(server.listen(0, address), 'listening')
  return {
    url: `http://${address}:${server.address().port}${SUB_PATH}/`,
    stop() {
      server.close()
      server.closeAllConnections()
    },
  }
}
