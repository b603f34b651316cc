import './ui/town.css'
import { BookLock, House, Moon } from 'lucide-preact'
import { defineGame, nameForm } from '#sdk'
import { lazy } from '#ui/Await.tsx'
import { RULE_BOOK } from './content/ruleBook.ts'
import { t } from './messages.ts'
import { TRACK_KINDS } from './rules/accounts.ts'
import { startSession } from './rules/calendar.ts'
import { creepOver, rollCharacter } from './rules/character.ts'
import { isSecretNumber } from './rules/corrections.ts'
import { dueFor } from './rules/dues.ts'
import { townEvents } from './rules/events.ts'
import { bookkeeping, dueForGm } from './rules/gmDues.ts'
import { HOUSE_NUMBERS, HOUSE_RULES } from './rules/houseRules.ts'
import { creepOf, trackOf } from './rules/town.ts'
import { canUndo, UNDO_RULES } from './rules/undoing.ts'
import { Coach } from './ui/Coach.tsx'
import { describeEvent, sentence } from './ui/describeEvent.ts'
import { accountName } from './ui/names.ts'
import { Sheet } from './ui/player/Sheet.tsx'
import { TownTab } from './ui/player/TownTab.tsx'
import { townStates } from './ui/undoStates.ts'

const GmHome = lazy(async () => (await import('./ui/gm/GmHome.tsx')).GmHome)
const LedgerTab = lazy(async () => (await import('./ui/gm/LedgerTab.tsx')).LedgerTab)
const Prep = lazy(async () => (await import('./ui/gm/Prep.tsx')).Prep)

export const game = defineGame({
  messages: t,
  events: townEvents,
  Sheet,
  NewCharacter: nameForm(rollCharacter),
  GmHome,
  Tonight: lazy(async () => (await import('./ui/gm/Tonight.tsx')).Tonight),
  tabs: {
    players: [{ path: 'town', label: 'tab-town', icon: House, Screen: TownTab }],
    gm: [
      { path: 'town', label: 'tab-ledger', icon: BookLock, Screen: LedgerTab },
      { path: 'prep', label: 'tab-prep', icon: Moon, Screen: Prep },
    ],
  },
  Coach,
  views: () => import('./views/index.ts'),
  story: async () => (await import('./ui/gm/storyKit.tsx')).storyKit,
  ruleBook: RULE_BOOK,

  figures(journal, who) {
    const creep = creepOf(journal, who)
    return [
      ...TRACK_KINDS.map((kind) => {
        const { now, max } = trackOf(journal, kind, who)
        return { kind, label: t(`track-${kind}`), now, max }
      }),
      { kind: 'creep', label: t('party-creep', { count: Math.max(0, creep) }), now: creep },
    ]
  },
  troubles: (journal, who) =>
    TRACK_KINDS.flatMap((kind) => (creepOver(journal, kind, who) > 0 ? t(`party-penalty-${kind}`) : [])),
  pending(journal, who) {
    const due = dueFor(journal, who)
    return due && t(`party-due-${due.kind}`)
  },

  houseRules: HOUSE_RULES,
  houseNumbers: HOUSE_NUMBERS,
  countsDays: true,
  startSession,
  fillReadyMade: async (table) => (await import('./content/practice.ts')).stagePractice(table),
  gmAutomation: { next: bookkeeping, needsGm: (gm) => dueForGm(gm) !== undefined },

  sentence,
  describeEvent,
  accountName,
  isSecretNumber,
  canUndo,
  undoRules: (table) => ({ ...UNDO_RULES, states: (gm) => townStates(table, gm) }),
})
