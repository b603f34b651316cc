import './ui/hmice.css'
import { BookLock, Feather, Leaf } from 'lucide-preact'
import { defineGame, realDice } from '#sdk'
import { type GmView, startSession } from '#sdk/rules.ts'
import { lazy } from '#ui/Await.tsx'
import { faceOf } from './content/faces.ts'
import { RULE_BOOK } from './content/ruleBook.ts'
import { t } from './messages.ts'
import { bookkeeping, needsDice } from './rules/bookkeeping.ts'
import { pregenOf } from './rules/building.ts'
import { conditionOf } from './rules/condition.ts'
import { dueFor } from './rules/dues.ts'
import { hmiceEvents } from './rules/events.ts'
import { HOUSE_NUMBERS, HOUSE_RULES } from './rules/houseRules.ts'
import { hasFocus, heroPointsOf, trackOf } from './rules/mouse.ts'
import { miceOnClock } from './rules/recovery.ts'
import { hasActed } from './rules/turns.ts'
import { canUndo, UNDO_RULES } from './rules/undo.ts'
import { describeEvent } from './ui/describeEvent.ts'
import { namesAt } from './ui/names.ts'
import { Sheet } from './ui/player/Sheet.tsx'
import { sentence } from './ui/sentences.ts'
import { TaleTab } from './ui/TaleTab.tsx'
import { troublesOf } from './ui/troubles.ts'
import { taleStates } from './ui/undoStates.ts'

const NewMouse = lazy(async () => (await import('./ui/builder/NewMouse.tsx')).NewMouse)
const GmHome = lazy(async () => (await import('./ui/gm/GmHome.tsx')).GmHome)
const LedgerTab = lazy(async () => (await import('./ui/lore/tabs.tsx')).LedgerTab)
const LoreTab = lazy(async () => (await import('./ui/lore/tabs.tsx')).LoreTab)

const lore = { path: 'lore', label: 'tab-lore', icon: Feather, Screen: LoreTab }

/** A GM who rolls real dice is asked for them on their home screen. */
const waitsForDice = (gm: GmView): boolean => realDice.value && Boolean(needsDice(gm))

export const game = defineGame({
  messages: t,
  events: hmiceEvents,
  Sheet,
  NewCharacter: NewMouse,
  GmHome,
  tabs: {
    players: [{ path: 'tale', label: 'tab-tale', icon: Leaf, Screen: TaleTab }, lore],
    gm: [{ path: 'ledger', label: 'tab-ledger', icon: BookLock, Screen: LedgerTab }, lore],
  },
  views: () => import('./views/index.ts'),
  ruleBook: RULE_BOOK,

  figures: (journal, who) => [
    ...(['hp', 'fatigue'] as const).map((kind) => {
      const { now, max } = trackOf(journal, kind, who)
      return { kind, label: t(`figure-${kind}`), now, max }
    }),
    { kind: 'hero', label: t('figure-hero'), now: heroPointsOf(journal, who) },
  ],
  stockPortrait: (journal, who) => faceOf(pregenOf(journal, who)),
  troubles: (journal, who) => troublesOf(conditionOf(journal, who)),
  facts: (journal, who) => [
    ...(hasActed(journal, who) ? [t('condition-acted')] : []),
    ...(hasFocus(journal, who) ? [t('figure-focus')] : []),
  ],
  pending(journal, who) {
    const due = dueFor(journal, who)
    return due && t(`due-label-${due.kind}`)
  },

  houseRules: HOUSE_RULES,
  houseNumbers: HOUSE_NUMBERS,
  countsDays: true,
  async fillReadyMade(table) {
    const [{ oneShot }, { addLore }] = await Promise.all([
      import('./content/oneShot.ts'),
      import('./ui/lore/addLore.ts'),
    ])
    await table.act(() => startSession(table.journal))
    await addLore(table, oneShot())
  },
  gmAutomation: {
    next: (gm, roll) => (waitsForDice(gm) ? undefined : bookkeeping(gm, roll)),
    needsGm: (gm) => waitsForDice(gm) || miceOnClock(gm.journal).length > 0,
  },

  sentence,
  describeEvent,
  accountName: (table, account) => namesAt(table).account(account),
  isSecretNumber: (_, account) => account.includes('/foe:'),
  canUndo,
  undoRules: (table) => ({ ...UNDO_RULES, states: (gm) => taleStates(table, gm) }),
})
