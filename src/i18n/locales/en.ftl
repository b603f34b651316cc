### The app’s messages. Each game has its own, in src/games/<game>/locales.

## The app

app-name = Porchlight
# Also the description in the installed app’s manifest.
app-tagline = Character sheets that agree on every phone at the table. No account, no server, no internet.
app-back = Back
app-save = Save
app-notHere = That table is not on this phone. Join it from any phone that has it.
app-unknownGame = This table plays a game that this version does not have. Update Porchlight to open it.

## What a phone or its owner is called. Lower case, because they go inside sentences.

# A character with no name.
people-someone = Someone
people-gm = the GM
people-earlierGm = an earlier GM
# Where there is room for only a few letters.
people-gmShort = GM
people-newcomer = a new player
people-phoneOf = { CAP($name) }’s phone

## Tabs and screens

# Read aloud after a tab’s name.
places-due = something is due
places-tables = Your tables
places-table = Table
places-link = Invite
places-sheet = Sheet
places-history = History
places-rules = Rules

## Whether the last action is saved, and has reached the other phones

sync-saved = Saved
sync-saving = Saving…
sync-failed = Not saved
sync-alone = Saved · not linked
sync-relayed = Saved · sent on
sync-sending = Sending…
sync-arrived = Everyone has it
# $reached phones out of $all.
sync-some = { $reached } of { $all } have it

## The character sheet

sheet-details = Details
sheet-characters = Characters on this phone

## Controls

ui-close = Close
ui-fileReady = The file is ready.
ui-cancel = Cancel
ui-theRule = The rule
# Read aloud for a − button. $what is the number’s label.
ui-less = Less: { $what }
ui-more = More: { $what }
# $excess and $most count characters.
ui-tooLong = Too long by { NUMBER($excess) }: the limit is { NUMBER($most) } characters. Nothing was cut. Shorten it to go on.
ui-tooLongToSave = Too long by { NUMBER($excess) }: the limit is { NUMBER($most) } characters. Nothing was cut, but this waits on your phone alone until you shorten it.
ui-discard = Discard my changes
ui-discarded = Your changes were discarded.
ui-bringBack = Bring them back
ui-startAgain = Start again
ui-dismiss = Dismiss
ui-failed = Porchlight could not open this. Nothing that was saved has changed.
ui-toTables = Your tables
ui-tryAgain = Try again

## When something fails

failure-full = This phone is full, so that was not saved. Free some space, and try again.
failure-storage = The browser would not let Porchlight use its storage. Check that this phone has space and allows site data, and try again.
failure-download = Part of Porchlight could not be downloaded. Check the connection, and reload.
failure-clipboard = The browser would not copy that. Select the text, and copy it by hand.
failure-share = This phone would not share that. Save it, and send the file.
failure-fullScreen = The browser would not fill the screen.
failure-file = That file could not be read. If it is in a cloud folder, download it first.
failure-tooLarge = This table has grown past the most that a backup or a link can carry.
failure-memory = This phone ran out of memory. Close other apps, and try again.
failure-insecure = Porchlight needs an address that begins with https.
failure-unknown = That did not work, because of a fault in Porchlight. Try again.

## The list of tables

tables-title = Your tables
tables-join = Join a table
tables-start = Start a table
tables-practice = Practice table
tables-asGm = GM
tables-asPlayer = Player
tables-arriving = A table on its way
tables-unreadable =
    { $count ->
        [one] This version cannot open { $count } table on this phone. Nothing was erased. Update Porchlight.
       *[other] This version cannot open { $count } tables on this phone. Nothing was erased. Update Porchlight.
    }
tables-install = Install on this device
tables-update = Update Porchlight
tables-updateDropsLinks = Updating reloads the app, which drops its links for a moment.
tables-notUpdated-unsaved = Some play is not saved yet, and updating would lose it.
tables-notUpdated-otherTabs = Close Porchlight’s other tabs and windows first.
tables-offlineReady = Ready to play with no internet.
tables-onlineOnly = This browser cannot keep the app, so it opens only while its address can be reached.

## The games, as the list of tables offers them

game-town-name = Creepy Town
game-town-about = Young people in a town that something has touched. What unsettles them feeds it.
game-town-tonight = Play tonight
game-town-readyMade-label = Try a practice table
# The name of the table that this starts.
game-town-readyMade-name = Harrow Falls
game-hmice-name = HMice
game-hmice-about = Light fantasy for small heroes: needle swords, hedge magic, and a very large world.
game-hmice-readyMade-label = HMice: Halloween one-shot
# The name of the table that this starts.
game-hmice-readyMade-name = The Wild Pumpkin

## The practice table

practiceTable-kept = Your practice table is as you left it. Starting again erases what you played there.
practiceTable-continue = Continue
practiceTable-startAgain = Start again

## Starting a table

newTable-game = The game
newTable-explain = You will be the GM. This phone keeps the key to your secret ledger; the players join by scanning it.
newTable-name = Name of the table
newTable-start = Start as GM

## The story tab

story-title = The story so far
storyPages-title = What the table knows
storyPages-board = Clues
storyPages-map = Map
storyPages-pocket = Pocket
story-history = Log
story-recap = Recaps
story-web = Web
story-chart = Chart

## The Table tab

