// Every screen and dialog. A leg starts on the first screen of an empty phone. A stop is the name of the
// component that it shows, with any remark after a colon, and then the steps from the stop before.
import { install } from '../bench/campaign.ts'
import { saved } from '../support/saving.ts'
import { crowdedTale, crowdedTown, stillToCome, townWithHandouts } from './crowd.ts'
import { asSafari, dice, go, pin, reopen, sitAt, type, waitFor } from './steps.ts'

const lobby = [
  ['Tables'],
  ['Pair: joining', 'Join a table', waitFor('[data-stage=showing]')],
  ['Pair: as text', 'Swap codes as text', type('Paste their code', 'hello')],
  ['Exchanging', 'No Wi-Fi? Sync by sight', waitFor('img.qr')],
  ['BringBack', go('join/back')],
  ['Invited', go('join/with/nothing')],
  ['DeadEnd', go('t/nowhere')],
  ['Arriving', sitAt(stillToCome, 0)],
  ['NewTable', 'Back', 'Start a table'],
  ['OpenedByLink', asSafari, go('join/by/code')],
]

const emptyTown = [
  ['GmPage', 'Start a table', 'Start as GM', waitFor('.dock')],
  ['ShowCode', 'Table', 'Show the recovery code'],
  ['Spend: nothing', 'I have written it down', 'GM', 'Spend'],
  ['LedgerTab', 'Close', 'Ledger'],
  ['Prep', 'Prep'],
  ['TableTab', 'Table'],
  ['ChooseAddress', 'Meeting point'],
  ['Rename', 'Close', 'Rename the table'],
  ['Leave', 'Close', 'Remove this table from this phone'],
  ['Preview: a backup', 'Save a backup', 'Close', reopen],
  ['ShowTicket', 'Close', 'Continue on my phone', waitFor('img.qr')],
  ['Invite', 'Back', 'Table', 'Invite', waitFor('img.qr')],
  ['nameForm', 'Back', 'Roll a character'],
  ['ChoosePin', 'GM', 'Lock'],
  ['Locked', pin('12341234'), waitFor('main .pinpad')],
  ['EnterCode', 'Use the recovery code', 'Open the ledger'],
  ['Tables: in Safari', 'Close', asSafari, 'Your tables'],
  ['MoveToApp', /^Creepy Town/, 'Move it to the app'],
]

const tonight = [
  ['Tonight', 'Play tonight'],
  ['DealTown', 'Deal me another town'],
  ['SceneRunner: before the first scene', 'Back', 'Run this town', waitFor('.beginning')],
  ['SceneRunner', /^Begin/, waitFor('.formatted')],
  ['NextClue', /^The parcel.*Creep/],
  [
    'Board',
    'Give this clue',
    'Close',
    'Ledger',
    'Clues',
    type('Ask a question', 'Who sent it?'),
    'Pin it up',
  ],
  ['Filing', /The parcel$/],
  ['MapPage', 'Who sent it?', 'Map'],
  ['useGoTo', /^The tunnel/],
  ['Workbench', 'Close', 'Prep', /^Scenes/],
  ['SceneEditor', /^Josie is back/, 'Add someone or something'],
  ['CampaignPage', 'Back to the list', 'Campaign page', waitFor('.formatted')],
  ['MapEditor', 'Back to the list', 'Map', /^The tunnel/],
  ['ThingPage', 'Back to the list', /^People/, /^Wilf Tansy/],
  ['HandoutEditor', 'Back to the list', /^Handouts/, 'Write a handout'],
  [
    'RequestCard',
    'GM',
    'Roll a character',
    type('Your character’s name', 'Ann'),
    dice([5, 6], [5, 6], [3, 6]),
    'Roll 3 dice',
    'The parcel',
    'Investigate',
    'GM',
  ],
  ['TypeAnswer', 'Type what they find'],
]

