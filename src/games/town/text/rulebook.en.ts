import type { WrittenRule } from '../../../screens/game.ts'

export const en = {
  characters: {
    title: 'A new character',
    rule: 'You are young, in a town that something touched two generations ago. Roll 1d6 each for health (HP), stability (SP) and creep. Your armour class is 9, your movement is 12, and you carry no weapon.',
    ruling:
      'The HP and SP that you roll are also your maximums. A house rule raises either to 3. Movement only settles chases.',
  },
  tests: {
    title: 'Tests and penalties',
    rule: 'While your creep is greater than your HP, physical tests are at −4. While it is greater than your SP, so are mental and social ones.',
    ruling:
      'A test is a d20 that needs 11. Creep is compared with your current HP and SP, and equal is safe. House rules change the target, or compare with the maximum. A roll stands even if creep arrives late from another phone.',
  },
  giving: {
    title: 'Giving creep',
    rule: 'When the GM describes a person, place or item that unsettles you, give it creep. That tells the GM what you want more of, and it is what the group earns XP from. If something creepy goes unrewarded, or the group runs out, the GM hands out 1 to 3.',
    ruling:
      'Each gift is one point of your own. If two phones give your last point, both gifts stand, and you repay it from the next creep that you gain.',
  },
  handOff: {
    title: 'Handing creep to a friend',
    rule: 'When you carry too much, tell another character what you saw, and one of your creep becomes theirs.',
    ruling:
      'You decide what is too much. The point moves at once, even to a sleeping phone, and they may hand it back. A house rule allows it only while you are penalised.',
  },
  confiding: {
    title: 'Confiding',
    rule: 'You can unburden yourself to someone in town and leave creep with them. It may make them stranger, or put them in harm’s way.',
    ruling: 'Give any amount that you hold. The GM decides in private which it was.',
  },
  interacting: {
    title: 'Interacting',
    rule: 'Whenever you deal with something that holds creep, roll a d6. On a 1 it gains another, and the GM has to spend at least one on an event or a creature.',
    ruling:
      'You roll for anything at all, so the roll tells you nothing. The duty stays on the GM’s screen until it is met.',
  },
  events: {
    title: 'Events and saves',
    rule: 'The GM may spend creep at any time. One point buys an event with a die of damage or shock. It strikes the whole group, once, and allows a save.',
    ruling:
      'The thing that holds the creep pays, and each further point adds a die. One roll serves everyone present. Damage calls for a physical test and shock for a mental one; success avoids it all, or by house rule half, and you take the smaller half.',
  },
  creatures: {
    title: 'Creatures',
    rule: 'Two creep buy each Hit Die or Shock Die of a creature, which stays in the story. It must hit to deal its 1d6 to HP or SP, and has an extra attack for every two dice.',
    ruling:
      'It has a d6 of health for each die. It hits when d20, plus its dice, less 1, reaches 19 less your armour class. Hit Dice harm HP and Shock Dice harm SP, unless the GM says otherwise.',
  },
  fighting: {
    title: 'Fighting back',
    rule: 'Only physical damage hurts a creature of Hit Dice. Only rituals hurt a creature of Shock Dice.',
    ruling:
      'An attack is a physical test, for d4, or d6 with a weapon. Your phone never says which kind you face. A blow falls on one member of a horde, and what is left over is lost.',
  },
  hordes: {
    title: 'Hordes',
    rule: 'Near a lair, a site of the mythos or a divined time, each extra creature costs just one creep.',
    ruling:
      'The extras are copies of the first, health included: three creatures of two dice cost 4 + 1 + 1.',
  },
  xp: {
    title: 'Experience',
    rule: 'XP belongs to the group. Sighting an event or creature earns 100 a die. Investigating earns 50 for each creep there. Studying what one left behind earns 100. Surviving earns 100 for each point of damage or shock taken. Learning a ritual earns 100 for each creep in its source.',
    ruling:
      'Sighting and study pay once for each subject, and every die in a horde counts. Investigating again pays only for creep added since. Surviving counts points really lost, or by house rule all that were rolled, but not grief or rituals. The GM may hold awards and release them as one sum.',
  },
  levels: {
    title: 'Levels',
    rule: 'Every 2000 XP takes the group one level deeper. Each character shares 1d6 between HP and SP, and gains 1d6 creep.',
    ruling:
      'You start at level 1, and spare XP carries. The share raises both current and maximum. Levels wait for anyone who is absent, and a new character gets them all.',
  },
  pool: {
    title: 'The GM’s pool',
    rule: 'Each session the GM has as much creep as the group’s level, to put on any person, item or place.',
    ruling:
      'It is placed in secret. What is left expires with the session, unless a house rule carries it over.',
  },
  corruption: {
    title: 'Corruption',
    rule: 'Falling to 0 HP or 0 SP does not take you out of the game. It costs one corruption.',
    ruling: 'A track stops at 0, and costs nothing more until it has risen and fallen again.',
  },
  afflictions: {
    title: 'Mutations and delusions',
    rule: 'Corruption above your maximum HP brings a mutation. Above your maximum SP, it brings a delusion.',
    ruling:
      'Every point that ends above a maximum counts, and one point can bring both. A house rule counts only the point that crosses it. Write your own, or take one of our prompts.',
  },
  sacrifice: {
    title: 'The sacrifice',
    rule: 'Rather than take a corruption, you may give up your character to restore another’s HP or SP by the group’s level.',
    ruling: 'It is offered at every corruption. Your character goes to the memorial, and you roll a new one.',
  },
  mornings: {
    title: 'Mornings',
    rule: 'Each morning, every character regains 1 HP and 1 SP.',
    ruling:
      'Never past the maximum, and absent characters too. If two phones start the same day, it happens once.',
  },
  ties: {
    title: 'Emotional ties',
    rule: 'Play or narrate a good scene with someone, and they gain 1d3 ties. Any character can visit them later and spend ties on HP or SP. A fight with them removes as many ties as the group’s level.',
    ruling:
      'Ties are public. One heals one point, up to the maximum, and a fight stops at 0. If two phones spend the last tie, both heal and the person is strained until new ties repay it.',
  },
  grief: {
    title: 'Grief',
    rule: 'When someone with ties dies or goes mad, the group takes those ties as shock. Go round the table, each taking at least 1, until none is left.',
    ruling:
      'Turns go in seat order from the GM’s left, among those present. While anyone has SP, nobody takes more than they have, and a character at 0 is passed over. The GM can answer for anyone.',
  },
  learning: {
    title: 'Learning a ritual',
    rule: 'A ritual is learned from someone or something that holds creep, at the price of one corruption. It works on one particular creature.',
    ruling:
      'You can always ask, and the GM answers. The source keeps its creep. Once learned, anyone in the group can cast it. A horde counts as one creature, so the damage runs through it.',
  },
  casting: {
    title: 'Casting',
    rule: 'A ritual takes d6 rounds and deals 1d6 shock. Everyone taking part can spend SP to add to that, point for point.',
    ruling:
      'All phones share one countdown. SP is paid at the end, and can bring you to 0. The ritual breaks if every caster is at 0 HP or 0 SP.',
  },
  written: {
    title: 'Written rituals',
    rule: 'The GM can invent a ritual with one very exact effect. Casting it deals 1d6 shock to those taking part, shared as they choose.',
    ruling: 'It takes d6 rounds like any other, and the shares must add up to the roll.',
  },
} satisfies Record<string, WrittenRule>
