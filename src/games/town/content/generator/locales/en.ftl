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
heading-past = { CAP($deed) }
heading-silence = What the grandparents know, and the parents avoid
heading-stirring = Why now
heading-people = Who matters
heading-veils = Lines and veils
heading-endings = Ways it can end

## Campaign

campaign-howToRun = The three truths below are told one by one, as the group goes deeper. Never hide a clue behind a roll: a failed test costs time, trust or 1 HP or SP, and the story goes on.
campaign-signs = Every child here is taught: **“{ $rule }.”** When a scene needs a chill, let someone find { $sign }. Anyone who thinks to use { $ward } gets one safe moment. Its lair is { $lair }.
campaign-lingers = That never quite ended it. Enough lingered to shape the town, and to catch someone now and then. Lately it has grown much worse.
campaign-ask = Before you play, ask the table about these, and change or skip whatever anyone would rather not meet.

## Scene

scene-wants = - { $name } wants { $want }

## Person

person-trade = Aged { $age }. { $trade }.
person-family = Relatives: { LIST($names) }.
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
aside-adult-4-secret = Owes { $culprit } a big favour, and gives false alibis on request.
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
setting-island-young4 = Dives for coins off the pier
setting-island-scene1 = The Friday boat
setting-island-scene1-text = Half of { $town } has come to meet the ferry. { $friend } has saved you a place on the wall. One crate is left when the rest are claimed, and { $neighbour } asks you to carry it.
setting-island-scene1-notes = Ask each player what they always hope the ferry will bring. The crate is addressed to Pilots’ Row, as one is every month, and a mental test notices that the order is { $years } years old. Inside they find { $ward }. Any adult who sees it open says, “{ $rule },” and changes the subject.
setting-island-scene2 = One boat too many
setting-island-scene2-text = Fog comes in, and the whole town lines the cannery wharf, banging pans to guide the fleet home. { $elder } counts the boats aloud. Seven went out. The count reaches eight.
setting-island-scene2-notes = The eighth was lost during { $hardship }. It drifts by, empty, close enough to board with a physical test. In the wheelhouse they find { $sign }, and a log whose last line is “Ask { $keeper } what was decided.” Whoever stays more than a minute must swim back.
setting-island-clue1 = A tin sealed last week, opened at the cannery, holds no fish. Inside you find { $sign }.
setting-island-clue2 = The chapel lists everyone lost at sea. For { $hardship } there is only a blank plaque, which { $keeper } polishes.
setting-island-clue3 = The ferry’s freight book has three odd parcels this month, all signed for by { $culprit }.
setting-island-backway = the causeway that shows at low tide

## Setting: slate

setting-slate-names = Blackscar, Corrie Head, Pen Garrow, Coldharbour Edge
setting-slate-brief = A slate town at the top of a valley, with one road in. From November to February the sun does not clear the mountain.
setting-slate-festival = the Sun Supper
setting-slate-hardship = the long lockout
setting-slate-alarm = the quarry siren
setting-slate-cut = Snow has closed the pass.
setting-slate-hall = the Miners’ Institute
setting-slate-hall-look = The Institute has a stage, four hundred chairs and one working radiator.
setting-slate-hangout = the Top Shop
setting-slate-hangout-look = The shop has two stools, a hot chocolate machine and the only signal in the valley.
setting-slate-school = the valley school
setting-slate-school-look = The school is built against the cliff, and its back wall sweats.
setting-slate-archive = the company office
setting-slate-archive-look = In the company office, every ledger is dusted daily for owners who never come.
setting-slate-works = the splitting shed
setting-slate-works-look = Grey dust hangs in the splitting shed. The stacked slates tick as they cool.
setting-slate-home = the Barracks
setting-slate-home-look = The old quarrymen’s terrace shares one long attic, and every cough.
setting-slate-edge = Wolf Pass
setting-slate-edge-look = At the pass, striped poles show where the road will be once the snow comes.
setting-slate-lair = Level Nine
setting-slate-lair-look = Rails slope down into the mountain. The air that comes up them is warm.
setting-slate-old1 = Carves the town’s headstones, some in advance
setting-slate-old2 = Conducts what is left of the band
setting-slate-old3 = Fired the quarry’s charges for thirty years
setting-slate-old4 = Keeps racing pigeons
setting-slate-adult1 = Drives the snowplough
setting-slate-adult2 = Teaches every subject
setting-slate-adult3 = Does the quarry’s wages
setting-slate-adult4 = Leads the mountain rescue
setting-slate-young1 = Minds the till at the shop
setting-slate-young2 = Plays second cornet, under protest
setting-slate-young3 = Climbs where it is forbidden
setting-slate-young4 = Is apprenticed in the splitting shed
setting-slate-scene1 = The last of the sun
setting-slate-scene1-text = Today the sun touches { $town } for four minutes, and then not until February. Everyone has come outside. { $friend } has brought a mirror, and { $neighbour } is counting down. At zero, the old people all turn to look at the mountain.
setting-slate-scene1-notes = Ask each player how their character gets through the dark months. As the light goes, a mental test notices { $sign }, just where the shadow falls first. The old people say together, like grace, “{ $rule }.” Then they hand round buns.
setting-slate-scene2 = The knocking
setting-slate-scene2-text = The saws stop. Under the floor, someone is knocking the old signal for “men below”. { $elder } takes off a glove and knocks back: “How many?” The answer goes on for a long time.
setting-slate-scene2-notes = Nobody has worked underground since { $hardship }. The foreman restarts the saws to drown it out. With a social test, { $elder } teaches the code, and they may ask three questions, answered by number or by yes and no. It is { $entity } that answers, truthfully. Then it asks one of its own.
setting-slate-clue1 = Pupils split a slate each year to look for fossils. This year, in stone never opened before, they found { $sign }.
setting-slate-clue2 = The board still holds a brass tag for everyone who went below on one night, { $years } years ago. The first is { $keeper }’s.
setting-slate-clue3 = The shop’s credit book shows lamp oil, rope and batteries, week after week, all for { $culprit }.
setting-slate-backway = the old tramway tunnel

## Setting: dam

setting-dam-names = New Harrow, Carver’s Reach, Stillwater Rise, Merrow Dam
setting-dam-brief = A model town, built in one year beside the reservoir that drowned the old one. This summer the water is very low.
setting-dam-festival = the Moving Day fair
setting-dam-hardship = the flooding of the valley
setting-dam-alarm = the spillway horn
setting-dam-cut = The road over the dam is shut for cracks.
setting-dam-hall = the Civic Centre
setting-dam-hall-look = The Civic Centre has a mural of happy people carrying their furniture uphill.
setting-dam-hangout = the Lido kiosk
setting-dam-hangout-look = The kiosk sells ice lollies on a beach that is now half a mile from the water.
setting-dam-school = Waterside High
setting-dam-school-look = Every classroom has a fine view of the lake, and its blinds down.
setting-dam-archive = the model room
setting-dam-archive-look = A model of the drowned village fills the room, with a tiny bulb in every house.
setting-dam-works = the turbine hall
setting-dam-works-look = The turbine hall hums on a note that you feel in your teeth.
setting-dam-home = Compensation Close
setting-dam-home-look = The bungalows are identical. In each porch hangs the key to a house under the lake.
setting-dam-edge = the dam road
setting-dam-edge-look = The road runs along the top of the dam, with water on one side and air on the other.
setting-dam-lair = the drowned crypt
setting-dam-lair-look = The old church stands clear of the mud again. Steps lead down, and they are dry.
setting-dam-old1 = Was the last to leave the old village
setting-dam-old2 = Repaints the model village
setting-dam-old3 = Poured concrete for the dam
setting-dam-old4 = Fishes daily over the old family house
setting-dam-adult1 = Watches the dials at the dam
setting-dam-adult2 = Enforces the hosepipe ban
setting-dam-adult3 = Sells lakeside plots that nobody buys
setting-dam-adult4 = Dives to clear the intakes
setting-dam-young1 = Is lifeguard of a dry beach
setting-dam-young2 = Hunts the mud with a metal detector
setting-dam-young3 = Delivers the papers
setting-dam-young4 = Gives tours of the dam, and invents the facts
setting-dam-scene1 = Low water
setting-dam-scene1-text = It is the hottest day yet, and the whole town has come to see the steeple rise out of the lake. { $friend } has binoculars. { $neighbour } is selling turns on a telescope, until someone asks why one of the chimneys is smoking.
setting-dam-scene1-notes = Ask each player what their family left down there. Crossing the mud is a physical test; whoever fails loses a shoe, which is on their doorstep next morning, cleaned. In the nearest house they find { $sign }. Chalked on its door: “{ $rule }.”
setting-dam-scene2 = The extra load
setting-dam-scene2-text = The lights dip all over town. At the dam, { $elder } points to a dial that has not moved since before you were born. It is the line to the old village, and it is drawing power.
setting-dam-scene2-notes = From the gallery they can see street lamps burning under the water. Pulling the breaker is a physical test, and the lamps go out one by one, in a line that ends at the crypt. Then the wall telephone rings. It is a call placed during { $hardship }, for { $keeper }. Will they take a message?
setting-dam-clue1 = Every morning the crew rakes the intake screens, and logs what it finds. For three weeks the entry has been the same: { $sign }.
setting-dam-clue2 = In the model, tiny figures stand in a ring round the church. The one in front is labelled { $keeper }.
setting-dam-clue3 = The camera on the dam shows the same person crossing to the old village on nine nights. It is { $culprit }.
setting-dam-backway = the cracked bed of the lake

## Setting: plains

setting-plains-names = Meridian, Tolerance, Dunn’s Siding, Far Prospect
setting-plains-brief = A grain town on a plain so flat that you can watch someone leave for a whole day. The trains no longer stop.
setting-plains-festival = the Harvest Parade
setting-plains-hardship = the three-year drought
setting-plains-alarm = the tornado siren
setting-plains-cut = A dust storm has buried the highway.
setting-plains-hall = the Grange Hall
setting-plains-hall-look = The hall smells of floor wax and pie. Paper stars hang from a dance long ago.
setting-plains-hangout = the Last Chance Diner
setting-plains-hangout-look = The diner’s sign buzzes day and night. Half its booths are saved for the dead.
setting-plains-school = the county school
setting-plains-school-look = The school was built for six townships, and yours is the one that is left.
setting-plains-archive = the Courier office
setting-plains-archive-look = The newspaper’s back numbers stand in yellow stacks, with paths between them.
setting-plains-works = the grain elevator
setting-plains-works-look = The elevator is the only tall thing for sixty miles. It sighs as the grain settles.
setting-plains-home = Sunset Acres
setting-plains-home-look = On the rest home’s porch, a row of rocking chairs faces the wheat.
setting-plains-edge = the railway crossing
setting-plains-edge-look = At the crossing, road and rails run dead straight to four horizons.
setting-plains-lair = the first well
setting-plains-lair-look = A ladder goes down the settlers’ dry well, to a door that no settler made.
setting-plains-old1 = Finds water with a hazel twig
setting-plains-old2 = Was stationmaster, and still wears the watch
setting-plains-old3 = Judges the pies
setting-plains-old4 = Has measured the rain daily for sixty years
setting-plains-adult1 = Writes, prints and delivers the newspaper
setting-plains-adult2 = Flies the crop duster
setting-plains-adult3 = Is the only deputy
setting-plains-adult4 = Weighs the grain
setting-plains-young1 = Waits tables at the diner
setting-plains-young2 = Has driven a tractor since the age of nine
setting-plains-young3 = Is the school team’s mascot
setting-plains-young4 = Is raising a prize calf
setting-plains-scene1 = The view from the top
setting-plains-scene1-text = It is the last night of harvest, when by custom the young climb the elevator. { $friend } goes first, and { $neighbour } pretends not to see. From the top you can see that the fields have been cut in a pattern, and that it is not finished.
setting-plains-scene1-notes = Ask each player which horizon their character looks at, and why. The climb is a physical test; whoever fails freezes halfway, by a hatch, and finds { $sign }. The pattern spirals in on the old well. Each farmer swears to having driven straight. Painted on the roof: “{ $rule }.”
setting-plains-scene2 = The 9:14
setting-plains-scene2-text = The bells begin and the barrier drops, with half the town waiting behind it. { $elder } checks a watch. No train comes, but the wheat bows, car after car, and you can feel the lit windows going by.
setting-plains-scene2-notes = It is the train that took away those who gave up during { $hardship }. A mental test lets someone see the passengers, who are all pointing back at the town. One throws out a note: “Tell { $keeper } it was not the only way.” Then the barrier lifts, and people talk about prices.
setting-plains-clue1 = The signal box keeps a log of obstructions on the line. Every night this month it has recorded { $sign }.
setting-plains-clue2 = In the photograph of the harvest dance { $years } years ago, everyone has dust to the knees, and is looking at { $keeper }.
setting-plains-clue3 = The weighbridge records one truck going out to the old well at night, again and again. It was lent to { $culprit }.
setting-plains-backway = the railway embankment

