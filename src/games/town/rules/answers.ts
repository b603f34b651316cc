import * as v from 'valibot'
import { type Draft, isRefusal, refuse } from '../../../journal/action.ts'
import type { Fact, Fields } from '../../../journal/entry.ts'
import { tidyName } from '../../../rules/input.ts'
import { type Feat, type Payment, pay } from './awards.ts'
import { beasts } from './creatures.ts'
import type { TownDeed } from './deeds.ts'
import { type GmView, spentSince, trueCreep } from './ledger.ts'
import { answerKey, openRequests, type Request } from './requests.ts'
import { rituals } from './rituals.ts'
import type { Ruling } from './ruling.ts'
import { creatures } from './town.ts'

const Written = v.object({ name: v.string(), effect: v.string() })
export type Written = v.InferOutput<typeof Written> & { id: string }

/** A ritual with one very specific effect, secret until someone learns it. */
export function writeRitual({ id, ...ritual }: Written): Ruling {
  const name = tidyName(ritual.name)
  if (!name) return refuse('noName')
  return {
    sealed: {
      deed: { kind: 'writeRitual', name },
      facts: [['written', id, { name, effect: ritual.effect.trim() }]],
    },
  }
}

export const untaught = ({ town, ledger }: GmView): Written[] =>
  [...ledger.records('written', Written).values()].filter(({ id }) => !rituals(town).has(id))

/** A request is about the creep that was there when it was made, even if the GM has sprung something since. */
export function featAskedFor(gm: GmView, { id, thing, asks }: Request): Feat & { held: number } {
  const spentSinceAsked = spentSince(gm, thing, gm.town.since('request', id))
  return { reason: asks, subject: thing, spentSinceAsked, held: trueCreep(gm, thing) + spentSinceAsked }
}

/** To the players, an award that is held looks the same as finding nothing. */
function reply(
  gm: GmView,
  request: Request,
  told: Draft<Extract<TownDeed, { kind: 'answer' | 'teach' }>>,
  payment?: Payment,
): Ruling {
  if (!openRequests(gm.town).some(({ id }) => id === request.id)) return refuse('alreadyDone')
  const paid = payment ? pay(gm, featAskedFor(gm, request), payment) : {}
  if (isRefusal(paid)) return paid
  const key = answerKey(request.id)
  const moves = paid.open?.moves
  const xp = moves?.[0]?.[2]
  // The open half's key is the request's, so the ledger keeps the one that stops a feat paying twice.
  const sealed = paid.sealed ?? (paid.open?.key ? { deed: paid.open.deed, key: paid.open.key } : undefined)
  return {
    open: { ...told, deed: { ...told.deed, xp }, key, moves },
    sealed: sealed && { ...sealed, key: sealed.key ?? key },
  }
}

export function answer(gm: GmView, request: Request, payment?: Payment): Ruling {
  const { who, thing, asks } = request
  return reply(gm, request, { deed: { kind: 'answer', who, thing, asks } }, payment)
}

/** A ritual is learned from something that holds creep, which keeps it. It works on one creature, or as written. */
export function teach(
  gm: GmView,
  request: Request,
  lesson: { creature: string } | { written: string },
  payment: Payment,
): Ruling {
  const { who, thing } = request
  if (featAskedFor(gm, request).held <= 0) return refuse('holdsNoCreep')
  const taught = (ritual: string, fields: Fields, ...more: Fact[]): Ruling =>
    reply(
      gm,
      request,
      {
        deed: { kind: 'teach', who, thing, ritual },
        facts: [['ritual', ritual, { who, ...fields }], ...more],
      },
      payment,
    )

  if ('creature' in lesson) {
    if (creatures(gm.town).has(lesson.creature)) return taught(request.id, lesson)
    // The ritual against something that has yet to appear gives away its name, and no more.
    const name = beasts(gm).get(lesson.creature)?.name
    return name === undefined
      ? refuse('noSuchCreature')
      : taught(request.id, lesson, ['creature', lesson.creature, { name, standing: 0 }])
  }
  const written = untaught(gm).find(({ id }) => id === lesson.written)
  return written ? taught(written.id, { name: written.name, effect: written.effect }) : refuse('noSuchRitual')
}
