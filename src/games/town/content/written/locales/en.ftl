### The written town. Its structure is in ../tables.ts.
###
### A translation is a rewriting, with names of its own. The exact name of a thing or a handout becomes a link in
### the GM’s notes, and “physical test”, “mental test” and “social test” become buttons. Arguments such as $give are
### the labels of the app’s buttons. A scene’s text stays under 400 characters, and its notes under 600.

written-name = Fetchwell
written-about = In Fetchwell nobody ever says that they miss anything, and nobody will tell you why. This week, lost things have started coming home, neatly wrapped and still warm.

written-campaign =
    Fetchwell is a mountain town with no phone signal and one bus a week. The characters grew up here. **You can begin the first scene now:** the notes teach the rules as you go.

    ## The entity
    Something lives in the mountain. All it knows of people is the rules of a railway lost property office, and it is doing its best. The old folk call it **the Attendant**. It never lies, never hurries, and obeys the regulations to the letter:

    - Say aloud that you miss something, and it is back by morning. This works for the characters too. A person must be asked for at the hatch.
    - It finds nothing. It *makes* a replacement out of your memory, and keeps the memory. Replacements are warm, and blank wherever you were vague.
    - It allows no duplicates. If both are in town at dawn, one is collected: wrapped, and shelved for good.
    - A replacement that the original has given a real gift is none of its business.

    ## Fifty-two years ago
    The tunnel fell in on a train with seven aboard. Miss Averill, the clerk, sat by the rocks for three nights and read out the only thing she had, so that they would hear a voice. Something else listened. The families made their claims, and seven came home, kinder than before.

    On the ninth night the real seven walked back over the pass. They were sent away before dawn, and the office was padlocked. Two replacements are still alive: Wilf Tansy and Nora Sedge.

    ## What the grandparents know
    All of it. They say that they shut their doors to save fourteen lives. They also liked the new ones better.

    ## What the parents avoid
    The words “I miss you”. They were raised never to say them, and say “It’ll be somewhere” instead. Their children take this for coldness.

    ## This week
    On Monday Dennis Pell cut the padlock and asked for his daughter, who is only away at college. Now there is a new Josie Pell, the office is listening again, and the real one comes home on Saturday.

    - **Session 1:** lost things return, and so does a friend. Then she telephones.
    - **Session 2:** what the replacements are, and who else is one.
    - **Session 3:** two Josies, one night, and a choice at dawn.

    Each session has a truth to tell, and the notes say when. If the app offers one sooner, it can wait.

    ## Ways it can end
    - **The old way.** One Josie takes the five o’clock bus, and can never wake up at home again.
    - **The choice.** Dennis picks one. The other is collected.
    - **The Giving.** The real Josie gives the new one part of her life, and both stay. The office stays open too, and Dennis never remembers her.
    - **Closing the Book.** Every memory comes back, and every replacement goes, unless a gift has freed them. Nobody is left alive to free Wilf.
    - **Taking the Counter.** A character rewrites one rule, and never leaves town.

    Endings combine. If the players find a loophole, let it work: the Attendant loves a correct argument.

    ## Lines and veils
    The story touches on lost memory, a parent who does not know his child, being replaced or turned away by family, an old accident underground, and an old man’s death, off stage. There is no gore. Ask before you begin. To soften it:

    - **Memory:** it only fades, like a story that someone else told you.
    - **Family:** Dennis is a neighbour who taught Josie to fix bicycles, and the seven chose to leave.
    - **Tight spaces:** play the last night on the open platform.
    - **Death:** the first Wilf has emigrated, and whoever is collected sleeps, and may one day be woken.

## Truths, read aloud

written-truth-1 = There is something behind the lost property hatch at the old station, and it is listening. Say aloud that you miss a thing, anywhere in town, and by morning it is back. That is why nobody here has ever said that they missed you. For fifty-two years the hatch was locked. On Monday, somebody opened it.
written-truth-2 = It has never found a thing. It makes them, out of what you remember, and it keeps the memory. The Josie who came home is everything her father knew of her, and he has none of it left. She is not the first. Nobody was rescued from the tunnel: the seven were asked for. Two of them are still here. One stamps your library books, and one burns your toast.
written-truth-3 = The real seven lived. They dug out on the far side, walked home through the snow, and saw themselves through the windows, having supper. The office allows no duplicates: at dawn, one of each would be collected. So your grandparents chose. They kept the ones who never argued, and did not open the door. When Sunday dawns, there will be two Josies.

