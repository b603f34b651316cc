import { signal } from '@preact/signals'
import type { AttachmentMessage } from './attachmentMessages.ts'

/** Carries messages about attachments, beside play, over a link or to a relay. */
export interface SideChannel {
  send(message: AttachmentMessage): void
  isLive(): boolean
  /** The least time between two messages. */
  gapMs: number
}

/** Those that are open. Nothing listens to them until the table has an attachment. */
export class SideChannels {
  readonly open = signal<SideChannel[]>([])
  onMessage: ((from: SideChannel, message: unknown) => void) | undefined

  add(channel: SideChannel): void {
    this.open.value = [...this.open.peek(), channel]
  }

  remove(channel: SideChannel | undefined): void {
    this.open.value = this.open.peek().filter((each) => each !== channel)
  }
}
