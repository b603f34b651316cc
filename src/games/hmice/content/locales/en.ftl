### The Wild Pumpkin. A scene’s text is read aloud, and its notes are for the GM. The names of its parts are stored
### at the table, so they are in rules/names.ts. A skill with a capital in the notes becomes a button.

oneShot-creature-scorpions = Slow to anger and hard to crack. They leave if the leaves are set alight.
oneShot-creature-shrews = Starving, tireless and venomous. They take captives when they can.
oneShot-creature-workers = Carvers and haulers. Brave behind a wall, and nowhere else.
oneShot-creature-runner = He comes on poisoned, and any mouse can treat him from their sheet.
oneShot-creature-barricades = Slabs of rind. While one stands, every mouse has +2 to Dodge.
oneShot-creature-cultists = Hooded in cast-off snakeskin. They scatter if the priestess falls.
oneShot-creature-priestess = She speaks for the god, and is more afraid of it than anyone.
oneShot-creature-snake = Too strong to fight fairly. It is sluggish with cold, and takes whatever is nearest.
oneShot-creature-pumpkin = Hollow, and still as heavy as forty mice. It goes on rollers, with everyone on the ropes.
oneShot-scene-road-text = One wild pumpkin will feed Oakendale until midwinter. Six workers are going to carve one and drag it home, and this year they have hired guards: a scout saw scorpions among the vines. You set out at dawn, in a thin frost.
oneShot-scene-road-notes =
    Show “Guards wanted”. Have each player say who they are, and why they need the pay.
    - A cart sticks in the brook: Hauling or Tinkering against 9, to teach the dice. On a partial success it comes free, but that mouse is soaked or the lunch is. If all fail, they arrive at dusk.
    - Tracking against 9 finds the clue. On a partial success, so does whoever is watching from the grass.
oneShot-scene-patch-text = The pumpkins stand over you like orange hills. The workers will go no farther. Under the broad leaves ahead, something dry clicks, and something else clicks back.
oneShot-scene-patch-notes =
    Call Lookout against 9. If anyone succeeds the mice act first; if not, the scorpions do. A partial success is in time, but that mouse is nearest the sting.
    Their armour stops 2, so Focus and magic matter. A sting that wounds carries venom. Fire or a good Disguise drives them off without a fight. Give the clue afterwards.
oneShot-scene-carving-text = The workers cut a door in the best pumpkin and start hauling out seeds. It will take until tomorrow. By dusk it is hollow enough to sleep in, and someone has carved it a face and lit a candle.
oneShot-scene-carving-notes =
    A breather: let them treat venom from their sheets, and talk to the workers. Ask what they do about the camp.
    Each success at Hauling or Tinkering against 9, or with Reshape, makes one barricade of rind, up to three: add them below. A partial success makes one too, but the hammering carries a long way.
    If they were badly hurt, let a Night pass here, and bring the runner on the second.
oneShot-scene-runner-text = A mouse from another harvest crew falls in at the door, with his shoulder torn open. “Shrews,” he says. “Dozens. They didn’t kill the others. They tied them up.” His words are starting to slur.
oneShot-scene-runner-notes =
    Bring him on. He is poisoned, so every sheet gets a button to treat him; a partial success works, but uses the last bandage. Once he is treated, give the clues.
    Untreated, he checks against the venom at each new scene, and passes out at the third failure. He is in no state to fight.
oneShot-scene-ring-text = The crickets have stopped. All round the edge of the candlelight there are small wet eyes, and a thin chant begins. There is no gap in the ring.
oneShot-scene-ring-notes =
    Give them a few minutes to prepare: everyone can take Focus, and there is time for one more barricade. The map shows how they stand.
    - Slipping out through the tall grass is Stealth against 11. On a partial success they get through, but leave their weapon behind.
    - A Whisper can parley: give the clue.
oneShot-scene-siege-text = The chant breaks into a shriek. They come through the door, through the carved eyes and down through the lid, all at once.
oneShot-scene-siege-notes =
    Open the map, and ask who holds the door, the eyes and the lid.
    - The shrews go first, and spend their first turn on any barricades: tap the shrews, then the barricades.
    - After that, tap **Attack** to send them at the mice, and let the workers hit back. With five or six players, bring on a second wave of four.
    - They flee when two are left. If the mice win, they may follow, for the other crew.
    - If every mouse is down, mark them captured, bring them round, and go on to the hollow.
oneShot-scene-hollow-text = Under the roots of a dead elm, shed skins hang like banners. Bound mice lie in a row before a flat stone. Behind it, in the dark, a coil as thick as a cart slides over another.
oneShot-scene-hollow-notes =
    - Captives have no weapons until they are free: Acrobatics or Brawn against 11, or magic. On a partial success they are free, and a cultist sees it.
    - Learning against 9 reads the writing on the skin. On a partial success it takes their turn. Reveal the rite, from Prep, to anyone who reads it or listens to the chant.
    - The priestess wakes the god at the end of round 3: bring it on then. It takes whoever is nearest the stone, shrew or mouse. Running is a fine ending.
