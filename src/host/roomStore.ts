import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { type Cursor, LENGTH_BYTES, MAX_RECORD_BYTES } from '#net/relay/protocol.ts'
import { isMissing, RoomLog, type Upload } from './roomLog.ts'

export const LIMITS = {
  /** A table has one, and one more for each phone that it has removed. */
  rooms: 4096,
  roomBytes: 3 * MAX_RECORD_BYTES,
  totalBytes: 4096 * 1024 * 1024,
  phonesPerRoom: 48,
  /** Records that take more than one message. */
  longUploadsAtOnce: 16,
}

const NAME_LENGTH = 64
/** Each removal adds a room to a table's chain. Phones forward only their last four. */
const MAX_CHAIN = 16

/** The host keeps only a hash of a room's token, so its files let nobody in. */
export const roomName = (token: string): string => createHash('sha256').update(token).digest('hex')

/** What closes a room: the name of the next one, and a notice for phones that come late. */
export interface Moved {
  to: string
  notice: Uint8Array<ArrayBuffer>
}

/** The relay's rooms on disk, as `<name>.log` and `<name>.moved`, and the space that they may take. */
export class RoomStore {
  private readonly sizes = new Map<string, number>()
  private totalBytes = 0
  private readonly drafts = new Set<string>()
  private readonly closing = new SerialQueue()

  private constructor(readonly folder: string) {}

  static async open(folder: string): Promise<RoomStore> {
    const store = new RoomStore(folder)
    await mkdir(folder, { recursive: true, mode: 0o700 })
    for (const file of await readdir(folder)) {
      // What a crash left half written.
      if (/\.(draft|next)$/.test(file)) await rm(join(folder, file))
      else store.count(file.slice(0, NAME_LENGTH), (await stat(join(folder, file))).size)
    }
    return store
  }

  /** The last quarter of the space is kept for play. */
  get hasSpaceToSpare(): boolean {
    return this.totalBytes < 0.75 * LIMITS.totalBytes
  }

  openLog(room: string): Promise<RoomLog> {
    return RoomLog.open(join(this.folder, `${room}.log`))
  }

  /** Returns false if there is no space, or if what a snapshot replaces is no longer there. */
  async write(room: string, log: RoomLog, upload: Upload, replaces?: Cursor): Promise<boolean> {
    if (replaces && !(replaces.at > 0 && (await log.has(replaces)))) return false
    const growth = LENGTH_BYTES + upload.length - (replaces?.at ?? 0)
    return this.grow(room, growth, () => (replaces ? log.replace(upload, replaces.at) : log.append(upload)))
  }

  async moved(room: string): Promise<Moved | undefined> {
    const bytes = await readFile(join(this.folder, `${room}.moved`)).catch(isMissing)
    return (
      bytes && {
        to: bytes.toString('latin1', 0, NAME_LENGTH),
        notice: new Uint8Array(bytes.subarray(NAME_LENGTH)),
      }
    )
  }

  /** Once a room is closed, only a later room of its chain can change the notice. Returns whether it was written. */
  close(room: string, moved: Moved): Promise<boolean> {
    return this.closing.run(async () => {
      const before = await this.moved(room)
      if (before && !(await this.leadsTo(before.to, moved.to))) return false
      const file = join(this.folder, `${room}.moved`)
      const bytes = Buffer.concat([Buffer.from(moved.to), moved.notice])
      return this.grow(room, bytes.length - (before ? NAME_LENGTH + before.notice.length : 0), async () => {
        await writeFile(`${file}.next`, bytes, { mode: 0o600, flush: true })
        await rename(`${file}.next`, file)
      })
    })
  }

  /** A file for the parts of a long record, unless too many are arriving. */
  newDraft(): string | undefined {
    if (this.drafts.size >= LIMITS.longUploadsAtOnce) return undefined
    const draft = join(this.folder, `${randomUUID()}.draft`)
    this.drafts.add(draft)
    return draft
  }

  async dropDraft(draft: string): Promise<void> {
    await rm(draft, { force: true }).finally(() => this.drafts.delete(draft))
  }

  private async leadsTo(from: string, to: string): Promise<boolean> {
    let room: string | undefined = from
    for (let n = 0; n < MAX_CHAIN && room && room !== to; n++) room = (await this.moved(room))?.to
    return room === to
  }

  /** The space is counted before the write, so that writes to several rooms cannot all take the last of it. */
  async grow(room: string, bytes: number, write: () => Promise<void>): Promise<boolean> {
    const size = this.sizes.get(room)
    const isOver = (size ?? 0) + bytes > LIMITS.roomBytes || this.totalBytes + bytes > LIMITS.totalBytes
    if ((bytes > 0 && isOver) || (size === undefined && this.sizes.size >= LIMITS.rooms)) return false
    this.count(room, bytes)
    await write().catch((error: unknown) => {
      this.count(room, -bytes)
      throw error
    })
    return true
  }

  private count(room: string, bytes: number): void {
    this.sizes.set(room, (this.sizes.get(room) ?? 0) + bytes)
    this.totalBytes += bytes
  }
}
