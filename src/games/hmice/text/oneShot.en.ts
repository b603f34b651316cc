/** The Wild Pumpkin: an evening for three to six mice. Its names are in `rules/loreNames.ts`. */
export const en = {
  pregens: {
    bramble: {
      role: 'Hedge knight',
      about: 'Wears an acorn-shell coat, and has never once run away in time.',
    },
    wren: { role: 'Scout', about: 'Saw the scorpions first, and would like that remembered.' },
    sorrel: {
      role: 'Healer',
      about: 'Has called one mouse back from death, and still dreams about it.',
    },
    cinder: { role: 'Storm mage', about: 'Left the academy shortly after its roof did.' },
    quill: {
      role: 'Priest of Magellian',
      about: 'Is writing all of this down, and owes the temple three reports.',
    },
    tuck: { role: 'Tinker', about: 'Came for the wage, and packed for every disaster.' },
  },
  creatures: {
    scorpions: 'Slow to anger and hard to crack. They leave if the leaves are set alight.',
    shrews: 'Starving, tireless and venomous. They take captives when they can.',
    workers: 'Carvers and haulers. Brave behind a wall, and nowhere else.',
    runner: 'Poisoned. Cleverness and Healing against 9 saves him.',
    barricades: 'Slabs of rind. While one stands, every mouse has +2 to Dodge.',
    cultists: 'Hooded in cast-off snakeskin. They scatter if the priestess falls.',
    priestess: 'She speaks for the god, and is more afraid of it than anyone.',
    snake: 'Too strong to fight fairly. It is sluggish with cold, and takes whatever is nearest.',
  },
  scenes: {
    road: {
      text: 'One wild pumpkin will feed Oakendale until midwinter. Six workers are going to carve one and drag it home, and this year they have hired guards: a scout saw scorpions among the vines. You set out at dawn, in a thin frost.',
      notes:
        'Have each player say who they are, and why they need the pay. On the way a cart sticks in the brook: call a check of Hauling or Tinkering from everyone, to teach the dice. Anyone who succeeds at Tracking finds small, hurried prints going the same way.',
    },
    patch: {
      text: 'The pumpkins stand over you like orange hills. The workers will go no farther. Under the broad leaves ahead, something dry clicks, and something else clicks back.',
      notes:
        'Call Lookout. If anyone succeeds the mice act first; if not, the scorpions do. Their armour stops 2, so Focus and magic matter. A sting that wounds carries venom. Fire or a good Disguise drives them off without a fight.',
    },
    carving: {
      text: 'The workers cut a door in the best pumpkin and start hauling out seeds. It will take until tomorrow. By dusk it is hollow enough to sleep in, and someone has carved it a face and lit a candle.',
      notes:
        'A breather: let them treat venom from their sheets, and talk to the workers. Ask what they do about the camp. Each success at Hauling, Tinkering or Reshape makes one barricade of rind, up to three: add them below. If they were badly hurt, let a Night pass here, and bring the runner on the second.',
    },
    runner: {
      text: 'A mouse from another harvest crew falls in at the door, with his shoulder torn open. “Shrews,” he says. “Dozens. They didn’t kill the others. They tied them up.” His words are starting to slur.',
      notes:
        'He is poisoned. Call Healing against 9. If it works he tells them that the shrews sang as they came, about a god who is hungry before its winter sleep. If not, he passes out. Either way he is in no state to fight, so send him off.',
    },
    ring: {
      text: 'The crickets have stopped. All round the edge of the candlelight there are small wet eyes, and a thin chant begins. There is no gap in the ring.',
      notes:
        'Give them a few minutes to prepare: everyone can take Focus, and there is time for one more barricade. Slipping out is Stealth against 11. A Whisper can parley: the shrews want three mice, alive, and do not care which.',
    },
    siege: {
      text: 'The chant breaks into a shriek. They come through the door, through the carved eyes and down through the lid, all at once.',
      notes:
        'The shrews go first, and spend their first turn on any barricades: tap the shrews, then the barricades. After that, tap Attack to send them at the mice, and let the workers hit back. With five or six players, bring on a second wave of four. They flee when two are left. If every mouse is down, mark them captured, bring them round, and go on to the hollow. If the mice win, they may go there anyway, for the other crew.',
    },
    hollow: {
      text: 'Under the roots of a dead elm, shed skins hang like banners. Bound mice lie in a row before a flat stone. Behind it, in the dark, a coil as thick as a cart slides over another.',
      notes:
        'Captives have no weapons until they are free: Acrobatics or Brawn against 11, or magic. The priestess wakes the god at the end of round 3: bring it on then. It takes whoever is nearest the stone, shrew or mouse. Reveal the rite to anyone who listens to the chant or reads the skins. Running is a fine ending.',
    },
    home: {
      text: 'The pumpkin comes up the high street on rollers, scorched and bitten and still grinning. Every window has a lantern in it. They are counting who came back.',
      notes:
        'Ask each player for one thing that their mouse does that night. Grant a Hero Point to whoever the table says earned it. A priest owes a report, and a chronicle. Then show what they missed: History, Recaps, The last pages.',
    },
  },
  rite: {
    text: 'Three warm lives, laid on the stone before the first snow, and the god sleeps until spring without hunting those who fed it.',
    notes: 'It need not be mice. The priestess knows this, and has told nobody.',
  },
}
