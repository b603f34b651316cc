## Words used on many screens

# Short for health points and stability points, a character’s two tracks.
track-hp = HP
track-sp = SP
creep-name = Creep
ties-count =
    { $count ->
        [one] { $count } tie
       *[other] { $count } ties
    }
# Part of other messages. Damage is harm to HP, and shock is harm to SP.
harm-amount =
    { $track ->
        [hp] { $points } damage
       *[sp] { $points } shock
    }
# Part of other messages. Short for Hit Dice and Shock Dice.
creature-dice =
    { $kind ->
        [hd] { $dice } HD
       *[sd] { $dice } SD
    }
# Stands in for a creature or a ritual that has no name.
name-something = Something
# Names an event that the GM bought with creep, inside a sentence. $said is what the GM called it.
name-creepyEvent =
    { $hasSaid ->
        [true] “{ $said }”
       *[false] the event
    }
# Names a ritual inside a sentence.
name-ritualAgainst = the ritual against { $creature }
kind-person = Person
kind-place = Place
kind-item = Item
# Of a person of any gender.
fate-dead = Dead
fate-mad = Mad
# What being confided in did to a person.
mark-creepier = Creepier
mark-inDanger = In danger
mark-neither = Neither
tab-town = Town
tab-ledger = Ledger
tab-prep = Prep

## A new character

newCharacter-title = Who are you?
newCharacter-another = Roll a character
newCharacter-explain =
    You are young, and you have never lived anywhere but this town, a long way from the next. Two generations ago, something came here. Your grandparents know what. Your parents change the subject. It has not quite left, and you have begun to notice.

    The dice give you 1d6 each of health, stability and creep: how far the place has got under your skin.
newCharacter-name = Your character’s name
newCharacter-roll = Roll 3 dice

## The sheet

sheet-trackInFull-hp = Health
sheet-trackInFull-sp = Stability
sheet-test-hp = Physical test
sheet-test-sp = Mental, social
sheet-rollTest-hp = Roll a physical test
sheet-rollTest-sp = Roll a mental or social test
sheet-penalty-hp = −4 physical
sheet-penalty-sp = −4 mental, social
# Creep is this far over HP or SP.
sheet-shed = Shed { $points } creep
# Creep can rise this far before it is over HP or SP.
sheet-room =
    { $points ->
        [0] At the limit
       *[other] Room for { $points } creep
    }
# Creep is below 0.
sheet-owes = Owes { $points }, from the next gained
sheet-level = Level { $level }
sheet-xp = { $xp } / { $next } XP
sheet-corruption = Corruption
# $points more corruption will bring it.
sheet-until =
    { $affliction ->
        [mutation] Mutation in { $points }
       *[delusion] Delusion in { $points }
    }
sheet-scene = In the scene
sheet-emptyScene = When the GM describes something that unsettles you, give it a creep.
sheet-grieving = It is { $name }’s turn to grieve. { $left } shock is left.
sheet-roundsLeft =
    { $rounds ->
        [0] At its end
        [1] 1 round left
       *[other] { $rounds } rounds left
    }
# The size of a horde.
sheet-many = { $standing } of them
# This and the next four are buttons in one row, so they must be short.
sheet-giveCreep = Give creep
sheet-ties = Ties
sheet-harm = Harm
sheet-interact = Interact
sheet-morning = Morning
sheet-justBegun = Someone has just begun day { $day }.
# Starts another day.
sheet-startAnother = Start another

## A character’s details

details-name = Name
details-age = Age
details-looks = Looks
details-belongings = Belongings
details-notes = Notes
# Armour class and movement.
details-stats = AC { $ac } · MV { $mv }
details-noWeapon = No weapon, to begin with

## Giving creep

give-title = Give a creep
# $points is creep.
give-holding = { $name } holds { $points }
give-said = What did you see? (optional)
give-friends = Tell a friend
give-elsewhere = Elsewhere in town
give-somethingNew = Something new
give-nameAndGive = Give it a creep

## Taking harm

harm-title = Take harm
harm-of-hp = Damage, to HP
harm-of-sp = Shock, to SP
harm-take =
    { $track ->
        [hp] Lose { $points } HP
       *[sp] Lose { $points } SP
    }

## Visiting a person, place or item

visit-title = Emotional ties
visit-explain = A good scene earns ties; anyone can spend them to heal.
visit-someoneNew = Someone new
# The person’s ties are below 0.
visit-strained = Strained by { $points }: new ties repay that first
visit-given = { $points } creep from players
visit-said = A line to remember it by (optional)
visit-goodScene = A good scene: roll 1d3 ties
visit-healWith =
    { $track ->
        [hp] Spend ties on HP
       *[sp] Spend ties on SP
    }
visit-heal =
    { $track ->
        [hp] Heal { $points } HP
       *[sp] Heal { $points } SP
    }
visit-unhurt = HP and SP are full, so there is nothing to heal.
visit-confide = Confide in them, and give creep
visit-confideThis = Confide { $points } creep
visit-interact = Interact
visit-interactTitle = Interact: roll a d6
visit-interactWhy = On a 1, anything that holds creep stirs.
# A button: the character quarrels with this person.
visit-quarrel = A fight
visit-ask = Ask the GM
visit-asks-investigating = Investigate
visit-asks-studying = Study
visit-asks-ritual = Learn a ritual
visit-waiting =
    { $asks ->
        [investigating] Asked, and waiting for the GM: investigate.
        [studying] Asked, and waiting for the GM: study.
       *[ritual] Asked, and waiting for the GM: learn a ritual.
    }
visit-confidedBy = Confided in by { LIST($names) }
visit-notes = Shared notes
visit-notesOn = Shared notes on { $name }
visit-story = Notes and history
visit-hasNotes = Notes and history (there are notes)
visit-creepHistory = Creep history
visit-tiesHistory = Ties history

## Fighting

fight-explain = Attacking is a physical test.
fight-bare = Attack bare-handed: d4
fight-armed = Attack with a weapon: d6
fight-nextRound = Next round

## Rituals

ritual-against = Ritual: { $creature }
ritual-title = Rituals
# A ritual’s name on a line of its own.
ritual-heading = { CAP($ritual) }
# $ritual is a name that the GM wrote, or `name-ritualAgainst`.
ritual-begin = Begin { $ritual }
ritual-learnedBy = Learned by { $name }
ritual-join = Join the casting
ritual-pledge = Join, and spend SP for damage when it ends
ritual-changePledge = You are casting. SP to spend when it ends
ritual-pledgeThis = Join with { $points } SP
ritual-caster =
    { $points ->
        [0] { $name }
       *[other] { $name } ({ $points } SP)
    }
# $names is a list of `ritual-caster`.
ritual-casters = Casting: { LIST($names) }
ritual-ready = The ritual is ready
ritual-finish = Complete it: roll 1d6
ritual-broken = The ritual breaks
ritual-brokenWhy = Every caster is at 0.
ritual-letGo = Let it go
ritual-toll = Share { $points } shock
ritual-takeToll = Take it
ritual-otherShares = Share it differently
ritual-unshared =
    { $points ->
        [0] All shared
       *[other] { $points } left to share
    }

## What a player is asked: saves, corruption, grief and levels

due-save = Save, or take { harm-amount }
due-rollSave =
    { $track ->
        [hp]
            { $penalised ->
                [true] Roll a physical save at −4
               *[false] Roll a physical save
            }
       *[sp]
            { $penalised ->
                [true] Roll a mental save at −4
               *[false] Roll a mental save
            }
    }
due-corruption-hp = Your HP reached 0
due-corruption-sp = Your SP reached 0
due-corruption-ritual = The ritual leaves its mark
due-takeCorruption = Take 1 corruption
due-sacrifice = Sacrifice…
due-affliction-mutation = Your body is changing
due-affliction-delusion = Your mind is slipping
due-writeMyOwn = Write my own
due-describe = What is different about you?
due-keep = Keep it
due-grief = Your turn to grieve for { $name }
due-griefLeft = { $left } shock is left. How much do you take?
due-take = Take { $points } shock
# A good scene with the person who was lost: a friend’s, or the reader’s own.
due-memory =
    { $ofFriend ->
        [true] { $friend } remembers: “{ $said }”
       *[false] You remember: “{ $said }”
    }