## People. Clues go to the players word for word.

written-josie-name = Josie Pell
written-josie-alias = a replacement, made on Monday night
written-josie-note = 18, the characters’ oldest friend. Sunny, tidy, and delighted by everything, which is new. She wants to be good at being Josie. Secret: she was made on Monday, and knows only what her father knew. She is a real person now, and frightened.
written-josie-clue-1 = Josie does not remember the journey home. She woke on the doorstep with a brown label tied to her wrist.
written-josie-clue-2 = The tattoo that Josie hid from her father is gone. So is every secret that you ever shared with her.
written-josie-clue-3 = There is small print on the back of Josie’s label: “Subject to collection, should the original turn up.”

written-otherJosie-name = The other Josie
written-otherJosie-alias = the Josie you grew up with
written-otherJosie-note = 18. Talks fast, swears, bites her nails, would walk through a wall for a friend. She wants her father to say that he missed her. Secret: she hates college, and is coming home for good.
written-otherJosie-clue-1 = She has been at college the whole time. She rang home on Tuesday, and her father politely said that she had the wrong number.
written-otherJosie-clue-2 = When she left, the bus driver told her: “Ring home every day. Don’t give them time to miss you. I was only gone nine days.”

written-dennis-name = Dennis Pell
written-dennis-note = 49, mends bicycles. Wipes his hands when they are already clean. He wants his daughter to be happy here. Secret: he cut the padlock and described her until sunrise. Now he remembers nothing about her, and is bluffing.
written-dennis-clue-1 = Dennis has lost his voice, as if he had talked all night. The bolt cutters on his bench have green paint on their jaws.
written-dennis-clue-2 = Dennis has notes inked on his wrist: “Josie. 18. No mushrooms. You love her.”

written-wilf-name = Wilf Tansy
written-wilf-alias = a replacement, fifty-two years old
written-wilf-note = 73, runs the café. Calls everyone “captain”, and burns the toast on purpose for those who like it so. He wants to go on living, and will say so. Secret: he is a replacement, and worked it out years ago. He has never told Dot, in case it upset her.
written-wilf-clue-1 = Wilf was one of the seven saved from the train crash. Snow melts on his coat before it melts on anyone else’s.
written-wilf-clue-2 = “I don’t remember a thing before I met Dot, captain. No school, no mother. I start at a dance.”

written-dot-name = Dot Tansy
written-dot-note = 72, Wilf’s wife. Brisk, does the till, slips you the bigger slice. She wants one more ordinary year. Secret: she asked for Wilf, and later bolted the door on the real one. He wrote every winter, and she never opened a letter.
written-dot-clue-1 = Dot goes white at the sight of a brown label. “Who said it? Which of you said out loud that you missed something?”
written-dot-clue-2 = Dot cannot remember meeting Wilf, or their wedding. “I had to fall for him all over again. It took a week.”
written-dot-clue-3 = “Somebody knocked, nine nights after. I knew the knock. I turned the radio up.”

written-fitz-name = Fitz
written-fitz-note = 16, in a new coat every time you see him. Always has a deal, and always shares. He wants the fare to visit his mother, who moved away. Secret: he has been “missing” things to sell them, and has holes in his memory. He is working up to asking for her.
written-fitz-clue-1 = “You just say it. ‘I miss my old bike.’ Next morning, there it is. It’s only worked since Monday.”
written-fitz-clue-2 = Fitz is selling a red bicycle, and swears that he has never ridden one. You watched him learn, on that bicycle.

written-averill-name = Miss Averill
written-averill-note = 75, the last station clerk. Railway cap, thermos, perfect grammar. She wants someone to tell her what the right thing would have been. Secret: she taught the Attendant its rules by accident. She can teach any of the rituals.
written-averill-clue-1 = “I have kept that hatch locked for fifty-two years. It is not wicked. It is obliging, which is worse.”
written-averill-clue-2 = “I read to them through the rocks for three nights. I had only the regulations with me. Then a voice asked me to repeat number two.”
written-averill-clue-3 = “I gave seven people my sandwiches, and showed them the road over the pass. It was ten to five in the morning.”

written-mayor-name = Mayor Brandreth
written-mayor-note = 60. Carries a loudhailer, and apologises through it. He wants Saturday’s bus turned back, so that nobody has to choose. Secret: at eight he saw his real father outside in the snow, and was told to draw the curtain.
written-mayor-clue-1 = The mayor’s notices ask everyone not to “express regret about absent items”. The paper is yellow: they were printed long ago.
written-mayor-clue-2 = “My father was reading to me. And my father was at the window, with snow in his hair. I drew the curtain.”