table-more-safety = Lines and veils
table-more-display = Table screen
table-more-print = Print
table-more-playtest = Playtest report
table-language = Language
table-languageNeeds-network = { $language } is not on this phone yet. Choose it again when you have internet.
table-languageNeeds-update = { $language } is not on this phone yet. Update Porchlight, then choose it again with internet.
table-title = Table
table-practiceHasNoLinks = At a real table, this is where you link phones and see who has your last action.
table-seats = Whose phone this is
table-rename = Rename the table
table-thisPhone = This phone
table-theme = Colours
table-themes-night = Night
table-themes-day = Day
table-themes-contrast = High contrast
table-remove = Remove this table from this phone
table-removeNow = Remove
table-lastCopy = No linked phone has confirmed that it holds all of this table. This may be the last copy, and removing it cannot be undone.
table-othersKeepIt = The other phones keep the table, and you can join it again.
table-ledgerNeedsCode = After this, only the recovery code can open the ledger.

## Characters

character-nameTaken = There is a { $name } at this table already. Add a word to tell them apart.
character-away = Away
character-everyoneReads = Everyone at the table can read this.
character-orClaim = Or pick up a character
# Heads a screen on which the GM or a friend acts for a character.
character-acting = As { $name }
character-nameKept = The name is still { $name }.

## Lines of the history that every game has. $who is a character.

event-claim = { $who } changed phones.
event-standIn =
    { $on ->
        [true] { $who } is now played from a second phone.
       *[false] { $who } is no longer played from a second phone.
    }
event-removeCharacter = { $who } was removed from the table.
event-attendance =
    { $away ->
        [true] { $who } is away.
       *[false] { $who } is back.
    }
event-caughtUp = { $who } caught up.
event-seating = The seats changed.
event-session = Session { $session } began.
event-houseNumber = House rule: { $rule }, { $points }.
event-endSession = Session { $session } ended.
event-houseRule =
    { $on ->
        [true] House rule on: { $rule }.
       *[false] House rule off: { $rule }.
    }
# $account names a number, such as a character’s HP. $becomes is its new value.
event-correct =
    { $withResult ->
        [true] { $account } was corrected by { SIGNED($points) }, to { $becomes }.
       *[false] { $account } was corrected by { SIGNED($points) }.
    }
# The revealed words follow.
event-disclose = The GM revealed this from the ledger:
event-beginScene = Scene: { $name }
event-clue = A clue was found.
event-handout =
    { $on ->
        [screen] A handout went up on the table screen.
       *[phones] Everyone was shown a handout.
    }
event-takeDown = The handout was taken off the table screen.
event-whisper = A whisper.
event-question =
    { $state ->
        [answered] A question was answered.
        [removed] A question was taken down.
       *[open] A question was pinned up.
    }
event-fileClue = A clue was moved on the board.
event-pin = A place was moved on the map.
event-showMap = The GM changed the map.
event-unsealStory = The GM opened the prep that play never reached.
event-adventure =
    { $dropped ->
        [true] { $name } was taken back out of the ledger.
       *[false] { $name } was added to the ledger.
    }
event-prep = Your prep is saved.
event-unprep = Removed from your prep. { $name }

## Why an action was refused

refusal-noSuchCharacter = That character is not at the table.
refusal-noName = It needs a name.
refusal-noWords = Write a few words first.
refusal-badAmount = That amount is not allowed here.
refusal-alreadyDone = That has already been done.
refusal-nothingDue = Nothing is owed for that now.
refusal-noReason = Give a reason, so that the history explains the change.
refusal-outOfBounds = Type a whole number. A track stays within its bounds, a maximum is at least 1, and anything else is 0 or more.
refusal-locked = The ledger is locked.
refusal-noPhone = That character’s phone has left the table. Someone must take them on another phone first.
refusal-notYourWhispers = Only a character’s own phone can whisper for them.
refusal-noRoom = This table is full, so it takes no more play. Save a backup, and go on at a new table.
refusal-tooLong = That is too long to record.
refusal-alreadyUndone = That has already been undone.
refusal-onlyGmCanUndo = The GM’s ledger has answered that, so only the GM can undo it.
refusal-tooLateToUndo = Play has moved on, so that can no longer be undone.
refusal-notPairingCode = That is not a Porchlight code. Use the one on their Invite screen.
refusal-pairingCodeDamaged = That code is cut short or changed. Copy all of it again.
refusal-pairingCodeNewer = That code is from another version of Porchlight. Update both phones.
refusal-ownCode = That is this phone’s own code. You need theirs.
refusal-pairingCodeUsed = That code has been used. Ask them to open Invite for a new one.
refusal-pairingCodeStale = That code is out of date: their phone scanned an older code. Let them scan this one, then scan theirs again.
refusal-otherTable = That code belongs to a different table. To come to this one, they should tap Join a table.
refusal-neitherIsMember = Both phones are trying to join. Someone already at the table should tap Invite.
refusal-linkDropped = The link dropped before the phones had met. Scan each other again.
refusal-tableFull = A table holds 100 phones. The GM can remove old ones on the Table tab.
refusal-theyWereRemoved = The GM removed that phone from this table, and can let it back in on the Table tab.
refusal-removed = The GM removed this phone from the table, and can let it back in on the Table tab.
refusal-invitationDamaged = That invitation is cut short or changed. Ask for all of it again.
refusal-notKept = This host has no table for that code. It keeps those whose GM has played here.
refusal-codeRetired = That code is no longer the table’s, so it brings nothing back. Type the present GM’s newest code.
refusal-hostAway = The host did not answer. Check that it is running, and that this phone is on its Wi-Fi.
refusal-notAFrame = That is not a code for syncing by sight. Ask them to open Sync by sight too.
refusal-frameNewer = That code is from another version of Porchlight. Update both phones.
refusal-frameDamaged = That code could not be read. Ask them to open Sync by sight afresh.
refusal-tooMuchToShow = There is too much to pass by sight. Use a file.
refusal-sightForeign = That code belongs to a different table.
refusal-notForThisPhone = That code was made for another phone. Let them scan this one first.
refusal-badAddress = That is not a meeting point’s address. One looks like wss://example.org/meet.
refusal-notOffered = That offer was not made to this phone. Ask the GM to make it again.
refusal-wrongPin = That is not the PIN.
refusal-pinWait = Too many tries. Wait half a minute.
refusal-codeLength = A recovery code has 28 letters and digits, in seven groups of four.
refusal-codeTypo = There is a typo in that code. Check it group by group.
refusal-codeEarlier = That code is an earlier GM’s. To take the table back with it, open the table and go to Table.
refusal-codeReplaced = That code has been replaced. Type the newest one.
refusal-codeForeign = That code opens the ledger of a different table, has a typo, or is newer than this copy of the table.
refusal-fileTooLarge = That file holds more than any table can: over 512 MB, over 256 MB once unpacked, or too many parts. Nothing was restored.
refusal-notATableFile = There is no table in that file. A backup is UTF-8 text that ends in a block of letters after PORCHTABLE.
refusal-fileNewer = That file is from a newer Porchlight. Update this one, and try again.
refusal-fileDamaged = That file is cut short or changed. Nothing was restored. Try another copy.
refusal-notAJpeg = A picture there is damaged, or is not a JPEG.
refusal-pictureTooLarge = A picture there is over 300 kB, or over 1,600 pixels on a side.
refusal-tooManyPictures = A table holds 100 pictures, and those that were shown stay. Remove a handout’s picture that was never shown.
picture-onItsWay = This picture is on its way. It will appear here once a phone that has it is in reach.
picture-dropped = This picture was erased to make room for others.
picture-toSend =
    { $count ->
        [one] Keep this device open: a picture is still being sent.
       *[other] Keep this device open: { $count } pictures are still being sent.
    }