due-unwritten =
    { $ofFriend ->
        [true] { $friend } remembers a good day with them.
       *[false] You remember a good day with them.
    }
due-missed =
    { $days ->
        [one] { $days } morning passed, and the group earned { $xp } XP.
       *[other] { $days } mornings passed, and the group earned { $xp } XP.
    }
levelUp-title = Take level { $level }
# Each $die is drawn as a die: first the one to share between HP and SP, then the one for creep.
levelUp-rolled = { $die } for HP and SP, and { $die } creep.
levelUp-enterDice = Enter my dice
levelUp-split = Take { $hp } HP and { $sp } SP
sacrifice-title = Leave the story
sacrifice-explain = Instead of the corruption, { $name } is gone for good, and heals a friend by up to { $points }.
sacrifice-lastWords = Last words (optional)
sacrifice-heal =
    { $track ->
        [hp] Heal { $name }’s HP
       *[sp] Heal { $name }’s SP
    }
sacrifice-nobody = There is nobody else to heal.
sacrifice-sure = Is this the end of { $name }?
sacrifice-after = They go to the memorial. You roll a new character, who gets the gains of every level so far.
# Answers `sacrifice-sure`.
sacrifice-confirm = It is

## Mutations and delusions
##
## Entries store a prompt by its number, so keep the order, and keep twelve of each.

affliction-prompt-mutation-1 = Your shadow arrives a moment after you do.
affliction-prompt-mutation-2 = Small gills open behind your ears when it rains.
affliction-prompt-mutation-3 = One hand has grown a sixth finger, with too many joints.
affliction-prompt-mutation-4 = Your eyes shine like a fox’s in headlights.
affliction-prompt-mutation-5 = Moss grows in the creases of your skin overnight.
affliction-prompt-mutation-6 = Your teeth fall out and come back, a few more each time.
affliction-prompt-mutation-7 = Your breath fogs on the warmest day.
affliction-prompt-mutation-8 = Something under your ribs turns over when you lie.
affliction-prompt-mutation-9 = Your hair drifts as if you were under water.
affliction-prompt-mutation-10 = Cuts close quickly, and leave letters instead of scars.
affliction-prompt-mutation-11 = Your voice has a second, lower voice beneath it.
affliction-prompt-mutation-12 = Moths settle on you and will not be brushed away.
affliction-prompt-delusion-1 = Your house has one more room than it used to.
affliction-prompt-delusion-2 = One of your parents was replaced last winter.
affliction-prompt-delusion-3 = The radio speaks to you between the stations.
affliction-prompt-delusion-4 = You died once already, and everyone is too kind to say.
affliction-prompt-delusion-5 = Mirrors are a little slow, and are doing it on purpose.
affliction-prompt-delusion-6 = Nothing bad can happen while you are counting.
affliction-prompt-delusion-7 = You had a twin, and nobody will admit it.
affliction-prompt-delusion-8 = The roads out of town all bend back in.
affliction-prompt-delusion-9 = Dogs know what you did, though you do not.
affliction-prompt-delusion-10 = Whatever you draw will be here by morning.
affliction-prompt-delusion-11 = It is always the same Tuesday, and only you have noticed.
affliction-prompt-delusion-12 = The thing in the dark is lonely, and means well.
affliction-mutation = Mutation
affliction-delusion = Delusion
affliction-earlier = Show { $count } earlier

## The Town tab

town-empty = People, places and items appear here as the story meets them.
town-search = Search the town
town-name = Its name
town-kind = What it is
# $action is what the answer will do, such as `give-nameAndGive`.
town-askKind = { $action }. What is it?
town-edit-open = Rename it, or say what it is
town-edit-save = Save
town-edit-remove = Remove it
town-add = Add to the scene
town-notes = What we know
town-notesHint = Anyone at the table can write here.
town-memorial = Memorial
town-gaveAllFor = Gave everything for { $name }
town-unsealed = The ledger, unsealed
town-page = Held { $holds } creep; { $spent } spent
# $alias is what the thing secretly is.
town-really = Really { $alias }
party-title = The group
# The label under a number, $count (number).
party-creep = Creep
party-due-catchUp = Catching up
party-due-save = Save due
party-due-corruption = Corruption due
party-due-affliction = Change due
party-due-grief = Turn to grieve
party-due-casting = Ritual due
party-due-level = Level owed
party-penalty-hp = −4 physical
party-penalty-sp = −4 mental

## Notices to a player

news-handOff =
    { $hasSaid ->
        [true] { $from } handed you a creep: “{ $said }”
       *[false] { $from } handed you a creep.
    }
news-handBack = { $from } handed your creep back.
news-unsettle = The GM gave you { $points } creep.
news-struck =
    { $track ->
        [hp] { $name } hit you: −{ $points } HP.
       *[sp] { $name } hit you: −{ $points } SP.
    }
news-handItBack = Hand back

## The GM’s home screen

gm-pool = Pool
gm-openSession = Session and seats. Pool { $left }
# What a thing’s creep could pay for. “d” is short for dice.
gm-buys =
    { $creatureDice ->
        [0] Buys { $eventDice }d event
       *[other] Buys { $eventDice }d event or { $creatureDice }d creature
    }
gm-lair = Lair
gm-corruption = Corruption { $points }
# How many mutations and delusions a character has.
gm-afflicted = changed ×{ $changes }
# A 1 was rolled on this thing.
gm-duty = You must spend from { $name }
gm-emptyScene = Add the people, places and items that you describe. Players can then give them creep.
gm-clearScene = Clear the scene
gm-bringIn = Bring something in
gm-emptyLedger = Everything that holds creep is listed here, with what only you know of it.
gm-lurking = Out of sight
gm-unrevealed = Not yet revealed
gm-placeOn = Place a creep on { $name }
# These four are buttons in one row, so they must be short.
gm-dock-xp = XP
gm-dock-add = New thing
gm-dock-creep = Creep
gm-dock-spend = Spend
gm-session-button = Session
gm-session-refill = A new session gives you { $level } creep to place: one for each of the group’s levels.
gm-session-expires = The { $left } left in your pool will expire.
gm-session-carries = The { $left } left in your pool will carry over.
gm-session-held = You are still holding { $xp } XP.
gm-session-history = Where the pool went
gm-session-xpOwed = Award the XP still owed
gm-unsettle-title = Give creep
gm-unsettle-why = For something creepy that nobody rewarded.
gm-unsettle-everyone = Everyone
gm-unsettle-give = { $points } creep to { $name }

## Called tests

gm-dock-dice = Dice
call-title = Call for a test
call-who = Who rolls
call-ask-hp = Call a physical test
call-ask-sp = Call a mental or social test
call-waiting = yet to roll
call-answer =
    { $passed ->
        [true] passed ({ $total })
       *[false] failed ({ $total })
    }
call-end = Close the test
due-test = The GM calls for a test
due-testPenalised = { $roll } at −4
party-due-test = Test due
state-test = { $name } has a test to roll.
event-callTest =
    { $track ->
        [hp] The GM asked { LIST($to) } for a physical test.
       *[sp] The GM asked { LIST($to) } for a mental or social test.
    }
event-endCalls = The test is over.

## What the GM is asked

gm-due-confided = Someone confided in { $name }
gm-due-confidedWhy = What does that do to them? Only you will know.
gm-due-fallen =
    { $standing ->
        [0] { $name } is destroyed
       *[other] { $name }: { $standing } left standing
    }
gm-due-risen = A blow was undone, so { $name } lives
gm-due-leaveIt = Leave it out of sight
gm-due-fallenWhy = The players do not know yet.
gm-due-tellThem = Tell the table
gm-due-asks =
    { $asks ->
        [investigating] { $who } asks to investigate { $thing }
        [studying] { $who } asks to study { $thing }
       *[ritual] { $who } asks to learn a ritual from { $thing }
    }
# $unchanged: the thing holds what it held when the player asked.
gm-due-holds =
    { $unchanged ->
        [true] It holds { $holds } creep.
       *[false] It held { $held } creep when they asked.
    }
