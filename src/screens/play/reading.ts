import type { Sitting, Telling } from '../game.ts'
import { text } from '../text/recap.ts'

/** The offer of a session's recap, or of the finale. Narrators run with no window too, so this does without the router. */
export const reading = ({ table }: Sitting, page: number | 'finale'): Telling['offer'] => ({
  label: text.open,
  take: () => location.assign(`#/t/${table.id}/story/recap/${page}`),
})