written-bex-name = Bex Adeyemi
written-bex-note = 26, the postwoman, and the only newcomer. Laughs loudly, and asks what nobody asks. She wants one real friend here. Secret: she should have destroyed a sack of refused letters, and could not. She is homesick, and very close to saying so.
written-bex-clue-1 = Bex delivered none of the parcels. They are on the steps before she is up, and the only tracks lead to the station.
written-bex-clue-2 = Every winter a letter comes for Dot Tansy from over the pass, and she refuses it. The writing is the same as on Wilf’s menus.

written-imrie-name = Dr. Imrie
written-imrie-note = 47. Dry, tired, keeps toffees for patients of any age. She wants to be asked a straight question. Secret: at fifteen she whispered through the locked hatch for her late mother’s singing. She has it on a cassette, and it means nothing to her.
written-imrie-clue-1 = “Your parents aren’t cold. We had our mouths washed out for saying we missed the summer. Watch what they do instead.”
written-imrie-clue-2 = Three of the doctor’s patients are always at exactly 39 degrees, and perfectly well: Wilf Tansy, Nora Sedge and, since Tuesday, Josie.

written-nora-name = Nora Sedge
written-nora-alias = a replacement, made from a mother’s wishes
written-nora-note = 70, the librarian. Whispers, and agrees with everyone. She wants to say no, once, and practises in the stacks. Secret: she is a replacement, described by a mother who wished for a quiet daughter. Every Saturday she watches the bus come in.
written-nora-clue-1 = Nora was on the train, but remembers no crash and no rescue. “Mother wasn’t there, you see. I only have the parts that she saw.”
written-nora-clue-2 = Every Saturday Nora leaves a flask of soup at the bus stop. “She has my chin. She has done so much more with it.”

written-driver-name = The bus driver
written-driver-alias = the first Nora Sedge
written-driver-note = 70. Dark glasses, loud radio, never sets foot on the ground here. She wants someone to ask her in. Secret: she is the real Nora Sedge, the last of the seven. She has been angry for fifty-two years, but never with the other Nora, and could free her with a gift: her temper.
written-driver-clue-1 = Without her dark glasses, the driver has the librarian’s face, with different lines on it.
written-driver-clue-2 = “I leave at five because dawn’s at six. All seven of us got out, you know. My mother looked at me, and looked at her, and picked.”

## Places

written-shelter-name = The bus shelter
written-shelter-note = Where the young go, because nobody else does. Three walls, one bench, everyone’s initials. The bus comes at dusk on Saturday, and leaves at five the next morning.
written-shelter-clue-1 = The track of a luggage trolley runs through the frost, from the station to the bench and back. There are no footprints.
written-shelter-clue-2 = Seven sets of initials are cut low in the wall, above the words WE CAME BACK. They have been painted over many times.

written-cafe-name = Tansy’s café
written-cafe-note = Steamed windows, a tea urn, no two chairs alike. The safe place: bring the characters here whenever they need to heal.
written-cafe-clue-1 = In a photograph from before the crash, Wilf is scowling, and has a chipped tooth. Your Wilf has never had either.

written-shop-name = Pell’s Cycles
written-shop-note = A workshop with a flat above it. Wheels hang from the ceiling, and turn a little when Josie walks under them.
written-shop-clue-1 = A sheet of brown paper is folded behind the bins. It is six feet long, and still warm.
written-shop-clue-2 = Josie’s suitcase is not here. Her diary came back with her, and every page says only “Dear Diary” and “boys, probably”.

written-station-name = The old station
written-station-note = Shut since the crash, behind a spiked gate. No dust anywhere. It is a lair: extra creatures cost only 1 creep each here.
written-station-clue-1 = The rails are rusted solid, except for one bright line, where something small has been wheeled out of the mountain every night.
written-station-clue-2 = Seven blankets and seven cups are still laid out in the waiting room. Someone spent part of a night here, after the rescue was over.

written-square-name = The market square
written-square-note = A stopped clock, a dry fountain, and bunting for Saturday’s Homecoming supper, which marks the rescue. Nobody enjoys it.
written-square-clue-1 = The rescue memorial has seven names and no rescuers. Underneath, it says: WE ASK FOR NOTHING MORE.
written-square-clue-2 = Every year the old people lay seven extra places at the supper, at a table out of the light. They say that it is for symmetry.

