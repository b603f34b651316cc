import { createReadStream } from 'node:fs'
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { MAX_MESSAGE_BYTES } from '#core/encoding/limits.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'

export const COPIES_PATH = 'kept'

export const LIMITS = {
  /** The largest table, and the overhead of encrypting it. */
  partBytes: MAX_MESSAGE_BYTES + 1024,
  /** A GM's phone writes one, or two on version 0.2. The oldest are deleted first. */
  partsPerTable: 8,
  tables: 1000,
  totalBytes: 2048 * 1024 * 1024,
  uploadsAtOnce: 8,
}

const ROUTE = new RegExp(`^/${COPIES_PATH}/([\\w-]{24})(?:/([\\w-]{1,80}))?$`)

interface Part {
  table: string
  name: string
  size: number
  time: number
}

/**
 * Stores what brings a table back, as files named `<table>.<part>`: its encrypted secret, or from a phone on
 * version 0.2 the whole table. The table's name here comes from the GM's recovery code, so nobody else can
 * find a part, let alone open or replace it.
 */
export class CopyStore {
  private readonly queue = new SerialQueue()
  /** The temporary files in use. Their names are reused, so crashes cannot leave more than a few behind. */
  private readonly uploads = new Set<string>()

  constructor(private readonly folder: string) {}

  async handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const [, table, part] = request.url?.match(ROUTE) ?? []
    response.setHeader('Cache-Control', 'no-store')
    if (!table) return response.writeHead(404).end()
    if (request.method === 'PUT' && part)
      return response.writeHead(await this.receive(table, part, request)).end()
    if (request.method !== 'GET') return response.writeHead(405).end()

    const names = (await this.queue.run(() => this.parts()))
      .filter((each) => each.table === table)
      .map(({ name }) => name)
    if (!part) return response.setHeader('Content-Type', 'application/json').end(JSON.stringify(names))
    if (!names.includes(part)) return response.writeHead(404).end()
    response.setHeader('Content-Type', 'application/octet-stream')
    // A phone that disconnects is no error of the host's. If the read fails, the response is cut short.
    return pipeline(createReadStream(this.fileOf(table, part)), response).catch(() => undefined)
  }

  /** Returns the HTTP status. */
  private async receive(table: string, part: string, request: IncomingMessage): Promise<number> {
    const length = Number(request.headers['content-length'])
    if (!(length <= LIMITS.partBytes)) return Number.isNaN(length) ? 411 : 413
    const upload = Array.from({ length: LIMITS.uploadsAtOnce }, (_, n) =>
      join(this.folder, `draft${n}`),
    ).find((file) => !this.uploads.has(file))
    if (!upload) return 429
    this.uploads.add(upload)
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 })
      await writeFile(upload, request, { mode: 0o600, flush: true })
      return await this.queue.run(() => this.store(table, part, upload, length))
    } finally {
      await rm(upload, { force: true }).finally(() => this.uploads.delete(upload))
    }
  }

  private async store(table: string, part: string, upload: string, length: number): Promise<number> {
    const others = (await this.parts()).filter((each) => each.table !== table || each.name !== part)
    const tables = new Set([table, ...others.map((each) => each.table)])
    if (
      tables.size > LIMITS.tables ||
      others.reduce((sum, { size }) => sum + size, length) > LIMITS.totalBytes
    )
      return 507

    // A crash leaves the old copy or the new one, never half of one.
    await rename(upload, this.fileOf(table, part))
    const siblings = others.filter((each) => each.table === table).sort((a, b) => b.time - a.time)
    for (const { name } of siblings.slice(LIMITS.partsPerTable - 1)) await rm(this.fileOf(table, name))
    return 204
  }

  private async parts(): Promise<Part[]> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 })
    const files = (await readdir(this.folder)).filter((file) => /^[\w-]+\.[\w-]+$/.test(file))
    return Promise.all(
      files.map(async (file) => {
        const [table = '', name = ''] = file.split('.')
        const { size, mtimeMs: time } = await stat(join(this.folder, file))
        return { table, name, size, time }
      }),
    )
  }

  private fileOf(table: string, part: string): string {
    return join(this.folder, `${table}.${part}`)
  }
}
