import type { Bytes } from '#core/encoding/bytes.ts'
import { TooLarge } from '#core/encoding/limits.ts'
import { type Cursor, LENGTH_BYTES, MAX_RECORD_BYTES, TAIL_BYTES } from './protocol.ts'

/** Cuts a log into its records, as its bytes arrive. */
export class LogReader {
  at: number
  /** The end of the last whole record. */
  cursor: Cursor
  /** A record's length, or else the record, as far as it has arrived. */
  private buffer = new Uint8Array(LENGTH_BYTES)
  private filled = 0
  private inRecord = false

  constructor(from: Cursor) {
    this.at = from.at
    this.cursor = from
  }

  /** Returns the records that these bytes complete. */
  read(data: Bytes): Bytes[] {
    const records: Bytes[] = []
    for (let rest = data; rest.length > 0; ) {
      const taken = rest.subarray(0, this.buffer.length - this.filled)
      this.buffer.set(taken, this.filled)
      this.filled += taken.length
      this.at += taken.length
      rest = rest.subarray(taken.length)
      if (this.filled < this.buffer.length) break
      if (this.inRecord) {
        records.push(this.buffer)
        this.cursor = { at: this.at, tail: this.buffer.slice(-TAIL_BYTES) }
      }
      const next = this.inRecord ? LENGTH_BYTES : new DataView(this.buffer.buffer).getUint32(0)
      if (next > MAX_RECORD_BYTES) throw new TooLarge('Record too large')
      this.buffer = new Uint8Array(next)
      this.filled = 0
      this.inRecord = !this.inRecord
    }
    return records
  }
}