gm-due-nothing = No XP
gm-due-noRitual = There is none
gm-due-teach = Teach one…
gm-due-refund = { $name } had fewer ties than were grieved
gm-due-refundWhy = Ties were spent on another phone, or undone, so the group grieves { $points } more than it should.
gm-due-refundIt = Refund { $points }
gm-due-overspent = { $name } owes { $points } creep
gm-due-overspentWhy = Creep that you had spent was taken back, or spent on another phone too.
gm-due-letItOwe = Let it owe
gm-due-forgive = Set it to 0
# The reason recorded for `gm-due-forgive`.
gm-due-forgiven = It had already been spent.
gm-due-lateTies = { $name } gained ties as they were lost
gm-due-grieveThem = Grieve those too
gm-due-doubledHit = Was this hit logged twice?
gm-due-undoOne = Undo one
gm-due-bothHappened = Both happened
gm-due-double = There are two of { $name }
gm-due-merge = Merge them
gm-due-distinct = They differ
gm-due-noCreep = The group has no creep left
gm-due-noCreepWhy = Describe something creepy, and give everyone more.
gm-teach-title = Which ritual?
gm-teach-against = Against { $name }
gm-teach-xp = Hold the { $xp } XP, which would show how much creep it holds
gm-teach-write = Write a ritual
gm-teach-name = Its name
gm-teach-effect = The one thing that it does
gm-teach-keep = Keep it in the ledger
reconcile-title = What does each thing hold?
reconcile-why = This ledger knows what players gave, but not what the last GM placed or spent.
reconcile-open = Go through them
reconcile-pool = Left in this session’s pool
reconcile-allSpent = Set all to 0
reconcile-confirm = That is right

## A page of the ledger

# Where a thing’s creep came from, and went.
gm-thing-sum = { $given } from players, { $placed } placed, { $spent } spent
gm-thing-place = Place 1 from the pool ({ $left } left)
gm-thing-spend = Spend it…
gm-thing-more = More: alias, death, merge…
gm-thing-playersNotes = The players’ notes
gm-thing-alias = What it really is
gm-thing-lair = A lair or a site
gm-thing-tellAlias = Reveal what it really is
gm-thing-aliasTold = { $name } is really { $alias }.
gm-thing-tellNote = Reveal the note
gm-thing-noteTold = { $name }: { $note }
gm-thing-fates-dead = They die
gm-thing-fates-mad = They go mad
gm-thing-merge = Merge
gm-thing-mergeKeeps = { $kept } stays, and takes over the creep, ties and notes of { $gone }.
gm-thing-mergeNow = Merge them
gm-thing-mergeInto = { $name } is the same as…
gm-thing-note = Private note
gm-thing-inScene = In the scene
gm-thing-mark = What being confided in did to them
gm-thing-reveal = Reveal to the players
gm-thing-prepare = Keep it secret for now
gm-thing-edit = Rename
gm-thing-save = Save
gm-thing-remove = Remove
gm-thing-xp = Award XP

## Spending creep

gm-spend-title = Spend creep
gm-spend-from = Which thing pays?
gm-spend-nothing = Nothing holds creep yet. Players give it, and you can place some from your pool.
gm-spend-held = { $points } creep
gm-spend-holds = It holds { $points }. An event costs 1 a die, a creature 2.
gm-spend-name = Name it (players see this)
gm-spend-events-hp = Event: dice of damage
gm-spend-events-sp = Event: dice of shock
gm-spend-event =
    { $track ->
        [hp] Event of { $dice }d6 damage
       *[sp] Event of { $dice }d6 shock
    }
gm-spend-creatures-hd = Creature: Hit Dice, hurt by blows
gm-spend-creatures-sd = Creature: Shock Dice, hurt by rituals
gm-spend-creature = Creature of { creature-dice } for { $cost } creep
gm-spend-cost = costs { $points }
gm-spend-options = Hordes and other options
gm-spend-nearLair = Near a lair, a site or a divined time
gm-spend-copies = How many
gm-spend-swapHarm = It harms the other track (HD: SP; SD: HP)
gm-spend-hidden = Keep it out of sight, in the Ledger, for now
gm-spend-noHiddenEvents = Only a creature can be kept out of sight. An event happens at once.
gm-spend-narrate = Spend with no dice
gm-spend-spendThis = Spend { $points } creep

## Drafts, truths and backgrounds

draft-creature =
    { $track ->
        [hp] Creature of { creature-dice } that deals damage
       *[sp] Creature of { creature-dice } that deals shock
    }
event-divine =
    { $on ->
        [true] Marked day { $day } as a divined time.
       *[false] Day { $day } is no longer a divined time.
    }
event-truth = The group learned the truth of level { $level }.
told-title = The truth so far
told-read = Read it
told-headline = What they never told us
told-choice-ledger = The ledger
told-choice-truths = Truths that you never told
finale-drafts = What never happened
print-truths = Truths
print-told = Told
print-cluesFound = Clues found
print-drafts = Drafts
print-cost = Cost
print-happened = Has happened
print-remains = Remains: { $name }
print-divined = Divined times
print-day = Day { $day }
print-backgrounds = Who they are
background-ask = Who am I? Three questions
background-decline = Leave the questions for later
background-raised = Raised by: { $name }
background-grandparent = { $name } will not discuss: { $said }
background-refuge = Runs to: { $name }
event-background =
    { $question ->
        [raised] { $who } was raised by { $thing }.
        [grandparent] { $who } knows what { $thing } will not discuss.
       *[refuge] When things go wrong, { $who } runs to { $thing }.
    }

## The GM’s side of a fight

gm-fight-title = The fight
gm-fight-stats =
    { $attacks ->
        [one] { creature-dice } · { $attacks } attack left
       *[other] { creature-dice } · { $attacks } attacks left
    }
gm-fight-hurtBy-hd = Only blows hurt it.
gm-fight-hurtBy-sd = Only rituals hurt it.
gm-fight-health = Health
# Follows a creature’s health: “3 of 7”.
gm-fight-of = of { $max }
gm-fight-horde = ×{ $standing }
gm-fight-attack = It attacks
gm-fight-leaves = It leaves the scene
gm-fight-appears = Bring it in

## Awarding XP

gm-xp-for-sighting = Sighted it
gm-xp-for-investigating = Investigated it
gm-xp-for-studying = Studied its remains
gm-xp-for-ritual = Learned a ritual
gm-xp-for-surviving = Survived harm
gm-xp-for-other = Any amount
gm-xp-feat =
    { $reason ->
        [sighting] Sighted { $subject }
       *[other] Studied { $subject }
    }
gm-xp-title = Group XP
gm-xp-forThing = XP: { $name }
gm-xp-hint = An amount can give the ledger away. Hold awards, and release them later as one sum.
gm-xp-grant = Grant { $xp }
# Keeps the award secret, to be released later.
gm-xp-hold = Hold
gm-xp-waive = Skip
# For screen readers: a button, and the award that it is for.
gm-xp-labelled = { $action }: { $feat }
gm-xp-held = { $xp } XP held
gm-xp-release = Release
gm-xp-dice = Its dice
gm-xp-paid = Already paid
gm-xp-nothing = Nothing to pay
gm-xp-amount = Another amount
gm-xp-amountAccepts = Type a whole number from 1 to { $most }.
gm-xp-grantTyped = Grant
gm-xp-remains = More events and creatures
gm-xp-forSomething = For something in the scene

## The Prep tab

gm-prep-fed = What the players have been feeding
gm-prep-nothingFed = Nothing yet. Whatever they give creep to is what they want more of.
gm-prep-given = { $points } from players
gm-prep-loved = Loved, and in danger
gm-prep-nobodyLoved = Nobody yet. People appear here when they have ties and also hold creep, or you have marked them in danger.
gm-prep-rituals = Rituals that nobody has learned
gm-prep-finale = The end of the campaign
gm-prep-unseal = Unseal the ledger
prepShelf-things = People, places and items
prepShelf-drafts = Events and creatures
prepShelf-truths = Truths
tonight-how = You are the GM. It has three evenings of scenes, and the first teaches you the game as you run it. Your friends join with their phones.
tonight-run = Run this town
tonight-deal = Deal me another town
prepShelf-addThing = Add a person, place or item
prepShelf-met = Met
prepShelf-openPage = Clues and drafts
prepShelf-openLedger = Creep, XP and more
prepShelf-publicName = The players know it, so they will see the change.
prepShelf-tests-hp = physical test
prepShelf-tests-sp = mental test, social test
prepShelf-callTest =
    { $track ->
        [hp] Call a physical test
       *[sp] Call a mental or social test
    }
