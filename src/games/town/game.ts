import './screens/town.css'
import { BookLock, House, Moon } from 'lucide-preact'
import { dayOf, sessionOf } from '../../rules/calendar.ts'
import type { Game } from '../../screens/game.ts'
import { lazy } from '../../ui/Await.tsx'
import { startSession } from './rules/calendar.ts'
import { dueFor } from './rules/dues.ts'
import { later, narrator, ready } from './screens/later.ts'
import { Sheet } from './screens/sheet/Sheet.tsx'
import { text } from './text/index.ts'

const gm = (name: 'GmHome' | 'LedgerTab' | 'Prep' | 'Bookkeeper') =>
  lazy(async () => (await import('./screens/gm/index.ts'))[name])

export const game: Game = {
  Sheet,
  NewCharacter: later('NewCharacter'),
  GmHome: gm('GmHome'),
  tabs: {
    open: [
      {
        path: 'town',
        get label() {
          return text.tabs.town
        },
        icon: House,
        Screen: later('TownTab'),
      },
    ],
    sealed: [
      {
        path: 'town',
        get label() {
          return text.tabs.ledger
        },
        icon: BookLock,
        Screen: gm('LedgerTab'),
      },
      {
        path: 'prep',
        get label() {
          return text.tabs.prep
        },
        icon: Moon,
        Screen: gm('Prep'),
      },
    ],
  },
  Settings: later('Settings'),
  Bookkeeper: gm('Bookkeeper'),
  Coach: lazy(async () => (await import('./screens/Coach.tsx')).Coach),
  isDue: (town, who) => dueFor(town, who) !== undefined,
  subtitle: (town) => text.calendar(dayOf(town), sessionOf(town)),
  rules: async () => (await import('./text/rulebook.ts')).text,
  views: () => import('./views/index.ts'),
  ready,
  narrator,
  begin: (table) => table.act(() => startSession(table.journal)),
  stage: async (table) => (await import('./practice.ts')).stagePractice(table),
}
