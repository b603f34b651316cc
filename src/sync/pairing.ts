import { signal } from '@preact/signals'
import { isRefusal, type Refusal, refuse } from '../journal/action.ts'
import { type Card, cardTag, readCard, tableTag, type Unreadable, writeCard } from './card.ts'
import type { Link } from './link.ts'
import { makeOffer, type Offer } from './offer.ts'
import { Turns } from './turns.ts'

export type WrongCard = Unreadable | 'ownCard' | 'cardUsed' | 'cardStale' | 'cardForeign' | 'neitherSeated'

export type Stage =
  | { at: 'preparing' | 'noNetwork' }
  | { at: 'showing' | 'scanned' | 'connecting' | 'unreachable'; card: string }

const CONNECTING_MS = 8000

// A card opens one connection. These remember which have been shown and used since the page loaded.
const shown = new Set<string>()
const used = new Set<string>()

/** Two phones swap cards, in either order, and get a link. */
export class Pairing {
  readonly stage = signal<Stage>({ at: 'preparing' })
  private readonly table: string
  private offer: Offer | undefined
  private dialled: Card | undefined
  private readonly turns = new Turns()
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    table: string | undefined,
    private readonly onLink: (link: Link, theirs: Card) => void,
    private readonly newOffer: () => Promise<Offer> = makeOffer,
  ) {
    this.table = tableTag(table ?? '')
  }

  /** Shows the first card. Ask for the camera before this: with it, browsers give real addresses. */
  start(): Promise<unknown> {
    return this.turns.take(() => (this.stage.peek().at === 'preparing' ? this.replaceOffer() : undefined))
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
        this.onLink(offer.link, card)
      })
      return this.sawAgain(card)
    })
  }

  /** Drops the card on show. A link that has opened stays. */
  close(): Promise<unknown> {
    return this.turns.take(async () => this.dropOffer())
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
    if (this.offer.endpoint.addresses.length) return this.show('showing')
    this.dropOffer()
    this.stage.value = { at: 'noNetwork' }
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
    this.stage.value = { at, card: writeCard({ ...this.offer.endpoint, table: this.table, answers }) }
  }
}