gm-find-tell = Tell them this
gm-find-tellAndGrant = Tell, and grant { $xp }
gm-find-tellAndHold = Tell, XP later
gm-find-nothing = Nothing here
gm-find-type = Type what they find
gm-find-words = What they find
gm-find-onBoard = Everyone reads it, and it goes among their clues.

## Importing a list

list-title = Bring in a list
list-explain = People, places, monsters, scenes and the rest, from notes or a spreadsheet. Notes and prep stay sealed.
list-paste = Paste or type it
# The headings must be words in content/vocabulary.ts.
list-example =
    People
    Mrs. Alder - runs the bakery
    Places
    The old mill
list-open = Open a file
list-flaw-tooLarge = That is over 1 MB. Bring it in as several smaller lists.
list-flaw-notText = That file is not text that can be read here. Save it as CSV UTF-8, or copy its words and paste them here.
list-flaw-empty = There are no names in that list.
list-flaw-tooMany = That is over 1,000 names. Bring them in as several smaller lists.
list-flaw-tooWide = Row { $row } has over 200 columns.
list-flaw-tooLong = That is over 30,000 lines. Bring it in as several smaller lists.
list-found =
    { $count ->
        [one]
            { $leftOut ->
                [0] { $count } new name
               *[other] { $count } new name, { $leftOut } left out
            }
       *[other]
            { $leftOut ->
                [0] { $count } new names
               *[other] { $count } new names, { $leftOut } left out
            }
    }
list-howToEdit = Tap a row to change it. Untick it to leave it out.
list-namesIn-label = Where the names are
list-namesIn-found = As found
list-namesIn-headings = In the headings
list-namesIn-lines = Under the headings
list-namesIn-column = Column “{ $label }”
list-search = Search the list
list-onlyLeftOut = Show only what is left out
list-row = Row { $row }
list-include = Bring in { $name }
list-name = Name
list-kind = Kind
list-note = Sealed note
list-leftOut-nameless = Left out until it has a name.
list-leftOut-longName = Left out: its name is over 80 characters.
list-leftOut-longNote = Left out: its note is over 50,000 characters.
list-leftOut-longPrep = Left out: too long. A clue holds 1,000 characters, and words to read out or a scene’s notes 4,000.
list-kinds-creature = Creature
list-kinds-event = Event
list-kinds-ritual = Ritual
list-kinds-scene = Scene
list-kinds-clue = Clue
list-kinds-handout = Handout
list-kinds-premise = Premise
list-session = Session { $session }
list-dice =
    { $kind ->
        [hd] { $dice } HD
        [sd] { $dice } SD
        [hp] { $dice }d6 damage
       *[sp] { $dice }d6 shock
    }
list-holder = Kept on
list-keptOn = Kept on: { $name }
list-looseEnds = Loose ends
list-asAdventure = Your list
list-sceneHint = Lines in quotation marks, or after >, are read aloud. A line can also begin with “Session:”, “Place:”, “Cast:” or “Clue:”.
list-aloudHint = Lines in quotation marks, or after >, are for the players. Your own notes go on the campaign page.
list-foundWithPrep =
    { $leftOut ->
        [0] { $count } to bring in
       *[other] { $count } to bring in, { $leftOut } left out
    }
list-addedWithPrep = Brought in { $count } from your list. Scenes and the rest are in Prep.
list-campaignFull = The campaign page would be over 50,000 characters. Untick or shorten a premise.
list-changedMeanwhile = The ledger changed meanwhile, so only the people, places and items came in. Bring the list in again for the rest.
list-leftOut-repeat = Left out: that name is already here.
list-everyoneSees = Every player will see these names
list-showThem = Show them
list-back = Back to the list
list-kindOfTheRest = What the rest are, where the list does not say
list-addSecretly = Add in secret
list-addOpenly = Add openly
list-added =
    { $count ->
        [one] Brought in { $count } name.
       *[other] Brought in { $count } names.
    }
list-takenOut = The list was taken out again.
list-takenOutBut =
    { $count ->
        [one] The list was taken out again, except for { $count } name that gained creep, ties or notes.
       *[other] The list was taken out again, except for { $count } names that gained creep, ties or notes.
    }

## Exporting the ledger
##
## A list is read with the words in content/vocabulary.ts. Add a new language’s kinds and column names
## there, so that its export can be imported again.

ledgerFile-save = Export the ledger (CSV)
ledgerFile-fileName = { $table } ledger (secret).csv
ledgerFile-made = That file is not sealed: anyone who opens it can read your secrets.
ledgerFile-column-name = Name
ledgerFile-column-kind = Kind
ledgerFile-column-known = Known to players
ledgerFile-column-holds = Creep held
ledgerFile-column-given = Creep given
ledgerFile-column-spent = Creep spent
ledgerFile-column-ties = Ties
ledgerFile-column-mark = Mark
ledgerFile-column-alias = Really
ledgerFile-column-note = Note
# Under `ledgerFile-column-known`.
ledgerFile-yes = yes
ledgerFile-no = no

## Suggested names and details
##
## One choice is drawn from each [a|b|c], so any choice must read well with any from the other lists.
## A language may have its own choices, and any number of them.

# Part of other messages.
suggest-familyName = [Vane|Crake|Mott|Sallow|Pruitt|Lusk|Orrin|Tull|Harker|Dunn]
# Part of other messages.
suggest-when = [After dark|When it rains|On Sundays|When the bell rings|In fog|When children sing]
suggest-person-name = [Mrs.|Mr.|Dr.|Aunt|Sheriff|Old] { suggest-familyName }
suggest-person-detail = { suggest-when }, [they forget to blink|their shadow is late|they dig in the garden|they speak with your voice|they count their teeth|they call the dead by name].
suggest-place-name = The { suggest-familyName } [farm|motel|quarry|chapel|orchard|garage|house]
suggest-place-detail = { suggest-when }, [there is one more door|the ground is warm|the birds all face it|something knocks below|the way out is longer|wet footprints lead in].
suggest-item-name = The [cracked|damp|burnt|stolen|buried|white] [doll|key|mirror|tape|mask|watch|suitcase]
suggest-item-detail = { suggest-when }, [it has a pulse|it smells of the lake|it grows hair|it comes back home|it whispers a date|it bears your name].
suggest-creature-name = The [Thin|Wet|Smiling|Hollow|Patient|Pale] [Man|Bride|Hound|Guest|Child|Stag]
suggest-creature-detail = { suggest-when }, [it asks to come in|it wears a friend’s face|it walks backwards|it cries like a baby|it leaves gifts|only dogs see it].

## The history
##
## One message for each kind of event. Its arguments are the event’s fields (rules/events.ts), with
## names in place of ids. $who is the character who acted, and $thing is a person, place or item.
## $die is the first die rolled (0 if none was), $total is the sum of the dice, and $rolled is a d20
## with any penalty, such as “15 − 4 = 11”.

event-character = { $who } came to town with { $hp } HP, { $sp } SP and { $creep } creep.
event-thing = { $thing } entered the story.
event-meet = The group came across { LIST($names) }.
event-editThing = { $thing } was edited.
event-removeThing = { $thing } was struck from the town.
event-scene =
    { $inScene ->
        [true] { $thing } came into the scene.
       *[false] { $thing } left the scene.
    }
event-clearScene = The scene changed.
event-give = { $who } gave a creep to { $thing }.
event-confide = { $who } confided in { $thing }, and gave them { $points } creep.
event-handOff = { $who } handed a creep to { $to }.
event-handBack = { $who } handed a creep back to { $to }.
event-unsettle = The GM gave { $points } creep to { LIST($to) }.
event-harm = { $who } took { harm-amount }.
event-goodScene =
    { $die ->
        [one] { $who } had a good scene with { $thing }: { $die } tie.
       *[other] { $who } had a good scene with { $thing }: { $die } ties.
    }
event-heal =
    { $track ->
        [hp] { $who } visited { $thing } and healed { $points } HP.
       *[sp] { $who } visited { $thing } and healed { $points } SP.
    }