written-post-name = The post office
written-post-note = One counter, one heater, and a back room that Bex has made cosy. The sack of refused letters is under her coat.
written-post-clue-1 = Parcels are stacked to the ceiling. One has split: it holds a novel with a beginning, an end, and two hundred blank pages between.
written-post-clue-2 = A sack holds fifty years of refused letters, from seven senders. Each has the same name as someone who was living in the house.

written-library-name = The reading room
written-library-note = Two rooms over the fire station. It has every issue of the local paper, and the best radiator in town.
written-library-clue-1 = The engineers’ report says that the rockfall was never cleared. It is dated a month after the seven came home.
written-library-clue-2 = A paper from over the pass, in the same week: SEVEN STRANGERS FOUND ON ROAD, WILL NOT SAY WHERE FROM.

written-tunnel-name = The tunnel
written-tunnel-note = Past the rockfall it is all shelves, going up out of sight. Every memory that was ever paid is here, labelled and murmuring. It is a lair: extra creatures cost only 1 creep each.
written-tunnel-clue-1 = The newest shelf holds eighteen years of Josie, in jars, in her father’s voice. He noticed far more than he ever said.
written-tunnel-clue-2 = The train is empty and barely scratched. Beyond it is a hole, dug outwards with a coal shovel.

## Items

written-parcel-name = The parcel
written-parcel-note = Brown paper and string, and as warm as a seat that someone has just left. It holds what a player described, and nothing that they left out. Thrown away, it is back by morning.
written-parcel-clue-1 = The label is railway stationery, fifty years out of date. The ink is still wet.
written-parcel-clue-2 = What came back is right in every detail that you said aloud, and smooth everywhere else. You can no longer remember owning it.

written-hatch-name = The hatch
written-hatch-note = A green shutter marked LOST PROPERTY, with a brass bell. Ring, and the Attendant answers in a voice borrowed from whoever spoke last. It answers any question about its rules truthfully, and ends with “Will there be anything else?”
written-hatch-clue-1 = The padlock was cut this week. Behind the shutter, a voice is quietly repeating everything that is being said in town, and sorting it.
written-hatch-clue-2 = “We regret that the original was not available. We trust that the replacement gives satisfaction. Your description has been retained.”

written-phone-name = The phone box
written-phone-note = The only line out of the valley that works in bad weather. The real Josie rings it every evening at six, so the players can always reach her.
written-phone-clue-1 = An old card is taped above the phone: “If someone who is at home rings you from somewhere else, be kind, and hang up.”

written-book-name = The claims book
written-book-note = As big as a paving stone, and chained to nothing. It is always wherever the Attendant is doing business. All three rituals can be learned from it.
written-book-clue-1 = Under PERSONS there are seven old entries, and one from Monday: “Daughter, one. Not found. Made up from description.”
written-book-clue-2 = Beside each of the seven: “Original presented. Left before dawn. No action.” Beside Josie: “Original expected Saturday.”

## Session 1

written-scene-parcel-name = With compliments
written-scene-parcel-text = Nobody in Fetchwell says that they miss anything. “It’ll be somewhere,” your parents say, and change the subject. But last night, on the bench where you saw your oldest friend off to college, one of you said it out loud. Now it is Wednesday, there is frost on the bench, and in the middle of the frost sits a parcel. It is steaming slightly.
written-scene-parcel-notes =
    Ask who said it, what object they lost as a child, and for three details of it. It is inside, with those details and no others. Show the label.

    Teach **creep**: it is how much the town gets to you. More creep than HP or SP means −4 on rolls, so players want to pass it on. Say: “When something unsettles you, tap **{ $give }** and pick it.” What they feed lights up for you to unleash: leave that for now.

    If nobody does, the string slowly ties itself again. Move on once someone has given.

written-scene-cafe-name = Toast, burnt on purpose
written-scene-cafe-text = The windows are steamed up, and your usual table is free. “Morning, captains,” says Wilf, who started your toast when he saw you cross the road. Dot is counting spoons. In the corner, Fitz from your class is wearing a very good coat that he did not have yesterday.
written-scene-cafe-notes =
    Teach **ties**. Ask each player: “What did Wilf or Dot once do for you?” Play a minute of it, warmly. Then they tap **{ $ties }**, the person, and **{ $goodScene }**. Anyone can spend those ties later to heal.

    Nothing bad happens here: they need to love Wilf Tansy. If they mention the parcel, Dot Tansy drops the spoons.

    To move on, Fitz says: “Seen Josie yet? She’s back.” There has been no bus since Saturday.