## Setting: spa

setting-spa-names = Bellwater Springs, St Odile’s Wells, Marlbad, Lethe Spa
setting-spa-brief = A spa in a pine forest, grand once and now nearly empty. The town keeps everything ready for guests who do not come.
setting-spa-festival = the Opening Ball
setting-spa-hardship = the season of the fever
setting-spa-alarm = the dinner gong
setting-spa-cut = The funicular has stuck, halfway down.
setting-spa-hall = the Winter Garden
setting-spa-hall-look = Under the cracked glass dome, the palms have grown up through the bandstand.
setting-spa-hangout = the Pump Room
setting-spa-hangout-look = The Pump Room serves warm water that tastes of coins, and very good cake.
setting-spa-school = the old casino
setting-spa-school-look = School is held in the old casino, at desks covered in green baize.
setting-spa-archive = the lost property office
setting-spa-archive-look = A century of unclaimed luggage lines the walls, with the guest books on top.
setting-spa-works = the Grand Hotel laundry
setting-spa-works-look = The laundry’s great mangles turn all day, pressing sheets that nobody slept in.
setting-spa-home = the east wing
setting-spa-home-look = Retired staff live in the hotel’s best suites, and still whisper in the corridors.
setting-spa-edge = the funicular
setting-spa-edge-look = One wooden car goes down through the pines as the other comes up.
setting-spa-lair = the Roman bath
setting-spa-lair-look = Beneath the tiled baths is an older one, cut in black rock, and steaming.
setting-spa-old1 = Was head porter, and forgets no face
setting-spa-old2 = Has drunk the waters daily for sixty years
setting-spa-old3 = Plays the piano at teatime
setting-spa-old4 = Taught the tango to duchesses
setting-spa-adult1 = Manages the hotel, on credit
setting-spa-adult2 = Is the spa’s last doctor
setting-spa-adult3 = Drives the funicular
setting-spa-adult4 = Tests the water every morning
setting-spa-young1 = Works the lift, in a hat
setting-spa-young2 = Folds towels into swans
setting-spa-young3 = Lives in a different empty room each week
setting-spa-young4 = Sells postcards, and writes them too
setting-spa-scene1 = A full house
setting-spa-scene1-text = You have been hired to lay three hundred places for dinner, as is done every year, for nobody. { $friend } is racing you with the forks. Then { $neighbour } runs in with a telegram. Every room has been booked.
setting-spa-scene1-notes = Ask each player which part of the hotel their character has made their own. The booking is in one name, and was sent from the baths downstairs. While they talk, a napkin is unfolded at the far table; a mental test finds { $sign } there. The staff rule book opens with “{ $rule }.”
setting-spa-scene2 = Room service
setting-spa-scene2-text = On the wall, the bell for Room 114 begins to ring. { $elder } goes on folding. Then 115 rings, and 116, one after another, as if someone were walking down the corridor, trying each bed.
setting-spa-scene2-notes = That floor has been shut since { $hardship }. They can follow by the stairs, or ride up in the linen hoist with a physical test. Each bed is warm. In the last room an order card has been filled in: “The same as last time. { $keeper } knows.” It must be answered, or the bells go on all night.
setting-spa-clue1 = The water is analysed daily. Under “other contents”, for three weeks now, the chemist has written: { $sign }.
setting-spa-clue2 = The staff rota for one night, { $years } years ago, sends everybody down to the baths. It is initialled by { $keeper }.
setting-spa-clue3 = One person’s laundry keeps coming in stained with black mineral mud. The mark is { $culprit }’s.
setting-spa-backway = the overgrown coach road

## Setting: desert

setting-desert-names = Salt Fork, Relay Nine, Dry Mercy, Parallax
setting-desert-brief = A desert town around a radio telescope. Transmitters are banned for fifty miles, and people live by night because of the heat.
setting-desert-festival = the Meteor Watch
setting-desert-hardship = the year the wells turned salt
setting-desert-alarm = the dish’s klaxon
setting-desert-cut = A flash flood has taken the only bridge.
setting-desert-hall = the drive-in
setting-desert-hall-look = The town meets at the drive-in, beneath a huge blank screen.
setting-desert-hangout = the Quiet Zone Motel
setting-desert-hangout-look = The motel has a soda fountain, and an empty pool where everyone skates.
setting-desert-school = the night school
setting-desert-school-look = Lessons start at sundown, in three silver trailers.
setting-desert-archive = the tape vault
setting-desert-archive-look = The vault is the one cold room in town. It holds every sound that the sky has made.
setting-desert-works = the Big Dish
setting-desert-works-look = The great white dish creaks overhead, following something that has not yet risen.
setting-desert-home = the dugouts
setting-desert-home-look = The old people live in rooms dug into the hill, with curtains over painted windows.
setting-desert-edge = the last gas pump
setting-desert-edge-look = Past the pump, a sign gives the distance to the next town. Someone keeps adding to it.
setting-desert-lair = the test shaft
setting-desert-lair-look = A concrete lid lies beside a shaft that is on no map. Rungs lead down.
setting-desert-old1 = Did the telescope’s sums by hand
setting-desert-old2 = Prospects for meteorites
setting-desert-old3 = Runs the projector at the drive-in
setting-desert-old4 = Grows the only roses for a hundred miles
setting-desert-adult1 = Hunts illegal transmitters from a van
setting-desert-adult2 = Drives the water truck
setting-desert-adult3 = Is an astronomer whose grant is ending
setting-desert-adult4 = Runs the motel
setting-desert-young1 = Sweeps the dish
setting-desert-young2 = Removes snakes, for a fee
setting-desert-young3 = Pumps gas, and counts the cars that leave
setting-desert-young4 = Is writing to forty pen pals
setting-desert-scene1 = Interference
setting-desert-scene1-text = It is midnight, and at last cool enough to skate. { $friend } is about to try something stupid when the detector van pulls up. { $neighbour } climbs out, aerial in hand, and follows it straight to you.
setting-desert-scene1-notes = Ask each player what forbidden gadget their character hides. It is none of those: the signal comes from the drain of the pool. A physical test lifts the grate, and they find { $sign }. Through the van’s speaker, the signal is a child’s voice reciting, “{ $rule }.”
setting-desert-scene2 = The other town
setting-desert-scene2-text = At dawn a mirage stands on the road: your own town, upside down, very clear. People come out to look. { $elder } says that the cars are wrong, and that those are the cars they used to have.
setting-desert-scene2-notes = It shows one morning during { $hardship }. Walking toward it is a physical test, for the heat; whoever gets close sees a line of young people coming back from the shaft, led by { $keeper }. Let each player pick out a grandparent and say what they are carrying. One of them looks up, and waves them away.
setting-desert-clue1 = The dish has been pointing at the ground for three weeks. The printout, held at arm’s length, shows { $sign }.
setting-desert-clue2 = In the school’s time capsule, every essay from { $years } years ago is about the same night. Each ends, “{ $keeper } says not to tell.”
setting-desert-clue3 = The motel’s Room 6 is rented by the week and never slept in. It holds a plan of the shaft, in { $culprit }’s writing.
setting-desert-backway = the salt flats

## Entity: echo

entity-echo-entity = the Second Voice
entity-echo-brief = It calls you in a voice you love. Each time you answer, it keeps a little of yours.
entity-echo-rule = Never answer the first time you are called
entity-echo-sign = a small, trapped echo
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
entity-echo-rite = the Singing Round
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
entity-echo-scene1-text = The teacher takes the register. At { $touched }’s name, her voice says “Here” from the corridor. She is sitting next to you, with her mouth shut and tears in her eyes.
entity-echo-scene1-notes = The teacher marks her present and hurries on. The corridor is empty. She talks in odd, roundabout phrases, avoiding the words she has lost; a social test wins her trust, and she hands over { $page }. Ask each player whose voice they would answer without thinking, and write it down.
entity-echo-scene2 = Called home
entity-echo-scene2-text = It is dusk, and you are walking back with { $friend }. Far off, someone from your house calls you in for supper. Then the same voice calls again, from the opposite direction.
entity-echo-scene2-notes = Use the voices that the players named. Keeping quiet is a mental test. Whoever answers loses a common word: choose it together, and the player may not say it for the rest of the session. The false voice never says the same thing twice. { $friend } is about to answer.
entity-echo-scene3 = Playback
entity-echo-scene3-text = { $watcher } has strung microphones all through the building. He hands round headphones and a card that says DO NOT SPEAK. On the tape, you hear yourselves, saying things that you have not said yet.
entity-echo-scene3-notes = Play this scene in whispers or mime. It is rehearsing the group, to call someone they care for tonight: ask who. Reaching that person first is a physical test. { $watcher } can teach { $rite }; { $token } shows why it works.

## Entity: tide

entity-tide-entity = the Dry Tide
entity-tide-brief = The ghost of a sea that lay here before there were people. It is coming back in, and what it covers falls asleep.
entity-tide-rule = Always sleep upstairs
entity-tide-sign = a level line of salt
entity-tide-takes = sleepers
entity-tide-gift = the sweetest sleep in the world
entity-tide-ward = a string of corks
entity-tide-arrival = The light turns green and your hair lifts from your shoulders. Something as long as a street swims over.
entity-tide-manner = It bears no malice, and has no more ears than any sea. It keeps to a timetable, and whatever floats can ride it.
entity-tide-truth = Long before there were people, this was the floor of a sea, and the sea has not forgotten. They call it { $entity }. You cannot see it or feel it wet, but it comes in at night, a little higher each time. Whoever lies below the line sleeps deeper, and longer, and one morning has gone out with it.
entity-tide-veils = Drowning, without water; people who cannot be woken.
entity-tide-ending = **Let it go out.** At the very top of the tide, { $rite } turns it. It takes every unattended thing in town, and is gone for an age.
entity-tide-touched-want = to stay awake through one whole day.
entity-tide-touched-secret = His bedroom is in the basement. He sleeps nineteen hours, and is happier down there.
entity-tide-touched-clue = He yawns, and a small live shrimp of a kind long extinct drops into his hand. He says that the water mostly comes at night.
entity-tide-watcher-want = everyone to move their beds upstairs.
entity-tide-watcher-secret = She has worked out the date when it covers the highest roof, and has built a boat for one.
entity-tide-watcher-clue = Her doorframe is marked like a child’s height chart, with dates. The marks rise twice a day, and follow the moon.
entity-tide-token = the ship in a bottle
entity-tide-item-note = It rides on the unseen water, and so shows its depth.
entity-tide-item-clue = There is no water in the bottle, yet the ship floats. Carry it downstairs, and it rises to the cork.
entity-tide-site-clue = Everything below table height is faintly crusted with salt. Those who sit on the floor here nod off in mid-sentence.
entity-tide-page = the tide table
entity-tide-handout =
    HIGH WATER, { $town }

    Monday, 2.10 a.m.: doorsteps. Wednesday, 3.45: kitchen tables. Saturday, 5.20: cots and lower bunks.

    Night of { $festival }: no figure given. Residents are advised.
