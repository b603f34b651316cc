import type { LucideIcon } from 'lucide-preact'
import { type ComponentType, createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Action, GameEvent, Refusal } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import type { GmView } from '#core/rules/amounts.ts'
import type { Dice } from '#core/rules/dice.ts'
import type { Events } from '#core/rules/events.ts'
import type { HouseNumber } from '#core/rules/houseRules.ts'
import type { UndoRules } from '#core/rules/undoPlan.ts'
import type { Table } from '#core/table/table.ts'
import type { Messages } from '#i18n/messages.ts'
import type { Message } from '#ui/Notice.tsx'
import type { StoryKit } from './story.ts'
import type { DisplayView, Edition, GraphView, PrintView, StatsView } from './views.ts'

/** What a game passes to `defineGame`. docs/tutorial.md builds one. */
export interface GameDefinition<Event extends GameEvent = GameEvent> {
  /**
   * The game's `t`. The app looks up `event-<kind>`, `refusal-<why>`, `newCharacter-another` (the button
   * that makes a character), and the ids named below.
   */
  messages: Pick<Messages<unknown>, 'find'>
  /** From `defineEvents`. The history and the right to undo follow from it. */
  events: Events<Event>
  /** A character's sheet, which is a player's home screen. */
  Sheet: ComponentType<{ who: string }>
  /** `nameForm` makes one that asks only for a name. */
  NewCharacter: ComponentType

  /** The GM's home screen. The default is `GmPage` alone: the session, the lock and the party. */
  GmHome?: ComponentType
  /** More tabs: for players, and for the GM while the ledger is open. */
  tabs?: { players: GameTab[]; gm: GameTab[] }
  /** Shown above every screen of a practice table. */
  Coach?: ComponentType
  /** The recap, the web, the printouts and the playtest report, and a fuller table screen. */
  views?(): Promise<Views>
  /** Gives the game its clue board and map. See `StoryKit`. */
  story?(): Promise<StoryKit>
  /** The screen behind the listing's `tonight`. `start` makes a table, fills it and opens it. */
  Tonight?: ComponentType<{ start(name: string, fill: (table: Table) => Promise<unknown>): Promise<void> }>
  /** The rule book, in order. Each has the messages `rule-<id>-title`, `-text` and `-ruling`. */
  ruleBook?: readonly string[]

  /** A character's numbers, for the party list and the table screen. */
  figures?(journal: Journal, who: string): Figure[]
  /** The address of a picture that stands for a character until their player sets a portrait. */
  stockPortrait?(journal: Journal, who: string): string | undefined
  /** What is wrong with a character, in a few words each. Shown with their figures. */
  troubles?(journal: Journal, who: string): string[]
  /** Anything else for their row in the party list. */
  facts?(journal: Journal, who: string): string[]
  /** What a character's player has to do next, in a word or two. It also marks their tab. */
  pending?(journal: Journal, who: string): string | undefined

  /** Switches on the Table tab, labelled `houseRule-<name>`. Rules read them with `inForce`. */
  houseRules?: readonly string[]
  /** Numbers on the Table tab, labelled `houseRule-<name>`. Players may see `houseRule-<name>-changed`. */
  houseNumbers?: Record<string, HouseNumber>
  /** Shows the day beside the session. An entry with `startOfDay` moves it on. */
  countsDays?: boolean
  /** For a game in which a new session does more than count up. A new table starts with it too. */
  startSession?(journal: Journal): Action | Refusal
  /** Fills the table that the listing's `readyMade` offers. It must start the first session. */
  fillReadyMade?(table: Table): Promise<unknown>
  /** What the GM's phone does by itself while the ledger is open. */
  gmAutomation?: {
    /** The next entry to write, such as the sealed result of a player's roll. */
    next(gm: GmView, roll: Dice): Action | Refusal | undefined
    /** Whether a decision waits on the GM's home screen. It marks that tab. */
    needsGm?(gm: GmView): boolean
  }

