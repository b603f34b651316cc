### HMice in English. Other languages fall back to this file, and only this file has comments.
### After changing an id or an argument, run `npm run messages`.

## Stats and skills
## The last seven skills are the Arts of magic.

stat-agility = Agility
stat-brawn = Brawn
stat-cleverness = Cleverness
stat-perception = Perception
stat-magic = Magic

skill-acrobatics = Acrobatics
skill-stealth = Stealth
skill-tinkering = Tinkering
skill-climbing = Climbing
skill-hauling = Hauling
skill-swimming = Swimming
skill-healing = Healing
skill-learning = Learning
skill-persuasion = Persuasion
skill-foraging = Foraging
skill-lookout = Lookout
skill-tracking = Tracking
skill-compel = Compel
skill-reshape = Reshape
skill-tug = Tug
skill-spark = Spark
skill-scry = Scry
skill-whisper = Whisper
skill-disguise = Disguise

## Words that many screens use

# Short labels on the sheet and in the party list.
figure-hp = HP
figure-fatigue = Fatigue
figure-focus = Focus
figure-hero = Hero

points-hero =
    { $points ->
        [one] { $points } Hero Point
       *[other] { $points } Hero Points
    }
points-skillPoints =
    { $points ->
        [one] { $points } skill point
       *[other] { $points } skill points
    }
points-powerPoints =
    { $points ->
        [one] { $points } power point
       *[other] { $points } power points
    }

percent = { $percent }%

side-foe = Foe
side-friend = Friend
# A barricade.
side-cover = Cover
side-load = Load

style-melee = Melee
style-missile = Missile
style-thrown = Thrown
style-dodge = Dodge

effort-effortless = Effortless
effort-normal = Normal
effort-draining = Draining
effort-veryDraining = Very draining

# The size of a magick.
size-small = Small
size-large = Large

result-failure = Failure
result-partial = Partial
result-success = Success
result-overwhelming = Overwhelming
# Double and triple overwhelming successes.
result-double = Double
result-triple = Triple

# The possible results of the roll after an injury.
fate-up = Stay up
fate-out = Out cold
fate-dying = Dying
fate-dead = Dead

familiarity-region = Region
familiarity-weapon = Weapon
familiarity-creature = Creature

tab-tale = Tale
tab-lore = Lore
tab-prep = Prep

# Stands for a name that this phone does not know.
something = Something

# The weapon of a mouse who has none.
unarmed = Tooth and claw
either = { $one } or { $other }
partialMeans = It works, at a cost that the GM names.

## How a roll came out

# A phrase that other messages include. “tie” and “defeat” are for opposed rolls, “miss” and “hit” for an
# attack, “dodged” and “taken” for a Dodge. $steps is its strength, from 1 to 4.
outcome =
    { $outcome ->
        [failure] a failure
        [partial] a partial success
       *[success]
            { $steps ->
               *[1] a success
                [2] an overwhelming success
                [3] a double overwhelming success
                [4] a triple overwhelming success
            }
        [tie] a tie
        [defeat]
            { $steps ->
               *[1] a defeat
                [2] an overwhelming defeat
                [3] a double overwhelming defeat
                [4] a triple overwhelming defeat
            }
        [miss] a miss
        [hit]
            { $steps ->
               *[1] a hit
                [2] an overwhelming hit
                [3] a double overwhelming hit
                [4] a triple overwhelming hit
            }
        [dodged] dodged
        [taken]
            { $steps ->
               *[1] a hit taken
                [2] an overwhelming hit taken
                [3] a double overwhelming hit taken
                [4] a triple overwhelming hit taken
            }
    }

## The sheet

sheet-fatigueLeft = { $points } left
# Hero Points spent beyond those that the mouse had.
sheet-owes = owes { $points }
sheet-armour =
    { $level ->
        [0] No armour
       *[other] Armour { $level }
    }
# Read out for a stat’s or a skill’s button. $percent is the chance of success.
sheet-roll = Roll { $what }, { SIGNED($bonus) }, { $percent }%
sheet-treat = Treat { $name }’s venom
sheet-treatBand = Treat venom: { $name }
sheet-unspent = Points to spend: { $points }
sheet-extras = Add to the next roll
sheet-useFocus = Focus +1
# The difficulty of the next roll, on a small button.
sheet-against =
    { $bonus ->
        [0] vs { $difficulty }
       *[other] vs { $difficulty }, { SIGNED($bonus) }
    }
sheet-checks = Checks
sheet-scene = In the scene
sheet-emptyScene = When the GM asks what you do, tap a stat or a skill to roll it.
sheet-turn-mice = Round { $round }: the mice act
sheet-turn-foes = Round { $round }: the foes act
sheet-acted = You have acted
sheet-endTurn = End my turn
sheet-waiting = Waiting for the GM’s phone to roll.
# How many of a band are still up.
sheet-standing = { $standing } standing
# This and the next five are buttons in a narrow row: keep them short.
sheet-harm = Harm
sheet-focus = Focus
sheet-other = Other roll
sheet-cast = Cast
sheet-powers = Powers
sheet-attack = Attack

## What is due
## The card that asks a player for a roll or a choice. The labels are the tags in the party list.

due-label-brace = Injury roll due
due-label-choice = Choice due
due-label-damage = Damage due
due-label-venom = Venom check due
due-label-dodge = Dodge due
due-label-oppose = Opposed roll due
due-label-check = Check due
due-label-rest = Healing due
due-label-catchUp = Catching up
# $what is a stat, a skill or Dodge. The chance is left out when the other side’s roll is not known.
due-roll =
    { $hasPercent ->
        [true] Roll { $what } { SIGNED($bonus) } · { $percent }%
       *[false] Roll { $what } { SIGNED($bonus) }
    }
due-pass = Pass
due-check = The GM asks for { $what }, against { $against }
due-needs = It needs a familiarity with { $name }, which you lack.
due-opposed = { $name } rolled { $total } against you
due-attacked = { $name } attacks you with { $total }
due-otherWay = Another way
# $name is a band, and $more the number of its attacks that wait behind this one.
due-dodge =
    { $more ->
        [0] Attacked by { $name }
       *[other] Attacked by { $name }, with { $more } more to come
    }
due-hit = You hit { $name }
due-damage =
    { $brawn ->
        [0] Roll { $dice }d6 damage
       *[other] Roll { $dice }d6{ SIGNED($brawn) } damage
    }
due-twelve = A natural 12: { outcome }
due-overwhelming = The spell is { outcome }
due-choice-keep = Keep it
due-choice-hero = Spend a Hero Point: { outcome }
due-choice-focus = Spend Focus: { outcome }
due-choice-drop = Get the cost back: { outcome }
due-injured = An injury leaves you at { NUMERAL($left) } HP
# One possible result of an injury, and its chance.
due-fate = { $fate } { $percent }%
due-brace = Roll for it
# In place of “Stay up”, for a mouse who is out cold already.
due-noWorse = No worse
# The button when the result of an injury is certain.
due-noRoll = So be it
due-venom = The venom spreads: { $failures } of 3 failures
due-rest = A night’s sleep
due-heal = Heal 1d6 HP

