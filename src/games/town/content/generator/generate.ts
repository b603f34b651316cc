import { capitalized } from '#i18n/functions.ts'
import type { TownAdventure, TownParts } from '../../rules/adventure.ts'
import { type Deal, diceOf, type Part } from './deal.ts'
import { ITEMS, type Outline, outlineOf, THREADS, wantsOf } from './outline.ts'
import type { Role, Thread } from './parts.ts'
import { pinsFor } from './pins.ts'
import { endingsOf, scenesOf } from './scenes.ts'
import { thingsOf } from './things.ts'

const HANDOUTS = { entity: 'page', past: 'record', stirring: 'paper' }
const RITUALS = [
  ['entity', 'rite'],
  ['past', 'amends'],
] as const

const rolesIn = ({ roles }: Thread): Role[] => Object.keys(roles) as Role[]

function campaignOf(outline: Outline): string {
  const { say, text } = outline
  const sections: Record<string, string[]> = {
    town: [text('setting', 'brief'), say('campaign-howToRun')],
    entity: [text('entity', 'truth'), text('entity', 'manner'), say('campaign-signs')],
    past: [text('past', 'truth'), say('campaign-lingers')],
    silence: [text('past', 'known'), text('past', 'avoided')],
    stirring: [text('stirring', 'truth'), text('stirring', 'shape')],
    people: [
      wantsOf(
        outline,
        THREADS.flatMap((part) => rolesIn(outline[part])),
      ),
    ],
    veils: [say('campaign-ask'), THREADS.map((part) => `- ${text(part, 'veils')}`).join('\n')],
    endings: [endingsOf(outline)],
  }
  return Object.entries(sections)
    .flatMap(([section, paragraphs]) => [`## ${say(`heading-${section}`)}`, ...paragraphs])
    .join('\n\n')
}

/** Each thread writes the clues to its own truth, and the setting adds a local one to each. */
function cluesOf(outline: Outline): TownAdventure['clues'] {
  const { text, nameOf, setting } = outline
  const ofThreads = THREADS.flatMap((part, index) => {
    return [
      ...rolesIn(outline[part]).map((role) => ({
        of: nameOf(role),
        text: text(part, `${role}-clue`),
      })),
      { of: nameOf(ITEMS[part]), text: text(part, 'item-clue') },
      { of: nameOf(outline[part].site), text: text(part, 'site-clue') },
    ].map((clue) => ({ ...clue, leadsTo: index + 1 }))
  })
  const local = setting.clues.map((place, index) => ({
    of: nameOf(place),
    text: text('setting', `clue${index + 1}`),
    leadsTo: index + 1,
  }))
  return [...ofThreads, ...local, { of: nameOf('lair'), text: text('past', 'trace'), leadsTo: 3 }].sort(
    (a, b) => a.leadsTo - b.leadsTo,
  )
}

const draftsOf = ({ text, nameOf, ...outline }: Outline): TownParts['drafts'] =>
  THREADS.flatMap((part) =>
    outline[part].threats.map(([kind, dice, harms, of], index) => {
      const threat = `threat${index + 1}`
      return {
        kind,
        dice,
        harms,
        of: nameOf(of),
        name: text(part, threat),
        text: text(part, `${threat}-text`),
        remains: text(part, `${threat}-remains`),
        remainsClue: text(part, `${threat}-clue`),
      }
    }),
  )

/** The town that a deal makes, in the current language. */
export function generateTown(deal: Deal): TownAdventure {
  const outline = outlineOf(deal)
  const { text, nameOf } = outline
  return {
    name: outline.town,
    campaign: campaignOf(outline),
    scenes: scenesOf(outline),
    clues: cluesOf(outline),
    handouts: THREADS.map((part) => ({
      name: capitalized(text(part, HANDOUTS[part])),
      style: outline[part].handout,
      text: text(part, 'handout'),
    })),
    pins: pinsFor(diceOf(deal, 'setting')).map((pin) => ({ ...pin, place: nameOf(pin.place) })),
    own: {
      things: thingsOf(outline),
      truths: THREADS.map((part, index) => ({ level: index + 1, text: text(part, 'truth') })),
      drafts: draftsOf(outline),
      rituals: RITUALS.map(([part, field]) => ({
        name: capitalized(text(part, field)),
        effect: text(part, 'ritual'),
      })),
    },
  }
}

/** Each part in a line or two. None mentions another, so a reroll changes only its own. */
export function summaryOf(deal: Deal): Record<Part, { title: string; text: string }> {
  const { town, people, say, text } = outlineOf(deal)
  return {
    setting: { title: town, text: text('setting', 'brief') },
    entity: { title: capitalized(text('entity', 'entity')), text: text('entity', 'brief') },
    past: { title: capitalized(text('past', 'deed')), text: text('past', 'brief') },
    stirring: { title: text('stirring', 'title'), text: text('stirring', 'brief') },
    people: { title: say('deal-twelve'), text: people.map(({ name }) => name).join(', ') },
  }
}
