import type * as v from 'valibot'
import type { Action, Draft } from '#core/journal/action.ts'
import { batchesOf, type Fact, type Fields, fitsAnEntry } from '#core/journal/entry.ts'
import type { GmView } from '#core/rules/amounts.ts'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH, nameKey, saying, tidyName } from '#core/rules/input.ts'
import { changeNote } from '#core/rules/sealedNotes.ts'
import type { Adventure } from './adventure.ts'
import { allClues, type Clue, clueFact, cluesOf } from './clues.ts'
import { handoutFact, preparedHandouts } from './handouts.ts'
import { mapFact, mapPicture, pinFact, pinsOf, pointOf } from './map.ts'
import { CAMPAIGN, campaignText, orderAfter } from './prep.ts'
import { castOf, preparedScenes, sceneFact } from './scenes.ts'
import { type Subject, subjectWithId } from './subjects.ts'

// Taking a table's prep out as an adventure, and bringing one in.

/** What a game's share of an adventure would add to a table. */
export interface OwnImport {
  subjects: Subject[]
  /** For the ledger. */
  facts: Fact[]
  /** For the open journal. The preview must show their words. */
  open?: Draft[]
  /** Names for the preview, under the ids of the game's messages that title them. */
  added: Record<string, string[]>
  /** The names of what the table already has. */
  kept: string[]
}

/** A part names a subject that neither the adventure nor the table has. */
export interface UnknownName {
  refused: 'unknownName'
  name: string
}

export interface AdventureShare<Own> {
  schema: v.GenericSchema<unknown, Own>
  subjects(gm: GmView): Subject[]
  /** `subjects` have the names to use, no two alike. */
  save(gm: GmView, subjects: Subject[]): Own
  load(gm: GmView, own: Own, newId: () => string): OwnImport | UnknownName
  /** Respells an adventure's names, for a game that knows one thing by several. */
  adapt?(gm: GmView, adventure: Adventure<Own>): Adventure<Own>
  /** How to take back a type of record that must not simply be emptied. */
  removals?: Record<string, Fields>
}

function withDistinctNames<T extends { name: string }>(all: T[], untitled: string): T[] {
  const taken = new Set<string>()
  return all.map((each) => {
    const plain = tidyName(each.name) || untitled
    let name = plain.slice(0, MAX_NAME_LENGTH).trim()
    for (let nth = 2; taken.has(nameKey(name)); nth++)
      name = `${plain.slice(0, MAX_NAME_LENGTH - 8).trim()} (${nth})`
    taken.add(nameKey(name))
    return { ...each, name }
  })
}

/** All the prep, as it was before any of it was played. */
export function adventureOf<Own>(
  gm: GmView,
  share: AdventureShare<Own>,
  { name, untitled }: { name: string; untitled: string },
): Adventure<Own> {
  const { ledger } = gm
  const subjects = withDistinctNames(share.subjects(gm), untitled)
  const [map, places] = [mapPicture(ledger), subjects.filter(({ kind }) => kind === 'place')]
  // A drawn map follows its pins. On a picture, even one that was never moved must stay where the GM saw it.
  const onPicture = map ? pinsOf(gm, places) : []
  const written = (clues: Clue[]): Pick<Clue, 'text' | 'leadsTo'>[] =>
    clues
      .filter(({ text }) => saying(text))
      .map(({ text, leadsTo }) => ({ text, leadsTo: leadsTo || undefined }))
  return {
    name,
    campaign: campaignText(ledger),
    scenes: withDistinctNames(preparedScenes(ledger), untitled).map((scene) => ({
      name: scene.name,
      session: scene.session,
      text: scene.text,
      notes: scene.notes,
      place: subjectWithId(subjects, scene.place)?.name,
      cast: castOf(ledger, scene, subjects).map(({ name, count }) => ({ name, count })),
      clues: written(cluesOf(ledger, scene)),
    })),
    clues: subjects.flatMap((subject) =>
      written(cluesOf(ledger, subject)).map((clue) => ({ of: subject.name, ...clue })),
    ),
    handouts: withDistinctNames(preparedHandouts(ledger), untitled).map(({ name, style, text, picture }) => ({
      name,
      style,
      text,
      picture: picture ?? undefined,
    })),
    map,
    pins: places.flatMap((place) => {
      const point = pointOf(gm, place) ?? onPicture.find(({ id }) => id === place.id)
      return point ? { place: place.name, x: point.x, y: point.y } : []
    }),
    own: share.save(gm, subjects),
  }
}

export interface ImportPlan {
  /** Play them in order. There are none if the table has it all. */
  actions: Action[]
  /** Removes what `actions` put in the ledger. An undo would hide any points that it has gained since. */
  takeBack(gm: GmView): Action[]
  added: { campaign: boolean; map: boolean; scenes: string[]; handouts: string[]; clues: number }
  /** The pictures that `actions` refer to. */
  pictures: string[]
  own: OwnImport
  /** The names of what the table already has, which stays as it is. */
  kept: string[]
}

