import { linesBetween } from '../../src/journal/excerpt.ts'
import { counts } from '../../src/journal/line.ts'
import { tell } from '../../src/screens/history/telling.ts'
import { survey } from '../../src/screens/playtest/survey.ts'
import { bySession, inPublic, startOf } from '../../src/screens/recap/sessions.ts'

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

/** The recaps and the report on a phone with these two journals. */
export function pagesOf({ town: journal, ledger, words = NAMED_BY_ID }, { chronicler, surveyor, narrator }) {
  const table = {
    id: 'ours',
    journal,
    ledger,
    books: { journal },
    words,
    me: {},
    members: { value: new Map() },
    charter: {},
  }
  const sitting = inPublic({ table, game: { narrator: () => narrator } })
  return {
    recap: (session) =>
      read(
        chronicler.compose(
          sitting,
          linesBetween(table.books, startOf(journal, session), startOf(journal, session + 1)),
          session,
        ),
      ),
    finale: () => read(chronicler.finale(sitting, linesBetween(table.books, 0))),
    /** What the last line announces, and where its offer leads. */
    news() {
      const { news, offer } = tell(sitting, journal.lines.at(-1))
      globalThis.location = { assign: (to) => to }
      return [news, offer.take()]
    },
    report() {
      const found = survey(surveyor, bySession(journal, journal.lines.filter(counts)))
      return {
        ...found,
        ...surveyor.layout(found.total, found.sessions.length),
        houseRules: found.houseRules.map(([session, line]) => [session, tell(sitting, line).says]),
        sealed: () => survey(surveyor, [ledger.lines.filter(counts)]).total,
      }
    },
  }
}