written-scene-josie-name = Josie is back
written-scene-josie-text = Josie left three weeks ago, with a shaved head and a slammed door. Here she is, sweeping her father’s shop, with her hair in the long plait that she wore at twelve. “My friends!” she says, and hugs you. She is very warm. Her father smiles at her, and glances at his wrist.
written-scene-josie-notes =
    Josie Pell knows only what her father knew. Ask each player for a secret that they shared with her: she has never heard of it.

    Teach **investigating**. A player taps someone or something in the scene, then **{ $investigate }**. A card at the top of your screen offers its next clue, and 50 XP for each creep on it: so give creep first, then dig. Every 2,000 XP is a level. If you are offered a truth, tap **{ $later }**.

    After two or three clues, Dennis Pell shows them out. A trolley track runs from his step towards the station.

written-scene-gate-name = Lost property
written-scene-gate-text = No train has stopped here since your grandparents were young, but the platform has been swept. Beyond the spiked gate is a green shutter marked LOST PROPERTY, raised by about an inch. An old woman in a railway cap sits facing it on a folding chair, like someone watching a pan of milk.
written-scene-gate-notes =
    Teach **tests**: a d20 that needs 11. Climbing the gate is a physical test. Talking Miss Averill into opening it is a social test. Call for either below; the results show at the top. Whoever fails still gets in, but she will tell their parents.

    Let them investigate. Whoever touches the hatch taps **{ $interact }** and picks it. On a 1, anything that holds creep stirs, and you must spend from it: unleash *Next, please*.

    As they leave, it asks in one of their own voices: “Will there be anything else?”

written-scene-keys-name = No cause for alarm
written-scene-keys-text = By dusk there is a parcel on every third doorstep. The mayor is up on the fountain, apologising through a loudhailer. “Please do not mention anything that you may have, er, had.” Behind you, somebody pats his pockets and sighs: “All the keys I’ve lost in my life.” Every grown-up in the square stops breathing.
written-scene-keys-notes =
    Teach **spending**. You get 1 creep a session for each level. Tap **+** in the row for the market square, below, to put yours there. *A hail of keys* lights up under these notes. Tap it, read it out, and unleash it.

    An event costs 1 creep a die. Each player rolls to resist on their phone. Falling to 0 brings corruption, never death.

    Then tap **{ $remains }**, for them to **{ $study }**, and award what is owed under **{ $xp }**.

written-scene-morning-name = Thursday
written-scene-morning-text = In the morning, somebody has left your breakfast keeping warm and gone out early. You find half the town’s parents queueing in silence, each with an unopened parcel to send back. “Back where?” the postwoman keeps asking. The doctor is working her way along the line with plasters and toffees.
written-scene-morning-notes =
    Teach **mornings**. Tap **{ $morning }**: everyone regains 1 HP and 1 SP. For more, they visit someone with ties and spend them.

    Ask each player: “Who from your home is in the queue, and what do they do instead of saying that they love you?” Bex Adeyemi and Dr. Imrie both give straight answers, and are good for ties.

    If the players are out of creep, tap **{ $creep }** and give each 2: one parcel in the queue is ticking like their own kitchen clock.

written-scene-phone-name = Six o’clock
written-scene-phone-text = That evening Josie comes to sit with you on the bench. She has brought sandwiches with the crusts cut off. At six, the phone box rings. “Finally,” says the voice. “What is going on up there? Dad hung up on me. I’m coming home on Saturday.” It is Josie. Beside you, Josie asks who it is.
written-scene-phone-notes =
    Let them talk to both. The other Josie knows all their secrets. Ask: “What do you tell the one on the bench?” Give them a moment to hand out creep.

    Now tell the first truth, if you have not: it is in **{ $prep }**, under **{ $truths }**. Ask what they most want to find out, and have them pin it up under **{ $town }**, **{ $clues }**.

    To **end the session**, tap **{ $xp }** and award what is owed, then **{ $session }** and end it. Read the recap aloud.

## Session 2

written-scene-seven-name = The miracle of the seven
written-scene-seven-text = It is Friday, and snowing. You have all coloured in the miracle at school: the train, the rocks, the seven who were saved. It occurs to you that nobody ever said who dug them out. The librarian already has the newspaper open on the table. “I’m not supposed to show you this,” she whispers, and does not move it.
written-scene-seven-notes =
    Start session 2 from **{ $session }**, tap **{ $morning }**, and place your new creep on whatever the players fed most. Show the clipping “All seven safe”.

    Nora Sedge cannot refuse a direct request, and hates it. Anyone who notices, and lets her say no, has earned a good scene. Searching the files before the mayor comes for them is a mental test: on a failure they get the clue, and he sees them.

    If they stall, Fitz asks how you spell “mother” on a claim form. Can they talk him out of it?

