## Drafts

draft-title = Drafts
draft-empty = Prepare an event or a creature here. It lights up on your home screen once this can pay for it.
draft-add = Draft an event or a creature
draft-unnamed = A new draft
draft-field-name = Its name (players see this)
draft-field-text = What the players see
draft-field-remains = What it leaves behind (optional)
draft-field-remainsClue = What studying that finds
draft-remainsShown = Its remains are now an item in the town, which holds their clue.
draft-kind = What it is
draft-kind-event = Event
draft-kind-hd = Creature hurt by blows
draft-kind-sd = Creature hurt by rituals
draft-harms = The kind of harm
draft-harms-hp = Damage, to HP
draft-harms-sp = Shock, to SP
draft-dice = Dice
draft-remove = Remove this draft
draft-happened = It has happened
draft-needsName = Name it before you unleash it
draft-needs =
    { $points ->
        [0] Ready
       *[other] Needs { $points } more creep
    }
draft-unleash = Unleash…
unleash-ready = Drafts that are ready
unleash-for = Unleash for { $cost }
unleash-named = Unleash: { $name }
unleash-title = Every player will read this
unleash-paidBy = { $name } pays, and holds { $holds }. Players are not told that.
unleash-copies = How many, as a horde
unleash-now =
    { $cost ->
        [one] Unleash it for { $cost } creep
       *[other] Unleash it for { $cost } creep
    }
remains-due = Left to study: { $name }
remains-dueWhy = After “{ $of }”, the players can find an item: “{ $name }”. That cannot be undone.
remains-show = Show the remains
prepared-later = Later

## Divined times

divined-title = Mark a divined time
divined-next = Divined time: day { $day }
divined-explain = On a day that you mark, a horde can come anywhere. Only you see the mark: let an omen tell the players.
divined-day =
    { $ahead ->
        [0] Day { $day }: today
        [1] Day { $day }: tomorrow
       *[other] Day { $day }: in { $ahead } days
    }
divined-ahead = Days from now
divined-mark = Mark day { $day }
divined-unmark = Unmark day { $day }
divined-due = Day { $day } is the divined time
divined-dueWhy = Until the next morning, each extra creature costs 1 creep, anywhere in town.
divined-seen = Understood

## Truths

truth-title = Truths
truth-explain = Each level takes the group deeper. Write what they learn there, and it is offered to you when they arrive.
truth-of = The truth of level { $level }
truth-told = Level { $level }: told
truth-add = Write the truth of level { $level }
truth-leadsTo = Leads to truth
truth-none = None
truth-clues =
    { $all ->
        [0] No clue leads here yet
       *[other] Clues found: { $found } of { $all }
    }
truth-tellNow = Tell it now…
truth-due = You can tell the truth of level { $level }
truth-tell = Tell them this

## Backgrounds

backgrounds-title = Who they are
backgrounds-empty = Players can answer “Who am I?” from their sheets. The people that they name appear here, for you to put in danger.

## How to run an evening
##
## Each step has a text of the same number. The texts quote the labels of buttons.

evening-title = How to run an evening
evening-offer = Offer this at home in a first session. It is always under Session.
evening-step-1 = Gather.
evening-text-1 = Invite the players, and agree on lines and veils under Table. Ask each where their character is as the day begins.
evening-step-2 = Describe.
evening-text-2 = Show an ordinary place with one thing wrong, and ask what they do. If it could go badly, call a test under Dice.
evening-step-3 = Follow the creep.
evening-text-3 = Players give it to what unsettles them: show them more of that. Add your pool with +. When they run out, give more under Creep.
evening-step-4 = Let them dig.
evening-text-4 = When they investigate or study, a card offers you the XP. Always let them learn something.
evening-step-5 = Strike.
evening-text-5 = Two or three times a night, Spend creep on an event or a creature. One die is plenty at first. Then award XP for seeing it and surviving.
evening-step-6 = Let them breathe.
evening-text-6 = A kind scene with someone earns ties, which heal. So does Morning. Falling to 0 corrupts a character, but does not kill.
evening-step-7 = Stop on a question.
evening-text-7 = End the session under Session, and read the Gazette aloud.

## Suggestions for an event
##
## By the kind of thing that pays, and by damage (hp) or shock (sp). Each is public as it stands, and becomes a
## name, so it has at most 80 characters.

