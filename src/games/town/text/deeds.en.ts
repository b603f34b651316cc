import { sum } from '../../../journal/dice.ts'
import { count, list, sentence } from '../../../screens/text/grammar.en.ts'
import { en as common, type Sentences } from '../../../screens/text/play.en.ts'
import type { TownDeed, XpReason } from '../rules/deeds.ts'
import type { HouseRule } from '../rules/houseRules.ts'
import { type Names, en as sheet } from './en.ts'
import { rolled } from './wording.ts'

const { track } = sheet
const harm = { hp: 'damage', sp: 'shock' }
export const ties = (n: number): string => count(n, 'tie', 'ties')

const reasons: Record<XpReason, (subject: string) => string> = {
  sighting: (subject) => ` for sighting ${subject}`,
  investigating: (subject) => ` for investigating ${subject}`,
  studying: (subject) => ` for studying ${subject}`,
  ritual: (subject) => ` for a ritual learned from ${subject}`,
  surviving: () => ' for surviving',
  other: () => '',
}

export const houseRules: Record<HouseRule, string> = {
  sturdyStart: 'New characters start with at least 3 HP and 3 SP',
  penaltyByMaximum: 'Penalties compare creep with maximum HP and SP',
  handOffWhenPenalised: 'Only a penalised character can hand off creep',
  xpForPointsRolled: 'Surviving pays for all harm rolled, even past 0',
  saveHalves: 'A successful save halves the harm, rounded down',
  afflictionWhenCrossing: 'Only the corruption that crosses a maximum mutates or deludes',
  poolCarriesOver: 'The GM’s unused pool carries into the next session',
}

export const marks = { creepier: 'Creepier', inDanger: 'In danger', neither: 'Neither' }

export const asks = { investigating: 'investigate', studying: 'study', ritual: 'learn a ritual from' }

const causes = { hp: ' at 0 HP', sp: ' at 0 SP', ritual: ' from a ritual' }
const earning = (xp: number | undefined): string => (xp ? ` The group earned ${xp} XP.` : '')

