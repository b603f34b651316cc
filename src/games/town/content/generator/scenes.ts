import type { TownAdventure } from '../../rules/adventure.ts'
import { nth } from './deal.ts'
import { type Outline, THREADS, type WrittenPart, wantsOf } from './outline.ts'
import type { Beat, Bystander, Place, Staging } from './parts.ts'

/** What is read aloud stays under this many characters. */
const BREATH = 400

const LAST_SESSION: Beat[] = ['stirring-3', 'stirring-4', 'stirring-5']

/** The setting's two scenes bring on everyone who has no role in the plot. */
const BYSTANDERS: Bystander[][] = [
  ['friend', 'neighbour', 'extra1'],
  ['elder', 'extra2', 'extra3'],
]

/** A Markdown list: one way for each thread to end well, and what happens if the group fails. */
export const endingsOf = ({ text }: Outline): string =>
  [...THREADS.map((part) => text(part, 'ending')), text('stirring', 'failure')]
    .map((ending) => `- ${ending}`)
    .join('\n')

export function scenesOf(outline: Outline): TownAdventure['scenes'] {
  const { text, nameOf } = outline
  const seen = new Set<Place>()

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
    const described = `${text('setting', `${place}-look`)}\n\n${action}`
    const describes = !seen.has(place) && described.length < BREATH
    if (describes) seen.add(place)
    const notes = [text(part, `scene${number}-notes`), wantsOf(outline, bystanders)]
    if (beat === LAST_SESSION.at(-1)) notes.push(text('entity', 'manner'), endingsOf(outline))
    return {
      name: text(part, `scene${number}`),
      session,
      text: describes ? described : action,
      notes: notes.filter(Boolean).join('\n\n'),
      place: nameOf(place),
      cast: cast.map((slot) => ({ name: nameOf(slot), count: 1 })),
      clues: [],
    }
  }

  return [...outline.stirring.sessions, LAST_SESSION].flatMap((beats, index) =>
    beats.map((beat) => sceneFor(beat, index + 1)),
  )
}
