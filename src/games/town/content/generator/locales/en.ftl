# A town is one setting, one entity, one past and one stirring, and each lends phrases to the others.
# A phrase is written as it stands inside a sentence, with its article. Outside the part that defines a
# phrase or a role, no word may agree with its gender. Names of people and towns begin with a consonant,
# and each list of names is as long in every language.

## Deal

deal-title = Deal a town
deal-explain = For the GM’s eyes only. You can change any of it later, in Prep.
deal-again = Deal a new town
deal-play = Play this town
deal-reroll = Reroll
deal-twelve = Twelve neighbours
deal-part-setting = The setting
deal-part-entity = The entity
deal-part-past = The past
deal-part-stirring = What stirs now
deal-part-people = The people
deal-reroll-setting = Reroll the setting
deal-reroll-entity = Reroll the entity
deal-reroll-past = Reroll the past
deal-reroll-stirring = Reroll what stirs now
deal-reroll-people = Reroll the people

## Heading

heading-town = { $town }
heading-entity = { CAP($entity) }
heading-past = { $years } years ago
heading-silence = What the grandparents know, and the parents avoid
heading-stirring = Why now
heading-veils = Lines and veils
heading-endings = Ways it can end

## Campaign

campaign-howToRun = The three truths below are told one by one, as the group goes deeper. Never hide a clue behind a roll: a failed test costs time, trust or 1 HP or SP, and the story goes on.
campaign-signs = Every child here is taught: **“{ $rule }.”** When a scene needs a chill, let someone find { $sign }. Anyone who thinks to use { $ward } gets one safe moment. Its lair is { $lair }.
campaign-ask = Before you play, ask the table about these, and change or skip whatever anyone would rather not meet.

## Scene

scene-bystander = - { $name } wants { $want }

## Person

person-trade = Aged { $age }. { $trade }.
person-family = Family: { LIST($names) }.
person-want = Wants { $want }
person-secret = Secret: { $secret }

## Names

names-old-f = Dorothy, Mabel, Winifred, Nora, Peggy, Constance, Beryl, Rosalind, Thelma, Vera
names-old-m = Walter, Cyril, Desmond, Leonard, Stanley, Barnaby, Clifford, Rufus, Norman, Gideon
names-adult-f = Karen, Denise, Paula, Joanne, Marcia, Tanya, Colette, Shirin, Bridget, Lorna
names-adult-m = Martin, Keith, Graham, Darren, Neil, Tariq, Russell, Colin, Victor, Pete
names-young-f = Tess, Priya, Josie, Wren, Carly, Nell, Dina, Freya, Bea, Mina
names-young-m = Callum, Finn, Dev, Milo, Jonah, Toby, Kit, Rafi, Lewis, Sam
names-family = Pruitt, Okafor, Lindqvist, Garrity, Thackeray, Novak, Bellamy, Rudd, Castellan, Mercer, Dunmore, Quill, Abara, Fenwick, Sayer, Kowal, Tolliver, Marsh, Nakamura, Crewe, Ashby, Doyle, Varga, Lathom, Pike, Rahman, Stroud, Yardley, Gale, Imrie

## Aside: old

aside-old-1-want = to win one prize at { $festival } before dying.
aside-old-1-secret = Slipped away on the night it all happened, and has only pretended to remember ever since.
aside-old-2-want = someone to play cards with on Thursdays.
aside-old-2-secret = Has loved { $witness } for { $years } years, and will say anything to protect them.
aside-old-3-want = to sell up and move somewhere warm.
aside-old-3-secret = Sews { $ward } into the coats of other people’s grandchildren.
aside-old-4-want = help with writing a memoir.
aside-old-4-secret = Chapter six names everyone involved in { $deed }. Somebody has stolen the only copy.
aside-old-5-want = to find a dog that ran off last week.
aside-old-5-secret = The dog comes home every night, and is not let in. It has been near { $lair }.
aside-old-6-want = to be asked for advice, just once.
aside-old-6-secret = Saw { $entity } face to face, found it beautiful, and hopes to again.

## Aside: adult

