import type { GameEvent } from '#core/journal/action.ts'
import { dayOf, sessionOf, startSession } from '#core/rules/calendar.ts'
import { t } from '#i18n/index.ts'
import { type Game, type GameDefinition, gameText } from '#play/game.ts'
import { characterName } from '#play/names.ts'
import { GmPage } from './gmHome.tsx'

/** Checks a game's definition against its events, and fills in the defaults. `GameDefinition` has each member. */
export function defineGame<Event extends GameEvent>(definition: GameDefinition<Event>): Game {
  const { messages, countsDays, ruleBook = [] } = definition
  const ruleText = (id: string, part: string): string => gameText(definition, `rule-${id}-${part}`)
  return {
    GmHome: GmPage,
    tabs: { players: [], gm: [] },
    startSession,
    accountName(table, account) {
      const [kind, who = ''] = account.split(':')
      return messages.find(`account-${kind}`, { name: characterName(table, who) }) ?? account
    },
    ...definition,
    subtitle(journal) {
      const session = sessionOf(journal)
      return countsDays
        ? t('gm-session-withDay', { day: dayOf(journal), session })
        : t('gm-session-title', { session })
    },
    rules: () =>
      Object.fromEntries(
        ruleBook.map((id) => [
          id,
          { title: ruleText(id, 'title'), rule: ruleText(id, 'text'), ruling: ruleText(id, 'ruling') },
        ]),
      ),
  }
}
