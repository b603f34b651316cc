import { setIfUndefined } from 'lib0/map'
import { describeEntry, type TableContext } from '#sdk'
import { everyCharacter, type Journal, type LogEntry, net } from '#sdk/rules.ts'
import {
  type Beat,
  type Edition,
  type Emphasis,
  labelsFor,
  quotesIn,
  type RecapView,
  ranked,
  type Story,
  type Wording,
  write,
} from '#sdk/views.ts'
import { t } from '../messages.ts'
import { XP } from '../rules/accounts.ts'
import { untoldTruths } from '../rules/depth.ts'
import { townEvents } from '../rules/events.ts'
import { afterMerges } from '../rules/merging.ts'
import { rituals } from '../rules/rituals.ts'
import { things } from '../rules/things.ts'
import {
  areTruthsUnsealed,
  unsealedPages,
  unsealedTotals,
  unsealLedger,
  unsealTruths,
} from '../rules/unsealing.ts'
import { namesAt } from '../ui/names.ts'
import { finalEdition, truthStory } from './finalEdition.ts'

/** Each kind of beat, with its weight. The heaviest story leads the front page. */
const WEIGHTS = {
  sacrifice: 90,
  dead: 80,
  mad: 80,
  gone: 45,
  creature: 40,
  afflict: 30,
  event: 20,
  teach: 15,
  struck: 10,
  attack: 10,
  quarrel: 7,
  corrupt: 6,
  give: 5,
  confide: 5,
  goodScene: 4,
  look: 1,
  heal: 0,
  grieve: 0,
  ritual: 0,
  saved: 0,
  caught: 0,
  character: 0,
  thing: 0,
  harm: 0,
  handOff: 0,
  levelUp: 0,
  xp: 0,
  disclose: 0,
  brief: 0,
  asTold: 0,
}

type Kind = keyof typeof WEIGHTS
type Details = Omit<Beat<Kind>, 'kind'>

const KINDS = Object.keys(WEIGHTS) as Kind[]
/** These are told in the order that they happened. The rest are routine, and are gathered by kind. */
const IN_ORDER = ['teach', 'dead', 'mad', 'creature', 'ritual', 'gone', 'sacrifice', 'levelUp', 'asTold']
const NEWS: Emphasis<Kind> = { weights: WEIGHTS, routine: KINDS.filter((kind) => !IN_ORDER.includes(kind)) }

/** One message, or a numbered series whose wordings take turns. Most kinds have no headline. */
const wording =
  (id: string): Wording =>
  ({ it, who, what, n, reversed }) => {
    const args = { subject: it, who, what, hasWhat: what !== '', count: n, reversed }
    return t.find(id, args) ?? t.all(id as 'recap-sentence-give', args)
  }

const STYLE = {
  sentences: labelsFor(KINDS, (kind) => wording(`recap-sentence-${kind}`)),
  headlines: labelsFor(KINDS, (kind) => wording(`recap-headline-${kind}`)),
}

const OBITUARY = 80
const STORIES = 7

// Subjects that are not a thing, a creature or a character.
const [EVENTS, CORRUPTION] = [':events', ':corruption']
// The notices at the end, in three parts that each keep their own order.
const [NOTICES, LEVELS, RULES] = ['', ':levels', ':rules']