aside-adult-1-want = to get elected, and so needs a quiet month.
aside-adult-1-secret = Goes out at dawn to clean up after anything strange.
aside-adult-2-want = a babysitter for Friday, at any price.
aside-adult-2-secret = The toddler has an imaginary friend, and calls it { $entity }.
aside-adult-3-want = to get the old band back together.
aside-adult-3-secret = Broke the town’s rule at sixteen. A friend paid for it.
aside-adult-4-want = to borrow money, without it getting round.
aside-adult-4-secret = Owes { $culprit } a great deal, and gives false alibis on request.
aside-adult-5-want = a photograph that a city paper would buy.
aside-adult-5-secret = Faked two marvels last month, so nobody will believe the third, which is real.
aside-adult-6-want = the young people indoors by nine.
aside-adult-6-secret = Follows the group at night, only to see them safely home.
aside-adult-7-want = to make peace with { $watcher }.
aside-adult-7-secret = Signed the complaint that made a laughing stock of { $watcher }, knowing that it was all true.
aside-adult-8-want = help carrying some heavy boxes, no questions asked.
aside-adult-8-secret = Has stocked a cellar for the end of the world. It has room for six.

## Aside: young

aside-young-1-want = to be let into the group.
aside-young-1-secret = Reports all that they say to { $keeper }, for pocket money.
aside-young-2-want = a guest for a radio show with four listeners.
aside-young-2-secret = A fifth listener has begun to call in, from { $lair }.
aside-young-3-want = someone to go with to { $festival }.
aside-young-3-secret = Writes unsigned notes to one of the group. They are easily taken for threats.
aside-young-4-want = to prove that there is an explanation for everything.
aside-young-4-secret = Found { $sign } at home, and has slept in the bath ever since.
aside-young-5-want = to get a confiscated bicycle back.
aside-young-5-secret = Has copied a key to { $archive }, and does homework there to avoid going home.
aside-young-6-want = things to be as they were with { $touched }.
aside-young-6-secret = Was there when it began for { $touched }, and ran away.
aside-young-7-want = actors for a homemade horror film.
aside-young-7-secret = In the footage from { $edge } there is one more actor than was cast.
aside-young-8-want = to be thought dangerous.
aside-young-8-secret = Takes the blame for every odd thing in town, and has done none of them.

## Setting: island

setting-island-names = Gannet Sound, Skerrow, Port Lorne, St Brannock
setting-island-brief = A fishing island, two hours from the mainland when the ferry runs. Everyone is somebody’s cousin, and no door has a lock.
setting-island-festival = the Blessing of the Boats
setting-island-hardship = the winter with no herring
setting-island-alarm = the foghorn
setting-island-cut = A gale has stopped the ferry.
setting-island-hall = the Seamen’s Chapel
setting-island-hall-look = Model ships hang from the chapel roof, all turning slowly the same way.
setting-island-hangout = the Wet Dog Café
setting-island-hangout-look = The café smells of vinegar and damp wool. Its jukebox has six songs.
setting-island-school = the two-room school
setting-island-school-look = The school has forty coat pegs and nineteen pupils.
setting-island-archive = the harbour office
setting-island-archive-look = Logbooks fill the harbour office to the ceiling, swollen with damp.
setting-island-works = the cannery
setting-island-works-look = In the cannery, empty tins rattle round and round overhead.
setting-island-home = Pilots’ Row
setting-island-home-look = Every cottage in Pilots’ Row has a chair at the window, facing away from the sea.
setting-island-edge = the ferry slip
setting-island-edge-look = The ferry slip runs down, green and greasy, into grey water.
setting-island-lair = the Kettle Cave
setting-island-lair-look = Steps lead down into the sea cave, which breathes in and out with the swell.
setting-island-old1 = Mends nets that nobody uses
setting-island-old2 = Kept the lighthouse until it was automated
setting-island-old3 = Plays the chapel harmonium
setting-island-old4 = Forecasts the weather by one knee
setting-island-adult1 = Runs the harbour office
setting-island-adult2 = Is the island’s nurse, and its vet
setting-island-adult3 = Manages the cannery’s night shift
setting-island-adult4 = Fries everything at the café
setting-island-young1 = Throws the ropes for the ferry
setting-island-young2 = Sets lobster pots before school
setting-island-young3 = Counts puffins for a charity
setting-island-young4 = Was sent from the mainland to calm down
setting-island-scene1 = The Friday boat
setting-island-scene1-text = Half of { $town } has come to meet the ferry. { $friend } has saved you a place on the wall. One crate is left when the rest are claimed, and { $neighbour } asks you to carry it.
setting-island-scene1-notes = Ask each player what they always hope the ferry will bring. The crate is addressed to Pilots’ Row, as one is every month, and a mental test notices that the order is { $years } years old. Inside they find { $ward }. Any adult who sees it open says, “{ $rule },” and changes the subject.
setting-island-scene2 = One boat too many
setting-island-scene2-text = Fog comes in, and the whole town lines the cannery wharf, banging pans to guide the fleet home. { $elder } counts the boats aloud. Seven went out. The count reaches eight.
setting-island-scene2-notes = The eighth was lost during { $hardship }. It drifts by, empty, close enough to board with a physical test. In the wheelhouse they find { $sign }, and a log whose last line is “Ask { $keeper } what was decided.” Whoever stays more than a minute must swim back.
setting-island-clue1 = A tin sealed last week, opened at the cannery, holds no fish. Inside you find { $sign }.
setting-island-clue2 = The chapel lists everyone lost at sea. For { $hardship } there is only a blank plaque, which { $keeper } polishes.
setting-island-clue3 = The ferry’s freight book has three odd parcels this month, all signed for by { $culprit }.