## A mouse’s condition

condition-out = Out cold
condition-dying = Dying
condition-dead = Dead
condition-wakesIn =
    { $minutes ->
        [one] You come round in { $minutes } minute.
       *[other] You come round in { $minutes } minutes.
    }
condition-diesIn =
    { $minutes ->
        [one] Without magic, you die in { $minutes } minute.
       *[other] Without magic, you die in { $minutes } minutes.
    }
condition-awake = You are awake, and can act.
condition-untilTreated = You sleep until the venom is treated.
condition-revivable = Until the next night, Revival can bring you back.
condition-beyond = It is too late for Revival.
condition-wake = Spend a Hero Point to wake
condition-bury = Lay to rest
# $fate is “Out cold” or “Dying”.
condition-clock = { $fate }: { $minutes } min
# Failed checks against venom. The third knocks a mouse out.
condition-poisoned = Poisoned, { $failures } of 3
condition-captured = Captured
condition-acted = Has acted

## Harm and healing

harm-title = Harm and healing
harm-armoured = My armour stops { $level } of it
harm-take = Take damage
harm-lose = Take { $points } damage
harm-heal = Heal
harm-gain = Heal { $points } HP

## Another roll, and its odds
## A term names one part of a roll’s sum, as in “+ 2 cover”.

roll-title = Another roll
roll-next = The next roll
roll-stat = Stat
roll-skill = Skill
roll-noSkill = No skill
roll-against = Difficulty
roll-bonus = Bonus or penalty
roll-odds = The odds
# $terms is what is added, such as “+ 2 Brawn + 1 Hauling”.
roll-sum = 2d6 { $terms }, against { $against }
roll-answering = They answer with { $stat }
# How many of the 36 rolls of two dice give a result.
roll-ways = { $ways }/36
roll-roll = Roll it
roll-done = Done
# A heading above the names of possible opponents.
roll-opposed = Or roll it against
roll-answeredWith = They answer with

term-armour = armour
term-focus = Focus
term-cover = cover
term-subtlety = subtlety
term-bonus = for the moment

## Attacking

attack-title = Attack
attack-nobody = There is no foe in the scene.
attack-friends = Attack a friend
attack-with = Attack { $target }: { $weapon }, { SIGNED($bonus) }

## Magic and powers

cast-title = Magic and powers
cast-none = This mouse has no Arts, sorceries or powers. They are bought with power points, on the back of the sheet.
cast-size = Size
cast-effort = Effort
cast-subtlety = Penalty for subtlety
cast-hero = Hero Points in place of Fatigue
cast-target = On whom
cast-nobody = No foe
cast-art = Art
cast-always = Always at work
# $costs lists some of the cost messages below, and Hero Points.
cast-cost =
    { COUNT($costs) ->
        [0] It costs nothing.
       *[other] It takes { LIST($costs) }.
    }
cast-use = Use { $name }
cast-roll = Roll { $name } against { $against }

cost-fatigue = { $points } Fatigue
cost-concentration = total concentration
cost-focus = your Focus

## The back of the sheet

details-armour = Armour
details-armoured = Stops { $level } damage, and takes { $level } from Agility checks.
details-name = Name
details-gear = Gear
details-notes = Notes
details-combat = Combat
details-change = Spend points, or change gear
# $points is a phrase such as “2 skill points”.
details-toSpend = { $points } to spend
details-weapons = Weapons
details-familiarities = Familiarities
details-magic = Magic and powers
details-resources = Resources
details-duty = Duty
details-report = A report to send home
details-send = Send the report
details-sentOn = Day { $day }
details-noReports = No report has been sent yet.
details-chronicle = Chronicle

## Making a mouse

newCharacter-another = Make a mouse

builder-title = Who are you?
builder-pregens = Take a ready-made mouse
builder-taken = Taken
builder-own = Make my own
builder-name = Your mouse’s name
builder-steps-stats = Stats
builder-steps-skills = Skills
builder-steps-powers = Powers
builder-steps-gear = Gear
builder-step = Step
builder-next = Next: { $step }
builder-finish = Finish
# Each of these four follows a number, after “Points left”.
builder-left-statPoints = stat
builder-left-skillPoints = skill
builder-left-regionPoints = region
builder-left-powerPoints = power
builder-overspent =
    { $points ->
        [one] { $name } has spent { $points } point more than they were given.
       *[other] { $name } has spent { $points } points more than they were given.
    }
builder-pointsLeft = Points left
builder-aboutStats-agility = Quickness, quiet feet and blades
builder-aboutStats-brawn = Strength and staying power
builder-aboutStats-cleverness = Wit, charm and knowing things
builder-aboutStats-perception = Sharp senses and a true aim
builder-aboutStats-magic = Casting and resisting spells. At 0 or less, no spells
# A skill and its stat, or a familiarity or a weapon and its kind.
builder-skill = { $name } ({ $stat })
builder-skills = Skills
builder-ownSkill = A skill of your own
builder-unadded = “{ $name }” is not added yet. Tap its kind beneath it, or clear it.
builder-instead = Take a ready-made mouse instead
builder-addAs = Add it: { $kind }
builder-familiarities = Familiarities
builder-aboutFamiliarities = Regions that you have lived in use their own 4 points first. The rest cost skill points.
builder-familiarity = A region, weapon or creature
builder-arts = Arts
builder-priesthood = Priesthood
builder-armour = Armour
builder-aboutArmour = Each level stops 1 damage, and takes 1 from Agility checks.
builder-weapons = Weapons
builder-weapon = A weapon
builder-drop = Drop { $name }

## The Tale tab

tale-title = The tale
tale-party = The mice
tale-scenes = The story so far
tale-search = Search the story
tale-noScenes = Each scene appears here as the GM begins it.
tale-notes = What we know

## The GM’s screen
## A band is one or more creatures of a kind. Its name may be singular or plural.

