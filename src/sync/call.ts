import * as v from 'valibot'
import { endpointIn, writeCard } from './card.ts'
import type { Offer } from './offer.ts'

export const Ring = v.object({ round: v.number(), card: v.string() })
export type Ring = v.InferOutput<typeof Ring>

const FIRST_PATIENCE_MS = 8000
const MOST_PATIENCE_MS = 60_000

/**
 * Swaps fresh cards with one phone by way of the others. A card can be dialled once, so only cards
 * of the same round meet, and whoever sees a later round joins it.
 */
export class Call {
  /** What to show the other phone. */
  ring: Ring | undefined
  private round = 0
  private offer: Offer | undefined
  private dialled = false
  private startedAt = 0
  private patience = FIRST_PATIENCE_MS

  constructor(
    private readonly newOffer: () => Promise<Offer>,
    private readonly onOpen: (offer: Offer) => void,
  ) {}

  async tend(wanted: boolean, theirs: Ring | undefined): Promise<void> {
    if (this.offer && Date.now() - this.startedAt > this.patience) {
      this.hangUp()
      this.patience = Math.min(2 * this.patience, MOST_PATIENCE_MS)
    }
    if (theirs && theirs.round > this.round) await this.start(theirs.round)
    else if (wanted && !this.offer) await this.start(this.round + 1)

    const endpoint = !this.dialled && theirs?.round === this.round && endpointIn(theirs.card)
    if (!endpoint) return
    this.dialled = true
    await this.offer?.dial(endpoint)
  }

  hangUp(): void {
    this.offer?.link.close()
    this.offer = undefined
    this.ring = undefined
  }

  private async start(round: number): Promise<void> {
    this.hangUp()
    const offer = await this.newOffer()
    this.offer = offer
    this.round = round
    this.dialled = false
    this.startedAt = Date.now()
    this.ring = { round, card: writeCard(offer.endpoint) }
    offer.opened.then(() => {
      this.offer = undefined
      this.ring = undefined
      this.patience = FIRST_PATIENCE_MS
      this.onOpen(offer)
    })
  }
}