event-morning = Morning of day { $day }: +1 HP and SP, up to the maximum.
event-session = Session { $session }. The GM has { $pool } new creep to place.
event-grantXp =
    { $reason ->
        [sighting] The group earned { $xp } XP for sighting { $subject }.
        [investigating] The group earned { $xp } XP for investigating { $subject }.
        [studying] The group earned { $xp } XP for studying { $subject }.
        [ritual] The group earned { $xp } XP for a ritual learned from { $subject }.
        [surviving] The group earned { $xp } XP for surviving.
       *[other] The group earned { $xp } XP.
    }
event-releaseXp = The group earned { $xp } XP.
event-recountXp = The group’s XP was recounted, so that each award counts once: { SIGNED($xp) }.
event-levelUp = { $who } reached level { $level }: +{ $hp } HP, +{ $sp } SP, +{ $creep } creep.
event-practice = Your practice starts here.
event-target = House rule: tests and saves need { $target } or more.
event-test =
    { $passed ->
        [true]
            { $track ->
                [hp] { $who } passed a physical test with { $rolled }.
               *[sp] { $who } passed a mental or social test with { $rolled }.
            }
       *[false]
            { $track ->
                [hp] { $who } failed a physical test with { $rolled }.
               *[sp] { $who } failed a mental or social test with { $rolled }.
            }
    }
event-save =
    { $passed ->
        [true]
            { $points ->
                [0] { $who } saved with { $rolled }.
               *[other] { $who } saved with { $rolled }, and took { harm-amount }.
            }
       *[false]
            { $points ->
                [0] { $who } failed to save with { $rolled }.
               *[other] { $who } failed to save with { $rolled }, and took { harm-amount }.
            }
    }
event-interact = { $who } interacted with { $thing }.
# An event that the GM bought with creep.
event-event = Something happened: save, or take { harm-amount }.
event-creature =
    { $standing ->
        [1] { $creature } appeared.
       *[other] { $creature } appeared, { $standing } of them.
    }
event-attack =
    { $passed ->
        [true] { $who } hit { $creature } with { $rolled }, for { $points }.
       *[false] { $who } missed { $creature } with { $rolled }.
    }
event-struck =
    { $die ->
        [0] { $creature } missed { $who }.
       *[other]
            { $points ->
                [0] { $creature } hit { $who }.
               *[other] { $creature } hit { $who } for { harm-amount }.
            }
    }
event-fall =
    { $standing ->
        [0] { $creature } is gone.
       *[other] { $creature }: { $standing } still standing.
    }
event-round = A new round began.
event-corrupt =
    { $cause ->
        [hp] { $who } gained a point of corruption at 0 HP.
        [sp] { $who } gained a point of corruption at 0 SP.
        [ritual] { $who } gained a point of corruption from a ritual.
       *[other] { $who } gained a point of corruption.
    }
event-afflict =
    { $affliction ->
        [mutation] { $who } has a new mutation.
       *[delusion] { $who } has a new delusion.
    }
# $heir is the character who is healed.
event-sacrifice =
    { $track ->
        [hp] { $who } left the story to heal { $heir } by { $points } HP.
       *[sp] { $who } left the story to heal { $heir } by { $points } SP.
    }
event-quarrel =
    { $points ->
        [one] { $who } had a fight with { $thing }, who lost { $points } tie.
       *[other] { $who } had a fight with { $thing }, who lost { $points } ties.
    }
event-lose =
    { $fate ->
        [dead]
            { $points ->
                [0] { $thing } died.
               *[other] { $thing } died, leaving { $points } shock to share.
            }
       *[mad]
            { $points ->
                [0] { $thing } went mad.
               *[other] { $thing } went mad, leaving { $points } shock to share.
            }
    }
event-grieve = { $who } took { $points } shock for { $thing }.
event-refund = { $points } of the shock for { $thing } was refunded: those ties were already spent.
event-ask =
    { $asks ->
        [investigating] { $who } asked to investigate { $thing }.
        [studying] { $who } asked to study { $thing }.
       *[ritual] { $who } asked to learn a ritual from { $thing }.
    }
event-answer =
    { $xp ->
        [0] The GM answered { $who } about { $thing }.
       *[other] The GM answered { $who } about { $thing }. The group earned { $xp } XP.
    }
event-teach =
    { $xp ->
        [0] { $who } learned { $ritual } from { $thing }.
       *[other] { $who } learned { $ritual } from { $thing }. The group earned { $xp } XP.
    }
event-cast =
    { $die ->
        [one] { $who } began { $ritual }. It takes { $die } round.
       *[other] { $who } began { $ritual }. It takes { $die } rounds.
    }
event-pledge =
    { $points ->
        [0] { $who } joined { $ritual }.
       *[other] { $who } joined { $ritual }, and will spend { $points } SP.
    }
event-castEnds =
    { $onCasters ->
        [true] { CAP($ritual) } is complete: { $points } shock for its casters to share.
       *[false] { CAP($ritual) } is complete: { $points } shock.
    }
event-castBreaks = { CAP($ritual) } broke: every caster was at 0.
# $shares lists the casters, each with the shock that they took.
event-toll = The shock of { $ritual } fell on { LIST($shares) }.
event-merge = { $thing } and { $into } were merged into one.
event-unseal = The GM unsealed the ledger.
event-stir =
    { $points ->
        [0] A 1 was rolled on { $thing }, which holds no creep.
       *[other] { $thing } stirred and gained a creep. You must spend from it.
    }
event-spawn = Spent { $points } creep from { $thing } on { $creature }, with { $total } health.
event-swing = { $creature } rolled { $die } + { $bonus } against { $who }.
# $isBlow: a character’s attack, and not a ritual.
event-wound =
    { $isBlow ->
        [true]
            { $immune ->
                [true] { $who }’s blow did nothing to { $creature }, which is immune.
               *[false] { $who }’s blow took { $points } health from { $creature }.
            }
       *[false]
            { $immune ->
                [true] The ritual did nothing to { $creature }, which is immune.
               *[false] The ritual took { $points } health from { $creature }.
            }
    }
event-writeRitual = Wrote the ritual { $name }.
event-stock = Confirmed what each thing holds.
# $things is how many names the list has. $dropped: the import was taken back.
event-list =
    { $things ->
        [0] Brought in the notes on a list.
        [one]
            { $dropped ->
                [true] A list of { $things } name was taken out.
               *[false] A list of { $things } name was brought in.
            }
       *[other]
            { $dropped ->
                [true] A list of { $things } names was taken out.
               *[false] A list of { $things } names was brought in.
            }
    }
event-recountHeld = Held XP was recounted, so that each award counts once. It is { $xp }.
event-lapse = There is no longer a duty to spend from { $thing }.
event-waveOff = Left as it is.
event-holdXp =
    { $reason ->
        [sighting] Held { $xp } XP for sighting { $subject }.
        [investigating] Held { $xp } XP for investigating { $subject }.
        [studying] Held { $xp } XP for studying { $subject }.
        [ritual] Held { $xp } XP for a ritual learned from { $subject }.
        [surviving] Held { $xp } XP for surviving.
       *[other] Held { $xp } XP.
    }
event-waiveXp =
    { $reason ->
        [sighting] Gave no XP for sighting { $subject }.
        [investigating] Gave no XP for investigating { $subject }.
        [studying] Gave no XP for studying { $subject }.
        [ritual] Gave no XP for a ritual learned from { $subject }.
        [surviving] Gave no XP for surviving.
       *[other] Gave no XP.
    }
event-prepare = Prepared { $thing }, out of the players’ sight.
event-discard = Discarded { $thing }.
event-note = Wrote a note on { $thing }.
event-mark =
    { $mark ->
        [creepier] Marked { $thing }: creepier.
        [inDanger] Marked { $thing }: in danger.
       *[neither] Marked { $thing }: neither.
    }
event-place = Placed a creep from the pool on { $thing }.
event-spend = Spent { $points } creep from { $thing }.

## The name of a number, in its history and in corrections

account-track =
    { $track ->
        [hp] { $name }’s HP
       *[sp] { $name }’s SP
    }
account-max =
    { $track ->
        [hp] { $name }’s maximum HP
       *[sp] { $name }’s maximum SP
    }
account-corruption = { $name }’s corruption
account-health = { $name }’s health
account-maxHealth = { $name }’s maximum health
account-creep = { $name }’s creep
account-ties = { $name }’s ties
account-pool = The GM’s pool
account-xp = Group XP
account-heldXp = Held XP