# These five are buttons in a narrow row: keep them short.
gm-dock-night = Night
gm-dock-grant = Grant
gm-dock-creature = Creature
gm-dock-scene = Scene
gm-dock-call = Check
gm-session = Session and seats
gm-everyone = Everyone
gm-due-unknown = The ledger has no figures for { $name }
gm-due-unknownWhy = They came from an earlier GM’s ledger. Send them off, and bring on your own.
gm-due-dice = Roll for { $name }, against { $mouse }
gm-due-venom = Roll for { $name }, against the venom
gm-due-roll = Enter the dice
gm-due-dying = Dying: { LIST($names) }
gm-due-out = Out cold: { LIST($names) }
gm-due-minute = A minute passes
gm-fight-start-mice = Fight: mice first
gm-fight-start-foes = Fight: foes first
# Ends the mice’s turn.
gm-fight-pass-mice = Foes’ turn
# Ends the foes’ turn.
gm-fight-pass-foes = Mice’s turn
gm-fight-end = End the fight
gm-fight-waitingFor = Yet to act: { LIST($names) }
gm-fight-allActed = All have acted.
gm-fight-attack = Attack
gm-fight-attackAll = { $name }: attack the mice
gm-fight-attackBand = { $name }: attack { $foe }
gm-band-figures =
    { $damage ->
        [0] Attack { SIGNED($attack) } · Dodge { SIGNED($dodge) } · d6 damage
       *[other] Attack { SIGNED($attack) } · Dodge { SIGNED($dodge) } · d6{ SIGNED($damage) } damage
    }
gm-band-health = No. { $nth }: { $hp } HP
# $health is each creature’s HP, such as “4 4 2”.
gm-band-left = { $standing } standing · HP { $health }
gm-band-attackers = How many attack one mouse
gm-band-onMice = Attack
gm-band-allMice = All, shared out
gm-band-onBands = Or attack, rolled for you
gm-band-harm = Take HP off the first who stands, ignoring armour
gm-band-lose = They lose { $points } HP
gm-band-sendOff = Send them off
gm-bringOn-title = Bring on a creature
gm-bringOn-count = How many
gm-bringOn-none = There are no creatures in your ledger yet.
gm-bringOn-stock = Add the one-shot’s creatures
# $band includes its number, such as “Shrews ×8”.
gm-bringOn-cast = Bring on { $band }
gm-scene-why = Anyone with venom in them checks again.
gm-scene-first = Link the players’ phones, let each take a mouse, and begin.
gm-scene-none = No scene has begun. Tap Scene to name one, or Creature to bring on a foe.
gm-scene-stillHere = Still in the scene: { LIST($names) }
gm-scene-stay = They stay
gm-scene-leave = Leave them behind
gm-call-title = Call a check
# Labels the choice of mice to ask.
gm-call-who = From
gm-call-against = Difficulty
gm-call-needs = Only with this familiarity (optional)
gm-call-asked = { $what } against { $against }
# This and the next follow a mouse’s name.
gm-call-waiting = to roll
gm-call-passed = did not roll
gm-call-stats = Ask for a stat
gm-call-skills = Or a skill
gm-call-either = Either of two: each mouse rolls its better
gm-call-partial = Partial: it works, but costs time, noise or something they carry. Say which.
gm-grant-title = Grant points
gm-grant-what = What
gm-grant-pools-hero = Hero Point
gm-grant-pools-skillPoints = Skill point
gm-grant-pools-powerPoints = Power point
# $points is a phrase such as “1 Hero Point”.
gm-grant-to = { $points } to { $name }
gm-conditions-title = Venom, capture and mercy
gm-conditions-poisoned = Poisoned
gm-conditions-captured = Captured
gm-conditions-recover = Bring round

## The haul

haul-progress =
    { $knocks ->
        [0] Stretch { $nth } of { $stretches }
        [one] Stretch { $nth } of { $stretches } · { $knocks } knock
       *[other] Stretch { $nth } of { $stretches } · { $knocks } knocks
    }
haul-stretches =
    { $stretches ->
        [one] { $stretches } stretch
       *[other] { $stretches } stretches
    }
haul-toGo =
    { $stretches ->
        [one] stretch to go
       *[other] stretches to go
    }
haul-how = Call a check from everyone for this stretch.
haul-on-well = Haul on: it goes well
haul-on-costly = Haul on, at a cost
haul-on-knock = Haul on: it takes a knock
haul-arrives-whole = It arrives whole.
haul-arrives-battered = It arrives battered.
haul-arrives-broken = It arrives in pieces.
event-haul = The mice took up the ropes: { $name }.
event-stretch =
    { $went ->
        [well] { $name }: a stretch went well.
        [costly] { $name }: a stretch was won, at a cost.
       *[knock] { $name }: a bad stretch, and a hard knock.
    }

## Lore
## What a table writes for itself: sorceries, powers, priesthoods, creatures, places and rites.

lore-kind-sorcery-all = Sorceries
lore-kind-sorcery-add = Write a sorcery
lore-kind-power-all = Powers
lore-kind-power-add = Write a power
lore-kind-priesthood-all = Priesthoods
lore-kind-priesthood-add = Write a priesthood
lore-kind-creature-all = Creatures
lore-kind-creature-add = Write a creature
lore-kind-place-all = Places
lore-kind-place-add = Write a place
lore-editMap = Edit the map
lore-kind-rite-all = Bargains and rites
lore-kind-rite-add = Write a bargain or a rite
lore-search = Search the lore
lore-open = Open
lore-openNamed = Open { $name }
lore-sorcery =
    { $high ->
        [true] High Sorcery of { $art }
       *[false] Low Sorcery of { $art }
    }
lore-price =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
lore-needsFocus = needs Focus
lore-figures =
    { $armour ->
        [0]
            { $venom ->
                [true] { $hp } HP, venom
               *[false] { $hp } HP
            }
       *[other]
            { $venom ->
                [true] { $hp } HP, armour { $armour }, venom
               *[false] { $hp } HP, armour { $armour }
            }
    }
lore-revealed = Revealed
lore-editedSince = Players have the older words

## The lore editor

editor-name = Name
editor-text = What it is
editor-told = What the players are told
editor-notes = Notes for you alone
editor-art = Art
editor-high = It is a High Sorcery: it needs its Art, and costs 2 Fatigue
editor-price = Price in power points
editor-effort = Effort
editor-stat = Rolled with
editor-harms = A success deals damage to a foe
editor-needsFocus = It is triggered by Focus
editor-resources = What it gives
editor-duty = What it asks
editor-side = Side
editor-style = How it fights
editor-hp = HP
editor-armour = Armour
editor-venom = Its wounds carry venom
editor-poisoned = It comes on poisoned
editor-stretches = Stretches to haul it
editor-save = Save
editor-add = Add it
editor-rename = Rename it
editor-strike = Strike it out
editor-exampleCheck = Tracking against 9
editor-reveal = Reveal it to the table
editor-retell = Give the players these words

## Lore files

loreFile-title = Between tables
loreFile-save = Save the lore as a file
# The name of the saved file.
loreFile-name = { $table } lore.json
loreFile-open = Bring in a lore file
loreFile-forEveryone = Everyone at the table will read these
loreFile-preview = From the file
loreFile-add =
    { $count ->
        [one] Add { $count } entry
       *[other] Add { $count } entries
    }
