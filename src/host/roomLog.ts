import { createReadStream } from 'node:fs'
import { type FileHandle, open, rename, truncate } from 'node:fs/promises'
import { type Cursor, LENGTH_BYTES, PART_BYTES } from '#net/relay/protocol.ts'

/** A log may grow by this much past twice its first record before a snapshot is asked for. */
const SLACK_BYTES = 256 * 1024

export const isMissing = (error: NodeJS.ErrnoException): undefined => {
  if (error.code !== 'ENOENT') throw error
}

async function using<T>(file: string, flags: string, work: (handle: FileHandle) => Promise<T>): Promise<T> {
  const handle = await open(file, flags, 0o600)
  return work(handle).finally(() => handle.close())
}

/** A record that has arrived. All but the end of a long one is in a draft file. */
export interface Upload {
  draft?: string
  length: number
  end: Uint8Array
}

function lengthOf({ length }: Upload): Buffer {
  const bytes = Buffer.alloc(LENGTH_BYTES)
  bytes.writeUInt32BE(length)
  return bytes
}

async function writeRecord(to: FileHandle, upload: Upload): Promise<void> {
  await to.appendFile(lengthOf(upload))
  if (upload.draft) for await (const chunk of createReadStream(upload.draft)) await to.appendFile(chunk)
  await to.appendFile(upload.end)
}

/** One room's records, in a file that is only added to or replaced whole. Call one method at a time. */
export class RoomLog {
  size = 0
  /** The size of the first record, which is the last snapshot. */
  private base = 0

  private constructor(private readonly file: string) {}

  /** Cuts off a record that a crash left half written. No phone was told that it was stored. */
  static async open(file: string): Promise<RoomLog> {
    const log = new RoomLog(file)
    await using(file, 'r+', async (handle) => {
      const { size } = await handle.stat()
      const length = Buffer.alloc(LENGTH_BYTES)
      while ((await handle.read(length, 0, LENGTH_BYTES, log.size)).bytesRead === LENGTH_BYTES) {
        const end = log.size + LENGTH_BYTES + length.readUInt32BE()
        if (end > size || length.readUInt32BE() === 0) break
        log.size = end
        log.base ||= end
      }
      if (log.size < size) await handle.truncate(log.size)
    }).catch(isMissing)
    return log
  }

  get crowded(): boolean {
    return this.size > 2 * this.base + SLACK_BYTES
  }

  async read(at: number, most = PART_BYTES): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(Math.min(most, this.size - at))
    if (bytes.length > 0) await using(this.file, 'r', (handle) => handle.read(bytes, 0, bytes.length, at))
    return bytes
  }

  async has({ at, tail }: Cursor): Promise<boolean> {
    if (at > this.size || tail.length > at || (at > 0 && tail.length === 0)) return false
    return Buffer.from(tail).equals(await this.read(at - tail.length, tail.length))
  }

  /** Settles once the record is on the disk. */
  async append(upload: Upload): Promise<void> {
    await using(this.file, 'a', async (handle) => {
      await writeRecord(handle, upload)
      await handle.datasync()
    }).catch(async (error: unknown) => {
      await truncate(this.file, this.size)
      throw error
    })
    this.size += LENGTH_BYTES + upload.length
    this.base ||= this.size
  }

  /** Puts a snapshot in place of all before `at`. A crash leaves the old log or the new one. */
  async replace(snapshot: Upload, at: number): Promise<void> {
    const next = `${this.file}.next`
    await using(next, 'w', async (handle) => {
      await writeRecord(handle, snapshot)
      for await (const chunk of createReadStream(this.file, { start: at })) await handle.appendFile(chunk)
      await handle.datasync()
    })
    await rename(next, this.file)
    this.base = LENGTH_BYTES + snapshot.length
    this.size += this.base - at
  }
}
