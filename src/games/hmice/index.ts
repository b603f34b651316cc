import './ui/hmice.css'
import { BookLock, Feather, Leaf } from 'lucide-preact'
import { loadMessages } from '#i18n/index.ts'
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
const Prep = lazy(async () => (await import('./ui/prep/Prep.tsx')).Prep)
const LoreTab = lazy(async () => (await import('./ui/lore/LoreTab.tsx')).LoreTab)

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
    gm: [{ path: 'prep', label: 'tab-prep', icon: BookLock, Screen: Prep }, lore],
  },
  views: () => import('./views/index.ts'),
  story: async () => (await import('./ui/gm/storyKit.tsx')).storyKit,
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
    const [{ oneShot }, { hmiceShare }, { bringIn }] = await Promise.all([
      import('./content/oneShot.ts'),
      import('./rules/adventure.ts'),
      import('#sdk/prep.ts'),
    ])
    await loadMessages()
    await table.act(() => startSession(table.journal))
    await bringIn(table, { adventure: oneShot(), pictures: new Map() }, hmiceShare)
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
