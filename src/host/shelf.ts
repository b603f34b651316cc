import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { Turns } from '../sync/turns.ts'

export const SHELF_PATH = 'kept'

export const LIMITS = {
  partBytes: 32 * 1024 * 1024,
  /** A GM's phone writes two. Those of its earlier seats go first: the later ones include them. */
  partsPerTable: 8,
  tables: 200,
  totalBytes: 512 * 1024 * 1024,
  uploadsAtOnce: 8,
}

const ADDRESS = new RegExp(`^/${SHELF_PATH}/([\\w-]{24})(?:/([\\w-]{1,80}))?$`)

interface Part {
  table: string
  name: string
  size: number
  time: number
}

/**
 * Keeps locked copies of tables, as files named `<table>.<part>`. The table's name here comes from
 * the GM's recovery code, so nobody else can find a copy, let alone open or replace it.
 */
export class Shelf {
  private readonly turns = new Turns()
  private uploads = 0

  constructor(private readonly folder: string) {}

  async answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const [, table, part] = request.url?.match(ADDRESS) ?? []
    response.setHeader('Cache-Control', 'no-store')
    if (!table) return response.writeHead(404).end()
    if (request.method === 'PUT' && part)
      return response.writeHead(await this.receive(table, part, request)).end()
    if (request.method !== 'GET') return response.writeHead(405).end()

    const names = (await this.turns.take(() => this.parts()))
      .filter((each) => each.table === table)
      .map(({ name }) => name)
    if (!part) return response.setHeader('Content-Type', 'application/json').end(JSON.stringify(names))
    if (!names.includes(part)) return response.writeHead(404).end()
    return response
      .setHeader('Content-Type', 'application/octet-stream')
      .end(await readFile(this.fileOf(table, part)))
  }

  /** Returns the HTTP status. */
  private async receive(table: string, part: string, request: IncomingMessage): Promise<number> {
    const length = Number(request.headers['content-length'])
    if (!(length <= LIMITS.partBytes)) return Number.isNaN(length) ? 411 : 413
    if (this.uploads >= LIMITS.uploadsAtOnce) return 429
    this.uploads++
    try {
      const body = await buffer(request)
      return await this.turns.take(() => this.store(table, part, body))
    } finally {
      this.uploads--
    }
  }

  private async store(table: string, part: string, body: Buffer): Promise<number> {
    const others = (await this.parts()).filter((each) => each.table !== table || each.name !== part)
    const tables = new Set([table, ...others.map((each) => each.table)])
    if (
      tables.size > LIMITS.tables ||
      others.reduce((sum, { size }) => sum + size, body.length) > LIMITS.totalBytes
    )
      return 507

    // A crash leaves the old copy or the new one, never half of one.
    const draft = join(this.folder, 'draft')
    await writeFile(draft, body, { mode: 0o600, flush: true })
    await rename(draft, this.fileOf(table, part))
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
