import { newId } from '../../journal/action.ts'
import { tidyName } from '../../rules/input.ts'
import { notice, notify } from '../../ui/Notice.tsx'
import { go } from '../../ui/route.ts'
import { mineAt } from '../names.ts'
import { text } from '../text/play.ts'
import { type Rule, useFollowing, usePlay } from './hand.ts'

interface Making {
  /** Whether this phone has yet to play anyone. */
  first: boolean
  /** Plays the game's rule for a new character, and opens their sheet. */
  make(name: string, rule: (who: string, player: string) => Rule, notes?: string): Promise<void>
}

export function useNewCharacter(): Making {
  const table = useFollowing()
  const { play, to } = usePlay()
  const first = !table.isGm.value && mineAt(table).length === 0
  return {
    first,
    async make(name, rule, notes = '') {
      if (!tidyName(name)) return notify({ says: text.refusals.noName, tone: 'refusal' })
      const who = newId()
      function describe(): void {
        table.words.setField(who, 'name', tidyName(name))
        if (notes) table.words.setProse(who, 'notes', notes)
      }
      if (!(await play(rule(who, table.me.value), describe))) return
      const made = notice.peek()
      go(first ? to() : to('sheet', who), 'replace')
      notify(made)
    },
  }
}
