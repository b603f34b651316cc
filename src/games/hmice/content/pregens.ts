import { t } from '../messages.ts'
import { BLANK, type Build } from '../rules/mouse.ts'
import { PREGEN_THINGS } from '../rules/names.ts'
import { isArt, STARTER_SKILLS, STATS, type StarterSkill, type Stats, type Style } from '../rules/traits.ts'

/** In the order of the sheet: Agility, Brawn, Cleverness, Perception, Magic. */
export const statsOf = (...ratings: number[]): Stats =>
  Object.fromEntries(STATS.map((stat, nth) => [stat, ratings[nth]])) as Stats

type Ranks<Name extends string> = Partial<Record<Name, number>>
type Known = keyof typeof PREGEN_THINGS

interface Outline extends Partial<Pick<Build, 'arts' | 'armour' | 'priesthood'>> {
  stats: Stats
  skills: Ranks<StarterSkill | Build['arts'][number]>
  regions: Ranks<Known>
  creatures?: Ranks<Known>
  /** Each with the mouse's familiarity with it. */
  weapons: [Known, Style, number][]
  gifts?: string[]
}

type PregenId = 'bramble' | 'wren' | 'sorrel' | 'cinder' | 'quill' | 'tuck'

const OUTLINES: Record<PregenId, Outline> = {
  bramble: {
    stats: statsOf(2, 3, 1, 2, -1),
    skills: { hauling: 2, climbing: 1 },
    regions: { oakendale: 2, hedgerows: 2 },
    creatures: { shrew: 1 },
    weapons: [['needle', 'melee', 2]],
    gifts: ['unstoppable', 'bowlOver'],
    armour: 2,
  },
  wren: {
    stats: statsOf(3, 0, 1, 3, 0),
    skills: { stealth: 2, tracking: 1, lookout: 1 },
    regions: { meadow: 3, oakendale: 1 },
    weapons: [['bow', 'missile', 2]],
    gifts: ['keenWhiskers', 'findTheGap'],
  },
  sorrel: {
    stats: statsOf(1, 0, 2, 1, 3),
    skills: { healing: 3, reshape: 3 },
    regions: { oakendale: 3, brook: 1 },
    weapons: [['staff', 'melee', 0]],
    arts: ['reshape'],
    gifts: ['revival'],
  },
  cinder: {
    stats: statsOf(1, 0, 1, 1, 4),
    skills: { spark: 3, acrobatics: 2, learning: 1 },
    regions: { oakendale: 4 },
    weapons: [['pin', 'melee', 0]],
    arts: ['spark'],
    gifts: ['lightning'],
  },
  quill: {
    stats: statsOf(1, 1, 3, 0, 2),
    skills: { learning: 2, persuasion: 1, whisper: 2, scry: 1 },
    regions: { oakendale: 1, hedgerows: 1, meadow: 1, brook: 1 },
    weapons: [['staff', 'melee', 0]],
    arts: ['whisper', 'scry'],
    priesthood: 'magellian',
  },
  tuck: {
    stats: statsOf(1, 3, 1, 3, -1),
    skills: { tinkering: 2, foraging: 1 },
    regions: { brook: 2, oakendale: 2 },
    creatures: { scorpion: 1 },
    weapons: [
      ['sling', 'thrown', 2],
      ['mallet', 'melee', 0],
    ],
    gifts: ['deepPockets', 'mightyHeave'],
    armour: 1,
  },
}

type Familiarity = Build['familiarities'][number]

/** Sheets store these names in English. */
const nameOf = (id: string): string => PREGEN_THINGS[id as Known][0]

const familiar = (kind: Familiarity['kind'], ranks: Ranks<string> = {}): Familiarity[] =>
  Object.entries(ranks).flatMap(([id, rank]) => (rank ? [{ kind, name: nameOf(id), rank }] : []))

function buildFrom({ skills, regions, creatures, weapons, gifts = [], ...rest }: Outline): Build {
  return {
    ...BLANK,
    ...rest,
    skills: Object.entries(skills).map(([name, rank]) => ({
      name,
      rank,
      stat: isArt(name) ? 'magic' : STARTER_SKILLS[name as StarterSkill],
    })),
    familiarities: [
      ...familiar('region', regions),
      ...familiar('weapon', Object.fromEntries(weapons.map(([id, , rank]) => [id, rank]))),
      ...familiar('creature', creatures),
    ],
    weapons: weapons.map(([id, style]) => ({ name: nameOf(id), style })),
    gifts: gifts.map((id) => ({ id, price: 1 })),
  }
}

export interface Pregen {
  id: string
  name: string
  role: string
  about: string
  build: Build
}

/** Role and description follow the phone's language. A name is its id, capitalised. */
export const PREGENS: Pregen[] = Object.entries(OUTLINES).map(([id, outline]) => ({
  id,
  name: id.replace(/./, (first) => first.toUpperCase()),
  get role() {
    return t(`pregen-${id as PregenId}-role`)
  },
  get about() {
    return t(`pregen-${id as PregenId}-about`)
  },
  build: buildFrom(outline),
}))
