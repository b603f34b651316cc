import { capitalized } from '#i18n/functions.ts'
import { type Deal, diceOf, nth, type Part, partsOf } from './deal.ts'
import { t } from './messages.ts'
import { type Item, PLACES, type Setting, type Slot, type Stirring, type Thread } from './parts.ts'
import { type Cast, castPeople, type Person, townsfolk } from './people.ts'

export type WrittenPart = Exclude<Part, 'people'>

/** In the order of their truths. */
export const THREADS = ['entity', 'past', 'stirring'] as const
export type ThreadPart = (typeof THREADS)[number]

export const ITEMS: Record<ThreadPart, Item> = { entity: 'token', past: 'relic', stirring: 'tool' }

/** The phrases that each part lends to the others' sentences. A phrase may use those listed before it. */
const PHRASES: Record<WrittenPart, string[]> = {
  setting: [...PLACES, 'festival', 'hardship', 'alarm', 'cut', 'backway'],
  entity: ['entity', 'token', 'page', 'rite', 'rule', 'sign', 'takes', 'gift', 'ward', 'arrival'],
  past: ['relic', 'record', 'amends', 'deed', 'breach', 'trace'],
  stirring: ['tool', 'paper'],
}

/** Spelt out, so that a search for a message's prefix finds where it is read. */
const MESSAGE_IDS: Record<WrittenPart, (id: string, field: string) => string> = {
  setting: (id, field) => `setting-${id}-${field}`,
  entity: (id, field) => `entity-${id}-${field}`,
  past: (id, field) => `past-${id}-${field}`,
  stirring: (id, field) => `stirring-${id}-${field}`,
}

/** A deal with its parts looked up and its roles cast. */
export interface Outline {
  town: string
  setting: Setting
  entity: Thread
  past: Thread
  stirring: Stirring
  people: Person[]
  cast: Cast
  /** A message, with this town's names and phrases in it. */
  say(id: string, more?: Record<string, string | number | string[]>): string
  /** One of the messages of the part that was dealt. */
  text(part: WrittenPart, field: string): string
  nameOf(slot: Slot): string
  /** What someone wants or hides: their role's, or else their own. */
  motive(slot: keyof Cast, field: 'want' | 'secret'): string
}

export function outlineOf(deal: Deal): Outline {
  const parts = partsOf(deal)
  const roll = diceOf(deal, 'people')
  const people = townsfolk(roll)
  const cast = castPeople(
    people,
    { ...parts.entity.roles, ...parts.past.roles, ...parts.stirring.roles },
    roll,
  )

  const words: Record<string, string | number> = { years: 47 + diceOf(deal, 'past')(8) }
  const say: Outline['say'] = (id, more) => t.find(id, { ...words, ...more }) ?? id
  const text: Outline['text'] = (part, field) => say(MESSAGE_IDS[part](parts[part].id, field))

  const town = nth(text('setting', 'names').split(', '), diceOf(deal, 'setting')(12))
  words.town = town
  for (const [slot, { name }] of Object.entries(cast)) words[slot] = name
  for (const part of ['setting', ...THREADS] as const)
    for (const phrase of PHRASES[part]) words[phrase] = text(part, phrase)

  const nameOf: Outline['nameOf'] = (slot) => capitalized(String(words[slot]))
  const motive: Outline['motive'] = (slot, field) => {
    const part = THREADS.find((each) => slot in parts[each].roles)
    return part ? text(part, `${slot}-${field}`) : say(`aside-${cast[slot].age}-${cast[slot].aside}-${field}`)
  }
  return { ...parts, town, people, cast, say, text, nameOf, motive }
}

/** A Markdown list of these people, with what each wants. */
export const wantsOf = ({ say, nameOf, motive }: Outline, slots: (keyof Cast)[]): string =>
  slots.map((slot) => say('scene-wants', { name: nameOf(slot), want: motive(slot, 'want') })).join('\n')