const townPlayer = [
  ['Sheet', 'Try a practice table', waitFor('.dock')],
  ['ActingDialog: giving creep', 'Give creep'],
  ['NameThing', 'Something new'],
  ['Ties', 'Close', 'Ties'],
  ['Visit', 'Mrs. Alder', 'Notes and history'],
  ['Interact', 'Close', 'Interact'],
  ['Details', 'Close', 'Details'],
  ['Harm', 'Close', 'Harm'],
  ['Sheet: at 0 HP', 'Lose 4 HP'],
  ['Sacrifice', 'Sacrifice…'],
  ['confirm', 'Heal Theo’s HP'],
  ['TownTab', 'Cancel', 'Town'],
  ['Rules', 'Rules'],
  ['History', 'History'],
  ['AskDie', 'Table', 'I roll real dice', 'Sheet', /^Roll a physical test/],
  ['History: of a number', 'Close', 'GM', /^Maya \d/, /^Corruption/],
  ['Correct', 'Correct this number', type('What it should be', '4'), type('Why', 'A slip')],
  ['Sheet: changing', 'Correct it', 'Maya', 'Take 1 corruption'],
  ['OwnAffliction', 'Write my own'],
  ['UndoDialog', 'Close', 'GM', 'History', /^Undo: Maya took 4/],
  ['ReadyMade', 'Cancel', 'Your tables', 'Try a practice table'],
]

const townGm = [
  ['GmHome', 'Try a practice table', 'GM', waitFor('.gm .dock')],
  ['Unsettle', 'Creep'],
  ['CallTest', 'Close', 'Dice'],
  ['FreeDice', 'Roll any dice', 'Add a d6'],
  ['CallAnswers', 'Close', 'Dice', 'Call a physical test'],
  ['BringIn', 'Close the test', 'Bring something in'],
  ['ThingSecrets', 'Close', /^Mrs. Alder/, 'More: alias, death, merge…'],
  ['MergeInto', 'Merge'],
  ['ImportList', 'Close', 'Ledger', 'Bring in a list', type('Paste or type it', 'Rats (2 HD)')],
  ['ListRow: being mended', /^Rats/],
  [
    'WriteRitual',
    'Close',
    'Prep',
    'Write a ritual',
    type('Its name', 'Salt'),
    type('The one thing that it does', 'Bars a door'),
  ],
  ['GmHome: asked', 'Keep it in the ledger', 'Theo', 'The old mill', 'Learn a ritual', 'GM'],
  ['Teach', 'Teach one…'],
  ['confirm: the exact words', 'Salt'],
  ['Sheet: a level', 'Reveal it', 'Theo', 'Take 1 corruption'],
  ['Casting', /^Take \d HP and \d SP/, 'Town', dice([1, 6]), 'Begin Salt', 'Sheet', /^Salt/],
  ['Shares', 'Next round', /^Complete it/, 'Share it differently'],
  ['Spend', 'Take it', 'GM', 'Spend'],
  ['SpendFrom', /^The old mill/, 'Hordes and other options'],
  ['GmHome: a fight', /^Creature of 1 HD/],
  ['Creature', /1 HD/],
  ['Xp', 'Close', 'XP', 'More events and creatures'],
  ['ThingAwards', 'The old mill'],
  ['Foe', 'Close', 'Theo', /^Something/],
  ['SessionDialog', 'Close', 'GM', /^Session and seats/, 'June'],
  ['Sheet: grief', 'Close', /^Mrs. Alder/, 'More: alias, death, merge…', 'They die', 'Theo'],
  ['Missed', 'GM', /^Session and seats/, 'June', 'Close', 'June', 'Catch up'],
  ['LedgerTab: a creature has left', 'Close', 'GM', /1 HD/, 'It leaves the scene', 'Ledger'],
]

const townDrafts = [
  ['Details: with no background', 'Try a practice table', 'Details'],
  ['WhoAmI', 'Who am I? Three questions', 'Skip', type('The subject', 'The flood')],
  ['Evening', 'Keep this answer', 'Skip', 'GM', /^Session and seats/, 'How to run an evening'],
  ['SessionDialog: a divined time', 'Close', /^Session and seats/, 'Mark a divined time', 'Mark day 3'],
  [
    'Truths',
    'Close',
    'Prep',
    'Truths',
    'Write the truth of level 1',
    type('The truth of level 1', 'It never closed.'),
  ],
  ['TellTruth', /^Tell it now/],
  ['TruthDue', 'Close', 'GM'],
  ['Fears', 'Later', /^The old mill/, 'Suggestions for an event'],
  [
    'Drafts',
    (phone) => phone.front.locator('.prompt').first().tap(),
    type('What it leaves behind (optional)', 'A wet shoe'),
  ],
  ['Unleash', 'Unleash…'],
  ['RemainsDue', 'Unleash it for 1 creep', 'GM'],
]

