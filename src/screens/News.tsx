import { useLayoutEffect } from 'preact/hooks'
import { counts, type Line } from '../journal/line.ts'
import { notify } from '../ui/Notice.tsx'
import { useSitting } from './game.ts'
import { tell } from './telling.ts'

const told = new WeakSet<Line>()

/** Says when someone else's action has landed on this phone's player. */
export function News(): null {
  const sitting = useSitting()
  const { table } = sitting
  const recent = table.books.recent.value
  useLayoutEffect(() => {
    for (const line of recent) {
      if (told.has(line) || line.entry.by === table.me.peek() || !counts(line)) continue
      const { news, offer } = tell(sitting, line)
      if (news) notify({ says: news, tone: 'creep', offer })
      // At a practice table it may yet be news to another seat.
      if (news || !table.seat.peek().practice) told.add(line)
    }
  }, [recent, sitting, table])
  return null
}