loreFile-added =
    { $count ->
        [one] { $count } entry was added to the lore.
       *[other] { $count } entries were added to the lore.
    }
loreFile-known = Left out, because this table has one of the same name
loreFile-sealed = Left out, because the GM brings these in under Prep
loreFile-untitled = The lore file
loreFile-nothingNew = There is nothing new to add.
loreFile-problem-tooLarge = That file is over 16 MB, which is too large to be lore.
loreFile-problem-notText = That file is not UTF-8 text. Save it as UTF-8, or save the lore again from Porchlight.
loreFile-problem-notJson = That file is not whole, valid JSON. It may have been cut short, or have a comment, a stray comma or other text in it.
loreFile-problem-notLore = That is JSON, but not an HMice lore file.
loreFile-problem-newer = That lore was saved by a newer Porchlight. Update this one to open it.
loreFile-problem-empty = That file has no lore in it.
loreFile-problem-tooMany = A lore file can hold at most 1,000 entries.
# $field is the field’s name in the file, in English.
loreFile-longEntry =
    { $hasName ->
        [true] Entry { $nth } ({ $name }) has too long a “{ $field }”: the limit is { NUMBER($most) }. Nothing was added.
       *[false] Entry { $nth } has too long a “{ $field }”: the limit is { NUMBER($most) }. Nothing was added.
    }
loreFile-badEntry =
    { $hasName ->
        [true] Entry { $nth } ({ $name }) has a missing or wrong “{ $field }”. Nothing was added.
       *[false] Entry { $nth } has a missing or wrong “{ $field }”. Nothing was added.
    }

## Suggested names and details
## Each [a|b|c] is a list from which one is drawn. Any choice must read well with any from the other lists.
## The lists need not match the English ones.

suggest-creature-name = [Burdock|Tansy|Cobble|Nettle|Pippin|Mallow] the [Toad|Weasel|Magpie|Beetle|Mole|Newt]
suggest-creature-detail = [At dusk|Under a full moon|At first frost|When the owl calls|On feast days], [it trades in riddles|it wears a thimble crown|it will do anything for jam|it hunts for a lost button|it sings to snails].
suggest-scene-name = The [Mossy|Sunken|Golden|Sleeping|Crooked] [Teapot|Boot|Stump|Mill|Market]
suggest-scene-detail = [At dusk|Under a full moon|At first frost|When the owl calls|On feast days], [fireflies light the way|a tiny door opens|it smells of warm pie|the mushrooms gossip|a leaf ferry calls].

## House rules

houseRule-bestFamiliarity = Only the best familiarity adds to a roll
houseRule-focusRaises = Focus can raise a natural 12, in place of a Hero Point
houseRule-higherStat = Combat uses the higher stat of each pair, not both
houseRule-armourInCombat = Armour also hampers combat rolls that use Agility
houseRule-olderFatigue = A large magick always costs 1 Fatigue, except on a natural 12
houseRule-olderPrice = A High Sorcery costs at least 2 points
houseRule-skillPoints = Skill points for a new mouse
houseRule-powerPoints = Power points for a new mouse
houseRule-baseHp = HP for a new mouse, before Brawn

## Real dice
## What each die is for, when a player types in real dice.

die-two-1 = The first of two dice
die-two-2 = The second of two dice
die-contest-1 = The creature’s first die
die-contest-2 = The creature’s second die
die-bandResist-1 = The creature’s first die
die-bandResist-2 = The creature’s second die
die-damage-1 = Damage
die-wound-1 = The creature’s damage
die-brace-1 = For the injury
die-rest-1 = HP healed
die-skirmish-1 = For the creatures

## Why something was refused

# Replaces the app’s message, since a report can be empty too.
refusal-noName = It needs a name, or some words.
refusal-statRange = A stat runs from −1 to 4.
refusal-noStatPoints = The five stats total 7. Lower another first.
refusal-statPointsLeft = The five stats must total 7. Spend the rest first.
refusal-rankRange = A skill runs from −1 to 4, and a familiarity from 1 to 4.
refusal-noSkillPoints = There are no skill points left for that.
refusal-noPowerPoints = There are not enough power points left for that.
refusal-armourRange = Armour runs from 0 to 4.
refusal-namedTwice = There is one of that name already.
refusal-changedMeanwhile = This mouse was changed on another phone meanwhile. Close this, and start from there.
refusal-needsMagic = Arts and sorceries need Magic of at least 1.
refusal-needsArt = A High Sorcery, or skill in an Art, needs that Art.
refusal-notKnown = This mouse does not have that.
refusal-notFamiliar = That check needs a familiarity that this mouse lacks.
refusal-outCold = A mouse who is out cold can do nothing.
refusal-dead = That mouse is dead.
refusal-asleep = They sleep until the venom is treated.
refusal-hauling = This scene has its haul already. Begin a new scene for another.
refusal-captured = A captive has no weapons.
refusal-noFocus = That needs Focus. Take an action to focus first.
refusal-focused = A mouse holds one Focus at a time.
refusal-noHeroPoint = There is no Hero Point to spend.
refusal-tooTired = There is not enough Fatigue left. A Hero Point can stand in for one.
refusal-noSuchTarget = They are not here, or not on their feet.
refusal-beyondRevival = Revival needs someone who is dying, or who has died since the last night.
refusal-notPoisoned = They have no venom in them.
refusal-nobodyDown = Nobody is out cold or dying, so no clock is running.
refusal-injuryWaits = Roll for the injury first. Brawn can change after that.
refusal-someoneDying = Someone is dying, or has a death roll to make. Save them, or let the minutes pass, before the night does.
refusal-inAFight = Nobody sleeps in a fight. End it first.
refusal-nobodyPresent = No mouse is here and on their feet.
refusal-noSuchLore = That is no longer in the lore.
refusal-loreInUse = A mouse has that. Take it off their sheet first.
refusal-noPriesthood = Only a priest sends reports.

## The history
## One sentence for each kind of event. $who is a mouse, and $to a list of mice. $band is one or more
## creatures, so its name may be singular or plural; $target is a mouse or a band. $sum is a roll worked out,
## such as “7 + 2 Brawn = 9”, and $against its difficulty.

event-mouse = { $who } joined the tale.
event-rebuild = { $who }’s skills, powers or gear changed.
event-grant =
    { $pool ->
       *[hero] { LIST($to) } gained { points-hero }.
        [skillPoints] { LIST($to) } gained { points-skillPoints }.
        [powerPoints] { LIST($to) } gained { points-powerPoints }.
    }
event-check = { $who } rolled { outcome } against { $against } ({ $sum }).
# $what is a stat or a skill.
event-call =
    { $hasFamiliarity ->
        [true] The GM asked { LIST($to) } for { $what } against { $against }, knowing { $familiarity }.
       *[false] The GM asked { LIST($to) } for { $what } against { $against }.
    }
