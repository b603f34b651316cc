import * as v from 'valibot'
import { counts } from '#core/journal/logEntry.ts'
import { present } from '#core/rules/party.ts'
import { describeEntry } from '#play/describeEvent.ts'
import type { EventDescription, Figure, TableContext } from '#play/game.ts'
import { characterName } from '#play/names.ts'
import type { DisplayView, Stage } from '#play/views.ts'
import { Porch } from '#ui/Porch.tsx'

// Fewer than a checkpoint keeps, so that a reload changes nothing.
const ENTRIES_SEARCHED = 100

/** An event that answers an earlier roll, as HMice's dodge answers an attack. */
const Answer = v.object({ of: v.string() })

export interface Player {
  who: string
  figures: Figure[]
  troubles: string[]
  /** The table is waiting for them. */
  up: boolean
}

export interface BoardState extends Stage {
  party: Player[]
  /** The last roll, followed by the latest notable event since. */
  roll?: Pick<EventDescription, 'says' | 'dice'>
}

// More would shrink the whole screen.
const MOST_QUOTED = 100

function quoting(says: string, quote = ''): string {
  const letters = [...quote]
  return `${says} ${letters.slice(0, MOST_QUOTED).join('')}${letters.length > MOST_QUOTED ? '…' : ''}`.trim()
}

/** For a game with no views of its own. */
const plainView =
  ({ game }: TableContext): DisplayView =>
  (journal) => ({
    Backdrop: Porch,
    waitingFor: present(journal).filter((who) => game.pending?.(journal, who)),
    scene: '',
    props: [],
    countdowns: [],
  })

/** All that the table screen shows. */
export function boardState(context: TableContext, displayView = plainView(context)): BoardState {
  const { table, game } = context
  const view = displayView(table.journal, (who) => characterName(table, who))
  const party = present(table.journal).map((who) => ({
    who,
    figures: game.figures?.(table.journal, who) ?? [],
    troubles: game.troubles?.(table.journal, who) ?? [],
    up: view.waitingFor.includes(who),
  }))
  const stage = { ...view, party }
  const latest = table.journal.latest(ENTRIES_SEARCHED).filter(counts).reverse()
  let since = ''
  for (const entry of latest) {
    const { says, quote, dice, heading, news, notable, minor } = describeEntry(context, entry)
    if (dice?.length) return { ...stage, roll: { says: `${says} ${since}`.trim(), dice } }
    // A roll does not outlast its day, scene or session.
    if (heading && !minor) return { ...stage, roll: { says: since || says } }
    if (news || notable || v.is(Answer, entry.event)) since ||= quoting(says, quote)
  }
  return since ? { ...stage, roll: { says: since } } : stage
}