## Entity: echo

entity-echo-entity = the Second Voice
entity-echo-brief = It calls you in a voice you love. Each time you answer, it keeps a little of yours.
entity-echo-rule = Never answer the first time you are called
entity-echo-sign = an echo that comes before the sound
entity-echo-takes = voices
entity-echo-gift = a word with the dead
entity-echo-ward = a handbell
entity-echo-arrival = Every sound stops. Then everyone you have ever loved says your name, from one spot in the dark.
entity-echo-manner = It can only say what it has heard, so it talks in scraps of the players’ own sentences. It cannot take from someone who is singing.
entity-echo-truth = Something lives here that has no voice of its own. The old people call it { $entity }. It calls you in a voice that you trust, and each time you answer it keeps some of your words. When it has them all, it goes home in your place, and calls your family.
entity-echo-veils = Losing the power to speak; the voices of dead relatives.
entity-echo-ending = **Give it a voice.** If the group invents one that belongs to nobody, and teaches it with { $rite }, it needs no more. It will want to chat.
entity-echo-touched-want = to sing her solo at { $festival }.
entity-echo-touched-secret = She answers it every night, because it sounds like her best friend, who moved away. She has about two hundred words left.
entity-echo-touched-clue = She keeps a list of words that she can no longer say. Each was something she called back to a voice outside her window.
entity-echo-watcher-want = to hear his brother once more, and not answer.
entity-echo-watcher-secret = He has taped it for years, and his tapes have taught it new voices.
entity-echo-watcher-clue = He makes you say everything twice. “It can’t repeat itself,” he says. “It only has one of each.”
entity-echo-token = the tape recorder
entity-echo-item-note = It belongs to { $watcher }, and records even with no batteries.
entity-echo-item-clue = On the tape, a child calls “Coming!” Later the same “Coming!” is used, exactly, to call another child outside.
entity-echo-site-clue = The school’s intercom was disconnected years ago. Put your ear to it, and it is quietly practising the register.
entity-echo-page = a list of lost words
entity-echo-handout =
    Words I can’t say now: yes, wait, here, Mum, coming, who, sorry.

    I can still write them. Last night I heard “sorry” go past in the street. It was doing it better than I did.
entity-echo-rite = the Round
entity-echo-ritual = Sung in a circle, each voice starting before the last has ended. It returns one stolen voice to its owner, or gives away one that the singers have made up.
entity-echo-threat1 = Your name, from behind
entity-echo-threat1-text = Someone you love calls you, frightened, from just out of sight. The answer is already in your mouth.
entity-echo-threat1-remains = A patch of silence
entity-echo-threat1-clue = In this one spot you can speak, but the words arrive a few streets away.
entity-echo-threat2 = The Mimic
entity-echo-threat2-text = A shiver in the air, as tall as a child, trots after you repeating the last thing you said.
entity-echo-threat2-remains = A husk like an ear
entity-echo-threat2-clue = Held to your own, it plays every answer that it was ever given.
entity-echo-threat3 = { CAP($entity) }
entity-echo-threat3-text = { $arrival }
entity-echo-threat3-remains = A knot of breath
entity-echo-threat3-clue = It comes undone in hundreds of local voices. None is the thing’s own.
entity-echo-scene1 = Present
entity-echo-scene1-text = The teacher takes the register. At the name of { $touched }, her voice says “Here” from the corridor. She is sitting next to you, with her mouth shut and tears in her eyes.
entity-echo-scene1-notes = The teacher marks her present and hurries on. The corridor is empty. She talks in odd, roundabout phrases, avoiding the words she has lost; a social test wins her trust, and she hands over { $page }. Ask each player whose voice they would answer without thinking, and write it down.
entity-echo-scene2 = Called home
entity-echo-scene2-text = It is dusk, and you are walking back with { $friend }. Far off, someone from your house calls you in for supper. Then the same voice calls again, from the opposite direction.
entity-echo-scene2-notes = Use the voices that the players named. Keeping quiet is a mental test. Whoever answers loses a common word: choose it together, and the player may not say it for the rest of the session. The false voice never says the same thing twice. { $friend } is about to answer.
entity-echo-scene3 = Playback
entity-echo-scene3-text = { $watcher } has strung microphones all through the building. He hands round headphones and a card that says DO NOT SPEAK. On the tape, you hear yourselves, saying things that you have not said yet.
entity-echo-scene3-notes = Play this scene in whispers or mime. It is rehearsing the group, to call someone they care for tonight: ask who. Reaching that person first is a physical test. { $watcher } can teach { $rite }; { $token } shows why it works.