event-pass = { $who } did not roll.
event-choose =
    { $choice ->
       *[keep] { $who } kept the roll: { outcome }.
        [hero] { $who } spent a Hero Point: { outcome }.
        [focus] { $who } spent their Focus: { outcome }.
        [drop] { $who } dropped a step and kept their strength: { outcome }.
    }
event-focus = { $who } took a moment to focus.
event-challenge = { $who } rolled against { $target }: { $sum }.
event-attack =
    { $hasWeapon ->
        [true] { $who } attacked { $target } ({ $weapon }): { $sum }.
       *[false] { $who } attacked { $target }: { $sum }.
    }
event-dodge = { $who } tried to dodge { $target }: { $sum }.
event-oppose = { $who } against { $target }: { outcome } ({ $sum }).
event-contest = { $who } against { $target }: { outcome }.
event-damage = { $who } dealt { $target } { $points } damage, less armour.
# $standing is how many of the band are still up.
event-blow =
    { $fell ->
        [true]
            { $standing ->
                [0] { $who } brought one down. { $band }: none standing.
               *[other] { $who } brought one down. { $band }: { $standing } standing.
            }
       *[false]
            { $standing ->
                [0] { $who }’s blow landed. { $band }: none standing.
               *[other] { $who }’s blow landed. { $band }: { $standing } standing.
            }
    }
event-wound =
    { $points ->
        [0] A hit from { $band } did { $who } no harm.
       *[other]
            { $venom ->
                [true] { $who } took { $points } damage from { $band }, and venom.
               *[false] { $who } took { $points } damage from { $band }.
            }
    }
event-hurt = { $who } took { $points } damage.
event-mend = { $who } healed { $points } HP.
# The roll after an injury.
event-brace =
    { $stillOut ->
        [true] At { NUMERAL($left) } HP, { $who } is still out cold.
       *[false]
            { $fate ->
                [up] At { NUMERAL($left) } HP, { $who } stays up.
                [out] At { NUMERAL($left) } HP, { $who } passes out.
                [dying] At { NUMERAL($left) } HP, { $who } is dying.
               *[dead] At { NUMERAL($left) } HP, { $who } is dead.
            }
    }
event-wake = { $who } spent a Hero Point, and woke.
# Followed by one of the next two sentences for each mouse who woke or died.
event-minute = A minute passed.
event-minute-woke = { $who } came round.
event-minute-died = { $who } died.
event-recover = { $who } was brought round.
event-capture =
    { $on ->
        [true] { $who } is captured.
       *[false] { $who } is free.
    }
event-bury = { $who } was laid to rest.
event-poison =
    { $on ->
        [true] { $who } is poisoned.
       *[false] { $who } is rid of the venom.
    }
event-resist = { $who } fought the venom: { outcome } against { $against } ({ $sum }).
event-treat = { $who } treated { $target }’s venom: { outcome } against { $against } ({ $sum }).
event-poisonBand =
    { $on ->
        [true] Poisoned: { $band }.
       *[false] Rid of the venom: { $band }.
    }
event-bandResist =
    { $outcome ->
        [held] { $band }: the venom is held off, for now.
        [out] { $band }: out cold from the venom, until treated.
       *[spreads] { $band }: the venom spreads, { $failures } of 3.
    }
# The start of the next two messages. $what is an Art, a sorcery or a power.
spellUsed =
    { $large ->
        [true]
            { $hasTarget ->
                [true] { $who } used a large { $what } on { $target }
               *[false] { $who } used a large { $what }
            }
       *[false]
            { $hasTarget ->
                [true] { $who } used { $what } on { $target }
               *[false] { $who } used { $what }
            }
    }
# $costs lists the cost messages under “Magic and powers”.
event-cast =
    { COUNT($costs) ->
        [0] { spellUsed }: { outcome } against { $against } ({ $sum }).
       *[other] { spellUsed }, for { LIST($costs) }: { outcome } against { $against } ({ $sum }).
    }
# An effortless spell, which needs no roll.
event-work =
    { COUNT($costs) ->
        [0] { spellUsed }.
       *[other] { spellUsed }, for { LIST($costs) }.
    }
event-turn =
    { $side ->
        [none] The fight ended.
        [mice] Round { $round }: the mice act.
       *[foes] Round { $round }: the foes act.
    }
event-acted = { $who } has acted.
# $band includes its number, such as “Shrews ×8”.
event-band = Into the scene: { $band }.
event-standing =
    { $standing ->
        [0] { $band }: none standing.
       *[other] { $band }: { $standing } standing.
    }
event-sendOff = Out of the scene: { $band }.
# A target attacked more than once reads “Wren ×2”.
event-onslaught = { $band } attacked { LIST($targets) }.
# One band attacks another.
event-skirmish =
    { $standing ->
        [0] { $band } attacked. { $target }: none standing.
       *[other] { $band } attacked. { $target }: { $standing } standing.
    }
event-night = A night passed. Day { $day }.
event-rest = A night’s sleep healed { $who } by { $points }.
event-scene = Scene: { $name }
event-lore =
    { $struck ->
        [true] Struck out: { $name }.
       *[false] Written down: { $name }.
    }
event-rite = A rite came to light: { $name }.
event-report = { $who } sent a report.
event-foeRoll = { $band } rolled { $sum }.
event-foeHurt = { $band } lost { $points } HP.

## The names of numbers in the history

# A mouse or a band, and one of its numbers or states.
account-of = { $name }: { $what }
account-maximum = maximum { $what }
# One creature of a band.
account-nth = { $name }, no. { $nth }
account-hp = HP
account-fatigue = Fatigue left
account-focus = Focus
account-hero = Hero Points
account-skillPoints = skill points given
account-powerPoints = power points given

## The chronicle
## A session’s recap, in the voice of a storybook. $who is a list of mice, or of bands for “foes” and
## “friends”: select on COUNT($who) for a plural verb. $what is a spell, a skill or a band.

recap-masthead = Chronicle: { $table }
recap-empty = The page is blank. Begin a scene, try something brave, and it will be written here.
recap-quiet = On the road
# The heading for grants and changes of rule.
recap-margin = In the margin
recap-sentence-mouse = { LIST($who) } joined the company.
recap-sentence-foes = Then came { LIST($who) }.
recap-sentence-friends = The company could count on { LIST($who) }.
recap-sentence-passed = { LIST($who) } rose to the task.
recap-sentence-failed = Luck turned against { LIST($who) }.
recap-sentence-great =
    { $hasWhat ->
        [true] { LIST($who) } did a feat of { $what } that is sung of still.
       *[false] { LIST($who) } did a feat that is sung of still.
    }