oneShot-scene-haul-text = Morning comes white with frost. The workers lay rollers, knot the ropes and spit on their paws. Between you and Oakendale are a bank, a brook and a long hill down, and the pumpkin wants to go its own way on each.
oneShot-scene-haul-notes =
    Bring on the pumpkin. For each stretch, ask how they tackle it, call its check, then tap **Haul on**: the app does the counting.
    - **The bank:** Hauling or Climbing against 11. At a cost, a rope snaps. On a knock, it rolls back over the cart.
    - **The brook:** Swimming or Tinkering against 11. At a cost, someone’s pack floats off. On a knock, it finds a rock.
    - **The long hill:** Acrobatics or Lookout against 11. At a cost, someone rides it all the way down. On a knock, it meets the gatepost.

    If they freed the other crew, or have a clever plan or spell, call the check yourself, 2 easier.
oneShot-scene-home-text = The pumpkin comes up the high street on rollers, scorched and bitten and still grinning. Every window has a lantern in it. They are counting who came back.
oneShot-scene-home-notes =
    Whole, the pumpkin feeds Oakendale until midwinter and the pay is doubled. Battered, it is soup for a month. In pieces, it is one glorious night of pie.
    Ask each player for one thing that their mouse does that night. Grant a Hero Point to whoever the table says earned it. A priest owes a report, and a chronicle. Then show what they missed: History, Recaps, The last pages.
oneShot-rite-text = Three warm lives, laid on the stone before the first snow, and the god sleeps until spring without hunting those who fed it.
oneShot-rite-notes = It need not be mice. The priestess knows this, and has told nobody.
oneShot-campaign =
    # What is going on
    Under the dead elm lives a snake, and the shrews call it a god. Each autumn they feed it three lives, so that it goes to sleep without hunting them. This year the frost came early and their traps are empty, so the priestess has sent them after the harvest crews. Their digging is what drove the scorpions into the vines.
    The snake does not care what it eats. The priestess knows that, and is afraid of what the others would do if they knew it too.
    # The evening
    About three hours, for two to six mice. Read out each scene, play its notes, and tap **Next**.
    - **First hour:** the road, the scorpions and the camp. It teaches checks and fighting.
    - **Second hour:** the runner, the ring and the siege.
    - **Last hour:** the hollow and the haul home. If time is short and nobody was taken, skip the hollow: tap **Scene** and choose the haul.

    With two mice, bring on half as many shrews and cultists, from **Creature**.
    # Reading a roll
    - **A failure** moves the story on, for the worse. Never ask for the same roll twice.
    - **A partial success** does what was tried, at a cost: time, noise, or something carried. The notes suggest one for each check.
    - **An overwhelming success** earns something more. Ask the player what.
oneShot-place-oakendale = Ninety mice among the roots of one oak, with a granary that is a third full.
oneShot-place-brook = Chest deep at the ford, and very cold. Nothing lives in it that is bigger than a mouse, this late in the year.
oneShot-place-vines = Dim, bristly and dry as tinder. A mouse can go overhead along the stems, where a scorpion cannot.
oneShot-place-camp = The hollowed pumpkin: one round room, a candle, and a heap of slippery seeds. It has three ways in.
oneShot-place-lid = It only rests in place. Shrews who lift it drop onto the candle, and a mouse on top can see the whole ring.
oneShot-place-eyes = High and narrow: one shrew at a time, head first. A good post for a bow or a sling.
oneShot-place-door = Wide enough for two mice abreast. The barricades go here first, and so do most of the shrews.
oneShot-place-grass = Riddled with shrew runs. Every one of them leads, in the end, to the dead elm.
oneShot-place-elm = One wide way in, and a mouse-sized crack behind the stone. Cold air makes the snake slow.
oneShot-clue-road-1 = Small, hurried prints go the same way as you. There are dozens, and they are not a mouse’s.
oneShot-clue-patch-1 = The scorpions have no nest here. Their backs are caked with black earth: something dug them out of their own.
oneShot-clue-runner-1 = The shrews sang as they came, about a god who is hungry before its winter sleep.
oneShot-clue-runner-2 = They dragged the other crew towards a dead elm. They were careful not to hurt them much.
oneShot-clue-ring-1 = The shrews want three mice, alive, and do not care which. They sound more frightened than fierce.
oneShot-clue-hollow-1 = Among the old bones by the stone are a frog’s, a wren’s and a great many shrews’.
oneShot-handout-notice =
    Six workers leave on Thursday to fetch the winter pumpkin, and would like to come back.
    Wanted: mice of steady nerve, with their own weapons. Two nights out. Some scorpions.
    Pay is twelve hazelnuts each, and double if it arrives in one piece.
    Ask for Dame Burdock at the granary. No poets.
oneShot-handout-skin =
    From the old priestess to the next.
    Three warm lives before the snow, and it sleeps. That much is true.
    I told them that it asks for mice. It has never asked for anything. In the hungry year it had my sisters, and slept just as well.
    It takes what is nearest. Stand at the back.