  /**
   * Formats `event-<kind>` for an event that needs more arguments. By default a message gets the event's
   * fields, with characters' names for `who` and `to`.
   */
  sentence?(table: Table, event: Event): string | undefined
  /** Changes parts of the description that the event's spec gave. */
  describeEvent?(
    event: Event,
    described: EventDescription,
    at: TableContext & { entry: LogEntry },
  ): Partial<EventDescription>
  /** The default for `jar:<who>` is the message `account-jar`, with `$name`. */
  accountName?(table: Table, account: string): string
  /** Whether part of an account's number is in the ledger, so that the GM corrects it there. */
  isSecretNumber?(journal: Journal, account: string): boolean
  /** False once play has moved on too far, for an event whose spec allows an undo. */
  canUndo?(journal: Journal, event: Event, entry: LogEntry): boolean
  /** What an undo must warn of and take with it, in a game where one action answers another. */
  undoRules?(table: Table): UndoRules
}

/** A definition with its defaults filled in. */
export interface Game extends GameDefinition {
  GmHome: ComponentType
  tabs: { players: GameTab[]; gm: GameTab[] }
  startSession(journal: Journal): Action | Refusal
  accountName(table: Table, account: string): string
  /** The day and the session. */
  subtitle(journal: Journal): string
  /** The rule book in the current language. */
  rules(): Record<string, WrittenRule>
}

export interface GameTab {
  /** Part of the route. */
  path: string
  /** The id of a message. */
  label: string
  icon: LucideIcon
  /** Wrap a large one in `lazy`. */
  Screen: ComponentType
}

export interface Figure {
  /** Becomes `data-kind`, by which a style sheet can colour it. */
  kind: string
  label: string
  now: number
  max?: number
}

/** A log entry in words. */
export interface EventDescription {
  says: string
  quote?: string
  /** Follows `says` in the notice on the phone that acted. The history leaves it out. */
  remark?: string
  dice?: number[]
  /** Left out of the history. */
  minor?: boolean
  /** A heading in the history, such as a new day. */
  heading?: boolean
  /** Read by a player who catches up. */
  notable?: boolean
  /** The characters that it was done to. */
  to?: string[]
  /** What this phone shows when the entry arrives from another. */
  news?: string
  /** Shown like another phone's roll, in a strip that leaves this phone's Undo where it is. */
  inTicker?: boolean
  /** A button beside it. */
  offer?: Message['offer']
}

export interface WrittenRule {
  title: string
  /** What the game says, in our words. */
  rule: string
  /** How Porchlight fills what the game leaves open. */
  ruling: string
}

/** A game's share of the other ways to look at a table. None of it is needed to play. */
export interface Views {
  recapView: RecapView
  graphView: GraphView
  displayView: DisplayView
  printer: PrintView
  statsView: StatsView
}

export interface ViewProps {
  views: Views
  /** What follows the view's own name in the route. */
  path: string[]
}

/** A game's way of writing up play. It is given only open lines that count, at a table with no ledger. */
export interface RecapView {
  words(): {
    masthead(table: string): string
    /** What to do about a session with nothing to tell. */
    empty: string
    finale: string
    unsealWhy: string
  }
  compose(context: TableContext, entries: LogEntry[], session: number): Edition
  isUnsealed(journal: Journal): boolean
  finale(context: TableContext, entries: LogEntry[]): Edition
  /** The parts of the ledger that the GM may leave sealed, with their labels. */
  choices(table: Table): Record<string, string>
  /** Takes the GM's table. `finale` must show all that these publish, because it is also their preview. */
  unseal(table: Table, chosen: string[]): Action[]
}

/** What the list of tables knows of a game before it loads it. */
export interface GameListing {
  /** The name of the game's folder. It is stored in every table. */
  id: string
  name: string
  about: string
  /** A table that starts with one tap: a game in mid-play to practise on, or an adventure to run. */
  readyMade?: { label: string; name: string; practice: boolean }
  /** The label of the first screen's main button, for a game that has a `Tonight` screen. */
  tonight?: string
}

export type LoadGame = (id: string | undefined) => Promise<Game | undefined>

export interface TableContext {
  table: Table
  game: Game
}

export const CurrentTable = createContext<TableContext | undefined>(undefined)

export const useTableContext = (): TableContext => useContext(CurrentTable) as TableContext

/** One of the game's messages, by an id that the app builds. A missing one shows as its id. */
export const gameText = (
  { messages }: Pick<Game, 'messages'>,
  ...message: Parameters<Game['messages']['find']>
): string => messages.find(...message) ?? message[0]
