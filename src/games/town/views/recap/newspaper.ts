import { setIfUndefined } from 'lib0/map'
import type { Line } from '../../../../journal/line.ts'
import { net } from '../../../../journal/track.ts'
import { deedsIn } from '../../../../rules/deedsIn.ts'
import { everyCharacter } from '../../../../rules/party.ts'
import type { Sitting } from '../../../../screens/game.ts'
import { tell } from '../../../../screens/history/telling.ts'
import type { Edition, Story } from '../../../../screens/recap/chronicler.ts'
import { type Beat, quotesIn, ranked, write } from '../../../../screens/recap/prose.ts'
import { XP } from '../../rules/accounts.ts'
import { TownDeed } from '../../rules/deeds.ts'
import { afterMerges } from '../../rules/disclosing.ts'
import { rituals } from '../../rules/rituals.ts'
import { things } from '../../rules/town.ts'
import { namesAt } from '../../screens/names.ts'
import { text as sheet } from '../../text/index.ts'
import { type Catalogue, text } from '../../text/recap.ts'

type Kind = keyof Catalogue['sentences']
type Details = Omit<Beat<Kind>, 'kind'>

/** What makes the front page. */
const WEIGHTS: Partial<Record<Kind, number>> = {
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
}
const OBITUARY = 80
const STORIES = 7

// Subjects that are not a thing, a creature or a character.
const [NOTICES, EVENTS, CORRUPTION] = ['', ':events', ':corruption']

/** A session as the town's paper: a story for each subject that mattered, and small print for the rest. */
export function newspaper(sitting: Sitting, lines: Line[], session: number): Edition {
  const { journal: town } = sitting.table
  const names = namesAt(sitting.table)
  const subjects = new Map<string, Beat<Kind>[]>()

  for (const [deed, line] of afterMerges(deedsIn(lines, TownDeed))) {
    const who = 'who' in deed && deed.who ? names.character(deed.who) : undefined
    const said = 'said' in deed ? deed.said : undefined
    const n = 'points' in deed ? deed.points : undefined
    const file = (subject: string, kind: Kind, details?: Details): unknown =>
      setIfUndefined(subjects, subject, (): Beat<Kind>[] => []).push({ kind, who, said, n, ...details })
    const xp = net(line, XP)
    if (xp > 0 && deed.kind !== 'correct') file(NOTICES, 'xp', { n: xp })

    switch (deed.kind) {
      case 'give':
      case 'confide':
      case 'heal':
      case 'quarrel':
      case 'grieve':
        file(deed.thing, deed.kind)
        break
      case 'goodScene':
        file(deed.thing, deed.kind, { n: deed.dice[0] })
        break
      case 'interact':
      case 'ask':
        file(deed.thing, 'look')
        break
      case 'teach':
        file(deed.thing, deed.kind, { what: names.ritual(deed.ritual) })
        break
      case 'lose':
        file(deed.thing, deed.fate)
        break
      case 'creature':
        file(deed.creature, deed.kind, { what: deed.standing > 1 ? String(deed.standing) : '' })
        break
      case 'attack':
        file(deed.creature, deed.kind, { n: Number(deed.passed) })
        break
      case 'struck':
        if (n) file(deed.creature, deed.kind)
        break
      case 'fall':
        if (!deed.standing) file(deed.creature, 'gone')
        break
      case 'castEnds':
        file(rituals(town).get(deed.ritual)?.creature ?? NOTICES, 'ritual', {
          what: names.ritual(deed.ritual),
        })
        break
      case 'event':
        file(EVENTS, deed.kind, { n: 1 })
        break
      case 'save':
        file(EVENTS, deed.passed ? 'saved' : 'caught')
        break
      case 'corrupt':
        file(CORRUPTION, deed.kind)
        break
      case 'afflict':
        file(CORRUPTION, deed.kind, { said: tell(sitting, line).quote })
        break
      case 'sacrifice':
        file(deed.who, deed.kind, { what: names.character(deed.heir) })
        break
      case 'character':
        if (everyCharacter(town).get(deed.who)?.gone !== 'removed') file(NOTICES, deed.kind)
        break
      case 'thing':
        if (!things(town).get(deed.thing)?.removed) file(NOTICES, deed.kind, { who: names.thing(deed.thing) })
        break
      case 'harm':
      case 'handOff':
      case 'disclose':
        file(NOTICES, deed.kind)
        break
      case 'levelUp':
        file(NOTICES, deed.kind, { what: String(deed.level) })
        break
      case 'houseRule':
      case 'target':
        file(NOTICES, 'asTold', { what: tell(sitting, line).says })
    }
  }

  const nameOf = (id: string): string =>
    everyCharacter(town).has(id) ? names.character(id) : names.thing(id)
  const notices = subjects.get(NOTICES) ?? []
  subjects.delete(NOTICES)
  const written = ranked(
    [...subjects].map(([id, beats], nth) => {
      const it = id === EVENTS ? text.events : id === CORRUPTION ? sheet.sheet.corruption : nameOf(id)
      const loss = ({ kind }: Beat<Kind>): number => Number((WEIGHTS[kind] ?? 0) >= OBITUARY)
      const lossFirst = beats.toSorted((a, b) => loss(b) - loss(a))
      return { it, beats, ...write(text, WEIGHTS, it, lossFirst, session + nth) }
    }),
  )
  const [lead, ...others] = written
  const news = others.filter(({ weight }) => weight < OBITUARY)
  const briefs = news.splice(STORIES - 1)
  const small = write(
    text,
    {},
    '',
    [...notices, ...briefs.map(({ it }): Beat<Kind> => ({ kind: 'brief', who: it }))],
    session,
  )
  const overheard = quotesIn([...notices, ...briefs.flatMap(({ beats }) => beats)])

  return {
    headline: lead?.headline ?? lead?.it ?? text.quiet,
    parts: [
      {
        stories: [
          ...(lead ? [{ prose: lead.prose, quotes: lead.quotes }] : []),
          ...news.map(({ it, headline, prose, quotes }) => ({ title: headline ?? it, prose, quotes })),
        ],
      },
      {
        title: text.obituaries,
        stories: others
          .filter(({ weight }) => weight >= OBITUARY)
          .map(({ it, prose, quotes }): Story => ({ title: it, look: 'obituary', prose, quotes })),
      },
      { title: text.overheard, stories: overheard.map((quote) => ({ prose: [], quotes: [quote] })) },
      { title: text.notices, stories: small.prose.map((words) => ({ prose: [words] })) },
    ],
  }
}
