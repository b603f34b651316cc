import type { TownAdventure } from '../../rules/adventure.ts'
import { nth } from './deal.ts'
import type { Outline, WrittenPart } from './outline.ts'
import type { Beat, Bystander, Place, Staging } from './parts.ts'

/** What is read aloud stays under this many characters. */
const BREATH = 400

const LAST_SESSION: Beat[] = ['stirring-3', 'stirring-4', 'stirring-5']

/** The setting's two scenes bring on everyone who has no role in the plot. */
const BYSTANDERS: Bystander[][] = [
  ['friend', 'neighbour', 'extra1'],
  ['elder', 'extra2', 'extra3'],
]

export function scenesOf(outline: Outline): TownAdventure['scenes'] {
  const { say, text, nameOf } = outline
  const seen = new Set<Place>()

  function wantOf(slot: Bystander): string {
    const { name, age, aside } = outline.cast[slot]
    return say('scene-bystander', { name, want: say(`aside-${age}-${aside}-want`) })
  }

  function sceneFor(beat: Beat, session: number): TownAdventure['scenes'][number] {
    const [part, number] = beat.split('-') as [WrittenPart, string]
    const index = Number(number) - 1
    const bystanders = part === 'setting' ? nth(BYSTANDERS, index) : []
    const [place, ...cast]: Staging =
      part === 'setting'
        ? [nth(outline.setting.scenes, index), ...bystanders]
        : nth(outline[part].scenes, index)
    const action = text(part, `scene${number}-text`)
    // A place is described when the group first comes to it.
    const described = `${text('setting', `${place}-look`)} ${action}`
    const describes = !seen.has(place) && described.length < BREATH
    if (describes) seen.add(place)
    return {
      name: text(part, `scene${number}`),
      session,
      text: describes ? described : action,
      notes: [text(part, `scene${number}-notes`), bystanders.map(wantOf).join('\n')].join('\n\n').trim(),
      place: nameOf(place),
      cast: cast.map((slot) => ({ name: nameOf(slot), count: 1 })),
      clues: [],
    }
  }

  return [...outline.stirring.sessions, LAST_SESSION].flatMap((beats, index) =>
    beats.map((beat) => sceneFor(beat, index + 1)),
  )
}
