import { type EventDescription, mineAt, recapOffer, type TableContext } from '#sdk'
import type { LogEntry } from '#sdk/rules.ts'
import { type HmiceEvent, hmiceEvents } from '../rules/events.ts'
import { thingName } from './names.ts'
import { hasPrice } from './sentences.ts'

const isGrave = (event: HmiceEvent): boolean =>
  (event.kind === 'brace' && event.fate !== 'up') ||
  (event.kind === 'minute' && event.died.length > 0) ||
  (event.kind === 'cast' && event.what === 'revival')

export function describeEvent(
  event: HmiceEvent,
  { says, quote, notable, offer }: EventDescription,
  { entry, ...context }: TableContext & { entry: LogEntry },
): Partial<EventDescription> {
  // A mouse who must answer sees that on their sheet, so `to` alone does not make it news.
  const affected = [
    ...('who' in event ? [event.who] : []),
    ...(event.kind === 'grant' ? event.to : []),
    ...('target' in event ? [event.target] : []),
  ]
  const isNews =
    hmiceEvents.specs[event.kind].announce ||
    isGrave(event) ||
    // The GM names the price. The answers to a call, which have a key, are on their screen already.
    (hasPrice(event) && !entry.key && context.table.isGm.value) ||
    mineAt(context.table).some((who) => affected.includes(who))
  const unsealed = entry.facts?.[0]?.[0] === 'unsealed'
  // Words that were revealed by mistake are not left for the table to read.
  const retracted = entry.status === 'undone' && (event.kind === 'scene' || event.kind === 'rite')
  const said = unsealed && quote ? thingName(quote) : quote
  return {
    quote: retracted ? undefined : said,
    notable: notable || isGrave(event),
    news: event.kind === 'disclose' ? [says, said].filter(Boolean).join(' ') : isNews ? says : undefined,
    offer: unsealed ? recapOffer(context, 'finale') : offer,
  }
}