recap-sentence-cast = { LIST($who) } called on { $what }.
recap-sentence-fizzled = { LIST($who) } called on { $what } in vain.
recap-sentence-fight = It came to blows.
recap-sentence-mighty = { LIST($who) } struck like thunder.
# $what is the band, and $count how many of it fell.
recap-sentence-felled =
    { $count ->
        [0] { LIST($who) } struck at { $what }.
       *[other] { LIST($who) } struck at { $what }, and brought down { $count }.
    }
recap-sentence-hurt = { LIST($who) } bled that day.
recap-sentence-venom = Venom found { LIST($who) }.
recap-sentence-out = { LIST($who) } fell senseless.
recap-sentence-woke = { LIST($who) } came round.
recap-sentence-dying = { LIST($who) } lay at death’s door.
recap-sentence-dead = Here death took { LIST($who) }.
recap-sentence-revived = But { LIST($who) } drew breath again.
recap-sentence-captured = The foe carried off { LIST($who) }.
recap-sentence-freed = { LIST($who) } won free.
# The end of a fight.
recap-sentence-peace =
    { $count ->
        [one] After { $count } round, it was over.
       *[other] After { $count } rounds, it was over.
    }
recap-sentence-night = Night fell, and the company slept.
recap-headline-dead = The fall of { LIST($who) }
recap-headline-revived = How { LIST($who) } came back
recap-headline-captured = The taking of { LIST($who) }
recap-headline-felled = The fight with { $what }
recap-headline-great = The feat of { LIST($who) }
recap-finale = The last pages
recap-unsealWhy = Everyone will read the parts of the ledger that you switch on. This cannot be undone.
recap-untold = What the mice never knew
recap-played = Behind the scenes they played
recap-sealed-scene = Scenes never played
recap-sealed-place = Places
recap-sealed-creature = Creatures
recap-sealed-rite = Rites
recap-sealed-notes = The GM’s notes

## The table screen
## A shared screen that everyone at the table can see.

display-quiet = The tale has yet to begin.
display-turn-mice = The mice act
display-turn-foes = The foes act
display-round = Round { $round }
# $mice is how many have not acted.
display-toAct = Round { $round } · { $mice } to act
# Shown under the number of mice who have not rolled.
display-toRoll = still to roll
display-dying = { $name } is dying
# Shown under the number.
display-minutes =
    { $minutes ->
        [one] minute left
       *[other] minutes left
    }

## The web and the chart
## An edge is a line of the web, read out in words.

graph-title = The web of the tale
graph-empty = Roll in a scene or meet a creature, and the first thread appears.
graph-fatigue = Fatigue left
graph-pool-hero = Hero Points
graph-pool-skillPoints = Skill points
graph-pool-powerPoints = Power points
graph-style-blows = Blows
graph-style-uncanny = Magic
graph-style-care = Healing
graph-style-paths = Paths
graph-style-secret = To come
graph-kind-creature = Creature
graph-kind-scene = Scene
graph-kind-place = Priesthood
# A tag on something that the players have not met.
graph-hidden = hidden
graph-left = { $hp } HP left
graph-edge-damage = { $from } rolled { $points } damage against { $to }.
graph-edge-wound = { $from } hit { $to } for { $points }.
graph-edge-skirmish =
    { $points ->
        [one] { $from } fell on { $to } once.
       *[other] { $from } fell on { $to } { $points } times.
    }
graph-edge-challenge =
    { $points ->
        [one] { $from } challenged { $to } once.
       *[other] { $from } challenged { $to } { $points } times.
    }
graph-edge-cast =
    { $points ->
        [one] { $from } aimed magic or a power at { $to } once.
       *[other] { $from } aimed magic or a power at { $to } { $points } times.
    }
graph-edge-treat =
    { $points ->
        [one] { $from } tended { $to } once.
       *[other] { $from } tended { $to } { $points } times.
    }
graph-edge-rolled =
    { $points ->
        [one] { $from } rolled once in “{ $to }”.
       *[other] { $from } rolled { $points } times in “{ $to }”.
    }
# $from is a band, and $to a scene.
graph-edge-came = { $from }: { $points } in “{ $to }”.
graph-edge-serves = { $from } serves { $to }.
graph-edge-waits = { $from }: { $points } to come in “{ $to }”.

## Playtest figures

playtest-length = Rounds to a fight, on average: { $rounds }.
playtest-spending-granted = Hero Points granted
playtest-spending-hero = Hero Points spent
playtest-spending-fatigue = Fatigue spent
playtest-fighting-fights = Fights
playtest-fighting-rounds = Rounds
playtest-fighting-hits = Attacks that hit
playtest-fighting-misses = Attacks that missed
playtest-fighting-dodged = Dodges made
playtest-fighting-struck = Dodges failed
playtest-injuries = Injuries
playtest-harm-injuries = Injuries
playtest-harm-harm = Damage taken
playtest-spells = Spells and powers
playtest-own = The table’s own
playtest-bySession-rolls = Rolls
playtest-bySession-fights = Fights
playtest-bySession-harm = Damage
playtest-bySession-fatigue = Fatigue
playtest-sealed-foeRolls = Creatures’ rolls
playtest-sealed-harm = HP lost by creatures

## Printed pages

print-hurt = Hurt below 6: pass out if a d6 beats your HP. Below −1: dying if a d6 is less than your deficit.
print-reports = Reports sent home
print-skills = Skills
# Follows “Skills” in a heading.
print-totals = the total to add to 2d6
print-points = Start with { $skill } skill points and { $power } power points.
print-hp = HP is { $base } + Brawn. A hit deals a d6, plus Brawn in melee, and a d6 for each overwhelming step. A night heals a d6.
# Rulings shortened for play on paper.
print-ruling-fighting = An attack is opposed by Dodge, and a tie misses.
print-ruling-dying = Minutes are three ticks of the GM’s clock.
print-ruling-fatigue = Fatigue is 3 + Brawn, and comes back overnight. You start with 1 Hero Point.
print-ruling-sorceries = A High Sorcery needs its Art.
print-ruling-revival = They wake at 1 HP.
# What holds when a house rule is off.
print-otherwise-bestFamiliarity = All that apply add up.
print-otherwise-armourInCombat = Armour does not hamper combat.

## The Arts
## What a small and a large magick of each Art can do.

art-compel-small = Nudge one mind to hesitate, or not to. It is usually worth +1 on a roll.
art-compel-large = Spread one feeling through a crowd, or a whole burrow.
art-reshape-small = Work wood, cloth or clay as if it were wax: mend a strap, or blunt a thorn.
art-reshape-large = Open a way through a bank of earth, or weave a hedge shut.
art-tug-small = Pull or push something that one paw could lift, from across a room.
art-tug-large = Drag what three mice could, or knock someone off their feet.
art-spark-small = Light a wick, warm a nest, or make a brief glow.
art-spark-large = Set a thicket alight, or dazzle all who are watching.
art-scry-small = Feel for magic, or for a thing that you know, close by.
art-scry-large = See a far place that you have been to, in still water.
art-whisper-small = Understand a strange tongue, or send a few words to a mind in sight.
art-whisper-large = Reach a distant friend, or Shout into a mind to overwhelm it.
art-disguise-small = Make one thing look like another, or like nothing much.
art-disguise-large = Hide a whole party, or startle foes with a monster that is not there.

