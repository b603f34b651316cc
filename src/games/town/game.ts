import './screens/town.css'
import { BookLock, BookOpen, House, Lamp, Moon, UserRound } from 'lucide-preact'
import type { Game, Tab } from '../../screens/game.ts'
import type { Table } from '../../table/table.ts'
import { lazy } from '../../ui/Await.tsx'
import { dayOf, sessionOf, startSession } from './rules/calendar.ts'
import { dueFor } from './rules/dues.ts'
import { later, loadedPlay, loadPlay } from './screens/later.ts'
import { namesAt, playedBy } from './screens/names.ts'
import { TownScreen } from './screens/TownScreen.tsx'
import { text } from './text/index.ts'

function tabs(table: Table): Tab[] {
  const gm: Tab = { path: '', label: text.tabs.gm, icon: Lamp }
  const rules: Tab = { path: 'rules', label: text.tabs.rules, icon: BookOpen }
  if (table.ledger)
    return [
      gm,
      { path: 'town', label: text.tabs.ledger, icon: BookLock },
      { path: 'prep', label: text.tabs.prep, icon: Moon },
      rules,
    ]

  const mine = playedBy(table, table.me.value)
  const sheet: Tab = {
    path: '',
    label: text.tabs.sheet,
    icon: UserRound,
    due: mine.some((who) => dueFor(table.journal, who)),
  }
  const shared: Tab[] = [{ path: 'town', label: text.tabs.town, icon: House }, rules]
  if (!table.isGm.value) return [sheet, ...shared]
  // A locked GM's phone is a player's, if it plays anyone.
  return mine.length ? [sheet, ...shared, { ...gm, path: 'gm' }] : [gm, ...shared]
}

export const game: Game = {
  tabs,
  Screen: TownScreen,
  Settings: later('Settings'),
  Coach: lazy(async () => (await import('./screens/Coach.tsx')).Coach),
  AccountTools: lazy(async () => (await import('./screens/gm/Correct.tsx')).AccountTools),
  ready: loadPlay,
  purposeOfDie: (ruling, nth) => loadedPlay?.purposeOfDie(ruling, nth),
  refusals: () => loadedPlay?.text.refusals ?? {},
  subtitle: ({ journal }) => text.calendar(dayOf(journal), sessionOf(journal)),
  nameOf(table, member) {
    const [character] = playedBy(table, member, 'ever')
    return character && namesAt(table).character(character)
  },
  tell: (sitting, line) => loadedPlay?.tellDeed(sitting, line),
  accountName: (table, account) => loadedPlay?.accountName(table, account) ?? '',
  canUndo: (table, line) => loadedPlay?.canUndoLine(table, line) ?? false,
  consequencesOfUndoing: (table, line) => loadedPlay?.warningsFor(table, line) ?? [],
  begin: (table) => table.act(() => startSession(table.journal)),
  stagePractice: async (table) => (await import('./practice.ts')).stagePractice(table),
}
