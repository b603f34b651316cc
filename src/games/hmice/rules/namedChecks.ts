import { isAmount, searchKey } from '#sdk/rules.ts'
import { type Call, HARDEST } from './checks.ts'
import type { Spellings } from './names.ts'
import { USUAL_DIFFICULTY } from './rolls.ts'
import { type Ability, STARTER_SKILLS, type StarterSkill, type Stat } from './traits.ts'

// Finds the checks that a GM's notes name, such as "Hauling or Tinkering against 11". Notes may be in another
// language than the phone, which has only its own messages, so the words are listed here.

export const ABILITY_NAMES: Record<Stat | StarterSkill, Spellings> = {
  agility: ['Agility', 'Agilité', 'Agilidad'],
  brawn: ['Brawn', 'Force', 'Fuerza'],
  cleverness: ['Cleverness', 'Astuce', 'Astucia'],
  perception: ['Perception', 'Perception', 'Percepción'],
  magic: ['Magic', 'Magie', 'Magia'],
  acrobatics: ['Acrobatics', 'Acrobatie', 'Acrobacias'],
  stealth: ['Stealth', 'Discrétion', 'Sigilo'],
  tinkering: ['Tinkering', 'Bricolage', 'Maña'],
  climbing: ['Climbing', 'Escalade', 'Escalada'],
  hauling: ['Hauling', 'Portage', 'Acarreo'],
  swimming: ['Swimming', 'Nage', 'Natación'],
  healing: ['Healing', 'Soins', 'Curación'],
  learning: ['Learning', 'Érudition', 'Erudición'],
  persuasion: ['Persuasion', 'Persuasion', 'Persuasión'],
  foraging: ['Foraging', 'Cueillette', 'Recolección'],
  lookout: ['Lookout', 'Guet', 'Vigilancia'],
  tracking: ['Tracking', 'Pistage', 'Rastreo'],
}

const OR = ['or', 'ou', 'o', 'u']
const AND = ['and', 'et', 'y', 'e', '+']
const OF = ['de', 'd', 'en']
const AGAINST = ['against', 'vs', 'contre', 'contra']

/** Words, and the marks that end a phrase. */
const tokensOf = (text: string): string[] =>
  text.replace(/\bvs\./gi, 'vs').match(/[\p{L}\p{M}\p{N}]+|[+.,;:!?\n]/gu) ?? []

type Vocabulary = [words: string[], ability: Ability][]

/** The longest names come first, so that "Wall climbing" is not read as Climbing. */
const vocabularyOf = (ownSkills: { name: string; stat: Stat }[]): Vocabulary =>
  [
    ...Object.entries(ABILITY_NAMES).flatMap(([id, names]) => {
      const stat = STARTER_SKILLS[id as StarterSkill]
      return names.map((name): [string, Ability] => [name, stat ? { stat, skill: id } : { stat: id as Stat }])
    }),
    ...ownSkills.map(({ name, stat }): [string, Ability] => [name, { stat, skill: name }]),
  ]
    .map(([name, ability]): Vocabulary[number] => [tokensOf(name).map(searchKey), ability])
    .filter(([words]) => words.length > 0)
    .sort(([a], [b]) => b.length - a.length)

/**
 * Each once, in the order of the text. A name with no difficulty is a check against 9 if it has a capital, and
 * otherwise an ordinary word.
 */
export function namedChecks(text: string, ownSkills: { name: string; stat: Stat }[] = []): Call[] {
  const tokens = tokensOf(text)
  const [keys, vocabulary] = [tokens.map(searchKey), vocabularyOf(ownSkills)]
  let at = 0

  /** Runs a step of the reading, and goes back if it finds nothing. */
  function attempt<Found>(step: () => Found | false | undefined): Found | undefined {
    const from = at
    const found = step() || undefined
    if (!found) at = from
    return found
  }
  const word = (among: string[]): boolean => Boolean(attempt(() => among.includes(keys[at++] ?? '')))
  function name(): Ability | undefined {
    const [words, found] =
      vocabulary.find(([words]) => words.every((each, nth) => each === keys[at + nth])) ?? []
    at += words?.length ?? 0
    return found
  }
  /** "Cleverness and Healing" is one ability. */
  function ability(): Ability | undefined {
    const first = name()
    const skill = first && !first.skill ? attempt(() => word(AND) && name()?.skill) : undefined
    return first && skill ? { ...first, skill } : first
  }
  function alternative(): Ability | false | undefined {
    if (!word(OR)) return false
    word(OF)
    return ability()
  }

  const calls = new Map<string, Call>()
  while (at < keys.length) {
    const isCapital = /^\p{Lu}/u.test(tokens[at] ?? '')
    const first = ability()
    if (!first) {
      at++
      continue
    }
    const or = attempt(alternative)
    const against = attempt(() => word(AGAINST) && Number(keys[at++]))
    const call = { ...first, ...(or && { or }), against: against ?? USUAL_DIFFICULTY }
    if ((against || isCapital) && isAmount(call.against, HARDEST)) calls.set(JSON.stringify(call), call)
  }
  return [...calls.values()]
}