written-scene-measure-name = Things that Josie would know
written-scene-measure-text = Josie has shut the shop and made a list. It is headed THINGS I SHOULD KNOW, and it is four pages long. “I found a letter in my handwriting,” she says, “and I would never be so rude. I’m not her, am I?” Out in the snow, a small wheel is squeaking. It stops at the door.
written-scene-measure-notes =
    Show the note on the fridge. Let them answer her. Ask: “What does she like that the old Josie never did?” Remember it for the end.

    The wheel is *The porter*, come to measure her for collection. A creature costs 2 creep a die, and stays: unleash it from Josie Pell. Players tap it to attack. Blows hurt this one, and slipping her out the back is a physical test. If you cannot pay, it slides a tape measure under the door, reads it, and goes.

    Dennis Pell stands in its way, without knowing why.

written-scene-office-name = Office hours
written-scene-office-text = Tonight the gate is open, and the shutter is all the way up. There is a lamp on the counter, an enormous book, and behind them a darkness that goes back much farther than the building does. A pair of grey gloves lies folded by the bell. As you come near, they fill.
written-scene-office-notes =
    The Attendant is courteous and truthful. Show the regulations, and let them question it. Reading the claims book without getting lost in it is a mental test: on a failure, give 1 creep.

    A player can ask to learn a ritual from anything here that holds creep, for 1 corruption. Offer the one that fits their plan. If they are rude, unleash *The murmur*: only a ritual learned against it can hurt it.

    Tell the second truth, from **{ $prep }**. If they stall, Miss Averill says: “Ask it about number three.”

written-scene-letters-name = Return to sender
written-scene-letters-text = It is nearly midnight when Bex taps on the glass and waves you in. Dot Tansy is in the back room, in her coat and slippers, beside a mail sack. She has one envelope on her knee. “They came every winter,” she says. “This one came in April, and then it was a card from a nurse. I haven’t got my glasses.” Her glasses are on her head.
written-scene-letters-notes =
    Show the last letter, and ask a player to read it aloud. Leave a silence.

    Dot Tansy will tell the rest to anyone who is gentle, or passes a social test. She asks: “What would you have done?” Let each character answer. Comforting her is a good scene; turning on her is a fight, and costs ties. Both are fair.

    End with Wilf Tansy outside, holding her boots. “I’ve known for years, captain. Don’t tell her.” Award XP, and end the session.

## Session 3

written-scene-bus-name = The Saturday bus
written-scene-bus-text = Saturday, dusk. The mayor has put a trestle across the road, with a sign that says SORRY. The bus drives slowly through it. The door folds open, and there is Josie, with a shaved head and everything she owns. The driver puts an arm across the step. “Before you get down,” she says, “somebody had better tell her.”
written-scene-bus-notes =
    Start session 3, tap **{ $morning }**, and put your creep on the claims book or the tunnel.

    Let the players do the telling. The other Josie is furious, then very quiet. Keeping her from running straight home is a social test. Mayor Brandreth begs her to stay on the bus, and breaks down if asked why.

    The bus driver takes off her glasses: tell the third truth. Then set the clock. The bus leaves at five, dawn is at six, and Josie will not be on it unless they persuade her.

written-scene-supper-name = Homecoming
written-scene-supper-text = Long tables, paper lanterns, the whole town in its good coats. Your grandparents sit together, not eating. Wilf is going round with the soup. Then the talk dies, from one end of the square to the other, because there are two Josies under the clock, and their father is looking from one to the other with a polite, terrified smile.
written-scene-supper-notes =
    Show the notice of collection: one lies on every plate. Ask each player what they say to their own grandparent. Getting the town to admit what it did is a social test; if it works, everyone comes along at dawn.

    Have people say what they want. Both Josies: to stay. Dennis Pell: to remember. Wilf Tansy: to live. Nora Sedge: to ask the driver in. Nobody offers to be the price.

    Let them heal, plan and learn rituals from Miss Averill. If they stall, she recites rules four to six.

