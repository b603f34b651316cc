import { newId } from '../../journal/action.ts'
import { sameName, tidyName } from '../../rules/input.ts'
import { characters } from '../../rules/party.ts'
import type { Table } from '../../table/table.ts'
import { notice, notify } from '../../ui/Notice.tsx'
import { go } from '../../ui/route.ts'
import { characterName, mineAt } from '../names.ts'
import { text } from '../text/play.ts'
import { type Rule, useFollowing, usePlay } from './hand.ts'

interface Making {
  /** Whether this phone has yet to play anyone. */
  first: boolean
  /** Plays the game's rule for a new character, and opens their sheet. Says whether it did. */
  make(name: string, rule: (who: string, player: string) => Rule, notes?: string): Promise<boolean>
}

function objectionTo(table: Table, name: string): string | undefined {
  if (!name) return text.refusals.noName
  const taken = [...characters(table.journal).keys()].some((who) => sameName(characterName(table, who), name))
  return taken ? text.nameTaken(name) : undefined
}

export function useNewCharacter(): Making {
  const table = useFollowing()
  const { play, to } = usePlay()
  const first = !table.isGm.value && mineAt(table).length === 0
  return {
    first,
    async make(name, rule, notes = '') {
      const objection = objectionTo(table, tidyName(name))
      if (objection) {
        notify({ says: objection, tone: 'refusal' })
        return false
      }
      const who = newId()
      function describe(): void {
        table.words.setField(who, 'name', tidyName(name))
        if (notes) table.words.setProse(who, 'notes', notes)
      }
      if (!(await play(rule(who, table.me.value), describe))) return false
      const made = notice.peek()
      go(first ? to() : to('sheet', who), 'replace')
      notify(made)
      return true
    },
  }
}