picture-toCome =
    { $count ->
        [one] A picture is still on its way to this phone. Keep the device that has it open.
       *[other] { $count } pictures are still on their way to this phone. Keep the device that has them open.
    }

## Catching up after an absence

catchUp-title = While you were away
catchUp-read = Catch up
catchUp-quiet = Nothing of note happened.
catchUp-done = I am caught up

## The GM reveals a line of the ledger

reveal-offer = Reveal
reveal-sure = Tell everyone this?
reveal-proceed = Reveal it

## A character was moved to another phone

sheetMoved-title = { $name } was moved to another phone
sheetMoved-why = Someone there said that { $name } is theirs. Nothing on the sheet was lost.
sheetMoved-leave = That is right
sheetMoved-takeBack = Take { $name } back

## Playing someone else’s character

proxy-theirs = { $name } is played on another phone.
proxy-standIn = Play { $name } for a friend
proxy-claim = { $name } is mine: move them here
proxy-standInWhy = You can play them here as well.
proxy-claimWhy = Is this your character, on a new phone? The other phone loses them, is told, and can take them back.
proxy-handOver = Lock, and hand over this phone
proxy-stop = Stop playing them on this phone
proxy-remove = Remove this character

## The rule book

ruleBook-title = The rules
ruleBook-search = Search the rules
ruleBook-noMatch = No rule mentions that.
ruleBook-ours = Our ruling
ruleBook-all = All the rules

## Correcting a number

correct-open = Correct this number
correct-maximum = The maximum
correct-now = It is { $points } now.
correct-secret = Only you will see this correction.
correct-to = What it should be
correct-reason = Why
correct-save = Correct it

## House rules

houseRules-title = House rules
houseRules-changed = { $rule }: { $value }
houseRules-none = This table plays by the book.
houseRules-fromNowOn = A change applies from now on.

## Searching a list

finder-noMatch = Nothing by that name.
finder-more = Show more ({ $count })

## The history. $name, $host and $guest are a character or one of the people-* messages.

history-empty = Nothing has happened here yet.
history-earlier = Show earlier
history-sealed = Sealed
history-found = The table began.
history-rename = The table is now called { $name }.
history-admit = { CAP($host) } let in { $guest }’s phone.
history-came = { CAP($name) }’s phone joined.
history-shutOut = { CAP($name) }’s phone was removed.
history-left = { CAP($name) }’s phone left the table.
history-newCode = The GM changed the recovery code.
history-missedPlay = Two phones were the GM’s while apart. What the other one sealed meanwhile stays sealed.
history-joinCodes = The GM’s phones joined up what each had sealed while apart.
history-meetAt = The meeting point was changed.
history-recover = The ledger was opened on another phone with the recovery code.
history-continued = The GM opened the ledger on another of their devices.
history-succession-offered = The GM offered to hand the table over.
history-succession-calledOff = The offer of the table was called off.
# $hasName is false for a phone that plays no character.
history-succession-declined =
    { $hasName ->
        [true] { $name } declined to become the GM.
       *[false] Another phone declined to become the GM.
    }
history-succession-accepted =
    { $hasName ->
        [true] { $name } is now the GM, with the ledger.
       *[false] Another phone is now the GM, with the ledger.
    }