## What an undo would change
##
## Each says how things stand. The warning before an undo lists those that would start or stop being true.

state-save = { $name } has to save against { harm-amount }.
state-corruption = { $name } has { $count } corruption to take.
state-mutation =
    { $count ->
        [one] { $name } has { $count } mutation to describe.
       *[other] { $name } has { $count } mutations to describe.
    }
state-delusion =
    { $count ->
        [one] { $name } has { $count } delusion to describe.
       *[other] { $name } has { $count } delusions to describe.
    }
state-grief = It is { $name }’s turn to grieve for { $lost }, with { $left } shock left.
state-castEnds = { $name } has to finish { $ritual }.
state-levelDue = { $name } has level { $level } to take.
state-catchUp = { $name } has play to catch up on.
state-level = The group is at level { $level }.
state-dead = { $name } is dead.
state-mad = { $name } is mad.
state-strayTies = { $name } has ties, but is not a person.
state-overpaid =
    { $points ->
        [one] Surviving has been paid for { $points } more point of harm than were taken. The next harm makes that up.
       *[other] Surviving has been paid for { $points } more points of harm than were taken. The next harm makes that up.
    }
state-creature =
    { $standing ->
        [1] { $name } is here.
       *[other] { $name } is here, { $standing } of them.
    }
state-lurking = { $name } lives, out of the players’ sight.
state-casting = { CAP($ritual) } is being cast.
state-request = { $name } is waiting for the GM’s answer about { $thing }.
state-duty = You must spend from { $thing }.

## Why a command was refused

refusal-noSuchThing = That is not in town.
refusal-noCreep = There is no creep to give. The GM hands out more when something creepy happens.
refusal-notEnoughCreep = There is not that much creep there.
refusal-toSelf = Creep has to go to someone else.
refusal-notPenalised = House rule: only a penalised character can hand off creep.
refusal-notAPerson = Only a person can be confided in or hold ties.
refusal-staysAPerson = Someone who has ties, or has been lost, stays a person.
refusal-notEnoughTies = There are not that many ties left. A good scene earns more.
refusal-pastMaximum = Ties cannot heal past the maximum.
refusal-poolEmpty = The pool is empty. It refills when you start the next session.
refusal-nothingHeld = No XP is being held.
refusal-lostToUs = They are past visiting now.
refusal-noTies = They have no ties to lose.
refusal-noSuchCreature = That creature is not here.
refusal-noLair = Copies cost one creep only near a lair, a site or a divined time.
refusal-outOfAttacks = It has made all its attacks. Start the next round.
refusal-nobodyPresent = No character is present for it to happen to.
refusal-alreadyAsked = The GM has been asked that already.
refusal-holdsNoCreep = A ritual can only be learned from something that holds creep.
refusal-noSuchRitual = Nobody knows that ritual.
refusal-tooSpent = A character at 0 HP or SP cannot begin a ritual, but can join one.
refusal-notEnoughSp = There is not that much SP to spend.
refusal-sharesWrong = The shares must add up to the roll.
refusal-stillHolds = It still holds creep or ties, so it stays.

## What each real die is for
##
## One message for each die of an event. The last serves for any further dice.

die-character-1 = For HP
die-character-2 = For SP
die-character-3 = For creep
die-levelUp-1 = To share between HP and SP
die-levelUp-2 = For creep
die-test-1 = For the test. Enter the die alone: any penalty is taken off for you
die-save-1 = For the save. Enter the die alone: any penalty is taken off for you
die-attack-1 = To hit. Enter the die alone: any penalty is taken off for you
die-attack-2 = For damage
die-struck-1 = To hit. Enter the die alone
die-struck-2 = For harm
die-interact-1 = For the interaction
die-goodScene-1 = For ties. With a d6, halve it and round up
die-event-1 = For the event’s harm
die-spawn-1 = For its health
die-cast-1 = For the rounds that it takes
die-castEnds-1 = For the ritual’s shock

## House rules

houseRule-sturdyStart = New characters start with at least 3 HP and 3 SP
houseRule-penaltyByMaximum = Penalties compare creep with maximum HP and SP
houseRule-handOffWhenPenalised = Only a penalised character can hand off creep
houseRule-xpForPointsRolled = Surviving pays for all harm rolled, even past 0
houseRule-saveHalves = A successful save halves the harm, rounded down
houseRule-afflictionWhenCrossing = Only the corruption that crosses a maximum mutates or deludes
houseRule-poolCarriesOver = The GM’s unused pool carries into the next session
# Followed by the number that a d20 must reach.
houseRule-target = A test needs
houseRule-target-changed = Tests and saves need { $value } or more

## The rule book
##
## Each rule has a title, its text, and the app’s ruling on what the text leaves open.