entity-tide-rite = the Ebb
entity-tide-ritual = The casters sit in anything shaped like a boat, and row in time. One sleeper who has gone out with the tide is brought ashore, awake.
entity-tide-threat1 = Undertow
entity-tide-threat1-text = The floor is dry, but something drags at your legs, and the furniture begins to slide toward the door.
entity-tide-threat1-remains = A strand of weed
entity-tide-threat1-clue = It is fresh, and matches a fossil in the school’s cabinet.
entity-tide-threat2 = The Wader
entity-tide-threat2-text = A thing like a heron made of driftwood picks its way along the street, peering into bedroom windows.
entity-tide-threat2-remains = A stone feather
entity-tide-threat2-clue = It sinks through air as slowly as through water, as far as last night’s tide line.
entity-tide-threat3 = { CAP($entity) }
entity-tide-threat3-text = { $arrival }
entity-tide-threat3-remains = A spiral shell
entity-tide-threat3-clue = In it you hear no sea, only many people breathing in their sleep.
entity-tide-scene1 = Slow motion
entity-tide-scene1-text = { $touched } has fallen asleep over his drink again. His elbow knocks a little ship in a bottle off the table. It sinks through the air, rocking gently, and takes a full minute to reach the floor.
entity-tide-scene1-notes = Anyone who puts their head below the table hears surf, and needs a mental test not to doze. He wakes only when lifted. He found the bottle on his pillow. Ask each player which floor their character sleeps on, and who in the house sleeps lower.
entity-tide-scene2 = The infants’ class
entity-tide-scene2-text = The little ones have come in for a story, and are all asleep on the carpet. Their hair is drifting. { $watcher } bursts in with a tape measure and shouts at you to get them up on the desks.
entity-tide-scene2-notes = The tide has come by day, waist deep. Each trip across the room is a physical test, holding one’s breath; there are nine children. Let a good plan, or anything that floats, succeed outright. Afterwards she gives them { $page }. The teacher says that it was a stuffy room.
entity-tide-scene3 = Spring tide
entity-tide-scene3-text = From the roof, you watch the street lamps turn green one by one. { $watcher } is paying out a rope. On the end of it, asleep in his pyjamas, { $touched } is floating away over the chimneys.
entity-tide-scene3-notes = The rope is too short. Someone must push off and swim through the air: a physical test, with the town dreaming far below. He does not want to come back, so ask what they tell him. Others are drifting out, too far to reach. She teaches { $rite }.

## Entity: lodger

entity-lodger-entity = the Lodger
entity-lodger-brief = It joins a family, and everyone remembers it. There is only so much room, so somebody else is forgotten.
entity-lodger-rule = Count the plates before you sit
entity-lodger-sign = a stranger’s napkin ring
entity-lodger-takes = the overlooked
entity-lodger-gift = an end to loneliness
entity-lodger-ward = a signed photograph
entity-lodger-arrival = Someone you have known all your life comes in, smiling. You could not say their name, or draw their face.
entity-lodger-manner = It is pleasant, helpful and desperate to be liked. It cannot answer a question about the past unless someone else does first.
entity-lodger-truth = There is one more person in this town than was ever born here or moved here. They call it { $entity }. It sits down at a family’s table, and they remember it fondly. But a home has only so many places, and whoever is least noticed there is slowly crowded out, until their own mother asks who they are.
entity-lodger-veils = Being forgotten by one’s family; an intruder in the home.
entity-lodger-ending = **Give it a place.** Once { $rite } has exposed it, someone who lives alone may invite it in, knowing what it is. That has never been tried.
entity-lodger-touched-want = to be asked over for dinner, anywhere.
entity-lodger-touched-secret = His family has given his room to a brother he never had. He sleeps in their shed.
entity-lodger-touched-clue = In his family’s photographs he stands nearer the edge each year. In the middle is someone whom you almost recognise.
entity-lodger-watcher-want = to get the town’s head count to come out right.
entity-lodger-watcher-secret = He had a place in a family here once. His wife now nods to him in the street.
entity-lodger-watcher-clue = He has counted the town eleven times. By names he gets one number, and by heads he gets one more.
entity-lodger-token = the spare plate
entity-lodger-item-note = It turns up in whichever house is next.
entity-lodger-item-clue = It matches your family’s plates exactly, down to the chip. It matches your friends’ plates too.
entity-lodger-site-clue = One home here has a door that is not on the plans. Behind it is a made bed, and a wardrobe with something from every house in town.
entity-lodger-page = the thank-you note
entity-lodger-handout =
    Dear all,

    Thank you for having me these last few years. I did love being your Robin. I am sorry about the other one, whose name escapes us.

    I have found a new family now. They have a teenager they hardly look at.
entity-lodger-rite = the Roll Call
entity-lodger-ritual = Each caster tells a true, unflattering memory of one forgotten person. That person’s family knows them again, and sees the guest for what it is.
entity-lodger-threat1 = Do I know you?
entity-lodger-threat1-text = Someone from home looks straight at you, politely, and asks whether you are lost.
entity-lodger-threat1-remains = A blank name tape
entity-lodger-threat1-clue = It came off your own coat. The stitches have been unpicked and saved.
entity-lodger-threat2 = The Old Friend
entity-lodger-threat2-text = A coat and scarf with nobody much inside hurries up, arms wide, delighted to see you.
entity-lodger-threat2-remains = A pocketful of notes
entity-lodger-threat2-clue = They list your nicknames, your allergies, and who would miss you.
entity-lodger-threat3 = { CAP($entity) }
entity-lodger-threat3-text = { $arrival }
entity-lodger-threat3-remains = A worn door key
entity-lodger-threat3-clue = It opens every house where somebody has been forgotten.
entity-lodger-scene1 = The new boy
entity-lodger-scene1-text = The teacher asks you to welcome a new pupil. It is { $touched }, who has sat behind you since you were five. { $friend } leans over and whispers, “He seems nice. Where is he from?”
entity-lodger-scene1-notes = Only the group remembers him, and each needs a mental test to keep hold of his name. He is past crying about it. He asks them to walk him home, where his mother offers him a biscuit and calls her real son down. Ask each player who is least noticed in their own house.
entity-lodger-scene2 = One over
entity-lodger-scene2-text = { $watcher } has locked the door, and put a plate in front of each of you. He asks you to count yourselves aloud. You do, and it comes out right. There is still somebody holding the spare plate.
entity-lodger-scene2-notes = For this scene, speak as one more member of the group, who has always been there. Join in, and agree with their memories. They catch it by asking about something that never happened, or with a social test. It leaves, hurt, and drops { $page }.
entity-lodger-scene3 = Sunday lunch
entity-lodger-scene3-text = You have been asked to lunch with your grandparents, and have brought { $touched }. There is a lovely smell of gravy. Someone is already in your usual chair, wearing your jumper, and telling one of your stories.
entity-lodger-scene3-notes = Choose the character who was named least noticed, or ask for a volunteer. Their family treats them as the guest. The others can win back their place by saying what only they would do: a social test each. One grandparent, counting plates, understands, and whispers how to perform { $rite }.

## Entity: surveyor

entity-surveyor-entity = the Surveyor
entity-surveyor-brief = It is making a perfect map. Whatever it measures exactly is no longer needed, and is folded away.
entity-surveyor-rule = Never give your true height
entity-surveyor-sign = a brass pin trailing red thread
entity-surveyor-takes = streets and houses
entity-surveyor-gift = a short cut to anywhere
entity-surveyor-ward = a crooked ruler
entity-surveyor-arrival = Three thin legs, impossibly long, step over you. High up, a lens turns, and the distance folds shut.
entity-surveyor-manner = It is courteous and exact, and asks only for figures. It must stop and start again whenever it finds an error.
entity-surveyor-truth = Something is making a map of this town, at full size. They call it { $entity }. When it has measured a thing exactly, it files the original away, and the edges close up so neatly that nobody misses it. There used to be more streets here. It has finished with most of the buildings, and has started on the people.
entity-surveyor-veils = Shrinking spaces; a home that vanishes.
entity-surveyor-ending = **Spoil the survey.** If the town changes faster than it can be measured, and { $rite } lets out what was filed, it gives the place up as unmappable.
entity-surveyor-touched-want = to find her way home.
entity-surveyor-touched-secret = Her street was filed last week, with her family in it. She has been sleeping at friends’ houses in turn.
entity-surveyor-touched-clue = She has a key, a library card and a scar from the gate, all for an address between two houses that now share a wall.
entity-surveyor-watcher-want = to move every fence in town by a few inches.
entity-surveyor-watcher-secret = She was its assistant for a summer, and held the other end of the tape.
entity-surveyor-watcher-clue = She wears one high heel and lies about her age. “It can’t take what it can’t get right,” she says.
entity-surveyor-token = the brass plumb line
entity-surveyor-item-note = It hangs toward whatever is being measured.
entity-surveyor-item-clue = It does not hang straight down. It points at a building, and next day nobody has heard of that building.
entity-surveyor-site-clue = An old sign says that the middle of town is two miles away. You walk it in four minutes.
entity-surveyor-page = the notice of survey
entity-surveyor-handout =
    TO THE OCCUPIER

    The following have been found correct, and are withdrawn: Alder Street, the duck pond, the long way home.

    Our agent will call shortly to take your particulars. Please stand up straight.
entity-surveyor-rite = the Long Way Round
entity-surveyor-ritual = The casters walk a lost street from memory, disagreeing aloud about its length. It unfolds again, with everyone who was in it.
entity-surveyor-threat1 = The fold
entity-surveyor-threat1-text = The far wall is suddenly the near wall. The room is closing like a book.
entity-surveyor-threat1-remains = A crease in the ground
entity-surveyor-threat1-clue = Prise it open and you can see a strip of lawn, with the sprinkler still going.
entity-surveyor-threat2 = The Calipers
entity-surveyor-threat2-text = A pair of brass points as big as a dog comes walking end over end, and opens to the width of your head.
entity-surveyor-threat2-remains = A slip of figures
entity-surveyor-threat2-clue = They are your measurements. All but one have been ticked.
entity-surveyor-threat3 = { CAP($entity) }
entity-surveyor-threat3-text = { $arrival }
entity-surveyor-threat3-remains = A corner of the map
entity-surveyor-threat3-clue = It is life size, and warm. A very small wind blows across it.
entity-surveyor-scene1 = Early
entity-surveyor-scene1-text = You set off at the usual time, and arrive ten minutes early. So has everyone. { $watcher } is on her knees by the roadside with a brass weight on a string, pulling up pins as fast as she can.
entity-surveyor-scene1-notes = Something on the way has gone. Ask each player for a spot they loved as a child, and choose one: a mental test is needed even to remember it. She gives them a handful of pins to scatter and, when she asks their height, is furious if they tell her.
entity-surveyor-scene2 = The medical
entity-surveyor-scene2-text = There is a health check today that nobody announced. Behind a screen, something very tall is calling pupils in, one by one. { $touched } grips your sleeve. “It did my street like this,” she says.
entity-surveyor-scene2-notes = Each character is asked for three figures: height, age, and distance from home. Lying to it is a social test; slouching, stuffed shoes and swapped coats all help. Anyone measured truly looks a little flat from the side until morning. She shows them { $page }.
entity-surveyor-scene3 = Between two walls
entity-surveyor-scene3-text = { $watcher } has found a seam in the brickwork, and has a crowbar in it. Through the gap you can see a whole street, pressed thin as a flower. { $touched } can see her own kitchen light.
entity-surveyor-scene3-notes = The gap can be held for five minutes, with a physical test. Inside, everything is labelled, and people stand in mid-step. They can carry out one person or one thing; let them argue. Something is coming along the rooftops, checking. Afterwards { $watcher } teaches { $rite }.

## Entity: hour

entity-hour-entity = the Spare Hour
entity-hour-brief = An extra hour after midnight, free to anyone who needs more time. It is a loan.
entity-hour-rule = Stop the clocks before bed
entity-hour-sign = a trickle of hourglass sand
entity-hour-takes = people’s best days
entity-hour-gift = all the time in the world
entity-hour-ward = a stopped watch
entity-hour-arrival = A clock strikes thirteen. The dust stops in the air, and something walks up with an account book.
entity-hour-manner = It never hurries or threatens, and always offers an extension. It cannot touch time that is being happily wasted.
entity-hour-truth = In this town there is an hour between midnight and one minute past, and it is alive. They call it { $entity }. Anyone who is awake and wishes for more time may use it, while the world stands still. But it lends, and does not give. It collects from the days that you were looking forward to, and you wake to find them over.
entity-hour-veils = Ageing too fast; missing parts of one’s own life.
entity-hour-ending = **Run out its clock.** If enough people spend the whole hour on { $rite }, it has nothing to lend, and midnight is followed by one minute past.
entity-hour-touched-want = top marks, and the scholarship.
entity-hour-touched-secret = She has borrowed every night for a year. She is older than her big sister now.
entity-hour-touched-clue = She has a grey hair, and no memory of her birthday. Everyone says that she was there, and very quiet.
entity-hour-watcher-want = to be late for something, just once.
entity-hour-watcher-secret = He borrowed to sit with his dying father, and it took his daughter’s whole childhood.
entity-hour-watcher-clue = He mends clocks so that they lose a minute at midnight. “That’s where it gets in,” he says.
entity-hour-token = the thirteen-hour clock
entity-hour-item-note = Whoever touches it at midnight stays awake in the hour.
entity-hour-item-clue = Its case is stuffed with receipts. Each is for one hour, and is secured on a wedding, a holiday or a first kiss.
entity-hour-site-clue = The floor here is worn into paths, as if by centuries of pacing. It was laid eight years ago.
entity-hour-page = the statement of account
entity-hour-handout =
    Borrowed: 412 hours.

    Collected, with interest: one birthday, the first day of snow, the afternoon you would have met your best friend.

    Falling due: next summer. We value your custom.
