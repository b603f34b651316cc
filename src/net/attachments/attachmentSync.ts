import { effect, untracked } from '@preact/signals'
import * as v from 'valibot'
import { type Attachments, attachmentsOf } from '#core/attachments/attachments.ts'
import type { Table } from '#core/table/table.ts'
import { AttachmentMessage, hashesIn } from '#net/transport/attachmentMessages.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import type { SideChannel, SideChannels } from '#net/transport/sideChannels.ts'
import { AttachmentPeer } from './attachmentPeer.ts'
import { Download } from './download.ts'

/** Time for an action to be sent, stored and drawn. */
const PLAY_MS = 300

interface Transfer {
  peer: AttachmentPeer
  download: Download
}

/**
 * Fetches every attachment that this phone lacks, from any linked phone or relay, and serves those that it has.
 * It asks for one small piece at a time, and holds back after each change to the document.
 */
export class AttachmentSync {
  private readonly attachments: Attachments
  private readonly peers = new Map<SideChannel, AttachmentPeer>()
  private transfer: Transfer | undefined
  private pulling = false
  private changedAt = -Infinity

  constructor(table: Table, channels: SideChannels) {
    const attachments = attachmentsOf(table)
    this.attachments = attachments
    table.doc.on('update', () => {
      this.changedAt = performance.now()
    })
    channels.onMessage = (channel, message) => {
      const peer = this.peers.get(channel)
      if (peer && v.is(AttachmentMessage, message)) this.receive(peer, message)
    }
    const stop = effect(() => {
      const open = channels.open.value
      attachments.missing.value
      untracked(() => this.follow(open))
    })
    // A link that was down gives no sign when it is back.
    const timer = setInterval(() => this.pull(), HEARTBEAT_MS)
    table.doc.on('destroy', () => {
      stop()
      clearInterval(timer)
      this.follow([])
    })
  }

  private follow(open: SideChannel[]): void {
    for (const [channel, peer] of this.peers) {
      if (open.includes(channel)) continue
      peer.close()
      this.peers.delete(channel)
    }
    const playingFor = (): number => this.changedAt + PLAY_MS - performance.now()
    for (const channel of open)
      if (!this.peers.has(channel))
        this.peers.set(channel, new AttachmentPeer(channel, this.attachments, playingFor))
    this.update()
  }

  private receive(peer: AttachmentPeer, message: AttachmentMessage): void {
    if (message.type === 'want') peer.onWant(message)
    else if (message.type === 'piece') peer.onPiece(message)
    else if (message.type === 'has') {
      // It may not have been listening when it was first told.
      if (!peer.offers) peer.told = undefined
      peer.offers = new Set(hashesIn(message.hashes))
      this.update()
    }
  }

  private update(): void {
    const { attachments } = this
    const hashes = [...attachments.listed.peek()]
      .filter((hash) => attachments.held.peek().has(hash))
      .join(' ')
    for (const peer of this.peers.values()) {
      // One that has not answered is told only once.
      if (peer.told === undefined || (peer.offers && peer.told !== hashes)) {
        peer.told = hashes
        peer.send({ type: 'has', hashes })
      }
      const dropped = [...(peer.offers ?? [])].filter((hash) => attachments.isDropped(hash))
      if (dropped.length > 0) peer.send({ type: 'drop', hashes: dropped.join(' ') })
    }
    attachments.heldElsewhere.value = new Set(
      [...this.peers.values()].flatMap(({ offers }) => [...(offers ?? [])]),
    )
    this.pull()
  }

  private async pull(): Promise<void> {
    if (this.pulling) return
    this.pulling = true
    await this.attachments.settled()
    for (this.transfer = this.choose(); this.transfer; this.transfer = this.choose()) {
      const { peer, download } = this.transfer
      const piece = await peer.ask(download)
      const outcome = piece && (await download.add(piece))
      if (outcome === 'unfinished') continue
      if (outcome instanceof Uint8Array) await this.attachments.receive(outcome)
      else peer.failedAt = Date.now()
      if (outcome === 'failed') peer.offers?.delete(download.hash)
      if (outcome) this.transfer = undefined
    }
    this.pulling = false
  }

  /** What a screen waits for comes first, then what has been begun. It is asked of the best peer that has it. */
  private choose(): Transfer | undefined {
    const { transfer } = this
    const missing = new Set(this.attachments.missing.peek())
    const peers = [...this.peers.values()]
      .filter(({ channel }) => channel.isLive())
      .sort((a, b) => a.failedAt - b.failedAt || a.channel.gapMs - b.channel.gapMs)
    const begun = transfer ? [transfer.download.hash] : []
    for (const hash of [...this.attachments.wanted.peek(), ...begun, ...missing]) {
      const peer = missing.has(hash) && peers.find(({ offers }) => offers?.has(hash))
      if (!peer) continue
      return peer === transfer?.peer && begun.includes(hash)
        ? transfer
        : { peer, download: new Download(hash) }
    }
    return undefined
  }
}