const crowdedTownLeg = [
  ['GmHome', sitAt(crowdedTown, 0)],
  ['LedgerTab', 'Ledger'],
  ['Prep', 'Prep'],
  ['TableTab', 'Table'],
  ['ChooseNextGm', 'Hand the table to a new GM'],
  ['Unsettle', 'Close', 'GM', 'Creep'],
  ['SessionDialog', 'Close', /^Session and seats/],
]

const atTable = (path) => (phone) =>
  phone.page.evaluate((to) => (location.hash = location.hash.replace(/(t\/[\w-]+).*/, `$1/${to}`)), path)

const crowdedTownPlayer = [
  ['Sheet', sitAt(crowdedTown, 1)],
  ['Step: not the GM', atTable('continue'), waitFor('.continue')],
  ['AskForLedger', atTable('continue/ticket'), waitFor('.continue .button')],
  ['Sheet: again', 'Back'],
  ['GiveCreep', 'Give creep', 'Elsewhere in town'],
  ['TownTab', 'Close', 'Town'],
  ['Sheet: another’s', /^Christopher/],
  ['TableTab', 'Table'],
  ['Reconcile', /^I am the GM/, 'The code is lost', 'Become the GM', 'Go through them'],
]

/** The same phone becomes a player's, with all that the GM has sent. */
async function asChristopher(phone) {
  await saved(phone)
  await install(phone, { ...townWithHandouts, chunks: [] }, townWithHandouts.seats[3])
  await phone.page.reload()
}

const whispers = [
  ['GmHome', sitAt(townWithHandouts, 0)],
  ['Tell', 'Tell', waitFor('dialog')],
  ['ShowHandout: a letter', /^From Gran/],
  ['ShowHandout: a picture', 'Close', 'Tell', /^The class/, waitFor('.picture:not(:empty)')],
  ['ShowHandout: a clipping', 'Close', 'Tell', /^Seven saved/],
  [
    'GmThread',
    'Close',
    'Tell',
    /^Christopher/,
    type(/^Whisper to/, 'It blinked.'),
    'Whisper',
    waitFor('.thread'),
  ],
  ['GmHome: one is shown', 'Close', 'Tell', /^From Gran/, /^Christopher/, waitFor('body:not(:has(dialog))')],
  ['FullScreen: folded', asChristopher, waitFor('.held-up')],
  ['FullScreen', 'Unfold it'],
  ['Sheet: a whisper', 'Put it in my pocket'],
  ['PocketPage', /^A whisper for/, waitFor('.thread')],
  ['PocketPage: read', 'Read the new whisper'],
]

const beside = (page) => (phone) =>
  phone.page.evaluate((name) => (location.hash = location.hash.replace(/print.*/, `print/${name}`)), page)

/** They start on the GM's phone. */
const views = [
  ['Recaps', 'History', 'Recaps'],
  ['Web', 'Web'],
  ['Web: with secrets', 'Show the secrets'],
  ['Chart', 'Chart'],
  ['Print', 'Table', 'Print'],
  ['Print: blank', 'Blank'],
  ['Print: rules', beside('rules')],
  ['Print: the ledger', beside('ledger')],
  ['Playtest', 'Table', 'Playtest report'],
]

const townViews = [
  ['GmHome', 'Try a practice table', 'GM', waitFor('.gm .dock')],
  ['NameThing: made up', 'New thing', 'Make one up'],
  ['GmHome: a session over', 'Close', /^Session and seats/, 'End session 2'],
  ...views,
  ['Recaps: a session', 'History', 'Recaps', 'Session 1'],
  ['Recaps: sealed', 'Prep', 'Unseal the ledger'],
  ['Unsealing', 'Unseal the ledger'],
  ['Recaps: unsealed', 'Unseal it', waitFor('.broadsheet h3')],
  ['Safety', 'Table', 'Lines and veils'],
  ['Safety: a line', 'Gore', 'Make it a line'],
  ['AddBoundary', 'Something else'],
  ['Pause', 'Pause the game'],
]