history-succession-appointed =
    { $hasName ->
        [true] { $name } is now the GM, with a new ledger.
       *[false] Another phone is now the GM, with a new ledger.
    }
history-succession-returned = An earlier GM took the table back.
# The sentence of the undone action follows.
history-undo = { CAP($name) } undid this:
# $what, here and below, is a whole sentence of the history.
history-undone = Undone: { $what }
history-undoneWith = { $what } And { $count } more that followed from it.
history-undoButton = Undo
history-undoThis = Undo: { $what }
history-unknown = Something from a newer version of Porchlight. Its points are counted.
history-unreadable =
    { $count ->
        [one] { $count } record could not be read. Whatever is unreadable is kept, but not counted.
       *[other] { $count } records could not be read. Whatever is unreadable is kept, but not counted.
    }
history-status-undone = Undone.
history-status-duplicate = Another phone did this too, so it counts once.
# $track names a bounded number, such as a character’s HP.
history-spill-over = { $track } was full, so { $points } more went unused.
history-spill-under = { $track } ran out, so { $points } more could not be taken.

## Rolling real dice

realDice-roll = Roll a d{ $sides }
realDice-shows = What does it show?
# Read aloud for the button with this number.
realDice-face = It shows { $face }
# $faces (list)
realDice-soFar = So far: { $faces }
realDice-rollForMe = Roll for me
realDice-real = I roll real dice

## Free dice

freeDice-title = Roll any dice
freeDice-explain = Tap each die that you want, up to { $most }.
freeDice-add = Add a d{ $sides }
freeDice-secretly = In secret: only you see it
freeDice-roll =
    { $count ->
        [0] Roll
        [one] Roll 1 die
       *[other] Roll { $count } dice
    }
event-freeRoll =
    { $byGm ->
        [true] The GM rolled { $notation }: { $total }.
       *[false] { $who } rolled { $notation }: { $total }.
    }

## The warning before undoing something that later play built on

undo-builtOn = Later play built on this
undo-anyway = Undo anyway
undo-goesWith = Undone with it
undo-figures = Numbers that would change
# Heads a list of what the undo would make true.
undo-begins = Then true
undo-ends = No longer true
undo-stays = Left as it is
undo-nothing = Later play has replaced all that it did, so nothing would change.
# $name names a number, here and in the next message.
undo-figure = { $name }: from { $from } to { $to }
undo-now = { $name }: now { $figure }.
undo-inStory = { $name } is in the story.
undo-away = { $name } is away.
undo-onePhone = One player has { LIST($names) }.

## The GM’s home screen

gm-lock = Lock
gm-tell = Tell
gm-tellTitle = Whisper, or show a handout
gm-tellWaiting = Tell: a whisper is waiting
gm-noPlayers = Nobody is here yet. Invite the players, or make a character on this phone.
gm-contact-here = on this phone
gm-contact-linked = linked
# $when is a time of day or a date.
gm-contact-heard = last seen { $when }
gm-contact-silent = not linked
gm-code-title = Write down your recovery code
gm-code-why = It is the only way back into your ledger if this phone is lost.
gm-code-show = Show the code
gm-session-title = Session { $session }
gm-session-withDay = Day { $day } · Session { $session }
gm-session-start = Start session { $session }
gm-session-end = End session { $session }
gm-session-ended = Session { $session } is over
gm-session-next = Start the next
gm-session-seats = Who is here, from your left
gm-session-earlier = Seat { $name } earlier

## Linking two phones

pair-join = Join a table
pair-again = Link again
pair-steps-scan = 1. Scan theirs
pair-steps-show = 2. Show yours
pair-how-member = On this Wi-Fi, each friend scans this in turn, with their camera or with Join a table. Whoever scans it is in.
pair-how-newcomer = Ask anyone at the table to tap Invite. Join their Wi-Fi, and point the camera at their code.
pair-how-returning = Ask anyone at the table to tap Invite, and scan their code. If that fails, let them scan this one there.
pair-how-invitation = They scan this with their camera, or with Join a table, and they are in. Anyone who has it can join, so show it only to your table.
pair-stages-preparing = Allow the camera, so that this phone can scan theirs.
pair-stages-signalling = Got their code. Linking…
pair-stages-scanned = One scan was not enough. Let them scan this code from their Invite screen.
pair-stages-connecting = Linking…
pair-stages-unreachable = The phones cannot reach each other.
pair-stages-noNetwork = This phone cannot link just now.
pair-camera-refused = The camera is not allowed here. Allow it in the browser’s settings, or swap codes as text.
pair-camera-missing = No camera is free to use, so swap codes as text.
pair-yourCode = This phone’s code
pair-yourCodeAsText = Send them your code
pair-viewfinder = Camera
pair-invitation = Or send them this link
pair-useText = Swap codes as text
pair-usePairingCodes = Swap codes instead
pair-useSight = No Wi-Fi? Sync by sight
pair-copy = Copy
pair-paste = Paste their code
pair-startAgain = Start again
pair-scanHere = Scan their code again
pair-linked = The phones are linked.
invite-linked =
    { $count ->
        [0] No other phone is linked yet.
        [one] { $count } other phone is linked.
       *[other] { $count } other phones are linked.
    }
