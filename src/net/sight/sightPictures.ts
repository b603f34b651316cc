import { attachmentsOf } from '#core/attachments/attachments.ts'
import { hashIn } from '#core/attachments/pictures.ts'
import { everReferenced } from '#core/attachments/references.ts'
import type { Bytes } from '#core/encoding/bytes.ts'
import type { Table } from '#core/table/table.ts'
import { mailboxAt } from '#core/whispers/mailbox.ts'
import { hashesIn } from '#net/transport/attachmentMessages.ts'

// Both people watch a sync by sight, so a phone asks for and shows only pictures that it has the key to.

/** So that the request is one still frame. */
const MOST_ASKED = 6

export interface PictureFields {
  wants?: string
  attachment?: Bytes
}

/** By hash, with those that a screen has tried to show first. */
async function picturesKnownTo(table: Table): Promise<Set<string>> {
  const mailbox = mailboxAt(table)
  await mailbox.settled()
  const whispered = mailbox.heldBy(table.me.peek()).flatMap(({ picture }) => (picture ? hashIn(picture) : []))
  const known = [...everReferenced(table.ledger), ...everReferenced(table.journal), ...whispered].reverse()
  const wanted = attachmentsOf(table).wanted.peek()
  return new Set([...wanted.filter((hash) => known.includes(hash)), ...known])
}

/** What a phone adds to its message once play is in sync. `theyWant` is from the message that it scanned. */
export async function pictureFields(table: Table, theyWant = ''): Promise<PictureFields> {
  const attachments = attachmentsOf(table)
  if (attachments.listed.peek().size === 0) return {}
  await attachments.settled()
  const known = await picturesKnownTo(table)
  const missing = attachments.missing.peek()
  const wants = [...known]
    .filter((hash) => missing.includes(hash))
    .slice(0, MOST_ASKED)
    .join(' ')
  const given = hashesIn(theyWant).find((hash) => known.has(hash) && attachments.held.peek().has(hash))
  const attachment = given && (await attachments.read(given))
  return { ...(wants && { wants }), ...(attachment && { attachment }) }
}
