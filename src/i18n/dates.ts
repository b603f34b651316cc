import { language } from './language.ts'

const HALF_A_DAY_MS = 12 * 3600 * 1000

// Slow to make, so it is made once, and not at start-up.
let sortableFormat: Intl.DateTimeFormat | undefined

/** Sweden writes dates as ISO 8601 does, which sorts in a folder and which every spreadsheet reads. */
export function sortable(date: Date): string {
  sortableFormat ??= new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' })
  return sortableFormat.format(date)
}

export const day = (date: Date): string => sortable(date).slice(0, 10)

export const longDay = (time: number): string =>
  new Date(time).toLocaleDateString(language.value, { dateStyle: 'medium' })

/** The time of day if it was lately, and otherwise the day. */
export const when = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleString(
    language.value,
    Date.now() - seconds * 1000 < HALF_A_DAY_MS ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' },
  )
