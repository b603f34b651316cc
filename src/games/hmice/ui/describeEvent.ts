import { type EventDescription, mineAt, recapOffer, type TableContext } from '#sdk'
import type { LogEntry } from '#sdk/rules.ts'
import { t } from '../messages.ts'
import { type HmiceEvent, hmiceEvents } from '../rules/events.ts'
import { thingName } from './names.ts'

const isGrave = (event: HmiceEvent): boolean =>
  (event.kind === 'brace' && event.fate !== 'up') ||
  (event.kind === 'minute' && event.died.length > 0) ||
  (event.kind === 'cast' && event.what === 'revival')

/** A partial success that the story settles. Against a foe, venom or death, the rules say what it does. */
const hasPrice = (event: HmiceEvent): boolean =>
  (event.kind === 'check' ||
    (event.kind === 'cast' && !event.target) ||
    (event.kind === 'choose' && event.over === 'check' && !event.opposed)) &&
  event.level === 0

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
    mineAt(context.table).some((who) => affected.includes(who))
  const unsealed = entry.facts?.[0]?.[0] === 'unsealed'
  // Words that were revealed by mistake are not left for the table to read.
  const retracted = entry.status === 'undone' && (event.kind === 'scene' || event.kind === 'rite')
  const said = unsealed && quote ? thingName(quote) : quote
  if (hasPrice(event)) {
    // The answers to a call, which have a key, are on the GM's screen already.
    const forGm = context.table.ledger && !entry.key
    return {
      remark: t('partialMeans'),
      news: forGm ? `${says} ${t('gm-call-partial')}` : isNews ? says : undefined,
    }
  }
  return {
    quote: retracted ? undefined : said,
    notable: notable || isGrave(event),
    news: event.kind === 'disclose' ? [says, said].filter(Boolean).join(' ') : isNews ? says : undefined,
    offer: unsealed ? recapOffer(context, 'finale') : offer,
  }
}