invite-scanBack = If their phone shows a code of its own, scan it here.
invite-app = Before the evening, send them the app
invite-whoIsIn = Who is in
invite-nobody = Only this phone so far.
invite-here = Linked now.
invite-away = Away.
invite-ready = Ready to play offline.
invite-notReady = It may need the internet to open the app.
invite-nextStep = The next step, by phone
invite-kinds-iphone = iPhone or iPad
invite-steps-iphone = Open the link in Safari, tap Share, then Add to Home Screen. Open that app once with internet, and join from inside it.
invite-kinds-android = Android
invite-steps-android = Open the link in Chrome once, with internet. After that the phone’s own camera opens this code.
invite-kinds-computer = A computer or a TV
invite-steps-computer = Open the link and tap Join a table. With no camera, swap codes as text.

## Why two phones cannot link

linkTrouble-noNetwork-cause = This phone is on no network
linkTrouble-noNetwork-cure = Join the table’s Wi-Fi or someone’s hotspot; it needs no internet. If the hotspot is this phone’s own, use another phone’s.
linkTrouble-cameraRefused-cause = The camera is not allowed
linkTrouble-cameraRefused-cure = Until it is, the browser hides where this phone can be reached. Allow the camera in this site’s settings, then reload.
linkTrouble-localNetwork-cause = This site may not reach nearby devices
linkTrouble-localNetwork-cure = Allow “Local network” in this site’s settings, then start again.
linkTrouble-differentNetworks-cause = The phones seem to be on different networks
linkTrouble-differentNetworks-cure = Put both on the same Wi-Fi, with any VPN off, then start again.
linkTrouble-isolated-cause = This Wi-Fi seems to keep phones apart
linkTrouble-isolated-cure = Guest and café Wi-Fi often does. Move to someone’s hotspot, or sync by sight. If the browser asked to reach nearby devices, allow it.
linkTrouble-ownHotspot-cause = One phone seems to be the iPhone that makes the hotspot
linkTrouble-ownHotspot-cure = Safari cannot link over its own hotspot. Make the hotspot on a phone that is not playing, use a meeting point, or sync by sight.
linkTrouble-mobileData-cause = One phone seems to be using mobile data
linkTrouble-mobileData-cure = Phones avoid a Wi-Fi that has no internet. Turn mobile data off on both, stay on the Wi-Fi, then start again.
linkTrouble-noWebRtc-cause = This browser cannot link to another phone
linkTrouble-noWebRtc-cure = Lockdown Mode turns that off, and so do the browsers inside some apps. Exempt this site, or open it in Safari or Chrome. An invitation link and sync by sight still work.

## Waiting for a table to arrive

arriving-looking = Looking for the table. One of its phones must be awake, with Porchlight open.
arriving-coming = The table is on its way.
arriving-progress = How much has arrived
arriving-stalled-nobody = No phone has answered. Check that this one is on the table’s Wi-Fi, and that the invitation is a recent one. Guest Wi-Fi often keeps phones apart.
arriving-stalled-noMeetingPoint = The table has not arrived. Link to one of its phones again.
arriving-swapCodes = Swap codes instead

## Bringing a table back from the host

bringBack-title = Bring a table back
bringBack-explain = When this host’s address changes, phones no longer find their tables. It keeps a locked copy of each, which the GM’s recovery code opens. The players then join again and pick their characters.
bringBack-submit = Bring it back

## Syncing by sight, with moving QR codes

sight-title = Sync by sight
sight-steps-opening = Both open this screen. Let them scan this code, or scan theirs; then do as each phone says.
sight-steps-introducing = Ask someone at the table to open Sync by sight and scan this. Then scan theirs.
sight-steps-answering = Got theirs. Now let them scan this one.
sight-steps-inStep = This phone and theirs have the same. Theirs will say so too once it scans this.
sight-steps-lacksPicture = Both have the same play, but a picture is missing here. Let them scan this: if they have it, their phone shows it next.
sight-steps-showsPicture = Both have the same play. This is a picture that they lack: let them scan it, or leave it for later.
sight-catching = Hold still: { $percent }%
# $short is true under 90 seconds.
sight-takes =
    { $short ->
        [true]
            { $seconds ->
                [one] This takes about { $seconds } second to scan.
               *[other] This takes about { $seconds } seconds to scan.
            }
       *[false] This takes about { $minutes } minutes to scan. A file is quicker.
    }
sight-done = Go to the table
sight-noCamera = Without a camera, use a file.
sight-sendFile = Save as a file
sight-openFile = Open a file

## When a link needs a new scan

scan-nobody = No other phone answers. Wake one, or link again with a scan.

## The meeting point

meeting-title = Meeting point
meeting-none = No meeting point: phones link on one Wi-Fi, by a scan.
meeting-reached = At the meeting point: phones that can reach each other link with no scan.
meeting-relaying = At the meeting point: play reaches phones on any network, and waits there for those that are away.
meeting-full = The meeting point is full, so new play does not pass through it. Tell whoever runs it.
meeting-copyBehind = The host does not have the key that brings this table back.
meeting-away = The meeting point is out of reach. Linked phones play on.
meeting-explain = A meeting point lets phones find each other, and keeps an encrypted copy of play for those that are away. It cannot read or change the table, but sees when your phones are there. Leave this empty to use none of your own.
meeting-address = Its address
# An address. Leave it as it is.
meeting-example = wss://example.org/meet

## A phone that can no longer link

leftOut-removed-title = The GM removed this phone
leftOut-removed-means = It keeps what it has, but is no longer linked. The GM can let it back in.
leftOut-unknown-title = This phone needs a new invitation
leftOut-unknown-means = The table changed its secret when a phone was removed. Open a fresh invitation, or scan a phone at the table.