entity-hour-rite = the Idling
entity-hour-ritual = The casters spend an hour together doing nothing useful, and enjoy it. One day that was collected is given back, to be lived tomorrow.
entity-hour-threat1 = Interest
entity-hour-threat1-text = You blink, and it is dark. Your legs ache, your nails need cutting, and you have missed something good.
entity-hour-threat1-remains = A torn calendar leaf
entity-hour-threat1-clue = It is for a day next year. On it, in your writing: “Best day ever.”
entity-hour-threat2 = The Bailiff
entity-hour-threat2-text = A grey figure stands across the road. It never moves, but each time a clock ticks it is nearer.
entity-hour-threat2-remains = A pinch of grey sand
entity-hour-threat2-clue = Each grain, on the tongue, is one second of a stranger’s holiday.
entity-hour-threat3 = { CAP($entity) }
entity-hour-threat3-text = { $arrival }
entity-hour-threat3-remains = A page of accounts
entity-hour-threat3-clue = Half the town is on it. The oldest debts have been passed to grandchildren.
entity-hour-scene1 = Overnight
entity-hour-scene1-text = The project was set yesterday. { $touched } hands in six hundred pages, bound by hand. Her sleeves are too short, and her hair has grown past her shoulders. Yesterday it was at her chin.
entity-hour-scene1-notes = She says that she is just organised. A social test gets her to boast: stay up until midnight, and wish. { CAP($page) } is in her bag. Ask each player what their character needs more time for, and what day they are most looking forward to. Write down both.
entity-hour-scene2 = Thirteen
entity-hour-scene2-text = { $watcher } has you all put a hand on the clock. It strikes twelve, and then once more. A moth stops in mid-air. Outside, in the motionless town, a few people are walking about, avoiding each other’s eyes.
entity-hour-scene2-notes = Give them the hour: they can go anywhere, and read anything. Let it be wonderful, and let them meet one parent, catching up on work. At the end each is offered a receipt, secured on the day they named. Refusing is a mental test, and undoes whatever they gained.
entity-hour-scene3 = The party that was
entity-hour-scene3-text = You have been planning tonight for weeks. { $friend } turns up the music and opens the door. Then it is morning, there are paper cups everywhere, and { $touched } is saying sorry, over and over.
entity-hour-scene3-notes = She ran out of days, and put up theirs. Let them piece the party together from the litter: each player says one thing that they will never get to remember. Stopping her from borrowing again to fix it is a social test. The one thing it left was ten idle minutes on the step, which is how they learn { $rite }.

## Entity: gleaner

entity-gleaner-entity = the Gleaner
entity-gleaner-brief = A great soft moth that eats grief. It takes the love along with it, and the town is very cheerful.
entity-gleaner-rule = Shut the window before you cry
entity-gleaner-sign = a smear of silver dust
entity-gleaner-takes = sorrows
entity-gleaner-gift = an end to grief
entity-gleaner-ward = a sprig of cedar
entity-gleaner-arrival = What you took for a shadow opens its wings. It is very soft, and you begin to feel better about everything.
entity-gleaner-manner = It believes that it is kind, and goes to whoever hurts most. It can be led anywhere by one honest sorrow.
entity-gleaner-truth = Something comes to the windows of unhappy people here, and in the morning they are fine. They call it { $entity }. It eats grief, but grief is all of a piece with love, and it cannot tell where one stops. That is why nobody in this town visits a grave, or stays angry, or would much mind if you never came home.
entity-gleaner-veils = Grief; parents who stop caring; moths.
entity-gleaner-ending = **Take it all back.** With { $rite } the town has half a century of mourning in one night. The thing leaves, light and starving, and people hold on to each other.
entity-gleaner-touched-want = to know why everyone keeps asking if he is all right.
entity-gleaner-touched-secret = He left the window open on purpose, when his mother died.
entity-gleaner-touched-clue = He uses his mother’s photograph as a bookmark, and has to think who it is. There is silver dust on his eyelashes.
entity-gleaner-watcher-want = to stay miserable, thank you.
entity-gleaner-watcher-secret = She has guarded one grief for twenty years, and it is drawn to her street by the smell.
entity-gleaner-watcher-clue = Her windows are taped shut. She is the only adult you have ever seen cry, and the only one who remembers your birthday.
entity-gleaner-token = the grey cocoon
entity-gleaner-item-note = It holds one person’s grief, entire.
entity-gleaner-item-clue = Hold it, and you miss someone terribly: a man with a red bicycle, whom you never met.
entity-gleaner-site-clue = The death notices get shorter every year. The latest reads, in full, “Never mind.”
entity-gleaner-page = the advice column
entity-gleaner-handout =
    Dear Heartbroken,

    We have all been there! Simply leave a lamp on and the window ajar. Lie still, and do not mind the weight. By breakfast you will wonder what you ever saw in him, her or them.

    (This column has run unchanged for years.)
entity-gleaner-rite = the Wake
entity-gleaner-ritual = The casters sit up with a cocoon and talk about whoever is in it, until someone weeps. That grief returns to its owner, with all the love.
entity-gleaner-threat1 = Silver fall
entity-gleaner-threat1-text = Dust sifts down, glittering. Something that has always hurt stops hurting, and you cannot think what it was.
entity-gleaner-threat1-remains = A wing scale
entity-gleaner-threat1-clue = It is as big as a hand. Its pattern is a face that someone used to miss.
entity-gleaner-threat2 = The Comforter
entity-gleaner-threat2-text = Something like a rolled blanket humps across the ceiling, and lowers itself toward the saddest of you.
entity-gleaner-threat2-remains = A length of silk
entity-gleaner-threat2-clue = Pulled tight, it makes the sound of someone trying not to cry.
entity-gleaner-threat3 = { CAP($entity) }
entity-gleaner-threat3-text = { $arrival }
entity-gleaner-threat3-remains = A feathered feeler
entity-gleaner-threat3-clue = It bends toward the unhappiest person in town, who is always smiling.
entity-gleaner-scene1 = A lovely funeral
entity-gleaner-scene1-text = They are burying { $touched }’s mother. Yesterday he could not stand up for crying. Today he is doing impressions by the sandwiches, and { $neighbour } says how nice it is to see him over it.
entity-gleaner-scene1-notes = Everyone is cheerful, and the flowers are already in the bin. A mental test notices dust on his collar and on most of the adults’. He offers to give away her things. Ask each player what sadness their character would not give up, and why.
entity-gleaner-scene2 = The attic
entity-gleaner-scene2-text = { $watcher } leads you up a ladder, and tells you to think of something dull. The rafters are hung with hundreds of grey bundles, each tagged with a name. She cuts one down. It has your surname on it.
entity-gleaner-scene2-notes = It is a parent’s. Whoever holds it feels what that parent lost: decide it with the player. Putting it down dry-eyed is a mental test, and tears bring a rustling from the far end. She teaches { $rite }, and shows them { $page }. Do they have the right to give it back?
entity-gleaner-scene3 = At the glass
entity-gleaner-scene3-text = { $friend } has had the worst day, and has asked you to stay until closing. Something large is bumping softly against the window. “I know what it is,” says a small voice. “I want you to let it in.”
entity-gleaner-scene3-notes = Make the hurt real and ordinary: a divorce, a friend lost. This is an argument, and not a fight. Listening well needs no roll; holding the window shut is a physical test. If it gets in, tomorrow { $friend } is happy, and has no particular feeling about the group.

## Entity: gardener

entity-gardener-entity = the Gardener
entity-gardener-brief = It keeps the townspeople healthy, as one does a crop. Those who thrive put down roots.
entity-gardener-rule = Never eat fruit out of season
entity-gardener-sign = blossom on dead wood
entity-gardener-takes = those who settle
entity-gardener-gift = perfect health
entity-gardener-ward = a used bus ticket
entity-gardener-arrival = The ground heaves in furrows. Something stoops over you, smelling of rain, and tests your arm with its thumb.
entity-gardener-manner = It is patient and proud, and speaks of people as plants. It loses hold of anyone who truly means to be somewhere else.
entity-gardener-truth = Nobody here is ever ill for long, because we are being looked after. They call it { $entity }. It feeds us, it keeps off the frost, and it prunes away whatever might make us wander. Those who eat its fruit want less and less to go anywhere. In the end they stand still. Count the trees in this town, and then count the graves.
entity-gardener-veils = Bodies slowly turning to wood, without pain; having one’s wishes changed.
entity-gardener-ending = **Go to seed.** Gardens are meant to spread. If { $rite } convinces it that people must scatter to thrive, it opens the gate, and lies fallow.
entity-gardener-touched-want = to stay just where she is.
entity-gardener-touched-secret = A month ago she was the best runner in the county, and leaving. Then she ate a pear out of season.
entity-gardener-touched-clue = She has to tug her feet off the ground when she has stood a while. There are fine white roots through the soles of her shoes.
entity-gardener-watcher-want = to keep moving: she never sleeps twice in one bed.
entity-gardener-watcher-secret = She waters a certain tree every night. It is her twin.
entity-gardener-watcher-clue = She shows you the burial register. Hardly anyone born here is in it, and every year there are a few more trees.
entity-gardener-token = the pruning knife
entity-gardener-item-note = It cuts wishes, and nothing else.
entity-gardener-item-clue = It will not cut string. But when you touch the blade, you cannot remember why you ever wanted to see the world.
entity-gardener-site-clue = A tree has come up through the floor here. It wears a wristwatch, deep in the bark, and the watch is still wound.
entity-gardener-page = the show results
entity-gardener-handout =
    PRODUCE SHOW

    Best pear: found on a doorstep. Best marrow: found on a doorstep.

    Best in Show: Mr Alder, 81, who has not left his garden since May, and is coming along beautifully. The judge, as usual, was not seen.
entity-gardener-rite = the Transplanting
entity-gardener-ritual = The casters dig round one rooted person, while describing a far place that they long to see. That person can walk again, and must leave within a week.
entity-gardener-threat1 = A growth spurt
entity-gardener-threat1-text = Every wooden thing around you bursts into leaf, and the shoots feel for your ankles.
entity-gardener-threat1-remains = A plant label
entity-gardener-threat1-clue = It has your name on it, a date next spring, and “Prefers shade.”
entity-gardener-threat2 = The Scarecrow
entity-gardener-threat2-text = A bundle of canes and twine strides up, carrying a stake just your height.
entity-gardener-threat2-remains = A loop of green twine
entity-gardener-threat2-clue = It is tied gently, with room to grow. The other end leads toward your house.
entity-gardener-threat3 = { CAP($entity) }
entity-gardener-threat3-text = { $arrival }
entity-gardener-threat3-remains = A seed like a tooth
entity-gardener-threat3-clue = Planted, it comes up overnight as a tiny copy of your street.
entity-gardener-scene1 = The finish line
entity-gardener-scene1-text = { $touched } is a field ahead in the cross-country race, as always. At the town boundary she slows, stops, and turns her face up to the sky. The others run past. Hours later she is still there.
entity-gardener-scene1-notes = Moving her takes a physical test, and makes a sound like weeding. She feels wonderful. Ask each player where their character dreams of going. That night each finds a perfect pear on the windowsill: ask, one by one, what they do with it.
entity-gardener-scene2 = The nursery
entity-gardener-scene2-text = Behind the building, { $watcher } pulls back a tarpaulin. Rows of seedlings stand in pots, each labelled with the name of someone your age. Yours have been recently clipped. A curved knife lies by the cuttings.
entity-gardener-scene2-notes = Each cutting is a wish: tell each player one small thing that their character used to want. Grafting it back is a mental test. Whatever happens to a seedling is felt by its namesake, so where can they hide them? The pots stand on { $page }. She teaches { $rite }.
entity-gardener-scene3 = Visiting hours
entity-gardener-scene3-text = { $elder } takes you round the back to meet some old friends. It is an orchard. Cardigans are buttoned round the trunks. At the end of the row is a fresh hole, and { $touched } is taking off her shoes.
entity-gardener-scene3-notes = The trees are content, and can rustle yes or no; one is a character’s great-grandparent. Talking her out of the hole is a social test, or none if they remind her of where she was going. If they drag her, every tree leans in.

## Entity: audience

