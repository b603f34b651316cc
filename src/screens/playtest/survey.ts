import type { Line } from '../../journal/line.ts'
import type { Surveyor, Tally } from './surveyor.ts'

export interface Survey {
  total: Tally
  sessions: Tally[]
  houseRules: [session: number, line: Line][]
}

/** A roll counts under its id, with how many came out that way under `id!` and how many should have under `id?`. */
export function survey(surveyor: Surveyor, sessions: Line[][]): Survey {
  const found: Survey = { total: {}, sessions: sessions.map(() => ({})), houseRules: [] }
  surveyor.count(sessions, (nth) => {
    function add(id: string, points = 1): void {
      for (const tally of [found.total, found.sessions[nth] as Tally]) tally[id] = (tally[id] ?? 0) + points
    }
    return {
      add,
      roll(id, happened, chance) {
        add(id)
        add(`${id}!`, Number(happened))
        add(`${id}?`, chance)
      },
      houseRule: (line) => found.houseRules.push([nth + 1, line]),
    }
  })
  return found
}