## The list of phones. $phone is people-phoneOf.

phones-keepAwake = Keep the screen awake at the table
phones-mayLock = This phone will not let the app keep its screen on. Set its auto-lock to Never for the evening.
phones-remove = Remove
phones-former = { $phone } (the old one)
phones-removeThis = Remove: { $phone }
phones-removing-1 = It gets nothing new from any phone that has heard of this, and neither does anyone with an old invitation.
phones-removing-2 = It keeps what it already has. The character stays, for another phone to take over.
phones-removed = Removed.
phones-numbered = { $phone } (no. { $number })
phones-thisOne = Phones are numbered as they join. This one is no. { $number }.
phones-changesCode = It has had the key to your ledger, so you get a new recovery code to write down.
phones-left = Left: it erased the table.
phones-letBackIn = Let back in
phones-phones = Phones
phones-noPhones = No other phone has joined yet. Each one links to any phone that is already here.
phones-delivery-linked-arrived = Linked, and has all that you did.
phones-delivery-linked-waiting = Linked. Your last action is on its way.
phones-delivery-asleep-arrived = Asleep or out of reach. It has all that you did.
phones-delivery-asleep-waiting = Asleep or out of reach. They’ll get what you did when it is linked again.
phones-delivery-unlinked-arrived = Not linked.
phones-delivery-unlinked-waiting = Not linked. They’ll get anything new when it is.

## The GM’s PIN and recovery code, and handing the table over

keys-code = Recovery code
keys-showCode = Show the recovery code
keys-continue = Continue on my phone
keys-codeExplained = Every phone at the table carries your ledger, sealed. If you lose this phone or your PIN, only this code opens it. Write it down where the players will not look.
keys-writtenDown = I have written it down
keys-iAmGm = I am the GM: open the ledger here
keys-typeCode = The 28 letters and digits that you wrote down
keys-openLedger = Open the ledger
keys-choosePin = Choose a PIN
keys-changePin = Change the PIN
keys-pinExplained = It locks the ledger when you put this phone down.
keys-newPin = Four digits
keys-pinAgain = The same four again
keys-pinsDiffer = Those did not match. Start again.
keys-pinSet = The PIN is set.
keys-locked = The ledger is locked
keys-enterPin = Enter the GM’s PIN
keys-forgotPin = Use the recovery code
keys-erase = Erase a digit
keys-newCode-title = Change the recovery code
keys-newCode-means = You get a new code to write down, which opens the whole ledger. The old one stops working, and opens nothing that you seal from now on.
# $phones (list)
keys-newCode-alsoSentTo = These are sent the new code too, so first remove any that should not have it: { $phones }.
keys-newCode-confirm = Change it
keys-newCode-changed = Your recovery code has changed
keys-newCode-show = Show the new code
keys-newCode-replacesOld = This code is new. Write it down, and save a new backup: earlier ones open only with the old code.
keys-replaced-title = Another phone has made itself the GM
keys-replaced-means = This phone is now a player’s. Your ledger is kept as you left it.
keys-replaced-understood = Stay a player
keys-handOver-title = Hand the table to a new GM
keys-handOver-nobody = Link the new GM’s phone first.
keys-handOver-keep = Stay the GM
keys-handOver-to = Hand over to { $phone }
keys-handOver-means-1 = That phone gets the key to the whole ledger, notes and all. What it reads cannot be unread.
keys-handOver-means-2 = Once they accept, you are a player, and cannot read what they seal. You can take the table back later, with the ledger as you left it.
keys-handOver-means-3 = If they decline, or you call it off, you get a new recovery code to write down.
keys-handOver-confirm = Hand over
keys-handOver-waiting = { $phone } has yet to accept the table.
keys-handOver-callOff = Call it off
keys-heir-title = The GM is handing you the table
keys-heir-means = You get the whole ledger, and a recovery code of your own.
keys-heir-accept = Become the GM
keys-heir-decline = No, thanks
keys-lost-title = The code is lost
keys-lost-means-1 = If the GM’s phone still opens the ledger, ask them to hand the table over instead.
keys-lost-means-2 = If not, and the table agrees, you become the GM with a new ledger. Sheets, things and history stay. The old notes and secrets stay sealed, and you will be asked what each thing still holds.
keys-lost-means-3 = Everyone will see this in the history.
keys-lost-confirm = Become the GM
keys-takeBack-title = Take the table back
keys-takeBack-means-1 = The table has had a new GM or a new code since. You become the GM again, with the ledger as it was until then and a new recovery code. What was sealed since stays sealed.
keys-takeBack-means-2 = Everyone will see this in the history.
keys-takeBack-confirm = Take it back

## Storage

storage-title = Keeping it safe
storage-persistent = This browser has promised to keep the table.
storage-notPersistent = This browser may clear the table if space runs short. Installing the app makes that less likely.

## Saving a backup

backup-save = Save a backup
backup-share = Share
backup-shareIt = Share a backup
backup-holder = Whoever has the file can read all that the players can, and join the table. They cannot read the ledger.
backup-made = The backup is made. Whoever has the file can read all that the players can, and join the table. They cannot read the ledger.
backup-lacksPictures =
    { $count ->
        [one] It lacks a picture that has not reached this phone.
       *[other] It lacks { $count } pictures that have not reached this phone.
    }
