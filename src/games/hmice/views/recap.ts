import { isolate } from '#i18n/bidi.ts'
import { signed } from '#i18n/numeral.ts'
import { describeEntry, type TableContext } from '#sdk'
import { everyCharacter, type Journal, type LogEntry } from '#sdk/rules.ts'
import {
  type Beat,
  type Edition,
  type Emphasis,
  labelsFor,
  type RecapView,
  ranked,
  type Story,
  type Wording,
  type Written,
  write,
} from '#sdk/views.ts'
import { t } from '../messages.ts'
import { bands } from '../rules/bands.ts'
import { hmiceEvents } from '../rules/events.ts'
import type { LoreOrScene } from '../rules/lore.ts'
import { unsealedLore, unsealLore } from '../rules/revealing.ts'
import { OVERWHELMING } from '../rules/rolls.ts'
import { STATS } from '../rules/traits.ts'
import { summaryOf } from '../ui/lore/Entry.tsx'
import { namesAt, several, skillName, thingName } from '../ui/names.ts'

/** Each is worded by the message `recap-sentence-<kind>`, and may have a `recap-headline-<kind>`. */
const KINDS = [
  'mouse',
  'foes',
  'friends',
  'passed',
  'failed',
  'great',
  'cast',
  'fizzled',
  'fight',
  'mighty',
  'felled',
  'hurt',
  'venom',
  'out',
  'woke',
  'dying',
  'dead',
  'revived',
  'captured',
  'freed',
  'peace',
  'night',
] as const
/** `verbatim` repeats the history's sentence. */
type Kind = (typeof KINDS)[number] | 'verbatim'

const wording =
  (id: string): Wording =>
  ({ who, what, n }) =>
    t.find(id, { who, what, hasWhat: what !== '', count: n }) ?? []

const STYLE = {
  sentences: {
    ...labelsFor(KINDS, (kind) => wording(`recap-sentence-${kind}`)),
    verbatim: (({ what }) => isolate(what)) as Wording,
  },
  headlines: labelsFor(KINDS, (kind) => wording(`recap-headline-${kind}`)),
}

const EMPHASIS: Emphasis<Kind> = {
  // The heaviest beat gives the session its headline.
  weights: { dead: 90, revived: 95, captured: 60, felled: 20, great: 5 },
  routine: ['passed', 'failed', 'great', 'cast', 'fizzled', 'mighty', 'felled', 'hurt', 'venom'],
}
const SCENE_WEIGHT = 10

/** Checks the moves, because a roll, a choice or the GM can each revive a mouse. */
const revives = (entry: LogEntry): boolean => entry.moves?.some(([, to]) => to.startsWith('saved:')) ?? false