/** A session as the town's newspaper: a story for each subject that mattered, and notices for the rest. */
function newspaper(context: TableContext, entries: LogEntry[], session: number): Edition {
  const { journal } = context.table
  const names = namesAt(context.table)
  const subjects = new Map<string, Beat<Kind>[]>()
  const events = afterMerges(townEvents.readAll(entries, context.table))
  // The notices come last, so they must not welcome, or wish well, someone who has since left.
  const departed = new Set(events.flatMap(([event]) => (event.kind === 'sacrifice' ? event.who : [])))

  for (const [event, entry] of events) {
    const who = 'who' in event && event.who ? names.character(event.who) : undefined
    const said = 'said' in event ? event.said : undefined
    const n = 'points' in event ? event.points : undefined
    const file = (subject: string, kind: Kind, details?: Details): unknown =>
      setIfUndefined(subjects, subject, (): Beat<Kind>[] => []).push({ kind, who, said, n, ...details })
    const xp = net(entry, XP)
    // The words of an answer are the GM's clue, which nobody was overheard to say.
    if (xp > 0 && event.kind !== 'correct')
      file(NOTICES, 'xp', { n: xp, said: event.kind === 'answer' ? undefined : said })

    switch (event.kind) {
      case 'give':
      case 'confide':
      case 'quarrel':
      case 'grieve':
        file(event.thing, event.kind)
        break
      case 'heal':
        file(event.thing, n ? event.kind : 'look')
        break
      case 'goodScene':
        file(event.thing, event.kind, { n: event.dice[0] })
        break
      case 'interact':
      case 'ask':
        file(event.thing, 'look')
        break
      case 'teach':
        file(event.thing, event.kind, { what: names.ritual(event.ritual) })
        break
      case 'lose':
        // Ties that arrive late are grieved in a second round, but nobody dies twice.
        if (!subjects.get(event.thing)?.some(({ kind }) => kind === event.fate)) file(event.thing, event.fate)
        break
      case 'creature':
        for (const beat of subjects.get(event.creature) ?? []) beat.reversed ||= beat.kind === 'gone'
        file(event.creature, event.kind, { what: event.standing > 1 ? String(event.standing) : '' })
        break
      case 'attack':
        file(event.creature, event.kind, { n: Number(event.passed) })
        break
      case 'struck':
        if (n) file(event.creature, event.kind)
        break
      case 'fall':
        if (!event.standing) file(event.creature, 'gone')
        break
      case 'castEnds':
        file(rituals(journal).get(event.ritual)?.creature ?? NOTICES, 'ritual', {
          what: names.ritual(event.ritual),
        })
        break
      case 'event':
        file(EVENTS, event.kind, { n: 1 })
        break
      case 'save':
        file(EVENTS, event.passed ? 'saved' : 'caught')
        break
      case 'corrupt':
        file(CORRUPTION, event.kind)
        break
      case 'afflict':
        file(CORRUPTION, event.kind, { said: describeEntry(context, entry).quote })
        break
      case 'sacrifice':
        file(event.who, event.kind, { what: names.character(event.heir) })
        break
      case 'character':
        if (everyCharacter(journal).get(event.who)?.gone !== 'removed')
          file(departed.has(event.who) ? event.who : NOTICES, event.kind)
        break
      case 'thing':
        if (!things(journal).get(event.thing)?.removed)
          file(NOTICES, event.kind, { who: names.thing(event.thing) })
        break
      case 'harm':
        if (n && !departed.has(event.who)) file(NOTICES, event.kind)
        break
      case 'handOff':
      case 'disclose':
        file(NOTICES, event.kind)
        break
      case 'levelUp':
        file(departed.has(event.who) ? event.who : LEVELS, event.kind, { what: String(event.level) })
        break
      case 'background':
        file(NOTICES, 'asTold', { what: describeEntry(context, entry).says })
        break
      case 'houseRule':
      case 'target':
        file(RULES, 'asTold', { what: describeEntry(context, entry).says })
    }
  }

  const nameOf = (id: string): string =>
    everyCharacter(journal).has(id) ? names.character(id) : names.thing(id)
  const notices = [NOTICES, LEVELS, RULES].flatMap((part) => subjects.get(part) ?? [])
  for (const part of [NOTICES, LEVELS, RULES]) subjects.delete(part)
  const written = ranked(
    [...subjects].map(([id, beats], nth) => {
      const it = id === EVENTS ? t('recap-events') : id === CORRUPTION ? t('sheet-corruption') : nameOf(id)
      return { it, beats, ...write(STYLE, NEWS, it, beats, session + nth) }
    }),
  )
  const [lead, ...others] = written
  const news = others.filter(({ weight }) => weight < OBITUARY)
  const briefs = news.splice(STORIES - 1)
  const mentions = briefs.map(({ it }): Beat<Kind> => ({ kind: 'brief', who: it }))
  const small = write(STYLE, NEWS, '', [...notices, ...mentions], session)
  const overheard = quotesIn([...notices, ...briefs.flatMap(({ beats }) => beats)])

  const told = events.flatMap(([event]) =>
    event.kind === 'truth' ? truthStory({ level: event.level, text: event.said }) : [],
  )

  return {
    headline: lead?.headline ?? lead?.it ?? t(told.length ? 'told-headline' : 'recap-quiet'),
    parts: [
      {
        stories: [
          ...(lead ? [{ prose: lead.prose, quotes: lead.quotes }] : []),
          ...news.map(({ it, headline, prose, quotes }) => ({ title: headline ?? it, prose, quotes })),
        ],
      },
      { title: t('told-title'), stories: told },
      {
        title: t('recap-obituaries'),
        stories: others
          .filter(({ weight }) => weight >= OBITUARY)
          .map(({ it, prose, quotes }): Story => ({ title: it, look: 'obituary', prose, quotes })),
      },
      { title: t('recap-overheard'), stories: overheard.map((quote) => ({ prose: [], quotes: [quote] })) },
      { title: t('recap-notices'), stories: small.prose.map((words) => ({ prose: [words] })) },
    ],
  }
}

/** With no truth left untold, there is nothing to choose between. */
const choices: RecapView['choices'] = ({ journal, ledger }): Record<string, string> =>
  ledger && untoldTruths({ journal, ledger }).length > 0
    ? { ledger: t('told-choice-ledger'), truths: t('told-choice-truths') }
    : {}

export const recapView: RecapView = {
  words: () => ({
    masthead: (town) => t('recap-masthead', { town, townWithoutThe: town.replace(/^the /i, '') }),
    empty: t('recap-empty'),
    finale: t('finale-title'),
    unsealWhy: t('finale-unsealWhy'),
  }),
  compose: newspaper,
  isUnsealed: (journal) =>
    unsealedPages(journal).size > 0 || unsealedTotals(journal) !== undefined || areTruthsUnsealed(journal),
  finale: finalEdition,
  choices,
  unseal(table, chosen) {
    const gm = { journal: table.journal, ledger: table.ledger as Journal }
    return [
      ...(chosen.includes('truths') ? unsealTruths(gm) : []),
      ...(chosen.includes('ledger') || !choices(table).ledger ? unsealLedger(gm) : []),
    ]
  },
}
