import assert from 'node:assert/strict'
import { serializeEntry } from '#core/journal/entry.ts'
import { Journal } from '#core/journal/journal.ts'
import { sessionOf } from '#core/rules/calendar.ts'
import { startOf } from '#features/recap/sessions.ts'
import { pagesOf } from '../support/recaps.ts'

// A recap keeps the order of each character's fate. Each game says what an entry did to whom, and
// which English sentences tell it. The two orders must agree.

const tagged = (id) => `<${id}>`

export const MOUSE_FATES = {
  happened({ event, moves = [], facts = [] }) {
    if (moves.some(([, to]) => to.startsWith('saved:')))
      return [[facts.find(([type]) => type === 'body')[1], 'revived']]
    if (event.kind === 'brace' && event.fate !== 'up') return [[event.who, event.fate]]
    if (event.kind === 'minute') return event.died.map((who) => [who, 'dead'])
    return event.kind === 'capture' ? [[event.who, event.on ? 'captured' : 'freed']] : []
  },
  sentences: {
    out: /fell senseless/,
    dying: /at death’s door/,
    dead: /death took/,
    revived: /drew breath/,
    captured: /carried off/,
    freed: /won free/,
  },
  about: (sentence) => sentence,
}

export const TOWN_FATES = {
  happened({ event }, nth, entries) {
    // Ties from a phone that was apart are grieved in a second round, which is no second death.
    const same = ({ event: other }) =>
      other.kind === 'lose' && other.thing === event.thing && other.fate === event.fate
    if (event.kind === 'lose' && entries.findIndex(same) < nth) return []
    if (event.kind === 'confide' || event.kind === 'goodScene') return [[event.thing, 'visited']]
    if (event.kind === 'lose') return [[event.thing, event.fate]]
    if (event.kind === 'creature') return [[event.creature, 'seen']]
    if (event.kind === 'fall' && !event.standing) return [[event.creature, 'gone']]
    if (event.kind === 'character') return [[event.who, 'arrived']]
    return event.kind === 'sacrifice' ? [[event.who, 'left']] : []
  },
  sentences: {
    visited: /confided in|good company/,
    dead: /the death of/,
    mad: /no longer knows/,
    seen: /Witnesses say/,
    gone: /no sighting since|For a while/,
    arrived: /town welcomes/,
    left: /gave everything/,
  },
  /** The part of a sentence that names whose fate it is. A creature's going is told under its name. */
  about: (sentence, fate, story) =>
    fate === 'gone' ? story : fate === 'visited' ? sentence.split(' in ')[1] : sentence.split(', so that')[0],
}

/** The same play, with everything named after its id, and no words that could hold a full stop. */
function plainCopy(journal) {
  const copy = new Journal()
  copy.add(
    journal.entries.map(({ text, status, ...entry }) =>
      serializeEntry({
        ...entry,
        facts: entry.facts?.map(([type, id, fields]) => [
          type,
          id,
          'name' in fields ? { ...fields, name: tagged(id) } : fields,
        ]),
      }),
    ),
  )
  return copy
}

const withoutRepeats = (fates) => fates.filter((fate, nth) => fate !== fates[nth - 1])

function toldIn(page, { sentences, about }) {
  const told = []
  let story = ''
  for (const line of page) {
    if (line.startsWith('#')) story = line
    else
      for (const sentence of line.split(/(?<=\.) /))
        for (const [fate, pattern] of Object.entries(sentences))
          if (pattern.test(sentence))
            for (const [, id] of about(sentence, fate, story).matchAll(/<(.+?)>/g)) told.push([id, fate])
  }
  return told
}

export const fatesKeepTheirOrder =
  (views, fates) =>
  ({ journal: original }) => {
    const journal = plainCopy(original)
    const pages = pagesOf({ journal, texts: { field: tagged } }, views)
    for (let session = 1; session <= sessionOf(journal); session++) {
      const entries = journal.entries.filter(
        ({ status, at }) =>
          status === 'counted' && at >= startOf(journal, session) && at < startOf(journal, session + 1),
      )
      // Things that were merged are told as one, under one name.
      const merged = entries.flatMap(({ event }) => (event.kind === 'merge' ? [event.thing, event.into] : []))
      const happened = entries.flatMap(fates.happened)
      const told = toldIn(pages.recap(session), fates)
      // A story that is only named in the small print tells no fate.
      for (const id of new Set(told.map(([who]) => who).filter((who) => !merged.includes(who)))) {
        const [said, truth] = [told, happened].map((all) =>
          withoutRepeats(all.flatMap(([who, fate]) => (who === id ? fate : []))),
        )
        assert.deepEqual(said, truth, `session ${session} tells ${said.join(', ')} for ${truth.join(', ')}`)
      }
    }
  }
