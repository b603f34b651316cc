import * as v from 'valibot'
import { EVENT_VERSION, type GameEvent } from '#core/journal/action.ts'
import { accountsIn } from '#core/journal/entry.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import { COMMON_EVENTS, type CommonEvent, type EventSpec } from '#core/rules/events.ts'
import { playedBy } from '#core/rules/party.ts'
import type { Table } from '#core/table/table.ts'
import { isDisplay, membersOf, nextGmAt, type SuccessionStep, TableEvent } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { type EventDescription, gameText, type TableContext } from './game.ts'
import { characterName, memberNameAt, mineAt, playerName, rolesBefore } from './names.ts'
import { tableHref } from './paths.ts'

const Known = v.object({ v: v.literal(EVENT_VERSION) })

export const entryOf = ({ table }: TableContext, id: string): LogEntry | undefined =>
  table.journal.entry(id) ?? table.ledger?.entry(id)

/** The entries that an undo took back, as far as this phone has them. */
export const undoneBy = (context: TableContext, entry: LogEntry): LogEntry[] =>
  (entry.undoes ?? []).flatMap((id) => entryOf(context, id) ?? []).filter((target) => !target.undoes)

const About = v.object({ who: v.string() })

/** A player's phone may play several characters. It speaks as the one whose action it takes back. */
function undoerOf(table: Table, entry: LogEntry, target: LogEntry | undefined): string | undefined {
  const event = target?.event
  const then = rolesBefore(table.journal, entry)
  const { by } = entry
  const theirs =
    v.is(About, event) && !membersOf(then).get(by)?.gm && playedBy(then, by, 'ever').includes(event.who)
  return theirs ? characterName(table, event.who) : undefined
}

/** An offer that ends is news to its two sides, and a new GM to everyone. */
function describeSuccession(table: Table, entry: LogEntry, step: SuccessionStep): EventDescription {
  const { by } = entry
  const then = rolesBefore(table.journal, entry)
  const heir = nextGmAt(then)
  const name = playerName(table, by, then)
  const outcome = step === 'calledOff' && by === heir ? 'declined' : step
  const says = t(`history-succession-${outcome}`, { hasName: Boolean(name), name })
  const concerned = step === 'calledOff' ? table.isGm.value || heir === table.me.value : step !== 'offered'
  return { says, news: concerned ? says : undefined }
}

/** The fields that mean the same in any event. See `EventSpec`. */
interface StandardFields extends GameEvent {
  who?: string
  to?: string | string[]
  dice?: number[]
  said?: string
}

function defaultSentence({ table, game }: TableContext, event: StandardFields): string {
  const name = (who: string): string => characterName(table, who)
  const { who, to } = event
  const args: Parameters<typeof gameText>[2] = {
    ...event,
    who: who && name(who),
    to: Array.isArray(to) ? to.map(name) : to && name(to),
  }
  const common = event as CommonEvent
  if (common.kind === 'houseRule' || common.kind === 'houseNumber')
    args.rule = game.messages.find(`houseRule-${common.rule}`) ?? common.rule
  if (common.kind === 'freeRoll') args.byGm = !who
  if (common.kind === 'correct') {
    args.account = game.accountName(table, common.account)
    args.withResult = common.becomes !== undefined
  }
  return gameText(game, `event-${event.kind}`, args)
}

/** The button that opens a session's recap, or the finale. */
export const recapOffer = (
  { table, game }: TableContext,
  page: number | 'finale',
): EventDescription['offer'] =>
  game.views && {
    label: t('recap-open'),
    take: () => location.assign(tableHref(table.id, 'story', 'recap', String(page))),
  }

function describeGameEvent(context: TableContext, entry: LogEntry): EventDescription | undefined {
  const { table, game } = context
  const event: StandardFields | undefined = game.events.read(entry, table)
  if (!event) return undefined
  const spec = game.events.specs[event.kind] as EventSpec
  const { history, notable, announce } = spec
  const isCommon = spec === COMMON_EVENTS[event.kind as CommonEvent['kind']]
  const common = event as CommonEvent
  const says = (isCommon ? undefined : game.sentence?.(table, event)) ?? defaultSentence(context, event)
  const to = [event.to ?? []].flat()
  // An account is named `<what>:<whose>`.
  const affected = [...to, ...accountsIn(entry).map((account) => account.split(':')[1])]
  if (common.kind === 'standIn') affected.push(common.who)
  const affectsMe = mineAt(table).some((who) => affected.includes(who))
  const described: EventDescription = {
    says,
    quote: event.said,
    dice: event.dice,
    minor: history === 'hidden',
    heading: history === 'heading',
    notable,
    to,
    news: announce ? [says, event.said].filter(Boolean).join(' ') : affectsMe ? says : undefined,
    offer: common.kind === 'endSession' ? recapOffer(context, common.session) : undefined,
  }
  return { ...described, ...game.describeEvent?.(event, described, { ...context, entry }) }
}

/** Any entry in words, including one from a newer version, whose points count all the same. */
export function describeEntry(context: TableContext, entry: LogEntry): EventDescription {
  const { event, by } = entry
  if (!v.is(Known, event)) return { says: t('history-unknown') }
  if (!v.is(TableEvent, event)) return describeGameEvent(context, entry) ?? { says: t('history-unknown') }
  const { table } = context
  const name = memberNameAt(table, by, entry)
  switch (event.kind) {
    case 'found':
      return { says: t('history-found') }
    case 'rename':
      return { says: t('history-rename', { name: event.name }) }
    case 'admit':
      return {
        says:
          by === event.member
            ? t('history-came', { name })
            : t('history-admit', { host: name, guest: memberNameAt(table, event.member, entry) }),
        minor: entry.status === 'duplicate' || isDisplay(context.table.texts, event.member),
      }
    case 'shutOut':
      return { says: t('history-shutOut', { name: memberNameAt(table, event.member, entry) }) }
    case 'phoneLeft':
      return { says: t('history-left', { name }) }
    case 'meetAt':
      return { says: t('history-meetAt') }
    case 'recover': {
      const says = t(event.sent ? 'history-continued' : 'history-recover')
      return { says, news: table.isGm.value ? says : undefined }
    }
    case 'newCode':
      return { says: t('history-newCode') }
    case 'joinCodes':
      return { says: t('history-joinCodes'), minor: true }
    case 'missedPlay':
      return { says: t('history-missedPlay') }
    case 'succession':
      return describeSuccession(table, entry, event.step)
    case 'undo': {
      const [first, ...rest] = undoneBy(context, entry)
      // The others with its key are the same action, taken on other phones.
      const along = rest.filter((entry) => entry.key !== first?.key)
      const sentences = [first ?? [], along.length > 1 ? [] : along]
        .flat()
        .map((each) => describeEntry(context, each).says)
      const quote =
        along.length > 1
          ? t('history-undoneWith', { what: sentences.join(), count: along.length })
          : sentences.join(' ')
      return {
        says: t('history-undo', { name: undoerOf(table, entry, first) ?? name }),
        quote: quote || undefined,
      }
    }
  }
}