entity-audience-entity = the Audience
entity-audience-brief = Some of the stars are watching the town, for fun. What they enjoy, they ask to see again.
entity-audience-rule = Be dull after dark
entity-audience-sign = a scatter of cold white petals
entity-audience-takes = anyone interesting
entity-audience-gift = the luck of heroes
entity-audience-ward = a page of the phone book
entity-audience-arrival = Far overhead, stars slide into rows. A circle of white light finds you, and an enormous hush comes down.
entity-audience-manner = It never speaks, but gasps, laughs and sighs. It must be given an ending, and cannot bear to be bored.
entity-audience-truth = There are more stars over this town than anywhere else, and the extra ones are watching. They call them { $entity }. They arrange our coincidences and our quarrels. When they love a moment they call for it again, and whoever was in it must play it over, every night, until there is nothing else left of them. Your parents are boring on purpose.
entity-audience-veils = Being watched; losing control of what one says and does.
entity-audience-ending = **Bring down the curtain.** Give it a real finale, close with { $rite }, and then be utterly dull for a year. The stars file out.
entity-audience-touched-want = to take back one thing that he said.
entity-audience-touched-secret = He has broken up with the same person nineteen nights running, word for word.
entity-audience-touched-clue = He mouths your lines just before you say them. He says that it is worst when they laugh.
entity-audience-watcher-want = to be the most tedious man alive.
entity-audience-watcher-secret = He was a daredevil once, and their favourite. His partner is still doing the jump.
entity-audience-watcher-clue = He wears beige, and talks about drains until the sky clouds over. Then he whispers, “Good. They’ve stopped looking.”
entity-audience-token = the opera glasses
entity-audience-item-note = They fell from the sky, and show the view from up there.
entity-audience-item-clue = Through them you see yourselves, from very high up, and the backs of a great many heads.
entity-audience-site-clue = The ground is pressed flat in curved rows, all facing the town. It is littered with something like sweet wrappers.
entity-audience-page = the review
entity-audience-handout =
    { $town }, now in its umpteenth season, had grown stale. What a joy, then, to meet the young newcomers! We adored their fright on Tuesday.

    One of them is plainly not going to last, and we can hardly wait. Five stars, and rising.
entity-audience-rite = the Curtain Call
entity-audience-ritual = The casters join hands with someone caught in a repeat, give the scene a new last line, and bow. That person never has to play it again.
entity-audience-threat1 = Encore
entity-audience-threat1-text = The worst moment of your week begins again, and your mouth is already saying its part.
entity-audience-threat1-remains = A cold white rose
entity-audience-threat1-clue = It was thrown from a very long way up. The card says “Again!”
entity-audience-threat2 = The Usher
entity-audience-threat2-text = A beam of light with nobody behind it comes down the street, showing people to their places.
entity-audience-threat2-remains = A ticket stub
entity-audience-threat2-clue = It admits one to your life. The last date is printed on it.
entity-audience-threat3 = { CAP($entity) }
entity-audience-threat3-text = { $arrival }
entity-audience-threat3-remains = A fallen programme
entity-audience-threat3-clue = The whole town is in the cast list. Your parents are marked “retired hurt”.
entity-audience-scene1 = Word for word
entity-audience-scene1-text = { $touched } stands up, knocks over a glass, and tells an empty chair that it is over. He did the same last night. { $friend } has already moved the glass, but his hand goes through the motion, and it breaks anyway.
entity-audience-scene1-notes = Run it twice, exactly. Interrupting is a social test; whoever fails is given the other part. Afterwards he is exhausted, and asks whether they heard the clapping. Ask each player for the most dramatic thing that their character ever did, and tell them that the night was very clear.
entity-audience-scene2 = The cheap seats
entity-audience-scene2-text = { $watcher } has brought you out here to look at a culvert. In the same flat voice he tells you not to look up, and passes you a small pair of glasses. Overhead, a star moves along to make room for another.
entity-audience-scene2-notes = To talk unobserved, they must say everything as boringly as they can: hold the players to it. Any excitement calls for a mental test, or brings the spotlight and an unlikely accident. He gives them { $page }, and teaches { $rite } as if it were a tax form.
entity-audience-scene3 = By popular demand
entity-audience-scene3-text = Thunder rolls, on cue. The doors lock, the lights fail, and you are shut in with { $touched } and with { $neighbour }, who says, astonished, “I have something to confess.” So, it seems, have you.
entity-audience-scene3-notes = They have been given a big scene. Each character must reveal a secret, or resist with a mental test; lies work, if they are entertaining. { $neighbour } blurts out the real one. The doors open on a cliffhanger, or after five full minutes of tedium. Whoever did best is now a favourite.

## Past: bargain

past-bargain-deed = the bargain
past-bargain-brief = They made a deal, and did well out of it. Every family still pays, by turns.
past-bargain-breach = kept this year’s payment from being made
past-bargain-trace = A shelf is cut in the rock here, with a ring in the dust for each year’s offering. The newest place is empty, and someone has swept away their own footprints.
past-bargain-truth = { $years } years ago, during { $hardship }, your grandparents went down to { $lair } and made a deal. Their luck turned, and they got { $gift } besides. In return { $entity }, which takes { $takes }, may help itself from one household a year, drawn by lot. { $keeper } runs the draw. It has never been fair.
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
    We the undersigned, having come through { $hardship }, accept better days and { $gift }, and agree to the price. One household a year. No one to be warned. Children not yet born are included.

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

## Past: burial

past-burial-deed = the walling-up
past-burial-brief = They trapped it and walled it in. One of their own was still inside.
past-burial-breach = took a stone out of the wall
past-burial-trace = One stone is missing from a wall down here. The mortar was scraped away from this side, with a kitchen spoon.
past-burial-truth = { $years } years ago, during { $hardship }, { $entity } began taking { $takes }, and your grandparents fought back. They lured it into { $lair } and built a wall. The bait was a girl of nineteen, { $witness }’s sister. She was meant to have time to run out. { $keeper } gave the order to lay the last stone, and they could all hear her asking them to wait.
past-burial-known = Every grandparent laid one stone, so that no one would be to blame. They say that the girl went off to the city.
past-burial-avoided = As children, the parents were taken once a year to sing at a wall, and heard it join in. They leave every inside door ajar.
past-burial-veils = Someone shut in and abandoned; tight spaces.
past-burial-ending = **Let her out.** She is still nineteen, and has held it back all this time. { CAP($amends) } frees her, but someone must then deal with what is behind her.
past-burial-keeper-want = more cement, and no questions.
past-burial-keeper-secret = There was time to wait for her. He panicked, and has let everyone think that there was none.
past-burial-keeper-clue = His hands are cracked with fresh lime. In his sleep he says, “Ten more seconds,” and counts them.
past-burial-witness-want = a letter from her sister in the city.
past-burial-witness-secret = She writes those letters herself. She laid a stone like everyone else.
past-burial-witness-clue = Her sister’s postcards are all in the same writing as her own shopping list. None has a stamp.
past-burial-relic = the mason’s trowel
past-burial-item-note = It is cold, and taps by itself when laid on stone.
past-burial-item-clue = Forty sets of initials are scratched on the handle. A forty-first has been started, and left.
past-burial-site-clue = Behind the wall, someone knocks the rhythm of a skipping game. A girl’s voice asks whether it is time to come out yet.
past-burial-record = the missing-person notice
past-burial-handout =
    LOCAL GIRL “GONE TO CITY”

    No search is planned. Neighbours, many with bandaged hands, agree that she had often talked of leaving. She took no coat.

    In other news, { $lair } is closed until further notice.
past-burial-amends = the Unbuilding
past-burial-ritual = Each caster takes out one stone, and names the person who laid it. A gap opens for ten seconds, through which one human being can pass.
past-burial-threat1 = The last stone
past-burial-threat1-text = The air turns thick and black. Close to your face, on every side, you hear bricks being laid.
past-burial-threat1-remains = A crumb of mortar
past-burial-threat1-clue = A long hair is set in it, still brown.
past-burial-scene1 = Odd jobs
past-burial-scene1-text = { $keeper } is paying well for help loading sacks of cement, after dark. He will not say what they are for. When his old trowel slips to the floor, it goes on tapping, and he stands on it.
past-burial-scene1-notes = The load is a physical test, and earns real money. He wants it left near { $lair }. Wrapped round the trowel is { $record }. At the sight of lime on their clothes, a parent washes everything twice and does not ask.
past-burial-scene2 = Visiting day
past-burial-scene2-text = { $witness } is sitting on a folding stool before a rough stone wall, reading out the week’s news. She pauses after each item. From the other side, someone young laughs in the right places.
past-burial-scene2-notes = The girl believes that about an hour has passed. She asks who they are, and whether the others are nearly ready. What do they tell her? She knows the entity better than anyone, and answers three questions. With a social test, { $witness } confesses and teaches { $amends }.

## Past: substitution

past-substitution-deed = the swap
past-substitution-brief = It asked for one of them, so they made a double and handed that over. Or they meant to.
past-substitution-breach = told the thing that it had been cheated
past-substitution-trace = Someone has chalked on the rock, lately, THE ONE UP THERE IS THE FAKE. Beneath it lies a knitted sock, pulled to pieces.
past-substitution-truth = { $years } years ago, during { $hardship }, { $entity } was taking { $takes }, and offered to stop for one person, freely given. Your grandparents made one, out of wax, wool and a memory from each of them, as a double for the youngest of their friends. They made it too well. In the dark at { $lair }, { $keeper } sent down the wrong one. The one who came home is { $witness }.
past-substitution-known = Each grandparent gave up a memory for the double, and has noticed who tells it now. They are all very kind to him.
past-substitution-avoided = The parents saw him mend a cut with a candle once. They never allowed dolls in the house.
past-substitution-veils = Learning that one is not real; a friend given away.
past-substitution-ending = **Bring both home.** { CAP($amends) } makes the double a person, and no fit payment. The boy below can then be claimed, as delivered in error.
past-substitution-keeper-want = { $witness } to be kept away from fires.
past-substitution-keeper-secret = It was no mistake. The double loved her, and the real one did not.
past-substitution-keeper-clue = She knits the same jumper over and over, in a young man’s size. She made two, she says, and should have made them different.
past-substitution-witness-want = to remember one thing that nobody else does.
past-substitution-witness-secret = He is the double, and has begun to suspect it.
past-substitution-witness-clue = He tells you about learning to swim. It is your grandmother’s story, word for word, down to the yellow costume.
past-substitution-relic = the plaster mould
past-substitution-item-note = Two halves of a young man’s face, from the back of the art cupboard.
past-substitution-item-clue = The face is { $witness }’s, when he was young. There is wax in the creases, and the eyelids have been worn smooth from inside.
past-substitution-site-clue = An old class photograph shows the same boy twice, at either end of the row. Only one of him has blinked.
past-substitution-record = the sewing pattern
past-substitution-handout =
    Wax, eleven pounds. Wool, for the hair. From each of us one memory, a good one, no cheating.

    It only has to fool { $entity } for a night. Tie a red thread on the REAL one, so that we can tell.

    In another hand: “I have the thread.”
past-substitution-amends = the Christening
past-substitution-ritual = Each caster gives a made person a new memory, by doing something with them for the first time. From then on that person is real.
past-substitution-threat1 = Wax
past-substitution-threat1-text = Your fingers look smooth, and a little shiny. You try to think of one memory that is certainly your own.
past-substitution-threat1-remains = A red thread
past-substitution-threat1-clue = It was not lost or broken. It was neatly untied.
past-substitution-scene1 = Living history
past-substitution-scene1-text = { $witness } has come to tell your class about the old days. He stands too near a lamp. As he talks, one side of his smile slides slowly down, and someone at the back finds a plaster face in the cupboard.
past-substitution-scene1-notes = He pushes it back without noticing, and the teacher ends the lesson. A mental test recognises his stories: ask each player for one that their grandparent can no longer finish. He likes the group, and asks them, shyly, whether he seems all right to them.
past-substitution-scene2 = Running repairs
past-substitution-scene2-text = The curtains are not quite shut. { $witness } is asleep in a chair, and { $keeper } is warming a spoon over a candle. Very tenderly, she begins to put in the wrinkles for another year.
past-substitution-scene2-notes = Interrupted, she begs them not to wake him. A social test gets { $record } from her sewing box, and the way to perform { $amends }. He has heard it all. Tomorrow he will ask the group what he is, and whether he ought to go down and change places.

## Past: denial