written-scene-dawn-name = All claims settled by dawn
written-scene-dawn-text = The rocks have been moved aside and numbered. Beyond them, shelves go up out of sight, full of jars, and every jar is talking quietly about someone it loves. A counter stands across the rails. Far behind you, the bus starts its engine. “Good morning,” says the dark, in all your voices. “Which will you be keeping?”
written-scene-dawn-notes =
    Ask for creep, then spend it all. *The collectors* come when a ritual begins; holding them off is a physical test. *The Attendant* rises only if someone cheats.

    The Giving frees one replacement: ask what Josie gives up. Closing the Book restores every memory, but takes Wilf. Taking the Counter can change that, and one character never leaves. A loophole works too, like the coat in the last letter.

    If they do nothing, Dennis picks the one who smiles. Record anyone lost on their page, and the group grieves.

written-scene-after-name = It’ll be somewhere
written-scene-after-text = Sunday. The snow has stopped, and there is nothing on any doorstep but milk. Somebody has put the urn on. You take your usual table, and without meaning to, you count the chairs.
written-scene-after-notes =
    Tap **{ $morning }**. Say who brings the toast, and whether it is burnt. If there are two Josies, ask the players what the new one calls herself.

    Ask each player: “A year from now, have you left Fetchwell? Who sees you off, or comes to visit, and what do they say?” If the book is closed, they can say it at last.

    End the session. Then unseal the ledger, in **{ $prep }**, to show them what their creep became.

## Handouts, in plain text

written-handout-label-name = The label
written-handout-label-text =
    FETCHWELL STATION, LOST PROPERTY

    Article: one, as described.
    Declared missing: Tuesday, 9.14 p.m., with feeling.
    Charge: already paid.

    Returned with compliments. We are pleased to announce that we have reopened.

    Will there be anything else?

written-handout-clipping-name = All seven safe
written-handout-clipping-text =
    MIRACLE AT FETCHWELL

    All seven passengers of the evening train, given up for lost when the tunnel fell on Monday, were found on Friday morning on their own doorsteps. They were dry, rested and remarkably warm.

    “He’s just as I remember him,” said Mrs. Dorothy Tansy, 20. Asked how the couple had met, she was too overcome to say.

    Digging has been called off. Reports of tapping from the far end are put down to the thaw.

written-handout-note-name = The note on the fridge
written-handout-note-text =
    Dad,

    I waited all through supper for you to say it. Three words. Other people’s fathers manage it, in other towns. You told me to check my tyres.

    I don’t even have a bike there.

    Don’t come and wave. I’ll ring when I’ve stopped being angry, so about three weeks.

    J.

    P.S. There’s a pie in the freezer. Eat it, you idiot.

written-handout-rules-name = The regulations
written-handout-rules-text =
    LOST PROPERTY: NOTICE TO THE PUBLIC

    1. Whatever is declared missing shall be returned by morning.

    2. Where it cannot be found, another shall be supplied from the claimant’s description. The office keeps the description.

    3. No duplicates. If both are in town at dawn, the claimant shall choose one, and the other shall be collected.

    4. A replacement that is given something by its original, which the original will miss, is an article in its own right, and no concern of this office.

    5. When the book is closed, all descriptions shall be handed back, and all replacements recalled.

    6. A new clerk may amend one rule. The clerk shall not leave town.

written-handout-letter-name = The last letter
written-handout-letter-text =
    Dear Dot,

    The doctor says this is the last of these, so you can stop not reading them.

    I was angry for twenty years. Then I had a boatyard and a good dog, and kept forgetting to be. I saw him through the curtain that night, you know, drying the plates. I never once dried the plates. If that is how you remembered me, you must have loved me more than I deserved.

    My good coat was on his chair. I have thought about that coat every winter since. Well, I expect it fits him.

    I miss you. There, it’s perfectly safe over here.

    Wilf

written-handout-notice-name = Notice of collection
written-handout-notice-text =
    It has come to our attention that the following is held in duplicate:

    DAUGHTER, one.

    The claimant will kindly attend at the tunnel at dawn, and state which he is keeping. The other need bring nothing.

    Any other duplicates then in town will be dealt with at the same time.

    We hope that we have given satisfaction. We have tried so very hard.

## Events and creatures. The players see the name and the text, and then what is left to study.

written-draft-keys-name = A hail of keys
written-draft-keys-text = Something rings on the cobbles. Then another. Then it comes down all at once, out of a clear sky: door keys, bicycle keys, tiny keys for diaries, each with its own brown label, and every one of them warm.
written-draft-keys-remains = A drift of keys
written-draft-keys-clue = None of the keys would open anything. Their teeth are vague, like a drawing done from memory.