## Sorceries, powers and priesthoods that every table has

stock-levitation-name = Levitation
stock-levitation-text = Rise, or raise a friend, and drift at a walk for the scene.
stock-lightning-name = Lightning
stock-lightning-text = A bolt leaps from your paw to a foe that you can see.
stock-sculptMetal-name = Sculpt Metal
stock-sculptMetal-text = Iron, tin and wire go soft in your paws, and keep the shape you give them.
stock-hallucination-name = Hallucination
stock-hallucination-text = One creature is lost in visions, long after you have gone.
stock-contactDarkGod-name = Contact Dark God
stock-contactDarkGod-text = Something old listens, and may answer. It will remember you.
stock-paralyze-name = Paralyze
stock-paralyze-text = One creature cannot move a whisker, for a round and one more for each step.
stock-revival-name = Revival
stock-revival-text = Bring the dying or the newly dead back to 1 HP. Roll against 7, plus the HP that they are below 0.
stock-fireflyLamp-name = Firefly Lamp
stock-fireflyLamp-text = A cold light follows you, or goes where you point, until dawn.
stock-homingThread-name = Homing Thread
stock-homingThread-text = You know which way lies the last place where you slept safely.
stock-unstoppable-name = Unstoppable
stock-unstoppable-text = When you might pass out or die, roll two dice and keep the better.
stock-mightyHeave-name = Mighty Heave
stock-mightyHeave-text = Lift, hold or topple something far too heavy for a mouse.
stock-bowlOver-name = Bowl Over
stock-bowlOver-text = Charge a foe. They cannot dodge, and a success deals damage.
stock-squeezeThrough-name = Squeeze Through
stock-squeezeThrough-text = Slip any knot, or pass any gap that your nose fits.
stock-stockStill-name = Stock Still
stock-stockStill-text = Until you move, nobody who has not yet seen you can.
stock-longLeap-name = Long Leap
stock-longLeap-text = Clear a stream, a wall or a line of foes in one bound.
stock-deepPockets-name = Deep Pockets
stock-deepPockets-text = You happen to have packed the small, ordinary thing that is needed.
stock-rallyingSqueak-name = Rallying Squeak
stock-rallyingSqueak-text = Each friend who hears you has +1 on their next roll.
stock-keenWhiskers-name = Keen Whiskers
stock-keenWhiskers-text = Feel what moves within a few lengths of you, even in the dark.
stock-findTheGap-name = Find the Gap
stock-findTheGap-text = Wait, watch, and strike where a foe cannot dodge. A success deals damage.
stock-coldTrail-name = Cold Trail
stock-coldTrail-text = Follow a scent that is days old, through rain and over water.
stock-magellian-name = Magellian’s Cloak
stock-magellian-text = Magellian is the god of knowledge, and each thread of his cloak is a scout. His young and restless priests take to the road under that name.
stock-magellian-resources = A bed, a meal and the run of the library at any of his temples.
stock-magellian-duty = Send home regular reports, and write your chronicle when you return.
stock-tallow-name = Mother Tallow’s Wicks
stock-tallow-text = Mother Tallow is the goddess of the hearth, and every fire in mousedom was lit from hers. Her Wicks carry a live ember from burrow to burrow, in a walnut shell.
stock-tallow-resources = An ember that rain cannot put out, and a place by any mouse’s fire, for you and your friends.
stock-tallow-duty = Turn nobody away from your fire, not even a foe. Report each hearth that you find cold.
stock-gleaners-name = Old Stubble’s Gleaners
stock-gleaners-text = Old Stubble is the god of what is left: the last grain, the lost and the dead. His Gleaners walk behind harvests and battles, and bring home what others dropped.
stock-gleaners-resources = The signs that mark the order’s buried stores: food, cord and bandages, never more than a day away.
stock-gleaners-duty = Leave nobody behind, living or dead. Report the name of each who is lost, and where they lie.

## The ready-made mice

pregen-bramble-role = Hedge knight
pregen-bramble-about = Wears an acorn-shell coat, and has never once run away in time.
pregen-wren-role = Scout
pregen-wren-about = Saw the scorpions first, and would like that remembered.
pregen-sorrel-role = Healer
pregen-sorrel-about = Has called one mouse back from death, and still dreams about it.
pregen-cinder-role = Storm mage
pregen-cinder-about = Left the academy shortly after its roof did.
pregen-quill-role = Priest of Magellian
pregen-quill-about = Is writing all of this down, and owes the temple three reports.
pregen-tuck-role = Tinker
pregen-tuck-about = Came for the wage, and packed for every disaster.

## The rule book
## A rule’s text restates the game’s own rule. Its ruling is how this app settles what the game leaves open.

