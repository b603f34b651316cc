import { asWord, eachOf, fieldOf, type Listed, nameFinder, partsOf, sessionIn, textFrom } from '#sdk/lists.ts'
import {
  allClues,
  byName,
  campaignText,
  type GmView,
  MAX_CLUE_LENGTH,
  MAX_PREP_TEXT,
  MAX_SAID_LENGTH,
  nameKey,
  preparedHandouts,
  preparedScenes,
  tidyName,
} from '#sdk/rules.ts'
import { diceIn, isOnlyDice } from '../content/threatWords.ts'
import { CLIPPINGS, type ListKind } from '../content/vocabulary.ts'
import type { TownAdventure, TownParts } from '../rules/adventure.ts'
import { threatDrafts } from '../rules/drafts.ts'
import type { NotedThing } from '../rules/lists.ts'
import { writtenRituals } from '../rules/rituals.ts'
import { subjectsOf } from '../rules/story.ts'
import { THING_KINDS, type ThingKind } from '../rules/things.ts'

// A list's entries as things and as an adventure, which is how all else in it reaches the ledger.

export type Entry = Omit<Listed<ListKind>, 'row'> & { kind: ListKind }
type Named = Pick<NotedThing, 'name'> & { kind: string }

export const isThing = <T extends { kind?: ListKind }>(entry: T): entry is T & { kind: ThingKind } =>
  THING_KINDS.includes(entry.kind as ThingKind)

/** These are kept on a thing. */
export const isHeld = (kind: ListKind): boolean => ['creature', 'event', 'clue'].includes(kind)

/** The things that a list's prep can name: the town's, and the list's own. */
export class Town {
  readonly things: Named[]
  readonly named: (name: string) => Named | undefined
  readonly mentionedIn: (text: string) => Named[]

  constructor(gm: GmView, entries: Entry[]) {
    this.things = [...entries.filter(isThing), ...subjectsOf(gm)].map(({ name, kind }) => ({
      name: tidyName(name),
      kind,
    }))
    this.named = byName(this.things)
    this.mentionedIn = nameFinder(this.things)
  }

  /** The GM's choice, then a field such as “Lair”, then the heading above it, then the first that it names. */
  holderOf({ kind, name, note, of, under = '' }: Entry): string | undefined {
    if (of !== undefined && (of === '' || this.named(of))) return this.named(of)?.name
    const holder =
      this.mentionedIn(fieldOf(note, 'place'))[0] ??
      (kind === 'clue' ? this.named(name) : undefined) ??
      this.named(under) ??
      this.mentionedIn(note)[0] ??
      this.mentionedIn(name)[0]
    return holder?.name
  }

  /** A field that only names things says nothing more, once they are found. */
  isAllNames(value: string): boolean {
    return value !== '' && eachOf(value).every((each) => this.named(each))
  }
}

export function sceneOf({ name, note, session }: Entry, town: Town): TownAdventure['scenes'][number] {
  const parts = partsOf(note, (field, value) => {
    if (field === 'session') return sessionIn(value) !== undefined
    return field === 'place' || field === 'cast' ? town.isAllNames(value) : field !== 'effect'
  })
  const [text, notes] = [textFrom(parts.aloud), textFrom(parts.notes)]
  const [where, who] = [fieldOf(note, 'place'), fieldOf(note, 'cast')]
  const told = [name, text, notes].join('\n')
  // Beginning a scene shows the players its place and cast, so where the notes list those, they alone count.
  const place = town.mentionedIn(where || told).find(({ kind }) => kind === 'place')
  const cast = town
    .mentionedIn(who || told)
    .filter(({ kind }) => (who ? kind !== 'place' : kind === 'person'))
  return {
    name: tidyName(name),
    session: sessionIn(parts.session[0] ?? '') ?? session ?? 1,
    text,
    notes,
    place: place?.name,
    cast: cast.map((each) => ({ name: each.name, count: 1 })),
    clues: parts.clue.map((clue) => ({ text: clue })),
  }
}

/** One entry's share of an adventure. `page` is for the campaign page. */
interface Share
  extends Partial<Pick<TownAdventure, 'scenes' | 'clues' | 'handouts'>>,
    Partial<Pick<TownParts, 'drafts' | 'rituals'>> {
  thing?: Omit<NotedThing, 'id'>
  page?: string
}

const pageOf = (title: string, text: string): string =>
  text && (title ? `## ${tidyName(title)}\n${text}` : text)

export function threatOf({
  kind,
  note,
}: Entry): Pick<TownParts['drafts'][number], 'kind' | 'dice' | 'harms'> {
  const { dice, unit, harms } = diceIn(note)
  if (kind === 'event') return { kind, dice, harms: harms ?? (unit === 'hd' ? 'hp' : 'sp') }
  const made = unit ?? (harms === 'sp' ? 'sd' : 'hd')
  return { kind: made, dice, harms: made === 'sd' ? 'sp' : 'hp' }
}

function clueText({ name, note }: Entry, town: Town): string {
  const words = textFrom(partsOf(note, (field, value) => field === 'place' && town.isAllNames(value)).notes)
  return [town.named(name) && words ? '' : name.trim(), words].filter(Boolean).join(': ')
}

/**
 * The words of a draft, a handout and a ritual are for the players. What else the notes say of one goes on
 * the campaign page.
 */
