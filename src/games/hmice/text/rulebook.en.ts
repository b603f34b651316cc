import type { WrittenRule } from '../../../screens/game.ts'

export const en = {
  stats: {
    title: 'Stats',
    rule: 'A mouse has Agility, Brawn, Cleverness, Perception and Magic. Each is from −1 to 4, and together they make 7. Most mice have 0 in most things. With Magic of 0 or less you cast no spells.',
    ruling: 'There are five stats, although the author once counts four.',
  },
  skills: {
    title: 'Skills and points',
    rule: 'A skill is from 0 to 4. Very rarely it is −1, for something that you are hopeless at.',
    ruling:
      'A new mouse has 6 skill points and 2 power points, and house rules change both. The starter skills are ours, and you can add your own. A skill at −1 gives no point back. The GM grants later points, which you spend on the back of the sheet.',
  },
  familiarities: {
    title: 'Familiarities',
    rule: 'Knowing a region, a weapon or a creature adds to any check that it touches. You have 4 extra points for regions where you have lived, which go with Cleverness. Some things cannot be known without the right one.',
    ruling:
      'Other familiarities cost skill points. All that apply add up, or by house rule only the best. In a fight, one that is named like your weapon or your foe adds by itself. Otherwise tap it before you roll; a region stays on until you tap it again.',
  },
  checks: {
    title: 'Checks',
    rule: 'Roll 2d6, and add a stat, a skill, familiarities and any bonus. A 9 is a partial success, 10 to 13 a success, 14 an overwhelming one, 19 a double and 24 a triple.',
    ruling:
      'Against another difficulty the bands move with it: a margin of 0, 1, 5, 10 and 15. The percentage on a button is the chance of a partial success or better.',
  },
  opposed: {
    title: 'Opposed rolls',
    rule: 'Both sides roll. Equal totals tie. Winning by 1 to 4 is a success, and by 5 or more is overwhelming.',
    ruling:
      'The margins go on as they do for a check. Each mouse rolls on their own phone. A creature’s roll is made in the GM’s ledger, and you are told only how it came out.',
  },
  twelve: {
    title: 'A natural 12',
    rule: 'When both dice show 6, you may spend a Hero Point to raise the result one step: a failure to a tie, a tie to a success, and so on.',
    ruling:
      'You choose once you know the result. A triple is the top. If two mice both roll 12 against each other, neither can raise it. A house rule lets Focus pay.',
  },
  fighting: {
    title: 'Fighting',
    rule: 'Fighting uses no skills. Melee is Agility + Brawn, Missile is Agility + Perception, Thrown is Brawn + Perception, and Dodge is Agility + Cleverness. Familiarity with a weapon adds.',
    ruling:
      'An attack is opposed by Dodge, and a tie misses. The sides take turns; the tracker shows who has acted, but stops nobody. A blow against several of a kind falls on the first who stands, and a creature is out at 0 HP. A house rule uses only the higher stat of each pair.',
  },
  damage: {
    title: 'Damage, armour and rest',
    rule: 'Each level of armour stops 1 damage, and takes 1 from Agility skills.',
    ruling:
      'You have 10 + Brawn HP. A hit deals a d6, plus Brawn in melee, and another d6 for each overwhelming step. Armour hampers every Agility check, trained or not, but combat rolls only by house rule. A night heals a d6.',
  },
  passingOut: {
    title: 'Passing out',
    rule: 'When an injury leaves you below 6 HP, roll a d6. If it is higher than your HP, you pass out for a few minutes. A Hero Point wakes you at once.',
    ruling:
      'You roll at each such injury, unless the result is certain. A few minutes is three ticks of the GM’s clock. Attacks that you had yet to dodge are dropped when you fall.',
  },
  dying: {
    title: 'Dying',
    rule: 'When an injury leaves you below −1 HP, roll a d6. If it is less than the points that you are below 0, you are dying, and have minutes to live without magic. If it is 5 less, you are dead.',
    ruling:
      'Five less or more is death. The dying die on the GM’s third tick, and ordinary healing does not stop that. A Hero Point can keep you awake meanwhile.',
  },
  unstoppable: {
    title: 'Unstoppable',
    rule: 'For 1 point, you roll two dice when you might pass out or die, and keep the better.',
    ruling: 'That is the lower for passing out and the higher for dying, and never their sum.',
  },
  fatigue: {
    title: 'Fatigue and Hero Points',
    rule: 'Strong magic and some powers cost Fatigue. Hero Points are rare, and can be spent in its place.',
    ruling:
      'You have 3 + Brawn Fatigue to spend, and it all comes back overnight. You start with 1 Hero Point, and each replaces 1 Fatigue. If two phones spend your last, both stand, and you owe the next.',
  },
  focus: {
    title: 'Focus',
    rule: 'Focus is a +1 that waits until you put it on a roll, or use it to trigger a power.',
    ruling: 'Taking it is an action, and you hold one at a time.',
  },
  arts: {
    title: 'The seven Arts',
    rule: 'The Arts are Compel, Reshape, Tug, Spark, Scry, Whisper and Disguise. Each costs 1 point. To cast, roll Magic and your skill in the Art against 9.',
    ruling:
      'There are seven, although the author once says six. What Reshape, Tug, Spark and Scry can do is ours. All seven are described under Lore.',
  },
  sizes: {
    title: 'Small and large magicks',
    rule: 'A small magick needs only its roll. A large one also takes total concentration or 1 Fatigue, and any penalty for being subtle is doubled. If it is overwhelming, you may drop a step to get the Fatigue back.',
    ruling:
      'A large magick that costs no Fatigue takes concentration. Dropping a step also returns a Hero Point that paid for it. By house rule a large magick always costs 1 Fatigue, except on a natural 12.',
  },
  effort: {
    title: 'Effort',
    rule: 'An effortless spell simply works. A normal one needs a roll. A draining one needs a roll and Fatigue, and a very draining one needs total concentration too.',
    ruling:
      'Every sorcery and power has one of the four. For an Art, the GM says which. The cost is paid with the roll, even if it fails.',
  },
  sorceries: {
    title: 'Sorceries',
    rule: 'A sorcery is a special spell, bought by itself and rolled with one Art against 11. A Low Sorcery costs 1 point. A High Sorcery costs at least 1, and 2 Fatigue each time.',
    ruling:
      'A High Sorcery needs its Art, and costs 1 unless its entry says more; a house rule makes that 2. A harmful one deals a d6 on a success, and another for each overwhelming step. Write your own under Lore.',
  },
  revival: {
    title: 'Revival',
    rule: 'For 1 point, this sorcery of Reshape raises the newly dead. It takes 2 Fatigue, and a roll against 7 plus the HP that they are below 0.',
    ruling:
      'A partial success is enough, and leaves them awake at 1 HP. It also saves the dying, who may try it on themselves if they are awake. Newly dead means before the next night.',
  },
  powers: {
    title: 'Powers, bargains and rites',
    rule: 'A mouse needs no magic to have powers. The greatest effects belong to Dark Bargains and Forbidden Rites, which are there to drive a story.',
    ruling:
      'All the powers but Unstoppable are ours, and you can write more. One that needs a roll uses its stat against 9. The GM writes rites in the ledger, and they are secret until revealed.',
  },
  priests: {
    title: 'Priesthoods',
    rule: 'Joining a priesthood gives you its resources, and a duty. Magellian is the god of knowledge. His roaming priests, the Cloak, send reports and write a chronicle when they return.',
    ruling:
      'It costs no points. The duty, reports and chronicle are on the back of the sheet. Write other priesthoods under Lore.',
  },
  venom: {
    title: 'Venom, barricades and capture',
    rule: 'A poisoned mouse slowly passes out, unless someone treats them.',
    ruling:
      'A venomous wound means a Brawn check at each new scene. After three failures you sleep until treated, which is Cleverness and Healing against 9. A standing barricade gives +2 to Dodge. A captive has no weapons and no cover.',
  },
} satisfies Record<string, WrittenRule>