# A file’s name. $day is like 2025-10-31.
backup-fileName = { $table } { $day } (Porchlight backup).txt
# The top of a backup file. Keep the line breaks.
backup-preface =
    Porchlight backup of { $table }, made { DATETIME($now, dateStyle: "medium", timeStyle: "short") }.
    To use it, open Porchlight and tap Restore a backup.
    Whoever has the file can read all that the players can, and join the table. They cannot read the ledger.
    The lines in braces are for reading. Restoring uses only the block of letters at the end.

## Restoring a backup

restore-open = Restore a backup
restore-title = Restore { $table }
# $gains, here and below, lists restore-lines and restore-sheets.
restore-adds = This adds { LIST($gains) }.
# The newest lines of the history follow.
restore-addsLatest = This adds { LIST($gains) }. The latest, from { DATETIME($newest, dateStyle: "medium", timeStyle: "short") }:
restore-addsNothing = This phone already has all the open play that is in this backup.
restore-lines =
    { $count ->
        [one] { $count } line of history
       *[other] { $count } lines of history
    }
restore-sheets =
    { $count ->
        [one] changes to { $count } sheet
       *[other] changes to { $count } sheets
    }
restore-pictures =
    { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }
restore-isNew = Afterwards, pick your character. The GM opens the ledger with the recovery code, under Table.
restore-merges = Nothing on this phone is replaced, and nothing counts twice. Any of the ledger that it lacks comes too, still sealed.
restore-confirm = Restore
restore-done = The backup added { LIST($gains) }.
restore-doneNothing = The backup held no open play that this phone lacked.
restore-removed-holds = This file has play that came, or may have come, from a phone that the GM removed: { LIST($gains) }. It is left out unless you ask for it.
# Stands for $gains when the removed phone’s play is all sealed.
restore-ledgerChanges = changes to the ledger
restore-removed-include = Restore the removed phone’s play too
restore-removed-done = The backup added { LIST($gains) }. The removed phone’s play was left out.
restore-removed-doneNothing = The removed phone’s play was left out.

## Exporting the history

export-save = Export the history (CSV)
export-fileName = { $table } history.csv
# The headings of a CSV file.
export-columns-1 = When
export-columns-2 = Who
export-columns-3 = What happened
export-columns-4 = Words
export-columns-5 = Dice
export-columns-6 = Counts
# The values of its last column.
export-status-counted = yes
export-status-undone = undone
export-status-duplicate = duplicate

## Storage warnings

unsaved-title = This phone cannot save
unsaved-why = Its storage is full, or has stopped working. Keep the app open: it holds your play and keeps trying.
filling-title =
    { $percent ->
        [100] This table is full
       *[other] This table is { $percent }% full
    }
filling-why = A table can hold only what a backup and a link can carry. Once full, it can be read, backed up and joined, but takes no more play. Save a backup, and plan to go on at a new table.
notSent-tooLarge = A phone answered, but its table is over 256 MB, which is more than a link can carry.
notSent-earlierVersion = A phone answered, but the table has not come. That phone has an earlier Porchlight, which cannot send a table over 64 MB. Update it, and link again.
notSent-answered = A phone answered, but the table has not come yet. Keep a phone that has it awake, with Porchlight open.
damaged-title = Part of this phone’s copy is damaged
damaged-why = Some play may be missing here. Linking to any other phone, or restoring a backup, brings it back.
damaged-whole = This phone’s copy of the table is damaged. Any other phone, or a backup, brings it back.
damaged-understood = Understood

## Safari erases the storage of a site that is not installed

safari-installFirst = Install before you play
safari-why = Safari erases a tab’s tables after a week without a visit. The installed app keeps them.
safari-how = Tap Safari’s Share button, then Add to Home Screen. Open Porchlight from there once, while you have internet.
safari-joinInApp = In the installed app, tap Join a table, and scan the code or paste this link.
safari-copyLink = Copy the link
safari-linkCopied = Copied. In the app, paste it under Swap codes as text.
safari-joinHere = Join here, in Safari
safari-atRisk = Safari may erase this table
safari-move = Move it to the app
safari-later = Not now
safari-steps-save = 1. Save a backup.
# $how is safari-how.
safari-steps-install = 2. { $how }
safari-steps-restore = 3. In the app, tap Restore a backup and choose the file.
safari-steps-claim = 4. Pick your character.
safari-steps-openLedger = 4. Under Table, open the ledger with your recovery code.

## The pause button

pause-raise = Pause the game
pause-title = Let’s pause
pause-means = Nobody has to say who asked, or why. Take a breath. The story can skip ahead, step back or wait.
pause-alone = No other phone is linked, so only this one has paused. Hold it up, or say “pause”.
pause-some = Some phones are not linked, and have not paused.
pause-lift = We’re ready to go on

## Lines and veils

safety-title = Lines and veils
safety-explain = Anyone can add or remove one. Everyone sees the list, and nothing says who asked.
safety-aboutPause = At any moment, the button in the top corner pauses every linked phone.
safety-changed = The lines and veils have changed
safety-read = Read them
safety-kinds-line-title = Lines
safety-kinds-line-means = A line is never in the story.
safety-kinds-line-add = Make it a line
safety-kinds-veil-title = Veils
safety-kinds-veil-means = A veil may happen, but out of sight.
safety-kinds-veil-add = Make it a veil
safety-none = None yet.
safety-add = Add one
safety-other = Something else
safety-subject = What is it about?
safety-remove = Remove
safety-removeThis = Remove: { $subject }
safety-removing = It goes from every phone. Someone may still need it.
safety-common-sex = Sexual content
safety-common-selfHarm = Self-harm and suicide
safety-common-abuse = Abuse at home
safety-common-bullying = Bullying
safety-common-bigotry = Bigotry
safety-common-animals = Harm to animals
safety-common-gore = Gore
safety-common-spiders = Spiders and insects
safety-refusals-badLength = Write a few words, up to 80 characters.
safety-refusals-tooMany = The list is full. Remove one first.

