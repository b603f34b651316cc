import { signal } from '@preact/signals'
import { isRefusal, type Refusal, refuse } from '../journal/action.ts'
import type { Address } from './address.ts'
import { type Card, cardTag, type Knock, readCard, tableTag, type Unreadable, writeCard } from './card.ts'
import { makeOffer, type Offer } from './offer.ts'
import type { Endpoint } from './sdp.ts'
import { Turns } from './turns.ts'

export type WrongCard = Unreadable | 'ownCard' | 'cardUsed' | 'cardStale' | 'cardForeign' | 'neitherSeated'

export type Stage =
  | { at: 'preparing' | 'noNetwork' }
  | { at: 'showing' | 'scanned' | 'connecting' | 'unreachable'; card: string }

/** What lets two phones that were linked get by with one scan. */
export interface Doors {
  /** The doors that other phones keep for this one. */
  theirs(): Endpoint[]
  /** Hands over this phone's door with that tag, if it has one. */
  take(tag: number): Offer | undefined
}

const CONNECTING_MS = 8000
const REDIAL_MS = 2000

// A card opens one connection. These remember which have been shown and used since the page loaded.
const shown = new Set<string>()
const used = new Set<string>()

/** Two phones swap cards, in either order, and get a link. */
export class Pairing {
  readonly stage = signal<Stage>({ at: 'preparing' })
  private readonly table: string
  private offer: Offer | undefined
  private dialled: Card | undefined
  /** Knocks of ours, and doors of ours that were knocked at, until one opens. */
  private readonly shortCuts = new Set<Offer>()
  private searching = false
  private knocks: Knock[] = []
  private readonly redialling = setInterval(() => this.redial(), REDIAL_MS)
  private readonly turns = new Turns()
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    table: string | undefined,
    private readonly onLink: (offer: Offer, theirTable: string) => void,
    private readonly doors?: Doors,
    private readonly newOffer: () => Promise<Offer> = makeOffer,
  ) {
    this.table = tableTag(table ?? '')
  }

  /** Shows the first card. Ask for the camera before this: with it, browsers give real addresses. */
  start(): Promise<unknown> {
    return this.turns.take(() => ('card' in this.stage.peek() ? undefined : this.replaceOffer()))
  }

  renew(): Promise<unknown> {
    return this.turns.take(() => this.replaceOffer())
  }

  accept(text: string): Promise<Refusal<WrongCard> | undefined> {
    return this.turns.take(async () => {
      const card = readCard(text)
      if (isRefusal(card)) return card
      if (card.password === this.dialled?.password) return this.sawAgain(card)
      const wrong = this.objectionTo(card)
      if (wrong) return refuse(wrong)

      for (const knock of card.knocks) {
        const door = this.doors?.take(knock.door)
        if (door) await this.takeShortCut(door, knock)
      }

      // A connection can be dialled once, so a second card needs a new one.
      if (this.dialled || !this.offer) await this.replaceOffer()
      const { offer } = this
      if (!offer) return undefined
      if (card.answers && card.answers !== cardTag(offer.endpoint)) return refuse('cardStale')
      await offer.dial(card)
      this.dialled = card
      this.show('scanned')
      offer.opened.then(() => {
        used.add(card.password)
        this.offer = undefined
        this.onLink(offer, card.table)
      })
      return this.sawAgain(card)
    })
  }

  /** Drops the card on show. A link that has opened stays. */
  close(): Promise<unknown> {
    clearInterval(this.redialling)
    return this.turns.take(async () => {
      this.dropOffer()
      for (const { link } of this.shortCuts) link.close()
    })
  }

  /** Whether one scan may be enough. */
  get knocking(): boolean {
    return this.knocks.length > 0
  }

  /** Where each phone said it could be reached, to tell why they cannot meet. */
  get addresses(): { mine: Address[]; theirs: Address[] } {
    return { mine: this.offer?.endpoint.addresses ?? [], theirs: this.dialled?.addresses ?? [] }
  }

  private async takeShortCut(offer: Offer, theirs: Endpoint): Promise<void> {
    this.shortCuts.add(offer)
    await offer.dial(theirs)
    offer.opened.then(() => {
      this.shortCuts.delete(offer)
      this.onLink(offer, this.table)
    })
  }

  private async knock(door: Endpoint): Promise<Knock> {
    const offer = await this.newOffer()
    await this.takeShortCut(offer, door)
    return { ...offer.endpoint, door: cardTag(door) }
  }

  /** Keeps trying while the other phone has yet to scan, or the network has yet to come. */
  private redial(): void {
    for (const offer of [this.offer, ...this.shortCuts]) offer?.redial()
    if (this.stage.peek().at !== 'noNetwork' || this.searching) return
    this.searching = true
    this.start().finally(() => {
      this.searching = false
    })
  }

  private objectionTo(card: Card): WrongCard | undefined {
    if (shown.has(card.password)) return 'ownCard'
    if (used.has(card.password)) return 'cardUsed'
    if (!card.table && !this.table) return 'neitherSeated'
    return card.table && this.table && card.table !== this.table ? 'cardForeign' : undefined
  }

  /** Once their card answers ours, both have scanned, and any delay is the network's. */
  private sawAgain(card: Card): Refusal<'cardStale'> | undefined {
    if (!card.answers || !this.offer) return undefined
    if (card.answers !== cardTag(this.offer.endpoint)) return refuse('cardStale')
    if (this.stage.peek().at === 'scanned') {
      this.show('connecting')
      this.timer = setTimeout(() => this.show('unreachable'), CONNECTING_MS)
    }
    return undefined
  }

  private async replaceOffer(): Promise<void> {
    this.dropOffer()
    this.offer = await this.newOffer()
    shown.add(this.offer.endpoint.password)
    if (this.offer.endpoint.addresses.length === 0) {
      this.dropOffer()
      this.stage.value = { at: 'noNetwork' }
      return
    }
    if (this.knocks.length === 0)
      this.knocks = await Promise.all((this.doors?.theirs() ?? []).map((door) => this.knock(door)))
    this.show('showing')
  }

  private dropOffer(): void {
    clearTimeout(this.timer)
    this.offer?.link.close()
    this.offer = undefined
    this.dialled = undefined
  }

  private show(at: Extract<Stage, { card: string }>['at']): void {
    if (!this.offer) return
    const answers = this.dialled ? cardTag(this.dialled) : 0
    const card = writeCard({ ...this.offer.endpoint, table: this.table, answers, knocks: this.knocks })
    this.stage.value = { at, card }
  }
}
