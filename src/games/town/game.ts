import './screens/town.css'
import { BookLock, House, Lamp, UserRound } from 'lucide-preact'
import type { Game } from '../../screens/game.ts'
import { lazy } from '../../ui/Await.tsx'
import { dayOf, sessionOf, startSession } from './rules/calendar.ts'
import { accountName, namesAt, playedBy } from './screens/names.ts'
import { TownScreen } from './screens/TownScreen.tsx'
import { canUndoLine, tellDeed, warningsFor } from './screens/telling.ts'
import { text } from './text/index.ts'

export const game: Game = {
  tabs: (table) => [
    table.isGm.value
      ? { path: '', label: text.tabs.gm, icon: Lamp }
      : { path: '', label: text.tabs.sheet, icon: UserRound },
    table.ledger
      ? { path: 'town', label: text.tabs.ledger, icon: BookLock }
      : { path: 'town', label: text.tabs.town, icon: House },
  ],
  Screen: TownScreen,
  Settings: lazy(async () => (await import('./screens/Settings.tsx')).Settings),
  Coach: lazy(async () => (await import('./screens/Coach.tsx')).Coach),
  subtitle: ({ journal }) => text.calendar(dayOf(journal), sessionOf(journal)),
  nameOf(table, member) {
    const [character] = playedBy(table, member)
    return character && namesAt(table).character(character)
  },
  tell: tellDeed,
  accountName,
  canUndo: canUndoLine,
  consequencesOfUndoing: warningsFor,
  begin: (table) => table.act(() => startSession(table.journal)),
  stagePractice: async (table) => (await import('./practice.ts')).stagePractice(table),
}
