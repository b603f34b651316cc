import { randomBytes } from 'node:crypto'
import * as Y from 'yjs'
import { playCampaign } from '../bench/campaign.ts'

/** An evening's campaign, swollen past 4 MB by a note that hardly compresses. */
export async function largeCampaign() {
  const campaign = await playCampaign(200, 1)
  const doc = new Y.Doc()
  doc.getText('prose/attic/notes').insert(0, randomBytes(3_100_000).toString('base64'))
  return { ...campaign, chunks: [...campaign.chunks, Y.encodeStateAsUpdate(doc)] }
}