rule-characters-title = A new character
rule-characters-text = You are young, in a town that something touched two generations ago. Roll 1d6 each for health (HP), stability (SP) and creep. Your armour class is 9, your movement is 12, and you carry no weapon.
rule-characters-ruling = The HP and SP that you roll are also your maximums. A house rule raises either to 3. Movement only settles chases. Three optional questions tie you to people in town, who start with no ties.
rule-tests-title = Tests and penalties
rule-tests-text = While your creep is greater than your HP, physical tests are at −4. While it is greater than your SP, so are mental and social ones.
rule-tests-ruling = A test is a d20 that needs 11. Creep is compared with your current HP and SP, and equal is safe. House rules change the target, or compare with the maximum. A roll stands even if creep arrives late from another phone. The GM may call for a test; one that is not rolled lapses with the scene or the day.
rule-giving-title = Giving creep
rule-giving-text = When the GM describes a person, place or item that unsettles you, give it creep. That tells the GM what you want more of, and it is what the group earns XP from. If something creepy goes unrewarded, or the group runs out, the GM hands out 1 to 3.
rule-giving-ruling = Each gift is one point of your own. If two phones give your last point, both gifts stand, and you repay it from the next creep that you gain.
rule-handOff-title = Handing creep to a friend
rule-handOff-text = When you carry too much, tell another character what you saw, and one of your creep becomes theirs.
rule-handOff-ruling = You decide what is too much. The point moves at once, even to a sleeping phone, and they may hand it back. A house rule allows it only while you are penalised.
rule-confiding-title = Confiding
rule-confiding-text = You can unburden yourself to someone in town and leave creep with them. It may make them stranger, or put them in harm’s way.
rule-confiding-ruling = Give any amount that you hold. The GM decides in private which it was.
rule-interacting-title = Interacting
rule-interacting-text = Whenever you deal with something that holds creep, roll a d6. On a 1 it gains another, and the GM has to spend at least one on an event or a creature.
rule-interacting-ruling = You roll for anything at all, so the roll tells you nothing. The duty stays on the GM’s screen until it is met.
rule-events-title = Events and saves
rule-events-text = The GM may spend creep at any time. One point buys an event with a die of damage or shock. It strikes the whole group, once, and allows a save.
rule-events-ruling = The thing that holds the creep pays, and each further point adds a die. One roll serves everyone present. Damage calls for a physical test and shock for a mental one; success avoids it all, or by house rule half, and you take the smaller half. One that the GM prepared costs the same.
rule-creatures-title = Creatures
rule-creatures-text = Two creep buy each Hit Die or Shock Die of a creature, which stays in the story. It must hit to deal its 1d6 to HP or SP, and has an extra attack for every two dice.
rule-creatures-ruling = It has a d6 of health for each die. It hits when d20, plus its dice, less 1, reaches 19 less your armour class. Hit Dice harm HP and Shock Dice harm SP, unless the GM says otherwise.
rule-fighting-title = Fighting back
rule-fighting-text = Only physical damage hurts a creature of Hit Dice. Only rituals hurt a creature of Shock Dice.
rule-fighting-ruling = An attack is a physical test, for d4, or d6 with a weapon. Your phone never says which kind you face. A blow falls on one member of a horde, and what is left over is lost.
rule-hordes-title = Hordes
rule-hordes-text = Near a lair, a site of the mythos or a divined time, each extra creature costs just one creep.
rule-hordes-ruling = The extras are copies of the first, health included: three creatures of two dice cost 4 + 1 + 1. A divined time is a whole day that the GM marks, and it counts anywhere in town.
rule-xp-title = Experience
rule-xp-text = XP belongs to the group. Sighting an event or creature earns 100 a die. Investigating earns 50 for each creep there. Studying what one left behind earns 100. Surviving earns 100 for each point of damage or shock taken. Learning a ritual earns 100 for each creep in its source.
rule-xp-ruling = Sighting and study pay once for each subject, and every die in a horde counts. Investigating again pays only for creep added since. Surviving counts points really lost, or by house rule all that were rolled, but not grief or rituals. The GM may hold awards and release them as one sum. Remains are one subject with whatever left them.
rule-levels-title = Levels
rule-levels-text = Every 2000 XP takes the group one level deeper. Each character shares 1d6 between HP and SP, and gains 1d6 creep.
rule-levels-ruling = You start at level 1, and spare XP carries. The share raises both current and maximum. Levels wait for anyone who is absent, and a new character gets them all. The GM may keep a truth about the town for each level. It changes no number.
rule-pool-title = The GM’s pool
rule-pool-text = Each session the GM has as much creep as the group’s level, to put on any person, item or place.
rule-pool-ruling = It is placed in secret. What is left expires with the session, unless a house rule carries it over.
rule-corruption-title = Corruption
rule-corruption-text = Falling to 0 HP or 0 SP does not take you out of the game. It costs one corruption.
rule-corruption-ruling = A track stops at 0, and costs nothing more until it has risen and fallen again.
rule-afflictions-title = Mutations and delusions
rule-afflictions-text = Corruption above your maximum HP brings a mutation. Above your maximum SP, it brings a delusion.
rule-afflictions-ruling = Every point that ends above a maximum counts, and one point can bring both. A house rule counts only the point that crosses it. Write your own, or take one of our prompts.
rule-sacrifice-title = The sacrifice
rule-sacrifice-text = Rather than take a corruption, you may give up your character to restore another’s HP or SP by the group’s level.
rule-sacrifice-ruling = It is offered at every corruption. Your character goes to the memorial, and you roll a new one.
rule-mornings-title = Mornings
rule-mornings-text = Each morning, every character regains 1 HP and 1 SP.
rule-mornings-ruling = Never past the maximum, and absent characters too. If two phones start the same day, it happens once.
rule-ties-title = Emotional ties
rule-ties-text = Play or narrate a good scene with someone, and they gain 1d3 ties. Any character can visit them later and spend ties on HP or SP. A fight with them removes as many ties as the group’s level.
rule-ties-ruling = Ties are public. One heals one point, up to the maximum, and a fight stops at 0. If two phones spend the last tie, both heal and the person is strained until new ties repay it.
rule-grief-title = Grief
rule-grief-text = When someone with ties dies or goes mad, the group takes those ties as shock. Go round the table, each taking at least 1, until none is left.
rule-grief-ruling = Turns go in seat order from the GM’s left, among those present. While anyone has SP, nobody takes more than they have, and a character at 0 is passed over. The GM can answer for anyone.
rule-learning-title = Learning a ritual
rule-learning-text = A ritual is learned from someone or something that holds creep, at the price of one corruption. It works on one particular creature.
rule-learning-ruling = You can always ask, and the GM answers. The source keeps its creep. Once learned, anyone in the group can cast it. A horde counts as one creature, so the damage runs through it.
rule-casting-title = Casting
rule-casting-text = A ritual takes d6 rounds and deals 1d6 shock. Everyone taking part can spend SP to add to that, point for point.
rule-casting-ruling = All phones share one countdown. SP is paid at the end, and can bring you to 0. The ritual breaks if every caster is at 0 HP or 0 SP. It ends at no cost if its creature falls or leaves first.
rule-written-title = Written rituals
rule-written-text = The GM can invent a ritual with one very exact effect. Casting it deals 1d6 shock to those taking part, shared as they choose.
rule-written-ruling = It takes d6 rounds like any other, and the shares must add up to the roll.

## The practice table

practice-maya-name = Maya
practice-maya-age = 16
practice-maya-looks = Her brother’s jacket, ink on her fingers.
practice-maya-belongings = A torch, a bus pass
practice-theo-name = Theo
practice-theo-age = 17
practice-theo-looks = Tall, and sorry about it.
practice-theo-belongings = A bicycle with no brakes
practice-june-name = June
practice-june-age = 15
practice-june-looks = Notices everything, says half of it.
practice-june-belongings = Her grandmother’s diary
practice-radio-name = The dead radio
practice-radio-note = At night it plays tomorrow’s weather.
practice-caretaker-name = The caretaker
practice-caretaker-note = He has not aged since the flood.
practice-librarian-name = Mrs. Alder
practice-librarian-note = She took the 1961 newspapers off the shelf herself.
practice-mill-name = The old mill
practice-mill-note = The wheel turns against the current.
practice-well-name = The well under the school
practice-well-note = Reveal it when they follow the caretaker.
practice-goodScene = She kept the library open until the rain stopped.
# The steps quote the labels of buttons, and the names above.
coach-handOff = Creep is how much the town gets to you. Maya’s is over her HP and SP, so she is at −4. Tap Give creep, then Theo.
coach-give = You can also give it to whatever unsettles you. As a player, give one to the old mill.
coach-heal = Maya is hurt, and people heal. As Maya, tap Ties, visit Mrs. Alder and spend a tie on HP.
coach-place = Take the GM’s seat, above. Tap + to add to the mill in secret: players never see its total.
coach-event = What players feed, the GM spends against them. Tap Spend, the old mill, then 1 die of shock.
coach-save = It strikes everyone. Take Theo’s seat, and roll the save that waits on his sheet.
coach-grantXp = Facing the town earns XP. As the GM, tap XP and grant the award for surviving.
coach-levelUp = That is a level. As Theo, answer what waits on the sheet, and choose how to share it.
coach-progress = { $step }/{ $steps }
coach-done = That is the whole loop. At a real table each seat is its own phone.
coach-leave = Start or join one

## The table display

display-quiet = The town is quiet.
display-grieves = { $name } grieves next
# This and the rest follow a large number.
display-rounds =
    { $count ->
        [1] round left
       *[other] rounds left
    }
display-event = Something happens
display-toResist-hp = damage to save against
display-toResist-sp = shock to save against
display-ready = at its end
display-broken = broken
display-toll = shock to share

## The Gazette: a session’s recap

# $town (text) is the table’s name. $townWithoutThe is the same, without a leading “The”.
recap-masthead = The { $townWithoutThe } Gazette
recap-empty = No news yet. Give a creep to what unsettles you, say what you saw, and it will be printed here.
recap-quiet = All quiet, for now
recap-events = Aftermath
recap-obituaries = In memoriam
recap-overheard = Overheard
recap-notices = Notices

## The Gazette’s sentences and headlines
##
## $subject is what the story is about, $who lists those involved, $count adds up their points, and
## $what is a detail such as a ritual or a level. Numbered wordings take turns from story to story. A
## language that has fewer leaves the last ones empty, as { "" }.

recap-sentence-give-1 = { LIST($who) } came away from { $subject } uneasy, and left { $count } creep behind.
recap-sentence-give-2 = Something about { $subject } is not right, according to { LIST($who) }, who gave { $count } creep.
recap-sentence-give-3 = { LIST($who) } cannot stop thinking about { $subject }, and gave { $count } creep.
recap-sentence-confide = { LIST($who) } confided in { $subject }.
recap-sentence-look = { LIST($who) } went in for a closer look.
recap-sentence-goodScene = { LIST($who) } found good company in { $subject }.
recap-sentence-heal = { LIST($who) } called by, and left the better for it.
recap-sentence-quarrel = Neighbours overheard a quarrel with { LIST($who) }.
recap-sentence-teach = { LIST($who) } came away knowing { $what }.
recap-sentence-dead = We regret to report the death of { $subject }.
recap-sentence-mad = { $subject } no longer knows a friendly face.
recap-sentence-grieve = The loss weighs on { LIST($who) }.
# $what is the size of a horde.
recap-sentence-creature =
    { $hasWhat ->
        [true] Witnesses say they saw { $subject }, { $what } of them.
       *[false] Witnesses say they saw { $subject }.
    }
recap-sentence-attack =
    { $count ->
        [0] { LIST($who) } fought back, in vain.
        [one] { LIST($who) } fought back, landing { $count } blow.
       *[other] { LIST($who) } fought back, landing { $count } blows.
    }