const tableScreen = (crowd) => [
  ['DisplaySetup', sitAt(crowd, 2), 'Table', 'Table screen'],
  ['Board', 'Use this as the table screen'],
  ['Menu', 'The table screen'],
]

const mouseViews = [
  ['GmHome', sitAt(crowdedTale, 0)],
  ...views,
  ['Recaps: sealed', 'History', 'Recaps', 'The last pages', 'Scenes never played'],
  ['Unsealing', 'Unseal the ledger'],
  ['Recaps: unsealed', 'Unseal it', waitFor('.broadsheet h3')],
]

const oneShot = [
  ['GmHome', 'HMice: Halloween one-shot', waitFor('.dock')],
  ['NewMouse', 'Make a mouse'],
  ['OwnMouse', 'Make my own'],
  ['OwnMouse: skills', 'Skills'],
  ['OwnMouse: powers', 'Powers'],
  ['OwnMouse: gear', 'Gear'],
  ['Sheet', 'Take a ready-made mouse instead', /^Sorrel/],
  ['Magicks', 'Cast'],
  ['Cast', /^Reshape/],
  ['OtherRoll', 'Close', 'Other roll'],
  ['NextRoll', 'Close', /^vs /],
  ['Details', 'Close', 'Details'],
  ['Rebuild', 'Spend points, or change gear'],
  ['Harm', 'Close', 'Harm'],
  ['NewScene', 'Close', 'GM', /^Begin/, 'Scene'],
  ['BringOn', 'Close', 'Creature'],
  ['GmHome: a fight', /^Shrews/, 'Fight: foes first'],
  ['useBeginScene', /^Next: /],
  ['BandCard', 'Close', /^Shrews \d/],
  ['Sheet: attacked', 'Sorrel', /^Sorrel/],
  ['Attack', 'Attack'],
  ['Prep', 'Close', 'Prep'],
  ['SceneEditor', /^Scenes/, 'Carving'],
  ['LorePage: a creature', 'Back to the list', /^Creatures/, /^Shrews/],
  ['LorePage: a new place', 'Back to the list', /^Places/, 'Write a place'],
  ['MapPage', 'Back to the list', 'Map'],
  ['Preview: an adventure', 'Prep', 'Save the adventure', reopen],
  ['LoreTab', 'Close', 'Lore', 'Sorceries'],
  ['Editor: a sorcery', 'Write a sorcery'],
  ['Haul', 'Close', 'GM', 'Scene', 'The haul home', 'Leave them behind', 'Bring on The pumpkin'],
  ['TableTab', 'Table'],
]

const crowdedMice = [
  ['GmHome', sitAt(crowdedTale, 0)],
  ['Grant', 'Grant'],
  ['Conditions', 'Close', 'Venom, capture and mercy'],
  ['CallCheck', 'Close', 'Call a check'],
  ['GmHome: answers', 'Brawn'],
]

const crowdedMouse = [
  ['Sheet', sitAt(crowdedTale, 1)],
  ['Attack', 'Attack'],
  ['TaleTab', 'Close', 'Tale'],
]

/** A leg's name starts with its game's folder, if it has one. */
export const LEGS = {
  lobby,
  'town-empty': emptyTown,
  'town-tonight': tonight,
  'town-player': townPlayer,
  'town-gm': townGm,
  'town-drafts': townDrafts,
  'town-crowded-gm': crowdedTownLeg,
  'town-crowded-player': crowdedTownPlayer,
  'town-whispers': whispers,
  'town-views': townViews,
  'town-crowded-views': [['GmHome', sitAt(crowdedTown, 0)], ...views.slice(0, 4)],
  'town-table-screen': tableScreen(crowdedTown),
  'hmice-one-shot': oneShot,
  'hmice-crowded-gm': crowdedMice,
  'hmice-crowded-player': crowdedMouse,
  'hmice-crowded-views': mouseViews,
  'hmice-table-screen': tableScreen(crowdedTale),
}
