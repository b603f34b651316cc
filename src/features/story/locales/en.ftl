## Prep

prep-title = Prep
prep-contents = Your prep
prep-search = Search
prep-name = Name
prep-untitled = Untitled
prep-unmet = Not met yet
prep-back = Back to the list
prep-previous = Previous page
prep-next = Next page
prep-earlier = Earlier
prep-later = Later
prep-gone = This page has been removed. Undo that in History to bring it back.
prep-liveTable = The table, live
campaign-title = Campaign page
campaign-label = For you alone
campaign-read = Read it
campaign-write = Edit it
campaign-hint = Start a line with # for a heading or - for a list, and put *stars* round what matters. The name of anything in your prep becomes a link.

## Scenes

scene-title = Scenes
scene-add = Write a scene
scene-none = In the scene
scene-new = A new scene
scene-where = Name a scene of your own
scene-begin = Begin it
scene-open = Begin: { $name }
scene-next = Next: { $name }
scene-beginThis = Begin this scene
scene-retell = Give the players these words
scene-willRead = The players will read
scene-willReadNext = In the next scene, the players will read
scene-willMeet = New to them: { LIST($names) }
scene-showHandout = Show: { $name }
scene-lastOfSession = That is tonight’s last scene. The next is for session { $session }.
scene-field-text = What the players are told
scene-field-notes = Notes for you alone
scene-notesHint = Name a handout here, or a roll such as “{ $example }”, and it becomes a button when you play the scene.
scene-cast = Where, and who is there
scene-nobodyYet = Whatever you add to your prep can be put in a scene.
scene-choosePlace = Choose its place
scene-addToCast = Add someone or something
scene-takeOut = Take out: { $name }
scene-session = Session
scene-position = Scene { $nth } of { $count }
scene-played = Played
scene-wasPlayed = This scene has been played. The players keep the words that they were read.
scene-remove = Remove this scene

## Clues

clue-title = Clues, in the order of finding
clue-label = Clue { $nth }
clue-found = Clue { $nth }, found
clue-add = Add a clue
clue-earlier = Move clue { $nth } up
clue-remove = Remove clue { $nth }
clue-next = Next clue · { $from }
clue-give = Give this clue
board-empty = What you find out gathers here. Start with a question that you want answered.
board-question = Ask a question
board-ask = Pin it up
board-loose = Loose clues
board-hint = Tap a clue to put it under a question.
board-search = Search the clues
board-file = Put it under a question
board-askFirst = There is no question yet. Write one at the top of the board.
board-unfile = Leave it loose
board-answered = Answered
board-markAnswered = Mark as answered
board-reopen = Open it again
board-remove = Take it down

## Handouts

handoutPrep-title = Handouts
handoutPrep-add = Write a handout
handoutPrep-style = Kind of handout
handoutPrep-style-letter = Letter
handoutPrep-style-clipping = Clipping
handoutPrep-style-picture = Picture
handoutPrep-text = What it says
handoutPrep-caption = What it shows, in words
handoutPrep-choosePicture = Choose a picture
handoutPrep-noPicture = Remove the picture
handoutPrep-show = Show it to…
handoutPrep-remove = Remove this handout

## The map

map-picture =
    { $count ->
        [one] A map with { $count } place, listed below
       *[other] A map with { $count } places, listed below
    }
map-empty = Places appear here as they come into the story.
map-gmHint = Tap a place to set the scene there. Players see only the places that they have met.
map-here = You are here
map-goThere = Set the scene here
map-beginScene = Begin: { $name }
map-moveHint = Tap a place, and then where it belongs.
map-moving = Tap the map to move { $name }.
map-held = Being moved
map-nudge-west = Move it left
map-nudge-north = Move it up
map-nudge-south = Move it down
map-nudge-east = Move it right
map-choosePicture = Use a picture of your own
map-useDrawn = Use the drawn map
map-show = Give the players this map

## The adventure file

adventure-title = Adventure file
adventure-about = All your prep in one file, for another table or another GM. Whoever has it can read your secrets.
adventure-save = Save the adventure
adventure-open = Bring one in
adventure-fileName = { $table } adventure.json
adventure-sealed = This goes into your ledger. The players see none of it until you show it.
adventure-nothingNew = There is nothing new to add.
adventure-clues =
    { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
adventure-kept = Already here, and left as they are
adventure-add = Add it to my prep
adventure-added = { $name } is in your prep. You can take it all back only now.
adventure-takeBack = Take it back
adventure-takenBack = { $name } was taken back.
adventure-pictureMissing = A picture has not reached this device yet. Link it to the one that has it, and save again.
adventure-unknownName = It refers to “{ $name }”, which is neither in the file nor at this table. Nothing was added.
adventure-campaignFull = Its campaign page and yours are over 50,000 characters together. Shorten yours first.
adventure-partTooLong = One scene or note in it is too large to record. Nothing was added.
adventure-badPart =
    { $hasName ->
        [true] The file has a missing or wrong value at { $where }, in “{ $name }”.
       *[false] The file has a missing or wrong value at { $where }.
    }
adventure-longPart =
    { $hasName ->
        [true] The file has a text or a list that is too long at { $where }, in “{ $name }”.
       *[false] The file has a text or a list that is too long at { $where }.
    }
adventure-badPicture = The file’s picture “{ $name }” is missing, damaged or too large.
adventure-problem-tooLarge = That file is too large to be an adventure. The limit is 60 MB.
adventure-problem-notText = That file is not text. An adventure’s name ends in .json.
adventure-problem-empty = That file is empty.
adventure-problem-notJson = That file is not whole, valid JSON. It may have been cut short, or have a stray comma or other text in it.
adventure-problem-notAdventure = That is JSON, but not a Porchlight adventure.
adventure-problem-newer = That adventure was saved by a newer Porchlight. Update this one to open it.
adventure-problem-otherGame = That adventure is for another game.
adventure-problem-tooManyPictures = That adventure has more pictures than a table can hold.