## Past: bargain

past-bargain-deed = the bargain
past-bargain-brief = They made a deal, and did well out of it. Every family still pays, by turns.
past-bargain-breach = kept this year’s payment from being made
past-bargain-trace = A shelf is cut in the rock here, with a ring in the dust for each year’s offering. The newest place is empty, and someone has swept away their own footprints.
past-bargain-truth = { $years } years ago, during { $hardship }, your grandparents went down to { $lair } and made a deal. They got { $gift }. In return { $entity }, which takes { $takes }, may help itself from one household a year, drawn by lot. { $keeper } runs the draw. It has never been fair.
past-bargain-known = The grandparents all signed. They call it “the subscription”, and know which houses have paid.
past-bargain-avoided = The parents each remember one year when someone at home came back changed, and a hamper arrived. They will not have a raffle ticket in the house.
past-bargain-veils = Families who let harm come to their own; a rigged lottery.
past-bargain-ending = **Close the account.** With { $amends }, the town gives back all that it gained. It will be poor, and some will not forgive the group.
past-bargain-keeper-want = to hand the draw to someone young and sensible.
past-bargain-keeper-secret = She has kept her own household’s name out of the drum for { $years } years.
past-bargain-keeper-clue = She knows, without looking it up, the year in which each of your families had its “bad winter”. Her own never had one.
past-bargain-witness-want = to see the inside of the drum.
past-bargain-witness-secret = His household has been drawn five times, ever since he spoke against the deal.
past-bargain-witness-clue = He shows you five identical hampers, unopened. Each card reads “With the town’s thanks.”
past-bargain-relic = the raffle drum
past-bargain-item-note = Brass, and well oiled. { $keeper } keeps it at { $archive }.
past-bargain-item-clue = There is a wooden ball for each household, yours included. One family’s ball is glued to the inside.
past-bargain-site-clue = The town’s accounts go from ruin to plenty in a single week, { $years } years ago. Every year since has one expense with no amount: “Paid.”
past-bargain-record = the subscription
past-bargain-handout =
    We the undersigned, having come through { $hardship }, accept { $gift }, and agree to the price. One household a year. No one to be warned. Children not yet born are included.

    Forty names follow. You know the handwriting of one.
past-bargain-amends = the Quittance
past-bargain-ritual = Each caster lays down something that their family gained by the bargain, and says that it was not worth it. That household can never be drawn again.
past-bargain-threat1 = Your number comes up
past-bargain-threat1-text = A wooden ball rolls out of nowhere and stops against your shoe. Then one for each of you. They are warm.
past-bargain-threat1-remains = A wooden ball
past-bargain-threat1-clue = Your surname is on it, written before your parents were born.
past-bargain-scene1 = The hamper
past-bargain-scene1-text = { $keeper } has asked you to deliver a hamper, tied with black ribbon. At the door, { $witness } looks at it for a long time. “Not again,” he says. Then he reads the label, and it is not for him.
past-bargain-scene1-notes = It is for one of the characters’ households: ask whose would be hit hardest. { $keeper } takes it back, flustered: it went out too early. A social test gets { $witness } to say, “Ask what we paid for all this.” At home, the parents go white and talk about the weather.
past-bargain-scene2 = The draw
past-bargain-scene2-text = It is after closing, and you should not be here. Behind the shelves, a dozen old people in their best clothes stand round a brass drum. One of them is your grandparent. The handle begins to turn.
past-bargain-scene2-notes = They are drawing again, since the payment has gone astray. Staying hidden is a physical test; anyone caught is gently asked to turn the handle. Afterwards they can examine { $relic } and find { $record }. A grandparent who is confronted weeps, and teaches { $amends }.

## Stirring: mourner