idea-title = Suggestions for an event
idea-andFears = { $count } more from the players, and suggestions
idea-others = Three others
idea-person-hp-1 = They shake your hand, and the cold climbs to your shoulder
idea-person-hp-2 = They cough, and it is your lungs that fill with pond water
idea-person-hp-3 = They hum one low note until your teeth work loose
idea-person-hp-4 = They step on your shadow, and something in your ankle gives
idea-person-hp-5 = The tea that they poured you is still moving, inside
idea-person-hp-6 = They yawn, and the wasps come out one at a time
idea-person-hp-7 = They snip a loose thread, and your old scars all open
idea-person-hp-8 = They hold their breath, and you cannot draw yours
idea-person-hp-9 = They hug you goodbye, with more arms than they came with
idea-person-hp-10 = They whistle once, and every dog in the street turns on you
idea-person-hp-11 = They point, and their bruises move onto your skin
idea-person-hp-12 = They look ten years younger, and you can barely stand
idea-person-sp-1 = They say what you were about to say, a second early
idea-person-sp-2 = They turn to leave, and the same smile is on the other side
idea-person-sp-3 = They tell you how lovely your funeral was
idea-person-sp-4 = Their lips stop, and your mother’s voice goes on
idea-person-sp-5 = They wave from across the street while standing beside you
idea-person-sp-6 = They ask about the dream that you never told anyone
idea-person-sp-7 = They blink, and so does everyone else in the street
idea-person-sp-8 = Their reflection mouths “run” while they go on chatting
idea-person-sp-9 = They count the group twice, and get one too many both times
idea-person-sp-10 = They are in every photo from your childhood, at the same age
idea-person-sp-11 = They stop mid-word and hang there, like a coat on a hook
idea-person-sp-12 = They call you by another name, and you answer to it
idea-place-hp-1 = The ground breathes in, and takes you to the knees
idea-place-hp-2 = Every nail works itself loose and turns to face you
idea-place-hp-3 = A flood from sixty years ago comes through, chest high
idea-place-hp-4 = Frost runs across the ground and up your legs
idea-place-hp-5 = For three seconds, down is somewhere to the left
idea-place-hp-6 = The air fills with the smoke of a fire put out long ago
idea-place-hp-7 = Pale roots have been quietly lacing your shoes to the earth
idea-place-hp-8 = All the glass bulges towards you, waits, and bursts
idea-place-hp-9 = The way out narrows while you are in it
idea-place-hp-10 = A bell rings far below, and your ears begin to bleed
idea-place-hp-11 = Starlings fall like hail, all of them still warm
idea-place-hp-12 = Something very large walks past, and you are in its way
idea-place-sp-1 = You walk out, and find yourselves walking in
idea-place-sp-2 = Your names are carved here, under forty years of moss
idea-place-sp-3 = The echo answers first
idea-place-sp-4 = Every shadow turns to point at the same patch of ground
idea-place-sp-5 = Your own bedroom is here, with someone asleep in the bed
idea-place-sp-6 = The crickets stop, and one of them says “sorry”
idea-place-sp-7 = You blink, and it is dusk, and your hands are caked in clay
idea-place-sp-8 = The stars are out at noon, and they are not ours
idea-place-sp-9 = Someone under your feet is copying your steps
idea-place-sp-10 = Your grandparents run by as children, and do not look back
idea-place-sp-11 = The light goes, and someone gently takes both your hands
idea-place-sp-12 = A table is laid for each of you, and the plates are warm
idea-item-hp-1 = It grows so heavy that it drags you all to the floor
idea-item-hp-2 = It cracks, and the same crack opens along your arm
idea-item-hp-3 = It drinks the warmth from everyone within ten paces
idea-item-hp-4 = It ticks, and your heart tries to keep time
idea-item-hp-5 = Long wet hair spills out of it and finds your throats
idea-item-hp-6 = It flashes once, and leaves you sunburnt under your clothes
idea-item-hp-7 = It sheds a grey dust that takes root where you breathe it
idea-item-hp-8 = Every key, coin and filling tears its way towards it
idea-item-hp-9 = It has small teeth on the side that you did not check
idea-item-hp-10 = Its rust spreads to your fingers, and the joints seize
idea-item-hp-11 = You all start coughing up small pieces of it
idea-item-hp-12 = It falls off the table, and you are the ones who land
idea-item-sp-1 = You threw it away, and it is in all your pockets
idea-item-sp-2 = It plays back this conversation, and how it ends
idea-item-sp-3 = It bears a label in your handwriting: “Do not let me keep it”
idea-item-sp-4 = It is warm, and it sighs when you put it down
idea-item-sp-5 = You all remember getting it for your sixth birthday
idea-item-sp-6 = It reflects the room, with none of you in it
idea-item-sp-7 = Something tiny inside it is knocking, and crying your name
idea-item-sp-8 = It casts the shadow of a kneeling child
idea-item-sp-9 = You touch it, and cannot recall your mother’s face
idea-item-sp-10 = It is a little closer each time that you look away
idea-item-sp-11 = It whispers a date to each of you, and one is next week
idea-item-sp-12 = For a moment you are inside it, looking up at your own faces