function shareOf(entry: Entry, town: Town, looseEnds: string): Share {
  const { kind, note } = entry
  const name = tidyName(entry.name)
  const holder = (): string => town.holderOf(entry) ?? looseEnds
  switch (kind) {
    case 'scene':
      return { scenes: [sceneOf(entry, town)] }
    case 'premise':
      return { page: note.trim() ? pageOf(name, note.trim()) : name }
    case 'clue':
      return { clues: [{ of: holder(), text: clueText(entry, town) }] }
    case 'creature':
    case 'event': {
      const parts = partsOf(
        note,
        (field, value) => field === 'aloud' || (field === 'place' && town.isAllNames(value)),
      )
      const draft = {
        ...threatOf(entry),
        name,
        text: textFrom(parts.aloud),
        remains: '',
        remainsClue: '',
        of: holder(),
      }
      return {
        drafts: [draft],
        page: pageOf(name, textFrom(parts.notes.filter((line) => !isOnlyDice(line)))),
      }
    }
    case 'handout': {
      const { aloud, notes } = partsOf(note, (field) => field === 'aloud')
      const style = asWord(name)
        .split(' ')
        .some((word) => CLIPPINGS.includes(word))
        ? 'clipping'
        : 'letter'
      const text = textFrom(aloud.length ? aloud : notes)
      return { handouts: [{ name, style, text }], page: pageOf(name, aloud.length ? textFrom(notes) : '') }
    }
    case 'ritual': {
      const { effect, notes } = partsOf(note, (field) => field === 'effect')
      const [first = '', ...rest] = textFrom([...effect, ...notes]).split('\n')
      const fits = first.length <= MAX_SAID_LENGTH
      return {
        rituals: [{ name, effect: fits ? first.replace(/^- /, '') : '' }],
        page: pageOf(name, textFrom(fits ? rest : [first, ...rest])),
      }
    }
    default: {
      const { clue, notes } = partsOf(note, (field) => field === 'clue')
      const thing = { name, kind, note: clue.length ? textFrom(notes) : note }
      return { thing, clues: clue.map((text) => ({ of: name, text })) }
    }
  }
}

/** Whether any of its texts is longer than its place in the ledger takes. */
export function isTooLong(entry: Entry, town: Town): boolean {
  if (entry.name.length + entry.note.length < MAX_CLUE_LENGTH - 2) return false
  const { scenes = [], clues = [], handouts = [], drafts = [] } = shareOf(entry, town, '')
  const texts = [
    ...scenes.flatMap(({ text, notes }) => [text, notes]),
    ...[...handouts, ...drafts].map(({ text }) => text),
  ]
  return (
    texts.some(({ length }) => length > MAX_PREP_TEXT) ||
    [...clues, ...scenes.flatMap((scene) => scene.clues)].some(({ text }) => text.length > MAX_CLUE_LENGTH)
  )
}

/** Those that the table already has, or that the list has already given: each kind has names of its own. */
export function repeatsIn<T extends Entry>(gm: GmView, entries: T[]): T[] {
  const { ledger } = gm
  const town = new Town(gm, entries)
  const campaign = campaignText(ledger)
  const keys = (shelf: string, all: { name: string }[]): string[] =>
    all.map(({ name }) => `${shelf} ${nameKey(name)}`)
  const had = new Set([
    ...keys('thing', subjectsOf(gm)),
    ...keys('scene', preparedScenes(ledger)),
    ...keys('draft', threatDrafts(ledger)),
    ...keys('ritual', writtenRituals(ledger)),
    ...keys('handout', preparedHandouts(ledger)),
    ...allClues(ledger).map(({ text }) => `clue ${nameKey(text)}`),
  ])
  return entries.filter((entry) => {
    const { kind, name, note } = entry
    const shelf = isThing(entry) ? 'thing' : kind === 'creature' || kind === 'event' ? 'draft' : kind
    const words = kind === 'clue' ? clueText(entry, town) : kind === 'premise' ? note.trim() || name : name
    const key = `${shelf} ${nameKey(words)}`
    const isRepeat = had.has(key) || (kind === 'premise' && campaign.includes(words))
    had.add(key)
    return isRepeat
  })
}

/**
 * The things must be added before the adventure, which names them. A draft or a clue that names none is kept
 * on a secret item, called `looseEnds`.
 */
export function splitList(
  gm: GmView,
  entries: Entry[],
  names: { list: string; looseEnds: string },
): { things: Omit<NotedThing, 'id'>[]; adventure: TownAdventure } {
  const town = new Town(gm, entries)
  const shares = entries.map((entry) => shareOf(entry, town, names.looseEnds))
  const [clues, drafts] = [
    shares.flatMap((share) => share.clues ?? []),
    shares.flatMap((share) => share.drafts ?? []),
  ]
  const hasLooseEnds = [...clues, ...drafts].some(({ of }) => of === names.looseEnds)
  const premiseFirst = [true, false].flatMap((first) =>
    shares.filter((_, n) => (entries[n]?.kind === 'premise') === first),
  )
  return {
    things: shares.flatMap(({ thing }) => thing ?? []),
    adventure: {
      name: names.list,
      campaign: premiseFirst.flatMap(({ page }) => page || []).join('\n\n'),
      scenes: shares.flatMap(({ scenes }) => scenes ?? []),
      clues,
      handouts: shares.flatMap(({ handouts }) => handouts ?? []),
      pins: [],
      own: {
        things: hasLooseEnds
          ? [{ name: names.looseEnds, kind: 'item', note: '', alias: '', lair: false }]
          : [],
        truths: [],
        drafts,
        rituals: shares.flatMap(({ rituals }) => rituals ?? []),
      },
    },
  }
}