rule-stats-title = Stats
rule-stats-text = A mouse has Agility, Brawn, Cleverness, Perception and Magic. Each is from −1 to 4, and together they make 7. Most mice have 0 in most things. With Magic of 0 or less you cast no spells.
rule-stats-ruling = There are five stats, although the author once counts four.
rule-skills-title = Skills and points
rule-skills-text = A skill is from 0 to 4. Very rarely it is −1, for something that you are hopeless at.
rule-skills-ruling = A new mouse has 6 skill points and 2 power points, and house rules change both. The starter skills are ours, and you can add your own. A skill at −1 gives no point back. The GM grants later points, which you spend on the back of the sheet.
rule-familiarities-title = Familiarities
rule-familiarities-text = Knowing a region, a weapon or a creature adds to any check that it touches. You have 4 extra points for regions where you have lived, which go with Cleverness. Some things cannot be known without the right one.
rule-familiarities-ruling = Other familiarities cost skill points. All that apply add up, or by house rule only the best. In a fight, one that is named like your weapon or your foe adds by itself: whole words count, singular or plural. Otherwise tap it before you roll; a region stays on until you tap it again.
rule-checks-title = Checks
rule-checks-text = Roll 2d6, and add a stat, a skill, familiarities and any bonus. A 9 is a partial success, 10 to 13 a success, 14 an overwhelming one, 19 a double and 24 a triple.
rule-checks-ruling = Against another difficulty the bands move with it: a margin of 0, 1, 5, 10 and 15. The percentage on a button is the chance of a partial success or better. A partial success does what was tried, at a cost that the GM names: time, noise, or something carried. When the GM asks for either of two skills, you roll your better.
rule-opposed-title = Opposed rolls
rule-opposed-text = Both sides roll. Equal totals tie. Winning by 1 to 4 is a success, and by 5 or more is overwhelming.
rule-opposed-ruling = The margins go on as they do for a check. Each mouse rolls on their own phone. A creature’s roll is made in the GM’s ledger, and you are told only how it came out.
rule-twelve-title = A natural 12
rule-twelve-text = When both dice show 6, you may spend a Hero Point to raise the result one step: a failure to a tie, a tie to a success, and so on.
rule-twelve-ruling = You choose once you know the result, and only if a step would change it. A triple is the top. If two mice both roll 12 against each other, neither can raise it. A house rule lets Focus pay.
rule-fighting-title = Fighting
rule-fighting-text = Fighting uses no skills. Melee is Agility + Brawn, Missile is Agility + Perception, Thrown is Brawn + Perception, and Dodge is Agility + Cleverness. Familiarity with a weapon adds.
rule-fighting-ruling = An attack is opposed by Dodge, and a tie misses. The sides take turns; the tracker shows who has acted, but stops nobody. A blow against several of a kind falls on the first who stands, and a creature is out at 0 HP. An attack that is still to be rolled for ends with its maker, or with the fight. A house rule uses only the higher stat of each pair.
rule-damage-title = Damage, armour and rest
rule-damage-text = Each level of armour stops 1 damage, and takes 1 from Agility skills.
rule-damage-ruling = You have 10 + Brawn HP. A hit deals a d6, plus Brawn in melee, and another d6 for each overwhelming step. Armour hampers every Agility check, trained or not, but combat rolls only by house rule. A night heals a d6.
rule-passingOut-title = Passing out
rule-passingOut-text = When an injury leaves you below 6 HP, roll a d6. If it is higher than your HP, you pass out for a few minutes. A Hero Point wakes you at once.
rule-passingOut-ruling = You roll at each such injury, unless the result is certain. A few minutes is three ticks of the GM’s clock. Attacks that you had yet to dodge are dropped when you fall. The roll is dropped if you are first healed to 6 HP, or revived.
rule-dying-title = Dying
rule-dying-text = When an injury leaves you below −1 HP, roll a d6. If it is less than the points that you are below 0, you are dying, and have minutes to live without magic. If it is 5 less, you are dead.
rule-dying-ruling = Five less or more is death. The dying die on the GM’s third tick, and ordinary healing does not stop that. A Hero Point can keep you awake meanwhile.
rule-unstoppable-title = Unstoppable
rule-unstoppable-text = For 1 point, you roll two dice when you might pass out or die, and keep the better.
rule-unstoppable-ruling = That is the lower for passing out and the higher for dying, and never their sum.
rule-fatigue-title = Fatigue and Hero Points
rule-fatigue-text = Strong magic and some powers cost Fatigue. Hero Points are rare, and can be spent in its place.
rule-fatigue-ruling = You have 3 + Brawn Fatigue to spend, and it all comes back overnight. You start with 1 Hero Point, and each replaces 1 Fatigue. If two phones spend your last, both stand, and you owe the next.
rule-focus-title = Focus
rule-focus-text = Focus is a +1 that waits until you put it on a roll, or use it to trigger a power.
rule-focus-ruling = Taking it is an action, and you hold one at a time.
rule-arts-title = The seven Arts
rule-arts-text = The Arts are Compel, Reshape, Tug, Spark, Scry, Whisper and Disguise. Each costs 1 point. To cast, roll Magic and your skill in the Art against 9.
rule-arts-ruling = There are seven, although the author once says six. What Reshape, Tug, Spark and Scry can do is ours. All seven are described under Lore.
rule-sizes-title = Small and large magicks
rule-sizes-text = A small magick needs only its roll. A large one also takes total concentration or 1 Fatigue, and any penalty for being subtle is doubled. If it is overwhelming, you may drop a step to get the Fatigue back.
rule-sizes-ruling = A large magick that costs no Fatigue takes concentration. Dropping a step also returns a Hero Point that paid for it. By house rule a large magick always costs 1 Fatigue, except on a natural 12.
rule-effort-title = Effort
rule-effort-text = An effortless spell simply works. A normal one needs a roll. A draining one needs a roll and Fatigue, and a very draining one needs total concentration too.
rule-effort-ruling = Every sorcery and power has one of the four. For an Art, the GM says which. The cost is paid with the roll, even if it fails.
rule-sorceries-title = Sorceries
rule-sorceries-text = A sorcery is a special spell, bought by itself and rolled with one Art against 11. A Low Sorcery costs 1 point. A High Sorcery costs at least 1, and 2 Fatigue each time.
rule-sorceries-ruling = A High Sorcery needs its Art, and costs 1 unless its entry says more; a house rule makes that 2. A harmful one deals a d6 on a success, and another for each overwhelming step. Write your own under Lore.
rule-revival-title = Revival
rule-revival-text = For 1 point, this sorcery of Reshape raises the newly dead. It takes 2 Fatigue, and a roll against 7 plus the HP that they are below 0.
rule-revival-ruling = A partial success is enough, and leaves them awake at 1 HP. It also saves the dying, who may try it on themselves if they are awake. Newly dead means before the next night.
rule-powers-title = Powers, bargains and rites
rule-powers-text = A mouse needs no magic to have powers. The greatest effects belong to Dark Bargains and Forbidden Rites, which are there to drive a story.
rule-powers-ruling = All the powers but Unstoppable are ours, and you can write more. One that needs a roll uses its stat against 9. The GM writes rites in the ledger, and they are secret until revealed.
rule-priests-title = Priesthoods
rule-priests-text = Joining a priesthood gives you its resources, and a duty. Magellian is the god of knowledge. His roaming priests, the Cloak, send reports and write a chronicle when they return.
rule-priests-ruling = It costs no points. The duty, reports and chronicle are on the back of the sheet. Write other priesthoods under Lore.
rule-venom-title = Venom, barricades and capture
rule-venom-text = A poisoned mouse slowly passes out, unless someone treats them.
rule-venom-ruling = A venomous wound means a Brawn check at each new scene that you are there for. After three failures you sleep until treated, which is Cleverness and Healing against 9. A standing barricade gives +2 to Dodge. A captive has no weapons and no cover. Creatures are poisoned and treated in the same way, a whole band as one. Asleep, they cannot attack, and lose any roll against them.
rule-hauling-title = Hauling a load
rule-hauling-text = What is harvested has to be dragged home.
rule-hauling-ruling = Each stretch of the way is one check from everyone. If half of those who roll succeed, it goes well; if that takes a partial success, it has a cost; otherwise the load takes a knock. It arrives whole with no knocks, in pieces if most stretches gave it one, and otherwise battered.
