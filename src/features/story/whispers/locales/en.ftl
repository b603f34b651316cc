## Showing a handout

show-title = Show a handout
show-everyone = Everyone
show-takeDown = Take it off the screen
show-toOne = Or to one player, as a whisper that cannot be taken back:
show-again = { $name }, who has it already
show-shownTo = Shown to { $name } alone.
show-blank = This handout is blank. Write it in Prep first.
show-gone = This handout has been removed.

## A handout on a player’s phone

handout-title = Handouts
handout-unnamed = Untitled
handout-forAll = The GM shows you this
handout-forOne = For { $name } alone
handout-shield = This was whispered to you. Mind who is looking.
handout-unfold = Unfold it
handout-keep = Put it in my pocket

## The pocket

pocket-of = { $name }’s pocket
pocket-empty = Nothing yet. Letters, clippings and pictures that the GM shows you stay here.
pocket-alone = Whispered to you

## Whispers

whisper-title = Whispers
whisper-with = Whispers with { $name }
whisper-to = Whisper to { $name }
whisper-toGm = Whisper to the GM
whisper-send = Whisper
whisper-final = No other phone shows it. It cannot be taken back.
whisper-for = A whisper for { $name }, in the pocket.
whisper-mark = A whisper
whisper-from = { $name } whispered to you.
whisper-openThread = Read it
whisper-unfold =
    { $count ->
        [one] Read the new whisper
       *[other] Read { $count } new whispers
    }
whisper-showEarlier = Show { $count } earlier
whisper-handout = Handout: { $name }
whisper-state-sent = not with the GM yet
whisper-state-lost = never arrived: the table has a new GM
whisper-standingIn = You are standing in for { $name }. Their whispers stay on their own phone.
whisper-hasStandIn = Whispers go to { $name }’s own phone, and not to whoever is standing in.
whisper-earlierMayCome = Any whispers from before this phone come here once the GM agrees.
whisper-newPhone = { $name } is on another phone
whisper-newPhoneWhy =
    { $count ->
        [one] Anyone can take a character. Should that phone get the earlier whisper? It cannot be taken back.
       *[other] Anyone can take a character. Should that phone get the { $count } earlier whispers? They cannot be taken back.
    }
whisper-withhold = Do not send
whisper-pass =
    { $count ->
        [one] Send it
       *[other] Send them
    }
whisper-passAfterAll =
    { $count ->
        [one] Send the earlier whisper to their new phone, for good
       *[other] Send the { $count } earlier whispers to their new phone, for good
    }
whisper-passed =
    { $count ->
        [one] { $name }’s new phone was sent the earlier whisper.
       *[other] { $name }’s new phone was sent { $count } earlier whispers.
    }

## The GM’s list of threads and handouts

tell-nobody = Once someone has a character, you can whisper to them here.
tell-unread = { $count } unread
tell-newPhone = On another phone
tell-noHandouts = Write a letter or a clipping, or add a picture, in Prep. Then show it from here.
tell-shown = Shown
tell-takeDown = Take “{ $name }” off the screen