written-draft-delivery-name = Second delivery
written-draft-delivery-text = The brown paper rustles, and folds itself into a smaller parcel, then a smaller one. Each has your name on it. You know, quite certainly, that they are for the things you have not lost yet. The last is just big enough for the name itself.
written-draft-delivery-remains = A knot of warm string
written-draft-delivery-clue = Held to your ear, the string repeats what you said on the bench, in your voice. Then someone stamps a form.

written-draft-profile-name = The side nobody described
written-draft-profile-text = Josie turns to look at something, farther than she has turned before, and you see the place behind her ear. It is brown paper, neatly folded. “What?” she says. “Is there something on me?” When she turns back, it is skin.
written-draft-profile-remains = A long hair
written-draft-profile-clue = At one end it is Josie’s hair, the colour that it was when she was twelve. At the other, it is string.

written-draft-next-name = Next, please
written-draft-next-text = A counter bell rings, just behind your teeth. Everyone you have ever missed comes into your mind at once, in a line, and your mouth begins to say the first name.
written-draft-next-remains = A numbered ticket
written-draft-next-clue = The ticket is number 214. On the back: “Please have your memories ready.”

written-draft-urn-name = The man in the reflection
written-draft-urn-text = Wilf passes something shiny, and his reflection stays behind. It is twenty-one years old, with snow in its hair and a chipped tooth. It lifts a hand and knocks, and you feel it in your ribs.
written-draft-urn-remains = A puddle of melted snow
written-draft-urn-clue = There is coal dust in the water, and the print of a boot that has walked a very long way. It points towards the door, from outside.

written-draft-summer-name = Last summer
written-draft-summer-text = “I just miss last summer,” says Fitz, and claps a hand over his mouth. The light turns gold. The street fills with people in shorts, strolling through the cold, and he did not notice any of their faces.
written-draft-summer-remains = An ice cream that will not melt
written-draft-summer-clue = It tastes only of the word “strawberry”. Fitz asks why everyone keeps talking about a summer. As far as he knows, there wasn’t one.

written-draft-porter-name = The porter
written-draft-porter-text = A railway uniform, stuffed tight with odd gloves, wheels in an empty trolley. It touches its cap. It unrolls a tape measure, and moves aside whatever is in the way, very hard.
written-draft-porter-remains = The porter’s docket
written-draft-porter-clue = “Sunday, dawn: collect one daughter, either.” Underneath are seven much older orders, each marked “Nobody to collect.”

written-draft-murmur-name = The murmur
written-draft-murmur-text = A shimmer the size of a person slides over the counter, talking in a man’s hoarse voice. “She hums when she’s lying. She is scared of geese.” It is looking for a head to be remembered in, and yours is already full.
written-draft-murmur-remains = A cracked jar
written-draft-murmur-clue = The label says: “Pell, D. Description of daughter, part 212 of 900. To be handed back only when the book is closed.”

written-draft-collectors-name = The collectors
written-draft-collectors-text = They unfold from the shelves like umbrellas, because that is mostly what they are. They carry a sheet of brown paper between them, six feet long, and a great deal of string.
written-draft-collectors-remains = A broken umbrella
written-draft-collectors-clue = Along one rib is written: “Not to touch any article that has been given something of its own.”

written-draft-attendant-name = The Attendant
written-draft-attendant-text = The gloves rise from the counter, and you see that the shelves are its ribs, and that you have been standing inside its attention all your life. It is not angry. It wants so much to help, and it begins going through you for anything that you might have lost.
written-draft-attendant-remains = A pair of grey gloves
written-draft-attendant-clue = Inside one is a label, made out by the Attendant to itself. “Missing: the voice that read to me. Not found.”

## Rituals. A player who learns one reads its effect.

written-ritual-giving-name = The Giving
written-ritual-giving-effect = Before witnesses, an original gives their replacement something that they will miss, for good: a name, a room, a year of their past. That one replacement becomes a person in their own right, and can never be collected or recalled.
written-ritual-closing-name = Closing the Book
written-ritual-closing-effect = Read every claim aloud, from the last to the first, and shut the book. The office closes for ever. Every memory goes back to its owner, and every replacement that no gift has freed is gone.
written-ritual-counter-name = Taking the Counter
written-ritual-counter-effect = One of you puts on the grey gloves and becomes the clerk. They rewrite one of the six rules, in one sentence, and it is obeyed to the letter. They can never leave town again.
