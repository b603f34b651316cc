import { isolate } from '#i18n/bidi.ts'
import { numeral } from '#i18n/numeral.ts'
import { type EventDescription, mineAt, perform, recapOffer, type Table, type TableContext } from '#sdk'
import { isRefusal, type LogEntry, sum } from '#sdk/rules.ts'
import { go, href } from '#ui/route.ts'
import { t } from '../messages.ts'
import type { CharacterAffliction } from '../rules/corruption.ts'
import { handBack } from '../rules/creep.ts'
import type { TownEvent } from '../rules/events.ts'
import { namesAt } from './names.ts'

type Arguments = NonNullable<Parameters<typeof t.find>[1]>

/** What a message needs that is not simply a field of its event. */
function derivedFrom(
  event: TownEvent,
  nameOf: (who: string) => string,
  thingName: (id: string) => string,
): Arguments {
  switch (event.kind) {
    case 'test':
    case 'save':
    case 'attack': {
      const [die = 0, penalty] = [event.dice[0], event.penalty]
      return { rolled: penalty ? `${die} − ${penalty} = ${numeral(die - penalty)}` : die }
    }
    case 'answer':
    case 'teach':
      return { xp: event.xp ?? 0 }
    case 'toll':
      return { shares: event.casters.map((who, nth) => `${isolate(nameOf(who))} (${event.shares[nth]})`) }
    case 'meet':
      return { names: event.things.map(thingName) }
    case 'wound':
      return { isBlow: Boolean(event.who) }
    default:
      return {}
  }
}

/** An event in the history's words: the message `event-<kind>`, given its fields with names in place of ids. */
export function sentence(table: Table, event: TownEvent): string | undefined {
  const { character, thing, creature, ritual } = namesAt(table)
  const lookUps = {
    who: character,
    to: character,
    heir: character,
    thing,
    into: thing,
    subject: thing,
    creature,
    ritual,
  }
  const args: Arguments = { ...event }
  for (const [field, nameOf] of Object.entries(lookUps)) {
    const ids = args[field] as string | string[] | undefined
    if (ids !== undefined) args[field] = Array.isArray(ids) ? ids.map(nameOf) : nameOf(ids)
  }
  const dice: number[] = Array.isArray(args.dice) ? args.dice : []
  return t.find(`event-${event.kind}`, {
    ...args,
    die: dice[0] ?? 0,
    total: sum(dice),
    ...derivedFrom(event, character, thing),
  })
}

/** What the player wrote, or else the prompt that they took. */
export const afflictionText = ({ affliction, prompt = 0, said }: Omit<CharacterAffliction, 'id'>): string =>
  said ?? t.all(`affliction-prompt-${affliction}`)[prompt] ?? ''

/** Changes to the default description of an event, mostly to say “you” to the player it happened to. */
export function describeEvent(
  event: TownEvent,
  { says, to = [] }: EventDescription,
  { entry, ...context }: TableContext & { entry: LogEntry },
): Partial<EventDescription> {
  const { table } = context
  const names = namesAt(table)
  const mine = mineAt(table)
  // On a phone with several characters, “you” would not say which.
  const isYou = (ids: string[]): boolean => mine.length === 1 && ids.includes(mine[0] as string)
  switch (event.kind) {
    case 'afflict':
      return { quote: afflictionText(event) }
    case 'unseal':
      // Each page of the ledger has an entry, and the one with no thing comes last.
      return event.thing ? { minor: true } : { news: says, offer: recapOffer(context, 'finale') }
    case 'truth':
      return { news: says, offer: { label: t('told-read'), take: () => go(href('t', table.id, 'town')) } }
    case 'struck': {
      const { who, creature, track, points } = event
      return points && isYou([who])
        ? { news: t('news-struck', { name: names.creature(creature), track, points }) }
        : {}
    }
    case 'give':
    case 'confide':
      // The GM's cue for what to show next, and the thing's row is often off the screen.
      return { inTicker: Boolean(table.ledger) }
    case 'unsettle':
      return isYou(to) ? { news: t('news-unsettle', { points: event.points }) } : {}
    case 'handBack':
      return isYou(to) ? { news: t('news-handBack', { from: names.character(event.who) }) } : {}
    case 'handOff': {
      if (!mine.includes(event.to)) return {}
      const { who, said } = event
      const rule = () => handBack(table.journal, entry.id)
      return {
        news: isYou(to)
          ? t('news-handOff', { from: names.character(who), said, hasSaid: Boolean(said) })
          : [says, said].filter(Boolean).join(' '),
        offer: isRefusal(rule())
          ? undefined
          : { label: t('news-handItBack'), take: () => perform(context, rule) },
      }
    }
    default:
      return {}
  }
}