recap-sentence-struck = { LIST($who) } did not get away unhurt.
recap-sentence-ritual = Chanting was heard: { $what } is done.
# $reversed: the creature came back later in the session.
recap-sentence-gone =
    { $reversed ->
        [true] For a while, all was quiet.
       *[false] There has been no sighting since.
    }
recap-sentence-event =
    { $count ->
        [one] The authorities cannot explain { $count } strange incident.
       *[other] The authorities cannot explain { $count } strange incidents.
    }
recap-sentence-saved = { LIST($who) } had a narrow escape.
recap-sentence-caught = { LIST($who) } bore the worst of it.
recap-sentence-corrupt = Friends have noticed a change in { LIST($who) }.
recap-sentence-afflict = The doctor declines to comment.
recap-sentence-sacrifice = { $subject } gave everything, so that { $what } could go on.
recap-sentence-character = The town welcomes { LIST($who) }.
recap-sentence-thing = New in these pages: { LIST($who) }.
recap-sentence-harm = We wish { LIST($who) } a swift recovery.
recap-sentence-handOff = Rumours have been traced to { LIST($who) }.
recap-sentence-levelUp = Congratulations to { LIST($who) } on level { $what }.
recap-sentence-xp = The group is { $count } XP the wiser.
recap-sentence-disclose = A page of the ledger has reached this paper.
recap-sentence-brief = Also talked about: { LIST($who) }.
# A change of house rule, as the history words it.
recap-sentence-asTold = { $what }
recap-headline-sacrifice = { $subject } gives everything
recap-headline-dead = Town mourns { $subject }
recap-headline-mad = { $subject } lost to madness
recap-headline-gone = { $subject }: is it over?
recap-headline-creature-1 = { $subject } sighted
recap-headline-creature-2 = Lock your doors: { $subject }
recap-headline-afflict = What is happening to { LIST($who) }?
recap-headline-event-1 = “No cause for alarm”
recap-headline-event-2 = Nobody saw a thing
recap-headline-teach = { $subject }: a secret comes out
recap-headline-quarrel = Harsh words with { $subject }
recap-headline-corrupt = Fears for { LIST($who) }
recap-headline-give-1 = { $subject }: unease grows
recap-headline-give-2 = What is wrong with { $subject }?
recap-headline-give-3 = All eyes on { $subject }
recap-headline-goodScene = A friend in { $subject }

## The Gazette’s final edition

finale-title = Final edition
finale-unsealWhy = Everyone will read the whole ledger: things, notes, creatures, rituals and held XP. You see the page first.
finale-truth = What your creep became
finale-incidents =
    { $count ->
        [one] { $count } strange incident
       *[other] { $count } strange incidents
    }
finale-gave = { $who } gave { $count } creep
# $count is creep.
finale-gift = { $count } went to { $thing }.
# $made lists creatures and events.
finale-became = Out of it came { LIST($made) }.
finale-spent = The GM drew on it.
finale-waits = It is still there, waiting.
finale-theRest = The rest went to { LIST($things) }.
finale-lair = It was a lair or a site.
finale-duty = It had stirred, and the GM had yet to spend { $count } from it.
# $health (list) has “left/most” for each member of a horde.
finale-creature =
    { $dice ->
        [one] { $dice } die. Health: { $health }.
       *[other] { $dice } dice. Health: { $health }.
    }
finale-eventFiles = Events
finale-event =
    { $dice ->
        [one] { $name }: { $dice } die.
       *[other] { $name }: { $dice } dice.
    }
finale-leftOver = Left over
finale-heldXp = The GM was holding back { $xp } XP.
finale-pool = The GM still had { $count } creep to place.

## The web of the town

graph-title = The web of the town
graph-empty = Give a creep or share a good scene, and the first thread appears.
graph-xp = XP
graph-style-uncanny = Creep
graph-style-care = Ties
graph-style-blows = Blows
graph-style-secret = Spawned
graph-kind-person = Person
graph-kind-place = Place
graph-kind-item = Item
graph-kind-creature = Creature
# These tags are drawn under a name, or listed after it.
graph-hidden = hidden
graph-lair = lair
graph-mark-creepier = creepier
graph-mark-inDanger = in danger
graph-holds = holds { $count } creep, { $spent } spent
graph-really = really { $alias }
graph-edge-give = { $from } gave { $points } creep to { $to }.
graph-edge-confide = { $from } confided { $points } creep to { $to }.
graph-edge-goodScene =
    { $points ->
        [one] { $from } made { $points } tie with { $to }.
       *[other] { $from } made { $points } ties with { $to }.
    }
graph-edge-heal =
    { $points ->
        [one] { $from } spent { $points } tie with { $to } to heal.
       *[other] { $from } spent { $points } ties with { $to } to heal.
    }
graph-edge-quarrel =
    { $points ->
        [one] { $from } broke { $points } tie with { $to }.
       *[other] { $from } broke { $points } ties with { $to }.
    }
graph-edge-grieve = { $from } took { $points } shock for { $to }.
graph-edge-attack = { $from } rolled { $points } damage against { $to }.
graph-edge-struck = { $from } hit { $to } for { $points }.
graph-edge-place = You placed { $points } creep here.
graph-edge-stir = Interacting added { $points } creep.
graph-edge-spawn = { $from } spawned { $to }, for { $points } creep.

## Playtest figures

stats-penalties = Characters who started penalised: { $started } of { $characters }. Rolls made at −4: { $penalised } of { $rolls }.
stats-pace = Sessions to a level, at this pace: { $sessions }.
stats-odds-test = Tests passed
stats-odds-save = Saves passed
stats-odds-attack = Attacks that hit
stats-odds-free = Passed with no penalty
stats-odds-penalised = Passed at −4
stats-odds-interact = A 1 on interacting
stats-creep-dice = From dice
stats-creep-unsettle = From the GM
stats-creep-handOff = Handed to friends
stats-creep-give = Given to things
stats-creep-confide = Confided
stats-corruption-hp = At 0 HP
stats-corruption-sp = At 0 SP
stats-corruption-ritual = From rituals
stats-corruption-mutation = Mutations
stats-corruption-delusion = Delusions
stats-xp-sighting = Sighting
stats-xp-investigating = Investigating
stats-xp-studying = Studying
stats-xp-surviving = Surviving
stats-xp-ritual = Rituals
stats-xp-other = Other, or held first
stats-bySession-rolls = Rolls
stats-bySession-give = Creep given
stats-bySession-harm = Harm
stats-bySession-xp = XP
stats-sealed-place = Creep placed
stats-sealed-stir = Creep gained on a 1
stats-sealed-spend = Creep spent on events
stats-sealed-spawn = Creep spent on creatures
stats-sealed-held = XP held

## Printed pages

print-over =
    { $byMaximum ->
        [true]
            { $track ->
                [hp] while creep is over maximum HP
               *[sp] while creep is over maximum SP
            }
       *[false]
            { $track ->
                [hp] while creep is over HP
               *[sp] while creep is over SP
            }
    }
print-corrupts = One at 0 HP or 0 SP. Over maximum HP: a mutation. Over maximum SP: a delusion.
print-level = Level
print-test = Test
print-creatures = Creatures
print-deals =
    { $track ->
        [hp] A hit takes 1d6 HP.
       *[sp] A hit takes 1d6 SP.
    }
print-needs = Roll a d20: { $target } or more succeeds.
# Shorter rulings, for play on paper.
print-ruling-characters = What you roll is also your maximum.
print-ruling-events = Each further creep adds a die. A save is a physical test against damage, a mental one against shock.
print-ruling-fighting = An attack is a physical test, for d4, or d6 with a weapon.
print-ruling-levels = The maximum rises too.
print-ruling-mornings = Never past the maximum.
print-ruling-ties = One tie heals one point.
print-ruling-casting = Pay at the end. It breaks if every caster is at 0 HP or 0 SP.
# What holds when a house rule is off.
print-otherwise-penaltyByMaximum = Compare with current HP and SP.
print-otherwise-xpForPointsRolled = Only points really lost count.
print-otherwise-saveHalves = Success avoids it all.
print-otherwise-afflictionWhenCrossing = Every point above counts.
print-otherwise-poolCarriesOver = What is left expires.
