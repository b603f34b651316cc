import type * as Y from 'yjs'
import type { Table } from '#core/table/table.ts'

/**
 * By hash, true for each attachment that the table has, and false for one that was dropped. Reading it
 * subscribes to it. Every release keeps a change to a root named `sealed…` off a player's screen.
 */
export const manifestOf = ({ doc, texts }: Table): Y.Map<unknown> =>
  texts.watched(doc.getMap('sealedAttachments'))
