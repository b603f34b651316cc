import { signal } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import { Ring } from './call.ts'
import type { Offer } from './offer.ts'
import { type Surroundings, Tether } from './tether.ts'

const TEND_MS = 1000

/** A phone says `rings` once it is ready for direct links. They are addressed by session. */
const Caller = v.object({ member: v.string(), rings: v.record(v.string(), Ring) })

/** Gets and keeps a direct link to every phone that this one hears of. */
export class Switchboard {
  /** The members whose phones only a scan will bring back. */
  readonly lost = signal<string[]>([])
  /** By session: one open page, known by its awareness id. */
  private readonly tethers = new Map<number, Tether>()
  private rings: Record<string, Ring> | undefined

  constructor(
    private readonly around: Surroundings,
    private readonly table: { ready(): boolean; admits(member: string): boolean },
  ) {
    const { awareness } = around.mesh
    const timer = setInterval(this.tend, TEND_MS)
    awareness.on('change', (_change: unknown, origin: unknown) => origin === 'local' || this.tend())
    awareness.doc.on('destroy', () => {
      clearInterval(timer)
      this.drop(() => true)
    })
  }

  attach(member: string, session: number, offer: Offer): void {
    if (this.table.admits(member)) this.tetherTo(member, session).attach(offer)
    else offer.link.close()
  }

  takeDoor(tag: number): Offer | undefined {
    return [...this.tethers.values()].map((tether) => tether.takeDoor(tag)).find(Boolean)
  }

  /** Cuts off, before anything more is sent, whoever is no longer admitted. */
  shutOut(): void {
    this.drop(({ member }) => !this.table.admits(member))
  }

  readonly hurry = (): void => {
    for (const tether of this.tethers.values()) tether.hurry()
    this.tend()
  }

  private readonly tend = (): void => {
    const { mesh } = this.around
    if (mesh.awareness.doc.isDestroyed) return
    const callers = new Map<number, v.InferOutput<typeof Caller>>()
    for (const [session, state] of this.table.ready() ? mesh.voices() : []) {
      if (!v.is(Caller, state) || !this.table.admits(state.member)) continue
      callers.set(session, state)
      this.tetherTo(state.member, session)
    }

    // A phone that is back on a new page has no more use for what was kept for its old one.
    const linked = new Set([...this.tethers.values()].filter(({ live }) => live).map(({ member }) => member))
    this.drop((tether, session) => !tether.live && !callers.has(session) && linked.has(tether.member))

    for (const [session, tether] of this.tethers) {
      const caller = callers.get(session)
      tether.tend(caller !== undefined, caller?.rings[mesh.awareness.clientID]).then(this.publishRings)
    }
    this.publishRings()
    const lost = [...this.tethers.values()].filter(({ lost }) => lost).map(({ member }) => member)
    if (!equalityDeep(lost, this.lost.peek())) this.lost.value = lost
  }

  private readonly publishRings = (): void => {
    const rings = Object.fromEntries(
      [...this.tethers].flatMap(([session, { call }]) => (call.ring ? [[session, call.ring]] : [])),
    )
    if (!this.table.ready() || equalityDeep(rings, this.rings)) return
    this.rings = rings
    this.around.mesh.publish({ rings })
  }

  private tetherTo(member: string, session: number): Tether {
    const leads = this.around.mesh.awareness.clientID < session
    return setIfUndefined(this.tethers, session, () => new Tether(member, leads, this.around))
  }

  private drop(unwanted: (tether: Tether, session: number) => boolean): void {
    for (const [session, tether] of this.tethers) {
      if (!unwanted(tether, session)) continue
      tether.close()
      this.tethers.delete(session)
    }
  }
}
