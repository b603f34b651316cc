import { type Filed, priceOf } from '../../rules/lore.ts'
import type { Tale } from '../../rules/ruling.ts'
import { text as lore } from '../../text/lore.ts'
import { text } from '../../text/play.ts'

function factsOf(tale: Tale, entry: Filed): (string | false)[] {
  switch (entry.kind) {
    case 'sorcery':
    case 'power':
      return [
        lore.price(priceOf(tale, entry)),
        entry.kind === 'sorcery' && lore.sorcery(entry.high, text.skills[entry.art]),
        text.efforts[entry.effort],
        entry.kind === 'power' && entry.effort !== 'effortless' && text.stats[entry.stat],
        entry.kind === 'power' && entry.needsFocus && lore.needsFocus,
      ]
    case 'creature':
      return [text.sheet.sides[entry.side], lore.figures(entry.hp, entry.armour, entry.venom)]
    case 'scene':
      return entry.cast.map(({ name }) => name)
    default:
      return []
  }
}

/** An entry's figures, in one line. */
export const summaryOf = (tale: Tale, entry: Filed): string =>
  factsOf(tale, entry).filter(Boolean).join(' · ')
