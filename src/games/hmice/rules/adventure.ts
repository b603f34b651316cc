import * as v from 'valibot'
import {
  type Adventure,
  type AdventureShare,
  byName,
  changeNote,
  type Fact,
  type GmView,
  type Journal,
  listOf,
  MAX_PREP_TEXT,
  nameKey,
  preparedHandouts,
  preparedScenes,
  textUpTo,
} from '#sdk/rules.ts'
import {
  Creature,
  type Lore,
  type LoreKind,
  type LoreOf,
  type LoreOrScene,
  MAX_LORE_TEXT,
  OPEN_KINDS,
  OpenLore,
  ofKind,
  Place,
  proseOf,
  Rite,
  type SavedLore,
  SEALED_KINDS,
  writtenLore,
} from './lore.ts'
import { spellingsOf } from './names.ts'
import { subjectsOf } from './subjects.ts'

// HMice's share of an adventure: its creatures, places and rites, and the open lore.

// Two devices can each add to a sealed text while apart, so it may be longer than one could type.
const Prose = textUpTo(MAX_LORE_TEXT)

const Share = v.object({
  creatures: listOf(v.object({ ...v.omit(Creature, ['kind']).entries, text: Prose })),
  places: listOf(v.object({ ...v.omit(Place, ['kind']).entries, text: Prose })),
  rites: listOf(v.object({ ...v.omit(Rite, ['kind']).entries, text: Prose, notes: Prose })),
  lore: listOf(OpenLore),
})
export type Share = v.InferOutput<typeof Share>

export function shareOf(lore: LoreOrScene[]): Share {
  const only = <Kind extends LoreKind>(kind: Kind): Omit<LoreOf<Kind>, 'kind'>[] =>
    (lore.filter((each) => each.kind === kind) as LoreOf<Kind>[]).map(({ kind: _, ...rest }) => rest)
  const open = lore.filter((each): each is Share['lore'][number] =>
    OPEN_KINDS.some((kind) => kind === each.kind),
  )
  return { creatures: only('creature'), places: only('place'), rites: only('rite'), lore: open }
}

const loreIn = ({ creatures, places, rites, lore }: Share): Lore[] => [
  ...creatures.map((each): Lore => ({ kind: 'creature', ...each })),
  ...places.map((each): Lore => ({ kind: 'place', ...each })),
  ...rites.map((each): Lore => ({ kind: 'rite', ...each })),
  ...lore,
]

/** Those whose kind and name are neither here nor earlier in the list. */
export function newAmong<Entry extends Lore>(entries: Entry[], here: Pick<Lore, 'kind' | 'name'>[]): Entry[] {
  const keyOf = ({ kind, name }: Pick<Lore, 'kind' | 'name'>): string => `${kind} ${nameKey(name)}`
  const taken = new Set(here.map(keyOf))
  return entries.filter((entry) => !taken.has(keyOf(entry)) && taken.add(keyOf(entry)))
}

const withoutId = ({ id: _, ...lore }: SavedLore): Lore => lore

const loreHere = ({ journal, ledger }: GmView): Lore[] =>
  [...writtenLore(ledger), ...ofKind(writtenLore(journal), ...OPEN_KINDS)].map(withoutId)

/** Gives a function that spells one of the one-shot's names as one of these does. */
function speltAs(here: { name: string }[]): (name: string) => string {
  const names = new Map(here.map(({ name }) => [spellingsOf(name)[0], name]))
  return (name) => (spellingsOf(name).length ? (names.get(spellingsOf(name)[0]) ?? name) : name)
}

/** The one-shot's parts take the names that they have at this table, so that another language adds no twins. */
function withLocalNames(gm: GmView, adventure: Adventure<Share>): Adventure<Share> {
  const { ledger } = gm
  const [lore, title] = [
    speltAs(writtenLore(ledger)),
    speltAs([...preparedScenes(ledger), ...preparedHandouts(ledger)]),
  ]
  const renamed = <Named extends { name: string }>(all: Named[], spell = lore): Named[] =>
    all.map((each) => ({ ...each, name: spell(each.name) }))
  const { scenes, clues, handouts, pins, own } = adventure
  return {
    ...adventure,
    scenes: renamed(scenes, title).map((scene) => ({
      ...scene,
      place: scene.place && lore(scene.place),
      cast: renamed(scene.cast),
    })),
    clues: clues.map((clue) => ({ ...clue, of: lore(clue.of) })),
    handouts: renamed(handouts, title),
    pins: pins.map((pin) => ({ ...pin, place: lore(pin.place) })),
    own: {
      ...own,
      creatures: renamed(own.creatures),
      places: renamed(own.places),
      rites: renamed(own.rites),
    },
  }
}

