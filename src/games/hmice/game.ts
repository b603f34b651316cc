import './screens/hmice.css'
import { BookLock, Feather, Leaf, type LucideIcon } from 'lucide-preact'
import type { ComponentType } from 'preact'
import { dayOf, sessionOf } from '../../rules/calendar.ts'
import type { Game } from '../../screens/game.ts'
import { lazy } from '../../ui/Await.tsx'
import { dueFor } from './rules/waiting.ts'
import { later, narrator, ready } from './screens/later.ts'
import { Sheet } from './screens/sheet/Sheet.tsx'
import { text } from './text/index.ts'

const gm = (name: 'GmHome' | 'Bookkeeper') => lazy(async () => (await import('./screens/gm/index.ts'))[name])
const shelves = (name: 'LoreTab' | 'LedgerTab') =>
  lazy(async () => (await import('./screens/lore/Shelves.tsx'))[name])
const tab = (path: keyof typeof text.tabs, icon: LucideIcon, Screen: ComponentType) => ({
  path,
  get label() {
    return text.tabs[path]
  },
  icon,
  Screen,
})
const lore = tab('lore', Feather, shelves('LoreTab'))

export const game: Game = {
  Sheet,
  NewCharacter: lazy(async () => (await import('./screens/making/NewMouse.tsx')).NewMouse),
  GmHome: gm('GmHome'),
  tabs: {
    open: [tab('tale', Leaf, later('TaleTab')), lore],
    sealed: [tab('ledger', BookLock, shelves('LedgerTab')), lore],
  },
  Settings: later('Settings'),
  Bookkeeper: gm('Bookkeeper'),
  isDue: (tale, who) => dueFor(tale, who) !== undefined,
  subtitle: (tale) => text.calendar(dayOf(tale), sessionOf(tale)),
  rules: async () => (await import('./text/rulebook.ts')).text,
  views: () => import('./views/index.ts'),
  ready,
  narrator,
  begin: async (table) => (await import('./staging.ts')).begin(table),
  stage: async (table) => (await import('./staging.ts')).stageOneShot(table),
}