/** A session as the mice would write it down: in order, a chapter to a scene and a paragraph to a fight. */
function chronicle(context: TableContext, entries: LogEntry[], session: number): Edition {
  const { journal } = context.table
  const names = namesAt(context.table)
  const events = hmiceEvents.readAll(entries, context.table)
  const chosen = new Map(
    events.flatMap(([event]) => (event.kind === 'choose' ? [[event.of, event.level]] : [])),
  )
  const passages: (Written | Beat<Kind>[])[] = []
  const revivals: [mouse: string, Beat<Kind>][] = []
  const margin: string[] = []
  let beats: Beat<Kind>[] = []
  let rounds = 0

  function endParagraph(): void {
    if (beats.length) passages.push(beats)
    beats = []
  }

  for (const [event, entry] of events) {
    const who = 'who' in event ? event.who : undefined
    function note(kind: Kind, details?: Omit<Beat<Kind>, 'kind'>, about = who): void {
      const beat = { kind, who: about && names.target(about), ...details }
      beats.push(beat)
      if (about && kind === 'revived') revivals.push([about, beat])
      if (kind === 'dead') for (const [mouse, revival] of revivals) revival.reversed ||= mouse === about
    }
    const level = 'level' in event ? (chosen.get(event.of) ?? event.level) : 0

    switch (event.kind) {
      case 'scene':
        if (event.lastRound) {
          note('peace', { n: event.lastRound })
          rounds = 0
        }
        endParagraph()
        passages.push({
          title: thingName(event.name),
          headline: thingName(event.name),
          weight: SCENE_WEIGHT,
          look: 'scene',
          prose: event.said ? [event.said] : [],
        })
        break
      case 'turn':
        if (event.side === 'none') {
          note('peace', { n: rounds || event.round })
          endParagraph()
        } else if (!rounds) {
          endParagraph()
          note('fight')
        }
        rounds = event.side === 'none' ? 0 : event.round
        break
      case 'night':
        note(event.kind)
        endParagraph()
        break
      case 'mouse':
        if (everyCharacter(journal).get(event.who)?.gone !== 'removed') note(event.kind)
        break
      case 'band': {
        const side = bands(journal).get(event.band)?.side
        if (side !== 'cover') note(side === 'foe' ? 'foes' : 'friends', {}, event.band)
        break
      }
      case 'check': {
        const [, skill] = event.terms.find(([kind]) => kind === 'skill') ?? []
        if (level >= OVERWHELMING) note('great', { what: skill && skillName(skill) })
        else note(level < 0 ? 'failed' : 'passed')
        break
      }
      case 'cast':
      case 'work':
        note(level < 0 ? 'fizzled' : level >= OVERWHELMING ? 'great' : 'cast', {
          what: names.magick(event.what),
        })
        break
      case 'contest':
        if (event.over === 'attack' && level >= OVERWHELMING) note('mighty')
        break
      case 'blow':
        note('felled', { what: names.target(event.band), n: Number(event.fell) })
        break
      case 'wound':
      case 'hurt':
        if (event.points) note('hurt')
        if ('venom' in event && event.venom) note('venom')
        break
      case 'poison':
        if (event.on) note('venom')
        break
      case 'poisonBand':
        if (event.on) note('venom', {}, event.band)
        break
      case 'brace':
        if (event.fate !== 'up') note(event.fate)
        break
      case 'minute':
        for (const mouse of event.woke) note('woke', {}, mouse)
        for (const mouse of event.died) note('dead', {}, mouse)
        break
      case 'wake':
      case 'recover':
        if (!revives(entry)) note('woke')
        break
      case 'capture':
        note(event.on ? 'captured' : 'freed')
        break
      case 'haul':
      case 'stretch':
      case 'rite':
      case 'report':
      case 'bury':
        note('verbatim', {
          what: describeEntry(context, entry).says,
          said: 'said' in event ? event.said : undefined,
        })
        break
      case 'grant':
      case 'houseRule':
      case 'houseNumber':
      case 'disclose': {
        const { says, quote = '' } = describeEntry(context, entry)
        // Unsealed lore has a page of its own.
        if (entry.facts?.[0]?.[0] !== 'unsealed') margin.push(`${says} ${isolate(quote ?? '')}`.trim())
      }
    }
    if (revives(entry)) note('revived', {}, entry.facts?.find(([type]) => type === 'body')?.[1])
  }
  endParagraph()

  const stories = passages.map((each, nth) =>
    Array.isArray(each) ? write(STYLE, EMPHASIS, '', each, session + nth) : each,
  )
  return {
    headline: ranked(stories)[0]?.headline ?? t('recap-quiet'),
    parts: [
      { stories: stories.map(({ title, look, prose, quotes }): Story => ({ title, look, prose, quotes })) },
      { title: t('recap-margin'), stories: margin.length ? [{ prose: [margin.join(' ')] }] : [] },
    ],
  }
}

function figuresOf(journal: Journal, lore: LoreOrScene & { id: string }): string[] {
  if (lore.kind === 'scene')
    return [lore.cast.map(({ name, count }) => several(thingName(name), count)).join(' · ')]
  if (lore.kind !== 'creature') return []
  if (lore.side === 'load') return [summaryOf(journal, lore)]
  const stats = STATS.map((stat) => `${t(`stat-${stat}`)} ${signed(lore.stats[stat])}`)
  return [summaryOf(journal, lore), [t(`style-${lore.style}`), ...stats].join(' · ')]
}

/** All that the GM has unsealed, kind by kind. */
const lastPages = ({ table: { journal } }: TableContext): Edition => ({
  headline: t('recap-untold'),
  parts: (['played', 'scene', 'place', 'creature', 'rite'] as const).map((part) => ({
    title: part === 'played' ? t('recap-played') : t(`recap-sealed-${part}`),
    stories: [...unsealedLore(journal).values()]
      .filter(({ json, played }) => (played ? 'played' : json.kind) === part)
      .map(({ id, json, notes }) => ({
        title: thingName(json.name),
        look: 'scene',
        prose: [json.text, ...figuresOf(journal, { ...json, id })].filter(Boolean),
        quotes: notes ? [{ said: notes, by: t('recap-sealed-notes') }] : [],
      })),
  })),
})

export const recapView: RecapView = {
  words: () => ({
    masthead: (table) => t('recap-masthead', { table }),
    empty: t('recap-empty'),
    finale: t('recap-finale'),
    unsealWhy: t('recap-unsealWhy'),
  }),
  compose: chronicle,
  isUnsealed: (journal) => unsealedLore(journal).size > 0,
  finale: lastPages,
  choices: () => labelsFor(['scene', 'creature', 'rite', 'notes'], (part) => t(`recap-sealed-${part}`)),
  unseal: ({ journal, ledger }, chosen) => unsealLore({ journal, ledger: ledger as Journal }, chosen),
}