## Recaps

recap-session = Session { $session }
recap-sessions = Sessions
recap-read = Read the recap of session { $session }
recap-open = Read
recap-save = Save
recap-share = Share
recap-stillSealed = This page appears when the GM unseals the ledger.
recap-forTheEnd = When the story is over
recap-unseal = Unseal the ledger
# Chooses every part of the ledger.
recap-everything = All of it
storyRecap-scenes = The evening, scene by scene
storyRecap-clues = What was found out
storyRecap-handouts = Papers that came to light
storyRecap-missed-campaign = What the GM knew
storyRecap-missed-clue = Clues that nobody found
storyRecap-missed-handout = Papers that the table never saw
storyRecap-missed-scene = Scenes that never came
storyRecap-choice = The campaign page, and the clues and handouts that they missed
recap-preview = This is exactly what everyone will read. It cannot be undone.
recap-keepSealed = Keep it sealed
recap-nothingSealed = The ledger holds nothing of that kind.
recap-unsealNow = Unseal it

## The web of relationships, and the chart

web-showSecrets = Show the secrets
web-gmOnly = GM only
web-tapOne = Tap a name to follow its threads.
web-find = Find a name
web-loose = No thread leads here yet.
web-letGo = Close
web-measure = What to chart
# $measure is what the chart shows, such as HP.
web-chart = { $measure }, session by session
web-nobody = The chart begins with the first character.
web-group = The group
web-scale = Drawn from { $low } to { $high }. The figures are for session { $session }.
web-maximum = Dots mark the maximum.
web-range = low { $low }, high { $high }
web-notYet = not here yet
web-closeUp = This session alone

## The playtest report

playtest-about = For the game’s author. It holds no names, and nothing that anyone typed.
playtest-withLedger = Add the ledger’s numbers
playtest-ledger = From the ledger
playtest-sessions =
    { $count ->
        [one] { $count } session
       *[other] { $count } sessions
    }
playtest-dice = The dice against the odds
# Column headings.
playtest-odds-1 = Rolls
playtest-odds-2 = Seen
playtest-odds-3 = Odds
# Column headings.
playtest-amounts-1 = Total
playtest-amounts-2 = Per session
playtest-rules = Uses of each rule
playtest-aboutAnswers = For the game’s author. It ends with the players’ answers, unsigned but just as they were typed: read them before you send it.
playtest-withAnswers = Add the players’ answers
playtest-questions = Two questions for each player
playtest-question-best = Which moment would you tell a friend about?
playtest-question-change = Which rule got in your way, and how?
playtest-leftOut =
    { $count ->
        [0] No answer yet. Each player answers on their own phone.
        [one] { $count } answer, left out of this copy.
       *[other] { $count } answers, left out of this copy.
    }
playtest-yours = Your answers
playtest-yoursWhy = Anyone at the table can read them, and add them to the report without your name.

## Printing

print-print = Print
print-sheets = Sheets
print-ledger = Ledger
print-party = Everyone
print-blank = Blank
print-name = Name
print-notes = Notes
print-secret = Secret · GM only
print-italics = In italics: our rulings.
print-emptyLedger = Nothing is written here yet.
print-about-sheets = A page each. Ring your numbers in pencil as they change.
print-about-rules = One page, as this table plays.
print-about-ledger = Paper has no lock. Stay by the printer.
print-about-handouts = A page each, to pass across the table.
storyPrint-handouts = Handouts
storyPrint-campaign = The campaign
storyPrint-scenes = Scenes
storyPrint-played = Played
storyPrint-aloud = Read aloud: “{ $text }”

## The table screen

display-device = The table screen
display-use = Use this as the table screen
display-explain = Stand a tablet or a TV where everyone can see it. It shows the party, the scene, the countdown and the last roll, and never holds the GM’s key.
display-hadKey = This device has had the GM’s key, so it cannot be one. Link another, and choose this there.
display-stop = Stop being the table screen
display-fullScreen = Fill the screen
display-alone = Not linked: link again
display-nobody = The light is on. Nobody is here yet.
display-lastRoll = Last roll
display-more = and { $count } more
# What the device is called inside a sentence.
display-name = the table screen

## Portraits

portrait-camera = Take a photo
portrait-choose = Choose a portrait
portrait-remove = Remove the portrait
portrait-hung = The whole table will see this portrait.
portrait-huge = That picture is over 30 MB or 65 megapixels.
portrait-heic = This browser cannot read HEIC. Choose a JPEG.
portrait-damaged = That picture is damaged.
portrait-notAPicture = That file is not a JPEG, PNG or WebP picture.
portrait-notInPlay = That is no longer in the story.
portrait-tooMany = The table has 40 portraits. Remove one first.

## Making up a name

suggest-makeOne = Make one up
suggest-another = Another detail
suggest-keep = Keep it in my sealed note
suggest-noneLeft = Every name on the list is taken.

## Accessibility

# $faces (list)
access-dice = Dice: { $faces }.
access-shortcuts = Single-key shortcuts