export type BadImport = UnknownName | { refused: 'campaignFull' | 'partTooLong' }

/** Looks up by name, in a time that does not grow with the list. */
export function byName<T extends { name: string }>(all: T[]): (name: string) => T | undefined {
  const index = new Map(all.toReversed().map((each) => [nameKey(each.name), each]))
  return (name) => index.get(nameKey(name))
}

const namesIn = ({ scenes, clues, pins }: Adventure): string[] => [
  ...scenes.flatMap(({ place, cast }) => [place ?? [], cast.map(({ name }) => name)].flat()),
  ...clues.map(({ of }) => of),
  ...pins.map(({ place }) => place),
]

/** What is new by name is added, so bringing an adventure in twice adds nothing. */
export function planImport<Own>(
  gm: GmView,
  given: Adventure<Own>,
  share: AdventureShare<Own>,
  newId: () => string,
): ImportPlan | BadImport {
  const adventure = share.adapt?.(gm, given) ?? given
  const { ledger } = gm
  const own = share.load(gm, adventure.own, newId)
  if ('refused' in own) return own
  const find = byName([...share.subjects(gm), ...own.subjects])
  const unknown = namesIn(adventure).find((name) => !find(name))
  if (unknown) return { refused: 'unknownName', name: unknown }
  const subject = (name: string): Subject => find(name) as Subject

  const before = campaignText(ledger)
  const addition = adventure.campaign.trim()
  const campaign = before.includes(addition) ? before : [before, addition].filter(Boolean).join('\n\n')
  if (before && campaign !== before && campaign.length > MAX_NOTE_LENGTH) return { refused: 'campaignFull' }

  const [sceneHere, handoutHere] = [byName(preparedScenes(ledger)), byName(preparedHandouts(ledger))]
  let order = orderAfter([...preparedScenes(ledger), ...preparedHandouts(ledger), ...allClues(ledger)])
  const scenes = adventure.scenes
    .filter(({ name }) => !sceneHere(name))
    .map((scene) => ({
      ...scene,
      id: newId(),
      order: order++,
      place: scene.place && subject(scene.place).id,
      cast: scene.cast.map(({ name, count }) => ({ id: subject(name).id, name, count })),
    }))
  const handouts = adventure.handouts.filter(({ name }) => !handoutHere(name))
  const cluesHere = new Set(allClues(ledger).map(({ of, text }) => `${of} ${text.trim()}`))
  const clues = [
    ...adventure.clues.map((clue) => ({ ...clue, of: subject(clue.of).id })),
    ...scenes.flatMap(({ id, clues }) => clues.map((clue) => ({ ...clue, of: id }))),
  ].filter(({ of, text }) => saying(text) && !cluesHere.has(`${of} ${text.trim()}`))
  const map = mapPicture(ledger) ? undefined : adventure.map

  const facts: Fact[] = [
    ...own.facts,
    ...scenes.map(sceneFact),
    ...clues.map((clue) => clueFact({ ...clue, id: newId(), order: order++ })),
    ...handouts.map((handout) => handoutFact({ ...handout, id: newId(), order: order++ })),
    ...adventure.pins
      .filter(({ place }) => !subject(place).known && !pointOf(gm, subject(place)))
      .map((pin) => pinFact(subject(pin.place).id, pin)),
    ...(map ? [mapFact(map)] : []),
  ]
  const withCampaign = [...facts, ...changeNote(ledger, CAMPAIGN, campaign)]
  // Found later, it would leave the entries before it written.
  if (!withCampaign.every(fitsAnEntry)) return { refused: 'partTooLong' }
  const sealed = (all: Fact[], dropped = false): Action[] =>
    batchesOf(all).map((batch) => ({
      sealed: { event: { kind: 'adventure', name: adventure.name, dropped } as Draft['event'], facts: batch },
    }))
  const removal = ([type, id, fields]: Fact): Fact => [
    type,
    id,
    share.removals?.[type] ?? Object.fromEntries(Object.keys(fields).map((field) => [field, null])),
  ]
  return {
    actions: [...(own.open ?? []).map((open) => ({ open })), ...sealed(withCampaign)],
    takeBack: (now) =>
      sealed(
        [
          ...facts.map(removal),
          ...(campaignText(now.ledger) === campaign ? changeNote(now.ledger, CAMPAIGN, before) : []),
        ],
        true,
      ),
    added: {
      campaign: campaign !== before,
      map: map !== undefined,
      scenes: scenes.map(({ name }) => name),
      handouts: handouts.map(({ name }) => name),
      clues: clues.length,
    },
    pictures: [...new Set([...handouts.flatMap(({ picture }) => picture ?? []), ...(map ? [map] : [])])],
    own,
    kept: [
      ...own.kept,
      ...adventure.scenes.flatMap(({ name }) => sceneHere(name)?.name ?? []),
      ...adventure.handouts.flatMap(({ name }) => handoutHere(name)?.name ?? []),
    ],
  }
}