export const deeds: Sentences<TownDeed, Names> = {
  ...common.deeds,
  character: (d, n) => `${n.character(d.who)} came to town with ${d.hp} HP, ${d.sp} SP and ${d.creep} creep.`,
  thing: (d, n) => `${n.thing(d.thing)} entered the story.`,
  editThing: (d, n) => `${n.thing(d.thing)} was edited.`,
  removeThing: (d, n) => `${n.thing(d.thing)} was struck from the town.`,
  scene: (d, n) => `${n.thing(d.thing)} ${d.inScene ? 'came into' : 'left'} the scene.`,
  clearScene: () => 'The scene changed.',
  give: (d, n) => `${n.character(d.who)} gave a creep to ${n.thing(d.thing)}.`,
  confide: (d, n) =>
    `${n.character(d.who)} confided in ${n.thing(d.thing)}, and gave them ${d.points} creep.`,
  handOff: (d, n) => `${n.character(d.who)} handed a creep to ${n.character(d.to)}.`,
  handBack: (d, n) => `${n.character(d.who)} handed a creep back to ${n.character(d.to)}.`,
  unsettle: (d, n) => `The GM gave ${d.points} creep to ${list(d.to.map(n.character))}.`,
  harm: (d, n) => `${n.character(d.who)} took ${d.points} ${harm[d.track]}.`,
  goodScene: (d, n) =>
    `${n.character(d.who)} had a good scene with ${n.thing(d.thing)}: ${ties(d.dice[0] ?? 0)}.`,
  heal: (d, n) =>
    `${n.character(d.who)} visited ${n.thing(d.thing)} and healed ${d.points} ${track[d.track]}.`,
  morning: (d) => `Morning of day ${d.day}: +1 HP and SP, up to the maximum.`,
  session: (d) => `Session ${d.session}. The GM has ${d.pool} new creep to place.`,
  grantXp: (d, n) => `The group earned ${d.xp} XP${reasons[d.reason](n.thing(d.subject))}.`,
  releaseXp: (d) => `The group earned ${d.xp} XP.`,
  levelUp: (d, n) =>
    `${n.character(d.who)} reached level ${d.level}: +${d.hp} HP, +${d.sp} SP, +${d.creep} creep.`,
  practice: () => 'Your practice starts here.',
  target: (d) => `House rule: tests and saves need ${d.target} or more.`,
  test: (d, n) =>
    `${n.character(d.who)} ${d.passed ? 'passed' : 'failed'} a ${d.track === 'hp' ? 'physical' : 'mental or social'} test with ${rolled(d)}.`,
  save: (d, n) =>
    `${n.character(d.who)} ${d.passed ? 'saved' : 'failed to save'} with ${rolled(d)}${d.points ? `, and took ${d.points} ${harm[d.track]}` : ''}.`,
  interact: (d, n) => `${n.character(d.who)} interacted with ${n.thing(d.thing)}.`,
  event: (d) => `Something happened: save, or take ${d.points} ${harm[d.track]}.`,
  creature: (d, n) => `${n.creature(d.creature)} appeared${d.standing > 1 ? `, ${d.standing} of them` : ''}.`,
  attack: (d, n) =>
    `${n.character(d.who)} ${d.passed ? 'hit' : 'missed'} ${n.creature(d.creature)} with ${rolled(d)}${d.passed ? `, for ${d.points}` : ''}.`,
  struck: (d, n) =>
    `${n.creature(d.creature)} ${d.points ? 'hit' : 'missed'} ${n.character(d.who)}${d.points ? ` for ${d.points} ${harm[d.track]}` : ''}.`,
  fall: (d, n) =>
    d.standing
      ? `${n.creature(d.creature)}: ${d.standing} still standing.`
      : `${n.creature(d.creature)} is gone.`,
  round: () => 'A new round began.',
  corrupt: (d, n) => `${n.character(d.who)} gained a point of corruption${d.cause ? causes[d.cause] : ''}.`,
  afflict: (d, n) => `${n.character(d.who)} has a new ${d.affliction}.`,
  sacrifice: (d, n) =>
    `${n.character(d.who)} left the story to heal ${n.character(d.heir)} by ${d.points} ${track[d.track]}.`,
  quarrel: (d, n) =>
    `${n.character(d.who)} had a fight with ${n.thing(d.thing)}, who lost ${ties(d.points)}.`,
  lose: (d, n) =>
    `${n.thing(d.thing)} ${d.fate === 'dead' ? 'died' : 'went mad'}${d.points ? `, leaving ${d.points} shock to share` : ''}.`,
  grieve: (d, n) => `${n.character(d.who)} took ${d.points} shock for ${n.thing(d.thing)}.`,
  refund: (d, n) =>
    `${d.points} of the shock for ${n.thing(d.thing)} was refunded: those ties were already spent.`,
  ask: (d, n) => `${n.character(d.who)} asked to ${asks[d.asks]} ${n.thing(d.thing)}.`,
  answer: (d, n) => `The GM answered ${n.character(d.who)} about ${n.thing(d.thing)}.${earning(d.xp)}`,
  teach: (d, n) =>
    `${n.character(d.who)} learned ${n.ritual(d.ritual)} from ${n.thing(d.thing)}.${earning(d.xp)}`,
  cast: (d, n) =>
    `${n.character(d.who)} began ${n.ritual(d.ritual)}. It takes ${count(d.dice[0] ?? 0, 'round', 'rounds')}.`,
  pledge: (d, n) =>
    `${n.character(d.who)} joined ${n.ritual(d.ritual)}${d.points ? `, and will spend ${d.points} SP` : ''}.`,
  castEnds: (d, n) =>
    sentence(
      `${n.ritual(d.ritual)} is complete: ${d.points} shock${d.onCasters ? ' for its casters to share' : ''}.`,
    ),
  castBreaks: (d, n) => sentence(`${n.ritual(d.ritual)} broke: every caster was at 0.`),
  toll: (d, n) =>
    `The shock of ${n.ritual(d.ritual)} fell on ${list(d.casters.map((who, nth) => `${n.character(who)} (${d.shares[nth]})`))}.`,
  merge: (d, n) => `${n.thing(d.thing)} and ${n.thing(d.into)} were merged into one.`,
  unseal: () => 'The GM unsealed the ledger.',
  stir: (d, n) =>
    d.points
      ? `${n.thing(d.thing)} stirred and gained a creep. You must spend from it.`
      : `A 1 was rolled on ${n.thing(d.thing)}, which holds no creep.`,
  spawn: (d, n) =>
    `Spent ${d.points} creep from ${n.thing(d.thing)} on ${n.creature(d.creature)}, with ${sum(d.dice)} health.`,
  swing: (d, n) =>
    `${n.creature(d.creature)} rolled ${d.dice[0]} + ${d.bonus} against ${n.character(d.who)}.`,
  wound: (d, n) =>
    `${d.who ? `${n.character(d.who)}’s blow` : 'The ritual'} ${d.immune ? `did nothing to ${n.creature(d.creature)}, which is immune` : `took ${d.points} health from ${n.creature(d.creature)}`}.`,
  writeRitual: (d) => `Wrote the ritual ${d.name}.`,
  stock: () => 'Confirmed what each thing holds.',
  list: (d) =>
    d.things
      ? `A list of ${count(d.things, 'name', 'names')} was ${d.dropped ? 'taken out' : 'brought in'}.`
      : 'Brought in the notes on a list.',
  waveOff: () => 'Left as it is.',
  holdXp: (d, n) => `Held ${d.xp} XP${reasons[d.reason](n.thing(d.subject))}.`,
  waiveXp: (d, n) => `Gave no XP${reasons[d.reason](n.thing(d.subject))}.`,
  prepare: (d, n) => `Prepared ${n.thing(d.thing)}, out of the players’ sight.`,
  discard: (d, n) => `Discarded ${n.thing(d.thing)}.`,
  note: (d, n) => `Wrote a note on ${n.thing(d.thing)}.`,
  mark: (d, n) => `Marked ${n.thing(d.thing)}: ${marks[d.mark].toLowerCase()}.`,
  place: (d, n) => `Placed a creep from the pool on ${n.thing(d.thing)}.`,
  spend: (d, n) => `Spent ${d.points} creep from ${n.thing(d.thing)}.`,
}
