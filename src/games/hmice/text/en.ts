import { signed } from '../../../screens/text/grammar.en.ts'
import type { Tongue } from '../rules/loreNames.ts'
import type { StarterSkill } from '../rules/skills.ts'
import type { Art, Stat } from '../rules/traits.ts'

const stats: Record<Stat, string> = {
  agility: 'Agility',
  brawn: 'Brawn',
  cleverness: 'Cleverness',
  perception: 'Perception',
  magic: 'Magic',
}

const skills: Record<StarterSkill | Art, string> = {
  acrobatics: 'Acrobatics',
  stealth: 'Stealth',
  tinkering: 'Tinkering',
  climbing: 'Climbing',
  hauling: 'Hauling',
  swimming: 'Swimming',
  healing: 'Healing',
  learning: 'Learning',
  persuasion: 'Persuasion',
  foraging: 'Foraging',
  lookout: 'Lookout',
  tracking: 'Tracking',
  compel: 'Compel',
  reshape: 'Reshape',
  tug: 'Tug',
  spark: 'Spark',
  scry: 'Scry',
  whisper: 'Whisper',
  disguise: 'Disguise',
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`

/** The words on the sheet. The rest load with the screens that use them. */
export const en = {
  tongue: 'en' as Tongue,
  stats,
  skills,
  signed,
  percent,
  tabs: { tale: 'Tale', lore: 'Lore', ledger: 'Ledger' },
  calendar: (day: number, session: number) => `Day ${day} · Session ${session}`,
  numbers: { hp: 'HP', fatigue: 'Fatigue', focus: 'Focus', hero: 'Hero' },
  sheet: {
    fatigueLeft: (points: number) => `${points} left`,
    owes: (points: number) => `owes ${points}`,
    armour: (level: number) => (level ? `Armour ${level}` : 'No armour'),
    roll: (what: string, bonus: number, chance: number) =>
      `Roll ${what}, ${signed(bonus)}, ${percent(chance)}`,
    treat: (name: string) => `Treat ${name}’s venom`,
    unspent: (points: number) => `Points to spend: ${points}`,
    bring: 'Add to the next roll',
    useFocus: 'Focus +1',
    against: (difficulty: number, bonus: number) => `vs ${difficulty}${bonus ? `, ${signed(bonus)}` : ''}`,
    checks: 'Checks',
    scene: 'In the scene',
    emptyScene: 'When the GM asks what you do, tap a stat or a skill to roll it.',
    turn: {
      mice: (round: number) => `Round ${round}: the mice act`,
      foes: (round: number) => `Round ${round}: the foes act`,
    },
    acted: 'You have acted',
    endTurn: 'End my turn',
    waiting: 'Waiting for the GM’s phone to roll.',
    many: (standing: number) => `${standing} standing`,
    sides: { foe: 'Foe', friend: 'Friend', cover: 'Cover' },
    harm: 'Harm',
    focus: 'Focus',
    other: 'Other roll',
    cast: 'Cast',
    powers: 'Powers',
    attack: 'Attack',
  },
}
