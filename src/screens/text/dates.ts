const HALF_A_DAY_MS = 12 * 3600 * 1000

/** Sweden writes dates as ISO 8601 does, which sorts in a folder and which every spreadsheet reads. */
const SORTABLE = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' })

export const sortable = (date: Date): string => SORTABLE.format(date)
export const day = (date: Date): string => sortable(date).slice(0, 10)

export const moment = (date: Date, language: string): string =>
  date.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })

/** The time of day if it was lately, and otherwise the day. */
export const when = (seconds: number, language: string): string =>
  new Date(seconds * 1000).toLocaleString(
    language,
    Date.now() - seconds * 1000 < HALF_A_DAY_MS ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' },
  )