stirring-mourner-title = A widower’s hope
stirring-mourner-brief = An old man thinks that it can give him back his wife. It ends with a journey down into the lair.
stirring-mourner-truth = It was { $culprit } who { $breach }. His wife died in the spring, and he believes that nothing is ever quite gone where { $entity } lives. He wanted it awake, so that he could ask. It has shown him something with her walk, and all it wants in return is someone young to lead the way down.
stirring-mourner-shape = Let the group grow fond of { $culprit } first. The third session is a descent: the threshold, the country below, and the walk back.
stirring-mourner-veils = Bereavement; being lost underground.
stirring-mourner-ending = **Let him say goodbye.** If { $culprit } admits that it is not his wife, the way closes behind them all. The entity sleeps, for now.
stirring-mourner-failure = **If they fail,** { $pawn } stays below, and a woman who is nearly right is seen at his window.
stirring-mourner-culprit-want = one more evening with his wife.
stirring-mourner-culprit-secret = He { $breach }, to wake the thing and ask for her.
stirring-mourner-culprit-clue = He has been buying for two again. There is fresh mud on a pair of women’s shoes by his door.
stirring-mourner-pawn-want = to be useful to someone who notices her.
stirring-mourner-pawn-secret = She runs errands for { $culprit }, and has promised to carry the lamp for him.
stirring-mourner-pawn-clue = She is being paid to learn an old woman’s favourite song, and the way to { $lair } in the dark.
stirring-mourner-tool = the green coat
stirring-mourner-item-note = It was his wife’s. He leaves it at { $lair }, and it comes back worn.
stirring-mourner-item-clue = The name tape says that it belonged to the wife of { $culprit }. She died in the spring. The coat is warm.
stirring-mourner-site-clue = In one kitchen the calendar stopped in the spring. It starts again three weeks ago, in the hand of { $culprit }: “Saw her.”
stirring-mourner-paper = an unposted letter
stirring-mourner-handout =
    My dear,

    I have undone what we all did. I know what you would say. You were closer last night, and you nearly had the face right. It says that I am too slow to find the way alone, so I shall bring the girl. She will only have to hold the lamp.
stirring-mourner-threat1 = The woman in green
stirring-mourner-threat1-text = She stands with her back to you, patting her hair. Whichever way you walk round her, it is still her back.
stirring-mourner-threat1-remains = A hairpin
stirring-mourner-threat1-clue = It is a copy, made by something that had only heard one described by { $culprit }.
stirring-mourner-scene1 = Tea for two
stirring-mourner-scene1-text = { $culprit } is smiling for the first time since the funeral. He pays for everything you order, and asks { $pawn } to fetch a second cup. He sets it opposite him. Later you notice that it is empty.
stirring-mourner-scene1-notes = Play him as the kindest adult in town: he asks after each character, and remembers the answers. This is a good scene for ties. A mental test notices { $sign } by the empty chair. Asked about his good mood, he says that he is expecting a visitor.
stirring-mourner-scene2 = The fitting
stirring-mourner-scene2-text = Through a lit window you see { $pawn } standing on a stool, in a green coat too big for her. Someone has pinned up the hem. She is alone, and she is nodding as if she were being given directions.
stirring-mourner-scene2-notes = She thinks that she is helping a lonely man, and a social test makes her doubt it. On the table is { $paper }. However it goes, end the session with news: her bed is empty, and so is that of { $culprit }.
stirring-mourner-scene3 = The threshold
stirring-mourner-scene3-text = Two sets of footprints go in. { $keeper } stands in your way, and { $watcher } has brought a rope. Behind you, all over town, the lights are going out one street at a time.
stirring-mourner-scene3-notes = { $cut } No help will come. { $keeper } yields to a social test, or to the truth about { $deed }. Let them learn any ritual that they lack, and take { $ward }. Ask each what they leave at the entrance to come back for, and who holds the rope.
stirring-mourner-scene4 = The town below
stirring-mourner-scene4-text = You go down for much too long, and come out in your own street. It has been made from memory, by something that has never been indoors. { $touched } is here too, and does not know how.
stirring-mourner-scene4-notes = This is where it keeps { $takes }. Give each character a room of their own home, with one thing wrong and one thing that they miss; leaving it is a mental test. { $touched } is dreaming, and can guide them. Spend creep on a creature here: extra ones are cheap in the lair.
stirring-mourner-scene5 = The walk back
stirring-mourner-scene5-text = { $culprit } is dancing, slowly, with a green coat. { $pawn } holds the lamp, which is nearly out. { $arrival }
stirring-mourner-scene5-notes = { $manner } Ask { $culprit } something that only his wife would know, and let him hear the answer: a social test, or none if they have been kind to him. Then the climb: one physical test each, and whoever fails must be helped or leave something behind. End at the entrance, with what they left there.