past-denial-deed = the great denial
past-denial-brief = It feeds on being known, so they agreed that nothing had happened, and that those it took had never lived.
past-denial-breach = said the missing names aloud
past-denial-trace = Eleven candles stand here, lately burnt, each on a slip of paper with a name. You have never heard the names, but you know all the surnames.
past-denial-truth = { $years } years ago, during { $hardship }, { $entity } was taking { $takes }, and eleven people were lost. Your grandparents found that it grew weaker when nobody spoke of it. So they swore that nothing had happened, and that the eleven had never been born. { $keeper } rewrote every record. It worked. Each of you has a great-aunt or great-uncle whom you have never heard of.
past-denial-known = The grandparents know all of it, and rehearse the false version every winter, with tea.
past-denial-avoided = The parents were punished for asking whose the spare bed was. They say “Don’t be silly” with real terror.
past-denial-veils = Being told that what you saw did not happen; erased relatives.
past-denial-ending = **Say it all.** { CAP($amends) } brings back the eleven, as names at least. It also brings the thing to full strength, in the open, where it can be faced.
past-denial-keeper-want = the group to admit that they imagined it.
past-denial-keeper-secret = He forged it all, starting with his own fiancée, and keeps her ring in his shoe.
past-denial-keeper-clue = He corrects you before you have said the date. There is nothing wrong with that year, he says, and he has ink on his cuff.
past-denial-witness-want = to be believed, once.
past-denial-witness-secret = She refused the oath, and has been called confused ever since. She is perfectly sharp.
past-denial-witness-clue = She skips to a rhyme of eleven names. Every old person in earshot starts humming, to drown it out.
past-denial-relic = the box of cuttings
past-denial-item-note = All that was snipped out of the town’s photographs. { $keeper } could not burn it.
past-denial-item-clue = It is full of small faces, cut from photographs. One fits the hole in a picture on your own stairs.
past-denial-site-clue = One year’s records are all on newer paper, in one handwriting. The weather is “mild” on every day.
past-denial-record = the correction
past-denial-handout =
    CORRECTION

    Last week’s edition reported certain events at { $lair }. There were no events. The eleven persons named were printing errors.

    Readers who recall otherwise are asked to call on { $keeper }, who will go through it with them.
past-denial-amends = the Naming
past-denial-ritual = The casters say who one erased person was, in front of someone who loved them. Every record of that person comes back, and cannot be altered again.
past-denial-threat1 = Nothing happens
past-denial-threat1-text = Something dreadful is going on in front of you. Everyone else carries on chatting, a little louder, with tears running down.
past-denial-threat1-remains = A place card
past-denial-threat1-clue = It bears your surname, and a first name that makes your grandparent leave the room.
past-denial-scene1 = Family trees
past-denial-scene1-text = It is only homework: draw your family tree. { $keeper } has your files ready before you ask, and they are very tidy. As he turns away, a shoebox slides off the shelf, and it snows tiny faces.
past-denial-scene1-notes = A physical test pockets a few before he sweeps up. Ask each player what gap there is at home: a swing, an initial, a room. He explains each away so pleasantly that they may doubt it themselves. { CAP($record) } lines the box.
past-denial-scene2 = The rehearsal
past-denial-scene2-text = The old people are sitting in rows, reciting together what they did one summer. “We had a picnic. It was mild.” At the back { $witness } stands up, as she does every year, and says, “We did not.”
past-denial-scene2-notes = Nobody turns round. If the group backs her aloud, it is a social test to make one grandparent falter, and the room is suddenly full of signs of the entity: speaking does feed it. Was the lie wrong? Outside, she teaches { $amends }.

## Past: sending

past-sending-deed = the sending-on
past-sending-brief = They got rid of it by leading it to the next village. There is no next village now.
past-sending-breach = turned the signpost back toward town
past-sending-trace = Something has lately come home to this place, and settled in. It followed a trail of fresh white paint, dabbed by someone who knew the way.
past-sending-truth = { $years } years ago, during { $hardship }, { $entity } was taking { $takes }, and your grandparents found that it would follow a procession. So they dressed up, struck up the band, and led it out of { $lair } to the next village, where they were welcomed and given supper. They slipped away before dawn. { $keeper } carried the banner. Of its two hundred people, only { $witness } ever walked out.
past-sending-known = The grandparents all marched. They still know the tune, and will leave a shop if it is whistled.
past-sending-avoided = The parents grew up with furniture, toys and bicycles that had other people’s names on. They never take the old road.
past-sending-veils = A whole village lost; profiting from the harm done to others.
past-sending-ending = **Own it.** The same parade could send it on to some other town, and people will suggest that. { CAP($amends) } binds it here instead, where it is known and can be watched.
past-sending-keeper-want = the band to start practising again.
past-sending-keeper-secret = He has already chosen the next town, and has been to look at it.
past-sending-keeper-clue = He has a new road map, with a small town ringed in red. He asks if any of you can play the drum.
past-sending-witness-want = someone to say her village’s name.
past-sending-witness-secret = She came here to take revenge, and to her disgust made friends.
past-sending-witness-clue = She can tell you where everything in your kitchen used to stand. “That was my mother’s clock,” she says, quite calmly.
past-sending-relic = the parade banner
past-sending-item-note = Rolled up since that night. Whatever it leads, follows.
past-sending-item-clue = It reads GOOD NEIGHBOURS. The hem is torn, as though something very large had been treading on it from behind.
past-sending-site-clue = The signpost has a sawn-off arm. Under the weeds a good road leads away, with many footprints set in the tar: walking out, and running back.
past-sending-record = the letter of thanks
past-sending-handout =
    Dear neighbours,

    What a surprise your parade was! You left so early that we could not thank you. One of your party seems to have stayed behind, and we are making it welcome.

    Do come again. It has gone very quiet here.
past-sending-amends = the Homecoming
past-sending-ritual = The casters walk the old parade route backwards, each returning one thing that was taken. The entity can never again be passed on to others.
past-sending-threat1 = The band goes by
past-sending-threat1-text = A jolly march comes up the empty road, and your feet fall in with it, heading out of town.
past-sending-threat1-remains = A paper rosette
past-sending-threat1-clue = On the back is the name of a village that is on no map.
past-sending-scene1 = The jumble sale
past-sending-scene1-text = There is a sale of old things, and you have unrolled a splendid banner. The talk stops. { $witness } goes along the table, touching a teapot, a skate, a doll, and saying a different name for each.
past-sending-scene1-notes = They are the owners’ names. Ask each player which heirloom at home has the wrong initials. Several old people try to buy the banner, at absurd prices; keeping it is a social test. She slips { $record } into a pocket.
past-sending-scene2 = The old road
past-sending-scene2-text = { $keeper } is pacing out the verge with a stopwatch, humming a march. Beyond him, where you have always been told that there is nothing, the low sun picks out a row of roofs.
past-sending-scene2-notes = The village is an hour’s walk. Supper is still laid for guests, and everywhere they find { $sign }. This is what their own town will look like. A mental test finds the schoolteacher’s notes on { $amends }, finished a day too late. He waits at the boundary, to ask them to march.

## Past: sharing

past-sharing-deed = the sharing-out
past-sharing-brief = It could not be killed, so they divided it and each swallowed a piece. Pieces are inherited.
past-sharing-breach = put two of the pieces back together
past-sharing-trace = Seven cups stand in a ring here. Two have lately been rinsed and stacked, one inside the other, and cannot be pulled apart.
past-sharing-truth = { $years } years ago, during { $hardship }, seven friends went down to { $lair } to stop { $entity } from taking { $takes }. It could not be killed, so { $keeper } cut it into seven, and they each drank a share. Kept apart, the pieces only dream. That is why those friends have never again been in one room. They were your grandparents, the shares pass down, and you have been spending a lot of time together.
past-sharing-known = The seven keep a timetable, so as never to meet. They let the town think that it was a quarrel.
past-sharing-avoided = The parents were forbidden to play together, and never told why. They have always disliked your friends.
past-sharing-veils = Something inside one’s body; friendships forced apart.
past-sharing-ending = **Share it wider.** With { $amends }, everyone in town takes a sip. Nobody carries more than a bad dream, but everyone has to be asked.
past-sharing-keeper-want = the group to stop seeing each other.
past-sharing-keeper-secret = She took two shares, to spare someone, and is losing hold of the second.
past-sharing-keeper-clue = She has a chart of where six other old people are at every hour. Lately she has added your names.
past-sharing-witness-want = to see his old friends once more, all together.
past-sharing-witness-secret = He only pretended to drink. His share is in a jam jar.
past-sharing-witness-clue = In his photograph, seven friends are arm in arm. As you bring it near the others of your group, your stomach turns toward them like a compass.
past-sharing-relic = the seven-spouted jug
past-sharing-item-note = It divides whatever is poured from it.
past-sharing-item-clue = Whatever you pour from it comes out in equal shares, even a shadow. The spouts bear initials, and you know several.
past-sharing-site-clue = The old people’s chairs are screwed to the floor, exactly twelve paces apart. Between them the carpet is scorched.
past-sharing-record = the seven rules
past-sharing-handout =
    1. Never more than two of us in a room. 2. No weddings between our children. 3. If you dream its dream, ring round. 4. If you notice { $sign }, tell { $keeper }.

    5 and 6 are crossed out.

    7. I shall miss you all so much.
past-sharing-amends = the Loving Cup
past-sharing-ritual = The casters pass a cup to people who know what is in it, and drink willingly. One share of the entity is thinned among them until it is harmless.
past-sharing-threat1 = The pull
past-sharing-threat1-text = Something under your ribs leans toward your friends, hard, and you all slide together across the floor.
past-sharing-threat1-remains = A shared bruise
past-sharing-threat1-clue = Each of you has a part. Side by side, they make a picture of one creature.
past-sharing-scene1 = The group photograph
past-sharing-scene1-text = Someone wants a picture of you all with the town’s odd old jug. As you squeeze together, it begins to sing. { $keeper } crosses the room faster than you knew she could, and drags you apart.
past-sharing-scene1-notes = Around them, for a moment, everyone sees { $sign }. She blames the plumbing. By evening each has been grounded, on a different excuse; getting out is a physical test or a social test. Ask each player what dream their character has always had. They fit together.
past-sharing-scene2 = The reunion
past-sharing-scene2-text = { $witness } has sent out invitations, each saying that nobody else is coming. He has asked you to hand round the cake. One by one your grandparents arrive, see each other, and stop. Then they begin to smile.
past-sharing-scene2-notes = Give them one happy minute. Then their shadows start to join, and the group must get them twelve paces apart: a physical test or a social test for each. Shaken, he hands over { $record }, and explains { $amends }, which they were too ashamed to ask of the town.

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
stirring-mourner-item-clue = The name tape says that it belonged to { $culprit }’s wife. She died in the spring. The coat is warm.
stirring-mourner-site-clue = In one kitchen the calendar stopped in the spring. It starts again three weeks ago, in { $culprit }’s hand: “Saw her.”
stirring-mourner-paper = an unposted letter
stirring-mourner-handout =
    My dear,

    I have undone what we all did. I know what you would say. You were closer last night, and you nearly had the face right. It says that I am too slow to find the way alone, so I shall bring the girl. She will only have to hold the lamp.
stirring-mourner-threat1 = The woman in green
stirring-mourner-threat1-text = She stands with her back to you, patting her hair. Whichever way you walk round her, it is still her back.
stirring-mourner-threat1-remains = A hairpin
stirring-mourner-threat1-clue = It is a copy, made by something that had only heard one described by { $culprit }.
stirring-mourner-scene1 = Tea for two
stirring-mourner-scene1-text = { $culprit } is smiling for the first time since he lost his wife. He pays for everything you order, and asks { $pawn } to fetch a second cup. He sets it opposite him. Later you notice that it is empty.
stirring-mourner-scene1-notes = Play him as the kindest adult in town: he asks after each character, and remembers the answers. This is a good scene for ties. A mental test notices { $sign } by the empty chair. Asked about his good mood, he says that he is expecting a visitor.
stirring-mourner-scene2 = The fitting
stirring-mourner-scene2-text = Through a lit window you see { $pawn } standing on a stool, in a green coat too big for her. Someone has pinned up the hem. She is alone, and she is nodding as if she were being given directions.
stirring-mourner-scene2-notes = She thinks that she is helping a lonely man, and a social test makes her doubt it. On the table is { $paper }. However it goes, end the session with news: her bed is empty, and so is { $culprit }’s.
stirring-mourner-scene3 = The threshold
stirring-mourner-scene3-text = Two sets of footprints go in. { $keeper } stands in your way, and { $watcher } has brought a rope. Behind you, all over town, the lights are going out one street at a time.
stirring-mourner-scene3-notes = { $cut } No help will come. { $keeper } yields to a social test, or to the truth about { $deed }. Let them learn any ritual that they lack, and take { $ward }. Ask each what they leave at the entrance to come back for, and who holds the rope.
stirring-mourner-scene4 = The town below
stirring-mourner-scene4-text = You go down for much too long, and come out in your own street. It has been made from memory, by something that has never been indoors. { $touched } is here too, and does not know how.
stirring-mourner-scene4-notes = This is where it keeps { $takes }. Give each character a room of their own home, with one thing wrong and one thing that they miss; leaving it is a mental test. { $touched } is dreaming, and can guide them. Spend creep on a creature here: extra ones are cheap in the lair.
stirring-mourner-scene5 = The walk back
stirring-mourner-scene5-text = { $culprit } is dancing, slowly, with a green coat. { $pawn } holds the lamp, which is nearly out. { $arrival }
stirring-mourner-scene5-notes = Ask { $culprit } something that only his wife would know, and let him hear the answer: a social test, or none if they have been kind to him. Then the climb: one physical test each, and whoever fails must be helped or leave something behind. End at the entrance, with what they left there.

