import * as v from 'valibot'
import { Call, type Ring } from './call.ts'
import { cardTag, endpointIn, writeCard } from './card.ts'
import { isLive, QUIET_MS } from './link.ts'
import type { Mesh } from './mesh.ts'
import { aside } from './messages.ts'
import type { Offer } from './offer.ts'
import type { Endpoint } from './sdp.ts'
import { Turns } from './turns.ts'

const SPARE_AFTER_MS = 2 * QUIET_MS
const CALL_AFTER_MS = 4000
const REDIAL_MS = 2000
// The browser keeps every attempt. A phone that wakes starts eager again, and one side is enough.
const EAGER_REDIALS = 150
const LAZY_REDIAL_MS = 20_000

const Stock = v.object({ spare: v.string(), door: v.string() })

export interface Surroundings {
  mesh: Mesh
  newOffer(): Promise<Offer>
  /** Stores the card of the door that a member keeps for this phone, to outlast a reload. */
  keepDoor(member: string, card: string): void
}

/**
 * Holds on to one open page of another phone. While their link is up, the two swap the cards of a
 * spare connection, for when it goes down, and of a door, for when the other page is reloaded.
 * A link that is down is redialled; then the spare is dialled; then fresh cards go round by the others.
 */
export class Tether {
  readonly call: Call
  /** Oldest first. There are two only while one takes over from another. */
  private links: Offer[] = []
  private spare: Offer | undefined
  private door: Offer | undefined
  private theirSpare: Endpoint | undefined
  private spareDialled = false
  private stockedOver: Offer | undefined
  private liveAt = 0
  private redials = 0
  private redialledAt = 0
  /** Since when others have heard the phone while this one has not. */
  private elsewhereSince: number | undefined
  private closed = false
  private busy = false
  private readonly turns = new Turns()

  constructor(
    readonly member: string,
    /** Of two live links, only one phone may choose which to drop. */
    private readonly leads: boolean,
    private readonly around: Surroundings,
  ) {
    this.call = new Call(around.newOffer, (offer) => this.attach(offer))
  }

  get live(): boolean {
    return this.links.some(({ link }) => isLive(link))
  }

  /** The other page hung up, as it does on a reload, and nothing has brought it back. */
  get lost(): boolean {
    return this.liveAt > 0 && this.links.length === 0 && Date.now() - this.liveAt > QUIET_MS
  }

  attach(offer: Offer): void {
    if (this.closed) {
      offer.link.close()
      return
    }
    this.links.push(offer)
    this.liveAt = Date.now()
    this.around.mesh
      .add(offer.link, (words) => this.hear(words))
      .then(() => {
        this.links = this.links.filter((other) => other !== offer)
      })
  }

  /** `heard` is whether the phone's beat is arriving by any way at all. */
  tend(heard: boolean, theirs: Ring | undefined): Promise<void> {
    // Making a connection can take seconds, and what was true meanwhile is stale by then.
    if (this.busy) return Promise.resolve()
    return this.inTurn(async () => {
      const { live } = this
      this.elsewhereSince = heard && !live ? (this.elsewhereSince ?? Date.now()) : undefined
      if (live) await this.settle(heard)
      else await this.revive()
      const waited = Date.now() - (this.elsewhereSince ?? Infinity)
      await this.call.tend(waited >= (this.liveAt ? CALL_AFTER_MS : 0), theirs)
    })
  }

  /** The phone has woken or found a network, so this is the likeliest moment to get through. */
  hurry(): void {
    this.redials = 0
    this.redialledAt = 0
  }

  takeDoor(tag: number): Offer | undefined {
    const { door } = this
    if (!door || cardTag(door.endpoint) !== tag) return undefined
    this.door = undefined
    this.stockedOver = undefined
    return door
  }

  close(): void {
    this.closed = true
    for (const { link } of this.links) link.close()
    this.turns.take(() => {
      this.call.hangUp()
      this.spare?.link.close()
      this.door?.link.close()
    })
  }

  private async settle(heard: boolean): Promise<void> {
    this.liveAt = Date.now()
    this.hurry()
    const live = this.links.filter(({ link }) => isLive(link))
    const kept = this.leads ? live.slice(-1) : live
    for (const offer of this.links) if (!kept.includes(offer)) offer.link.close()
    // Not while a newcomer is being sent the table.
    if (heard) await this.restock()
  }

  private async revive(): Promise<void> {
    if (Date.now() - this.redialledAt >= (this.redials < EAGER_REDIALS ? REDIAL_MS : LAZY_REDIAL_MS)) {
      this.redials++
      this.redialledAt = Date.now()
      for (const offer of [...this.links, this.spare]) offer?.redial()
    }
    const { spare, theirSpare } = this
    if (!spare || !theirSpare || this.spareDialled) return
    if (this.links.some(({ link }) => link.silence() < SPARE_AFTER_MS)) return
    this.spareDialled = true
    this.stockedOver = undefined
    await spare.dial(theirSpare)
    spare.opened.then(() => {
      if (this.spare === spare) this.spare = undefined
      this.attach(spare)
    })
  }

  /** A new link may mean a new address, so it gets a new spare and door as well. */
  private async restock(): Promise<void> {
    const over = this.links.findLast(({ link }) => isLive(link))
    if (!over || over === this.stockedOver) return
    const [spare, door] = await Promise.all([this.around.newOffer(), this.around.newOffer()])
    for (const old of [this.spare, this.door]) old?.link.close()
    this.spare = spare
    this.door = door
    this.spareDialled = false
    this.stockedOver = over
    over.link.send(aside({ spare: writeCard(spare.endpoint), door: writeCard(door.endpoint) }))
  }

  private hear(words: unknown): void {
    if (!v.is(Stock, words)) return
    this.theirSpare = endpointIn(words.spare)
    this.around.keepDoor(this.member, words.door)
  }

  /** A step that the browser refuses is tried again on the next round. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    this.busy = true
    return this.turns
      .take(() => (this.closed ? undefined : job()))
      .catch((error: unknown) => console.warn('A link could not be mended', error))
      .finally(() => {
        this.busy = false
      })
  }
}
