import type { Sitting } from '../../../../screens/game.ts'
import type { Edition } from '../../../../screens/recap/chronicler.ts'
import { SEALED_KINDS } from '../../rules/lore.ts'
import { unsealedLore } from '../../rules/unsealing.ts'
import { summaryOf } from '../../screens/lore/summary.ts'
import { thingName } from '../../screens/names.ts'
import { text } from '../../text/recap.ts'

/** What the GM has unsealed, kind by kind. */
export const lastPages = ({ table: { journal: tale } }: Sitting): Edition => ({
  headline: text.untold,
  parts: SEALED_KINDS.map((kind) => ({
    title: text.sealed[kind as keyof typeof text.sealed],
    stories: [...unsealedLore(tale).values()]
      .filter(({ json }) => json.kind === kind)
      .map(({ id, json, notes }) => ({
        title: thingName(json.name),
        look: 'scene',
        prose: [json.text, summaryOf(tale, { ...json, id })].filter(Boolean),
        quotes: notes ? [{ said: notes, by: text.sealed.notes }] : [],
      })),
  })),
})