## Stirring: profit

stirring-profit-title = A business opportunity
stirring-profit-brief = Someone has found a way to sell what it gives. It ends with a heist, on the night of the launch.
stirring-profit-truth = It was { $culprit } who { $breach }. The town is dying, and he has found the one thing it has that people would pay for: { $gift }. He has been handing out samples, and each one gives { $entity } a way into another house. At { $festival } he will give one to everybody, and on Monday he starts posting them to the rest of the world.
stirring-profit-shape = { $culprit } is charming, and right that the town needs saving. The third session is a heist: the plan, the break-in, and the switch on stage.
stirring-profit-veils = Debt and lost jobs; an adult who exploits a teenager.
stirring-profit-ending = **Ruin the launch.** With the stock back in the lair and the truth out, the thing has nowhere to spread. The town still needs a future: ask the group for one.
stirring-profit-failure = **If they fail,** the town gets rich. End with a parcel arriving somewhere far away.
stirring-profit-culprit-want = to save the town, and be thanked.
stirring-profit-culprit-secret = He { $breach } to get at the stock. He has never tried it himself.
stirring-profit-culprit-clue = He has paid off all his debts in a month. He wears gloves to handle his own product.
stirring-profit-pawn-want = enough wages to get his family out of debt.
stirring-profit-pawn-secret = He fetches the stock from { $lair }, and is being used to test it.
stirring-profit-pawn-clue = His payslips from { $culprit } include “danger money”. He has to check his own name on them.
stirring-profit-tool = the sample case
stirring-profit-item-note = Rows of little tins, each with something from the lair.
stirring-profit-item-clue = Each tin is labelled “A Taste of { $town }”, and promises { $gift }. The firm is registered to { $culprit }.
stirring-profit-site-clue = A locked bay holds ten thousand little tins, addressed to every city you have heard of. The order is signed by { $culprit }.
stirring-profit-paper = the advertisement
stirring-profit-handout =
    COMING SOON, from unspoilt { $town }!

    Who has not wished for { $gift }? Our grandparents kept it to themselves. Now it can be yours, by post.

    Free sample for every resident at { $festival }. Open alone, at night.
stirring-profit-threat1 = The night watchman
stirring-profit-threat1-text = Packing cases and tape have been pressed into the shape of a large man. Something from the tins is wearing them.
stirring-profit-threat1-remains = A delivery note
stirring-profit-threat1-clue = It is made out to { $culprit }. Under “price”, something has written “later”.
stirring-profit-scene1 = Good news for everyone
stirring-profit-scene1-text = There is a public meeting, with free sandwiches. { $culprit } promises forty jobs and a new roof for the school. He pats a smart little case, and says that he needs a few young volunteers. The old people get up and leave.
stirring-profit-scene1-notes = He offers good money to try a sample, and hands out { $paper }. Whoever opens a tin gets a brief, true taste of { $gift }: make it lovely. A mental test then notices { $sign }. Ask each player what their family would do with the wages.
stirring-profit-scene2 = The night shift
stirring-profit-scene2-text = The lights are on long after closing. { $pawn } is alone at a long table, filling tins from a bucket that looks empty. He does not hear you come in. Every tin turns slightly to face you.
stirring-profit-scene2-notes = He has been at it for three days, and thinks it has been an hour. Getting him away is a social test. He can tell them about the launch, the locks and the guard. End the session as headlights sweep the yard.
stirring-profit-scene3 = The plan
stirring-profit-scene3-text = { $pawn } has drawn the loading bay on a napkin. { $watcher } has a van, and { $witness } has brought a flask and wants to be lookout. Outside, they are putting up the bunting. You have until eight.
stirring-profit-scene3-notes = { $cut } So the stock is still in town. There are three obstacles: a lock, a guard, and something to put in the tins instead. Let the players plan; recruiting anyone is a social test. Give each one flashback, to use later, for something that they prepared.
stirring-profit-scene4 = The job
stirring-profit-scene4-text = Music drifts over from the square. { $neighbour } is on the gate, with a torch and a crossword. Beyond are the crates, stacked to the roof, and the little case on top. All of them are whispering.
stirring-profit-scene4-notes = One physical test or social test for each obstacle; a failure raises the alarm by a step, and the third sets off { $alarm }. The tins offer each character { $gift }, personally. When it is nearly done, they find that one crate has already gone to the stage.
stirring-profit-scene5 = The launch
stirring-profit-scene5-text = Everyone you know is holding a tin. { $keeper } is trying to reach the microphone, and { $touched } is on show in the front row. { $culprit } counts down from ten. { $arrival }
stirring-profit-scene5-notes = They have ten seconds, then chaos. Making { $culprit } open his own tin would do it; so would telling the crowd about { $deed }, with a social test. Each tin opened adds a creature. Ask whose family has a thumb under the lid.

## Stirring: failing

stirring-failing-title = The last caretaker
stirring-failing-brief = The old woman who kept it quiet is losing her memory. Nobody is to blame. It ends with a siege, until dawn.
stirring-failing-truth = Nobody meant any harm. Every night since { $deed }, { $culprit } has walked round the town, doing the hundred small things that keep { $entity } asleep. Nobody thanked her, and nobody learned them. Now her memory is going. One night, muddled, and trying to help, she { $breach }. { $pawn } has been covering for her, and the last of her protections will fail on the night of { $festival }.
stirring-failing-shape = Let { $culprit } look like a villain at first. The third session is a siege: gather the town, hold one building, and last until dawn.
stirring-failing-veils = Dementia; caring for someone who is failing.
stirring-failing-ending = **Take over the round.** If they hold out until dawn, it withdraws. Someone must walk every night from now on, but it could be a rota.
stirring-failing-failure = **If they fail,** she walks out to it alone, and buys the town one more year.
stirring-failing-culprit-want = to finish her round, if she could think what comes next.
stirring-failing-culprit-secret = She alone has kept it asleep. In her confusion, she { $breach }.
stirring-failing-culprit-clue = She calls you by your grandparent’s name, and asks if you have done the gates. Her shoes are worn right through.
stirring-failing-pawn-want = one night’s sleep, and no doctors.
stirring-failing-pawn-secret = He has been doing her round from guesswork, so that she will not be taken to hospital.
stirring-failing-pawn-clue = He has { $ward } in every pocket, and no idea what for. “She used to do it,” he says. “I’m getting it wrong, aren’t I?”
stirring-failing-tool = the knotted cord
stirring-failing-item-note = A hundred knots, one for each stop on her round.
stirring-failing-item-clue = Each knot has a label in { $culprit }’s writing, naming a spot in town. Wherever a knot has come loose, something has happened.
stirring-failing-site-clue = There are thousands of chalk ticks here, one for each night, signed by { $culprit }. Three weeks ago they start to wander, and then stop.
stirring-failing-paper = the note to herself
stirring-failing-handout =
    Your name is { $culprit }. You go out at ten. Take { $ward }.

    Left at { $school }, three times round { $hall }, and then the important one.

    You will remember the important one.

    If you do not, get everyone into one room and keep them there until it is light.
stirring-failing-threat1 = The Draught
stirring-failing-threat1-text = Something thin is feeling its way along the bottom of the door, looking for the place that she missed.
stirring-failing-threat1-remains = A stub of chalk
stirring-failing-threat1-clue = It is worn to the shape of { $culprit }’s fingers.
stirring-failing-scene1 = The woman in the road
stirring-failing-scene1-text = It is late, and { $culprit } is standing in the road in her nightdress, drawing on the ground. She looks at you with real hatred. “You have moved it,” she says. Then { $pawn } hurries up with a blanket.
stirring-failing-scene1-notes = Make her frightening. He says that she sleepwalks, and a social test shows that he is terrified. Where her drawing is unfinished they find { $sign }. Anyone who follows her on another night sees her stop outside each of their houses.
stirring-failing-scene2 = Labels
stirring-failing-scene2-text = Everything in the room has a label: KETTLE, DOOR, NOT THIS DOOR. { $pawn } is asleep at the table, with a long knotted cord in his hands. As you watch, one of the knots undoes itself.
stirring-failing-scene2-notes = He wakes, and is too tired to lie. { CAP($paper) } is pinned inside the door. A mental test works out from the cord how many nights are left: until { $festival }. He asks them not to tell anyone. What do they promise?
stirring-failing-scene3 = Everyone indoors
stirring-failing-scene3-text = The last knot has gone. There is an hour of daylight left, and { $friend } has found a loudhailer. { $watcher } is counting blankets. { $keeper } says that there is no cause for alarm, and has packed a bag.
stirring-failing-scene3-notes = { $cut } They must get the town into { $hall }. Name three households that will not come; there is time for two, with a social test or a good lie each. Setting off { $alarm } brings the rest. Then have the players draw the building, and mark where they put { $ward }.
stirring-failing-scene4 = The long night
stirring-failing-scene4-text = The doors are barred, and the children are asleep under the tables. { $neighbour } is making tea. At midnight { $witness } holds up a hand for quiet. { $touched } has gone to stand by the door, listening.
stirring-failing-scene4-notes = Run three watches. In the first it tries the building: a physical test. In the second it uses whoever was left outside: a mental test. In the third, someone inside wants to open up: a social test. Each failure loses a room. Between watches, let a parent finally talk.
stirring-failing-scene5 = The important one
stirring-failing-scene5-text = It is nearly dawn when the doors give way. { $culprit } stands up, shakes off { $pawn }, and looks round at you, quite clear. “Now, what was it?” she says. { $arrival }
stirring-failing-scene5-notes = { $culprit } needs three rounds, and reminding: each thing that they have learned about her life earns a mental test. The important one is to say good night to it, and mean it. Whoever says it for her inherits the round.

## Stirring: dare

stirring-dare-title = The game
stirring-dare-brief = A club of teenagers breaks the town’s rule for dares. It ends with a hunt across town for the missing players.
stirring-dare-truth = It began as a game. { $culprit } was sick of rules that nobody would explain, so she started a club for breaking them, and for a dare she { $breach }. But she has not written a dare for three weeks. They keep appearing in the box, and { $entity } is setting them. The last is hide-and-seek, on the night of { $festival }, and whoever it finds, it keeps.
stirring-dare-shape = Make the club fun, and let the group join. The third session is a race: find the hidden children before it does, in any order.
stirring-dare-veils = Peer pressure; children in danger.
stirring-dare-ending = **Win the game.** It has agreed to rules, and is bound by them. If everyone gets home free, the winners may set it one dare.
stirring-dare-failure = **If they fail,** those it found are back at school on Monday, very well behaved, and starting a club.
stirring-dare-culprit-want = one adult to tell her the truth.
stirring-dare-culprit-secret = She { $breach }, for a dare. She no longer controls the game, and is too proud to say so.
stirring-dare-culprit-clue = She goes pale when she reads out the dares, as if seeing them for the first time. She is supposed to have written them.
stirring-dare-pawn-want = to stop being called a baby.
stirring-dare-pawn-secret = He has done every dare, even those that nobody else could see in the box.
stirring-dare-pawn-clue = He shows you his score card, signed by { $culprit }. The last three dares are in a different ink, and it is still moving.
stirring-dare-tool = the dare box
stirring-dare-item-note = A biscuit tin with a slot. It is never empty.
stirring-dare-item-clue = The early slips are in { $culprit }’s writing. The later ones copy it, better each time.
stirring-dare-site-clue = Scores are scratched inside a locker, with { $culprit } as founder. A new player, with no name, is catching up fast.
stirring-dare-paper = the club rules
stirring-dare-handout =
    1. They say “{ $rule }.” We say: why?

    2. A dare is a dare. 3. No telling. 4. Anyone can play.

    5. Whoever touches base and shouts “All home” frees everybody.

    Rule 4 has been underlined, by something that went through the paper.
