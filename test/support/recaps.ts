import './messages.ts'
import { counts } from '#core/journal/logEntry.ts'
import { statsOf } from '#features/playtest/stats.ts'
import { bySession, entriesOfSession, inPublic } from '#features/recap/sessions.ts'
import { describeEntry } from '#play/describeEvent.ts'

/** A page as lines of Markdown. */
const read = ({ headline, parts }) => [
  `# ${headline}`,
  ...parts
    .filter(({ stories }) => stories.length)
    .flatMap(({ title, stories }) => [
      ...(title ? [`## ${title}`] : []),
      ...stories.flatMap(({ title, prose, quotes = [] }) => [
        ...(title ? [`### ${title}`] : []),
        ...prose,
        ...quotes.map(({ said, by }) => `> ${said}${by ? ` (${by})` : ''}`),
      ]),
    ]),
]

const NAMED_BY_ID = { field: (id) => id[0].toUpperCase() + id.slice(1) }

/** As much of a table as it takes to put its journals into words. */
export function contextOf({ journal, ledger, texts = NAMED_BY_ID }, game) {
  const table = {
    id: 'ours',
    journal,
    ledger,
    store: { journal },
    texts,
    me: {},
    members: { value: new Map() },
    meta: {},
  }
  return { table, game }
}

/** The recaps and the report on a phone with these two journals. */
export function pagesOf(phone, { recapView, statsView, game }) {
  const { table } = contextOf(phone, game)
  const { journal, ledger } = table
  const context = inPublic({ table, game })
  return {
    /** The history's sentence for an action: its open half, if it has one. */
    says: (id) => describeEntry({ ...context, table }, journal.entry(id) ?? ledger.entry(id)).says,
    recap: (session) => read(recapView.compose(context, entriesOfSession(journal, session), session)),
    finale: () => read(recapView.finale(context, journal.entries.filter(counts))),
    /** What the last line announces, and where its offer leads. */
    news() {
      const { news, offer } = describeEntry(context, journal.entries.at(-1))
      globalThis.location = { assign: (to) => to }
      return [news, offer.take()]
    },
    report() {
      const found = statsOf(statsView, bySession(journal, journal.entries.filter(counts)))
      return {
        ...found,
        ...statsView.layout(found.total, found.sessions.length),
        houseRules: found.houseRules.map(([session, entry]) => [session, describeEntry(context, entry).says]),
        sealed: () => statsOf(statsView, [ledger.entries.filter(counts)]).total,
      }
    },
  }
}
