import type { LogEntry } from '#core/journal/logEntry.ts'
import type { StatsView, Tally } from '#play/views.ts'

export interface Stats {
  total: Tally
  sessions: Tally[]
  houseRules: [session: number, line: LogEntry][]
}

/** A roll counts under its id, with how many came out that way under `id!` and how many should have under `id?`. */
export function statsOf(statsView: StatsView, sessions: LogEntry[][]): Stats {
  const found: Stats = { total: {}, sessions: sessions.map(() => ({})), houseRules: [] }
  statsView.count(sessions, (nth) => {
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
      houseRule: (entry) => found.houseRules.push([nth + 1, entry]),
    }
  })
  return found
}
