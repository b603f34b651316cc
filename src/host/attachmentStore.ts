import { readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setIfUndefined } from 'lib0/map'
import { MOST_ATTACHMENTS } from '#core/attachments/hashes.ts'
import type { Bytes } from '#core/encoding/bytes.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { isMissing } from './roomLog.ts'
import type { RoomStore } from './roomStore.ts'

/** Each room's attachments, as `<room>.<hash>.attachment` beside its log. They count towards its space. */
export class AttachmentStore {
  /** By room and then by hash. */
  private readonly sizes = new Map<string, Map<string, number>>()
  private readonly changes = new SerialQueue()

  private constructor(private readonly rooms: RoomStore) {}

  static async open(rooms: RoomStore): Promise<AttachmentStore> {
    const store = new AttachmentStore(rooms)
    for (const file of await readdir(rooms.folder)) {
      const [room = '', hash = '', kind] = file.split('.')
      if (kind === 'attachment') store.sizesIn(room).set(hash, (await stat(join(rooms.folder, file))).size)
    }
    return store
  }

  hashesIn(room: string): string[] {
    return [...(this.sizes.get(room)?.keys() ?? [])]
  }

  async read(room: string, hash: string): Promise<Bytes | undefined> {
    const bytes = await readFile(this.fileOf(room, hash)).catch(isMissing)
    return bytes && new Uint8Array(bytes)
  }

  /** Returns false if there is no space. */
  write(room: string, hash: string, bytes: Bytes): Promise<boolean> {
    return this.changes.run(async () => {
      const hashes = this.hashesIn(room)
      if (hashes.includes(hash)) return true
      if (hashes.length >= MOST_ATTACHMENTS || !this.rooms.hasSpaceToSpare) return false
      const file = this.fileOf(room, hash)
      return this.rooms.grow(room, bytes.length, async () => {
        await writeFile(`${file}.next`, bytes, { mode: 0o600, flush: true })
        await rename(`${file}.next`, file)
        this.sizesIn(room).set(hash, bytes.length)
      })
    })
  }

  erase(room: string, hashes: string[]): Promise<void> {
    return this.changes.run(async () => {
      for (const hash of hashes) await this.takeOut(room, hash, (file) => rm(file, { force: true }))
    })
  }

  /** They follow a table to its new room, since the phone that they came from may be away. */
  move(from: string, to: string): Promise<void> {
    return this.changes.run(async () => {
      for (const [hash, size] of this.sizes.get(from) ?? []) {
        await this.takeOut(from, hash, async (file) => {
          const there = this.hashesIn(to)
          const isWanted = !there.includes(hash) && there.length < MOST_ATTACHMENTS
          if (isWanted && (await this.rooms.grow(to, size, () => rename(file, this.fileOf(to, hash)))))
            this.sizesIn(to).set(hash, size)
          else await rm(file, { force: true })
        })
      }
    })
  }

  private async takeOut(room: string, hash: string, remove: (file: string) => Promise<void>): Promise<void> {
    const size = this.sizes.get(room)?.get(hash)
    if (size === undefined) return
    await this.rooms.grow(room, -size, () => remove(this.fileOf(room, hash)))
    this.sizesIn(room).delete(hash)
  }

  private sizesIn(room: string): Map<string, number> {
    return setIfUndefined(this.sizes, room, () => new Map<string, number>())
  }

  private fileOf(room: string, hash: string): string {
    return join(this.rooms.folder, `${room}.${hash}.attachment`)
  }
}