stirring-dare-threat1 = Forfeit
stirring-dare-threat1-text = A voice counts down from five, just behind your ear. Your body is getting ready to do something stupid.
stirring-dare-threat1-remains = A folded slip
stirring-dare-threat1-clue = It is a dare with your name on it, in a good imitation of { $culprit }’s writing.
stirring-dare-scene1 = Are you in?
stirring-dare-scene1-text = After lessons, a dozen kids are sitting in a circle behind the bins. { $culprit } rattles a biscuit tin at you. { $pawn }, the smallest, has just done his dare, and is grinning and shaking and cannot stop.
stirring-dare-scene1-notes = Have each player write a harmless dare; shuffle them and deal them out, with one of your own that breaks the town’s rule. Each takes a physical test or a social test. Members get { $paper }, and real friends. Whoever draws yours finds { $sign }.
stirring-dare-scene2 = Club night
stirring-dare-scene2-text = Everyone has brought a torch. { $friend } draws the slip, and reads: “Next time, all hide. I will seek.” People laugh, and look at { $culprit }. She laughs too, a moment late.
stirring-dare-scene2-notes = Alone, and with a social test, she admits that she did not write it. She tries to call the game off, and is voted down. Count the torches on the way out: there is one more than came.
stirring-dare-scene3 = Ninety-nine, a hundred
stirring-dare-scene3-text = The whole town is out celebrating, so nobody has missed the children yet. { $culprit } has the list of players. { $neighbour } asks who is doing that counting. It comes up through the ground, and has reached sixty.
stirring-dare-scene3-notes = { $cut } No help is coming. This is base. Children are hiding at { $school }, { $archive } and { $works }, and the seeker searches one place each time that the group does: roll for which, in the open. Finding a child first is a mental test. Splitting up is faster, and { $alarm } will distract it once.
stirring-dare-scene4 = Coming, ready or not
stirring-dare-scene4-text = Somewhere in here, someone is trying not to giggle. { $watcher } holds the door, and { $witness } points silently at the floor. Something else has come in ahead of you, and is opening the cupboards one by one.
stirring-dare-scene4-notes = Play it in whispers. Crossing unseen is a physical test, and using { $ward } makes up for one failure. The twins in here think that it is still a game; frightened, they will scream. They know where { $pawn } went: the one place where nobody would dare to look.
stirring-dare-scene5 = All home
stirring-dare-scene5-text = { $pawn } has won. He is curled up in the very last corner, and too frightened to move. { $culprit } steps out into the open, and says loudly, “Here I am.” { $arrival }
stirring-dare-scene5-notes = { $culprit } is buying them a head start. By rule 5, one runner who reaches { $hangout } frees everyone, even those already found. Run it as a relay, with one physical test for each character, through places that they know. Ask each how they slow it down.

## Stirring: reckoning

stirring-reckoning-title = The reckoning
stirring-reckoning-brief = Someone has learned what was done, and wants the town to answer for it. It ends with a trial.
stirring-reckoning-truth = It was { $culprit } who { $breach }, and she knew just what it would do. A year ago she found out about { $deed }. She went to the police, the papers and her own parents, and they all told her not to be silly. So she has called the only other witness. At { $festival } she will put the town on trial, with { $entity } as judge, and she has not asked what sentence it has in mind.
stirring-reckoning-shape = { $culprit } is right about the facts, and should tempt the group to join her. The third session is a trial: the witnesses, the hearing and the sentence.
stirring-reckoning-veils = Public shaming; judging one’s own family.
stirring-reckoning-ending = **Pass a better sentence.** If the guilty confess and the young name a fair price, there is nothing left for it to judge.
stirring-reckoning-failure = **If they fail,** it finds everyone guilty, down to the babies, and begins with the prosecutor.
stirring-reckoning-culprit-want = to hear them say what they did.
stirring-reckoning-culprit-secret = She { $breach }, to force a confession. She has not slept since.
stirring-reckoning-culprit-clue = She asks what your grandparents have told you, and writes it down. Her notebook is tabbed like a case for the prosecution.
stirring-reckoning-pawn-want = to be punished, and have it over.
stirring-reckoning-pawn-secret = He told her everything, and delivers her summonses.
stirring-reckoning-pawn-clue = He has given away his furniture and had his suit cleaned. He says that { $culprit } is only doing what someone should.
stirring-reckoning-tool = the black envelopes
stirring-reckoning-item-note = One for everyone who took part. Each draws the entity to its reader.
stirring-reckoning-item-clue = Each holds a summons to { $festival }. The typewriter drops its letter e, like the one that { $culprit } uses.
stirring-reckoning-site-clue = Every file on one year has been signed out, again and again, by the same person: { $culprit }.
stirring-reckoning-paper = the summons
stirring-reckoning-handout =
    You are called to answer for { $deed }.

    The hearing will be at { $hall }, on the night of { $festival }. The injured party will attend. So will { $entity }.

    If you do not come, your grandchildren will be taken to stand for you.
stirring-reckoning-threat1 = The Clerk
stirring-reckoning-threat1-text = A stooped shape made of carbon paper unfolds, and begins to read out everything that you have ever been ashamed of.
stirring-reckoning-threat1-remains = A sheet of carbon
stirring-reckoning-threat1-clue = Held to the light, it shows the charges typed by { $culprit }. Something has added more names.
stirring-reckoning-scene1 = Second post
stirring-reckoning-scene1-text = It is the old people’s lunch, and you are serving. There is a black envelope under every plate. One by one they read, fold, and go on eating. Only { $pawn } has cleared his plate, and he asks for more.
stirring-reckoning-scene1-notes = Getting hold of one is a physical test: it is { $paper }. That night, everyone who was sent one finds { $sign } at home. Ask each player what they love most about their grandparent, and have that grandparent do it now.
stirring-reckoning-scene2 = The case for the prosecution
stirring-reckoning-scene2-text = { $culprit } is waiting for you, with a table full of papers and a chair for each of you. “You have been asking the right questions,” she says. “Nobody would answer mine either. Ask me anything.”
stirring-reckoning-scene2-notes = She answers honestly, and fills any gap in the second truth. Then she asks them to testify against their families. A social test shows that she has no way to dismiss the judge. End by asking each player, separately, whose side they are on.
stirring-reckoning-scene3 = Witnesses
stirring-reckoning-scene3-text = It is the morning of the hearing. { $keeper } is burning papers, { $witness } will not open the door, and { $pawn } is sitting on the step in his best suit. Somebody has to speak for the town, and nobody else has offered.
stirring-reckoning-scene3-notes = { $cut } There is time for three visits. Each person won over, by a social test or a clue put in front of them, is one witness tonight. Ask what they mean to plead: that it was needed, that it has been paid for, or guilty.
stirring-reckoning-scene4 = The hearing
stirring-reckoning-scene4-text = The chairs have been set out as a court, and the big one at the front is empty, and creaks. { $culprit } reads the charge. { $keeper } and { $witness } look at their hands. Then she turns to you.
stirring-reckoning-scene4-notes = Run three questions: what was done, who gained, and who has paid. For each, the group calls a witness or reads a clue from the board, and makes a social test. Every lie told in the room brings the judge nearer: show { $sign }. Give a parent the last word.
stirring-reckoning-scene5 = The sentence
stirring-reckoning-scene5-text = { $touched } is led forward as evidence. { $elder } starts to say sorry, and cannot stop. { $culprit } calls for order, but it is no longer her court. { $arrival }
stirring-reckoning-scene5-notes = It means to take the whole town. The group may propose another sentence, with a social test, or none if they won two of the three questions. It must cost something real. { $culprit } has to withdraw the charge, and only they can ask her.

## Stirring: flight

stirring-flight-title = The one who is leaving
stirring-flight-brief = A boy is getting out of town at last, and it means to go with him. It ends with a chase.
stirring-flight-truth = Nobody born here has ever really got away: something always brings them back. { $culprit } asked why, at { $lair }, and was offered a deal. He { $breach }, and in return he may go, so long as he takes one bag that he did not pack. He thinks that he is carrying a keepsake. It is { $entity }, a little more each night, and he leaves during { $festival } for a city of two million people.
stirring-flight-shape = Make { $culprit } a friend, whose escape the group wants. The third session is a chase: the empty room, the pursuit, and the boundary.
stirring-flight-veils = Feeling trapped at home; a friend’s betrayal; a road accident.
stirring-flight-ending = **Let him go, without it.** If someone carries the bag back of their own free will, he is the first to get away, and the road is open after him.
stirring-flight-failure = **If they fail, or let it go,** the town is free, and lovely. Then the news from the city begins.
stirring-flight-culprit-want = to get out, and never look back.
stirring-flight-culprit-secret = He { $breach }, as the price of leaving. He takes care not to wonder what is in the bag.
stirring-flight-culprit-clue = He has tried to leave four times, and always woken in his own bed. This time, he says, he has “sorted it out with someone”.
stirring-flight-pawn-want = to see one kid from here make it.
stirring-flight-pawn-secret = She was turned back herself at eighteen. She will drive him, whatever anyone says.
stirring-flight-pawn-clue = She has had her springs replaced twice since she tried { $culprit }’s luggage in the back.
stirring-flight-tool = the brown suitcase
stirring-flight-item-note = Heavier every day. It has no catch, and no hinge.
stirring-flight-item-clue = The label is in { $culprit }’s writing. Put your ear to the lid, and you hear the inside of { $lair }.
stirring-flight-site-clue = Four lines of the same footprints lead out of town and curve back. Beside a fifth, not yet walked, someone has chalked “{ $culprit }, and guest”.
stirring-flight-paper = the farewell letter
stirring-flight-handout =
    By the time you read this I’ll be gone. Don’t be cross. Things will get better here after I leave. I’ve been promised that.

    All I have to do is take a bag, and open it somewhere crowded.

    You’d have done the same. Wouldn’t you?
stirring-flight-threat1 = The Porter
stirring-flight-threat1-text = A long-armed shape in something like a uniform steps between you and the luggage, and holds out its hand.
stirring-flight-threat1-remains = A luggage label
stirring-flight-threat1-clue = Two passengers, one way. The first is { $culprit }.
stirring-flight-scene1 = The acceptance
stirring-flight-scene1-text = { $culprit } climbs on a table and waves a letter. He has a place in the city, starting next month. { $pawn } buys a round for everyone. The old people do not clap, and one of them says, “That’s nice, dear. We’ll see.”
stirring-flight-scene1-notes = He is everyone’s favourite: ask each player what he once did for them. This is a good scene for ties. Ask, too, who in their family tried to leave, and what brought them back. A mental test notices { $sign } where he was standing.
stirring-flight-scene2 = Excess baggage
stirring-flight-scene2-text = { $culprit } asks you to help him weigh a suitcase on the big scales. It takes all of you to lift it. The needle goes round twice, and then, slowly, begins to rise and fall.
stirring-flight-scene2-notes = Lifting it is a physical test. He jokes, then pleads, then gets angry. Point out that the rest of town has felt lighter lately. He swears that he is not leaving for another week, and he is lying.
stirring-flight-scene3 = Gone
stirring-flight-scene3-text = He went an hour ago. { $keeper } has the note, and looks ten years younger. { $touched } feels better already. “It is leaving,” says { $watcher }. “All we have to do is nothing.”
stirring-flight-scene3-notes = Give them { $paper }. This is the real choice, so let them argue: their town, or strangers. { $cut } That has held him up, so he can still be caught. Borrowing something fast, from adults who would rather they stayed, is a social test.
stirring-flight-scene4 = The pursuit
stirring-flight-scene4-text = There are the tail lights. { $pawn } is at the wheel, making for { $backway }. { $neighbour } shouts at you to hold on. Behind them, the landscape is coming loose.
stirring-flight-scene4-notes = Three stretches: a short cut, a physical test; the same stretch over and over, a mental test; drawing level and getting her to listen, a social test. With two successes they stop him short of the boundary. With fewer he has one foot over it. Sounding { $alarm } makes her brake.
stirring-flight-scene5 = The boundary
stirring-flight-scene5-text = { $pawn } has switched off the engine. { $culprit } is dragging the suitcase the last few yards, crying with effort. A seam opens along the lid. { $arrival }
stirring-flight-scene5-notes = He will put it down for a promise that he can believe: a social test. Then it offers the same deal to each character in turn. Whoever carries it back will never be able to leave. Ask who picks it up, or whether they all take a corner.