const loreFact = (id: string, lore: Lore): Fact => ['lore', id, { json: JSON.stringify(lore) }]

/** What a stored entry has no room for is added as an edit. */
function sealedFacts(ledger: Journal, id: string, lore: Lore): Fact[] {
  const prose = proseOf(id, lore).map(([field, note]) => ({
    field,
    all: note.whole,
    note: { ...note, whole: note.whole.slice(0, MAX_LORE_TEXT) },
  }))
  return [
    loreFact(id, { ...lore, ...Object.fromEntries(prose.map(({ field, note }) => [field, note.whole])) }),
    ...prose.flatMap(({ note, all }) => (all === note.whole ? [] : changeNote(ledger, note, all))),
  ]
}

export const hmiceShare: AdventureShare<Share> = {
  schema: Share,
  subjects: subjectsOf,
  adapt: withLocalNames,
  save(gm, subjects) {
    const cards = new Map(writtenLore(gm.ledger).map((lore) => [lore.id, withoutId(lore)]))
    // A place from an earlier GM's ledger has only its name.
    const named = subjects.map(
      ({ id, name }): Lore => ({ ...(cards.get(id) ?? { kind: 'place', text: '' }), name }),
    )
    return shareOf([...named, ...loreHere(gm).filter(({ kind }) => kind !== 'creature' && kind !== 'place')])
  },
  load(gm, share, newId) {
    const all = loreIn(share)
    const fresh = new Set(
      newAmong(all, [...loreHere(gm), ...(subjectsOf(gm) as Pick<Lore, 'kind' | 'name'>[])]),
    )
    // The records of one entry are listed by id, so this keeps the file's order.
    const ids = Array.from(fresh, () => newId()).sort()
    const added = [...fresh].map((lore, nth) => ({ id: ids[nth] as string, lore }))
    const isOpen = ({ lore }: { lore: Lore }): boolean => OPEN_KINDS.includes(lore.kind)
    return {
      subjects: added.flatMap(({ id, lore: { kind, name } }) =>
        kind === 'creature' || kind === 'place' ? { id, name, kind, known: false } : [],
      ),
      facts: added
        .filter((each) => !isOpen(each))
        .flatMap(({ id, lore }) => sealedFacts(gm.ledger, id, lore)),
      open: added.filter(isOpen).map(({ id, lore }) => ({
        event: { kind: 'lore', name: lore.name, struck: false },
        facts: [loreFact(id, lore)],
      })),
      added: Object.fromEntries(
        SEALED_KINDS.map((kind) => [
          `lore-kind-${kind}-all`,
          [...fresh].flatMap((lore) => (lore.kind === kind ? lore.name : [])),
        ]),
      ),
      kept: all.flatMap((lore) => (fresh.has(lore) ? [] : lore.name)),
    }
  },
}

/** A lore file's scene could name a creature that it did not hold. If this table lacks it too, it goes in the notes. */
export function adventureFromLore(gm: GmView, name: string, entries: LoreOrScene[]): Adventure<Share> {
  const own = shareOf(entries)
  const [find, local] = [byName([...own.creatures, ...subjectsOf(gm)]), speltAs(subjectsOf(gm))]
  const exists = (part: { name: string }): boolean => Boolean(find(part.name) ?? find(local(part.name)))
  const scenes = entries.flatMap((scene) => {
    if (scene.kind !== 'scene') return []
    const missing = scene.cast.flatMap((part) => (exists(part) ? [] : `${part.name} ×${part.count}`))
    const notes = [scene.notes, ...missing].filter(Boolean).join('\n').slice(0, MAX_PREP_TEXT)
    return {
      name: scene.name,
      text: scene.text,
      notes,
      session: 1,
      cast: scene.cast.filter(exists),
      clues: [],
    }
  })
  return { name, campaign: '', scenes, clues: [], handouts: [], pins: [], own }
}
