import { t as town } from '../../messages.ts'
import type { TownAdventure, TownParts } from '../../rules/adventure.ts'
import type { ThingKind } from '../../rules/things.ts'
import { t as gm } from '../gm/messages.ts'
import { t } from './messages.ts'
import {
  DRAFTS,
  HANDOUTS,
  ITEMS,
  LAIRS,
  LEVELS,
  PEOPLE,
  PINS,
  PLACES,
  RITUALS,
  SCENES,
  type ThingKey,
} from './tables.ts'

const rowsOf = <Key extends string, Row>(table: Record<Key, Row>): [Key, Row][] =>
  Object.entries(table) as [Key, Row][]

const nameOf = (thing: ThingKey): string => t(`written-${thing}-name`)

const thingsOf = <Key extends ThingKey>(kind: ThingKind, table: Record<Key, unknown>): TownParts['things'] =>
  rowsOf(table).map(([key]: [ThingKey, unknown]) => ({
    name: nameOf(key),
    kind,
    note: t(`written-${key}-note`),
    alias: t.find(`written-${key}-alias`) ?? '',
    lair: LAIRS.includes(key),
  }))

function scenes(): TownAdventure['scenes'] {
  // The notes quote the buttons' own labels, so that they stay right when one is reworded.
  const buttons = {
    give: town('sheet-giveCreep'),
    ties: town('sheet-ties'),
    goodScene: town('visit-goodScene'),
    interact: town('sheet-interact'),
    investigate: town('visit-asks-investigating'),
    study: town('visit-asks-studying'),
    morning: town('sheet-morning'),
    creep: town('gm-dock-creep'),
    xp: town('gm-dock-xp'),
    session: town('gm-session-button'),
    prep: town('tab-prep'),
    town: town('tab-town'),
    clues: town('storyPages-board'),
    truths: gm('truth-title'),
    later: gm('prepared-later'),
    remains: gm('remains-show'),
  }
  return rowsOf(SCENES).map(([key, { session, place, cast }]) => ({
    name: t(`written-scene-${key}-name`),
    session,
    text: t(`written-scene-${key}-text`),
    notes: t(`written-scene-${key}-notes`, buttons),
    place: nameOf(place),
    cast: cast.map((thing) => ({ name: nameOf(thing), count: 1 })),
    clues: [],
  }))
}

/** For whoever is choosing a town. It gives nothing away. */
export const about = (): string => t('written-about')

/** The town that Play tonight opens, in the current language. */
export const writtenTown = (): TownAdventure => ({
  name: t('written-name'),
  campaign: t('written-campaign'),
  scenes: scenes(),
  clues: rowsOf({ ...PEOPLE, ...PLACES, ...ITEMS }).flatMap(([key, leads]) =>
    t.all(`written-${key}-clue`).map((text, nth) => ({ of: nameOf(key), text, leadsTo: leads[nth] })),
  ),
  handouts: rowsOf(HANDOUTS).map(([key, style]) => ({
    name: t(`written-handout-${key}-name`),
    style,
    text: t(`written-handout-${key}-text`),
  })),
  pins: rowsOf(PINS).map(([place, at]) => ({ place: nameOf(place), ...at })),
  own: {
    things: [...thingsOf('person', PEOPLE), ...thingsOf('place', PLACES), ...thingsOf('item', ITEMS)],
    truths: LEVELS.map((level) => ({ level, text: t(`written-truth-${level}`) })),
    drafts: rowsOf(DRAFTS).map(([key, { of, ...threat }]) => ({
      ...threat,
      of: nameOf(of),
      name: t(`written-draft-${key}-name`),
      text: t(`written-draft-${key}-text`),
      remains: t(`written-draft-${key}-remains`),
      remainsClue: t(`written-draft-${key}-clue`),
    })),
    rituals: RITUALS.map((key) => ({
      name: t(`written-ritual-${key}-name`),
      effect: t(`written-ritual-${key}-effect`),
    })),
  },
})
