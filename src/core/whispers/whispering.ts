import { isRefusal, newId, type Refusal, refuse } from '#core/journal/action.ts'
import type { CommonWhy } from '#core/rules/events.ts'
import { saying } from '#core/rules/input.ts'
import { characterOf, characters } from '#core/rules/party.ts'
import { copyOf, type PreparedHandout } from '#core/rules/story/handouts.ts'
import {
  decideEarlier,
  type Earlier,
  fileWhisper,
  MAX_WHISPER_LENGTH,
  threadOf,
  timeAfter,
  type Whisper,
} from '#core/rules/story/whispers.ts'
import type { Table } from '#core/table/table.ts'
import { gmPhones } from '#core/table/tableMeta.ts'
import type { Outcome } from '#core/table/tableStore.ts'
import { envelopesAt } from './envelopes.ts'
import { envelopeOf } from './letter.ts'
import { type Held, mailboxAt } from './mailbox.ts'

// The GM's envelopes are posted in the same transaction as the entry that says so, so neither is without the other.

export type Whispered = Outcome<CommonWhy | 'noRoom' | 'noPhone' | 'notYourWhispers'>

type Words = Pick<Whisper, 'text' | 'handout' | 'name' | 'style' | 'picture'>

function wordsIn(said: string | PreparedHandout): Words | Refusal<'noWords' | 'tooLong'> {
  if (typeof said !== 'string') {
    const copy = copyOf(said)
    return isRefusal(copy) ? copy : { ...copy, handout: said.id }
  }
  const text = saying(said)
  return !text ? refuse('noWords') : text.length > MAX_WHISPER_LENGTH ? refuse('tooLong') : { text }
}

function compose(
  { journal }: Table,
  { who, from }: Pick<Whisper, 'who' | 'from'>,
  said: string | PreparedHandout,
  thread: Whisper[],
): Whisper | Refusal<CommonWhy | 'tooLong'> {
  const [phone, words] = [characters(journal).get(who)?.player, wordsIn(said)]
  if (!phone) return refuse('noSuchCharacter')
  if (isRefusal(words)) return words
  const at = timeAfter(thread, Date.now())
  return { id: newId(), who, phone, from, at, ...words }
}

/** From the GM to the phone that a character belongs to. A stand-in's gets nothing. */
export async function whisperTo(
  table: Table,
  who: string,
  said: string | PreparedHandout,
): Promise<Whispered> {
  if (!table.ledger) return refuse('locked')
  const whisper = compose(table, { who, from: 'gm' }, said, threadOf(table.ledger, who))
  if (isRefusal(whisper)) return whisper
  const envelope = await envelopeOf(table, { kind: 'filed', to: whisper.phone, whisper })
  if (!envelope) return refuse('noPhone')
  return table.act(
    () => (table.ledger ? fileWhisper(table.ledger, whisper) : refuse('locked')),
    () => envelopesAt(table).post([envelope]),
  )
}

/** A character's thread, if they belong to the member who acts. */
export const heldThread = (table: Table, who: string): Held[] =>
  characterOf(table.journal, who)?.player === table.me.value
    ? mailboxAt(table)
        .heldBy(table.me.value)
        .filter((whisper) => whisper.who === who)
    : []

export async function whisperToGm(table: Table, who: string, said: string): Promise<Whispered> {
  const mailbox = mailboxAt(table)
  await mailbox.settled()
  const whisper = compose(table, { who, from: 'player' }, said, heldThread(table, who))
  if (isRefusal(whisper)) return whisper
  if (whisper.phone !== table.me.peek()) return refuse('notYourWhispers')
  if (table.capacity.isFull()) return refuse('noRoom')
  const phones = gmPhones(table.journal).map(({ id }) => id)
  return (await mailbox.sendToGm(whisper, phones)) ? { id: whisper.id } : refuse('noPhone')
}

/** Gives a character's new phone the whispers that the GM was asked about. */
export async function passOn(table: Table, earlier: Earlier): Promise<Whispered> {
  const envelopes = await Promise.all(
    earlier.whispers.map((whisper) => envelopeOf(table, { kind: 'earlier', to: earlier.phone, whisper })),
  )
  if (!envelopes.every((envelope) => envelope !== undefined)) return refuse('noPhone')
  return table.act(
    () => decideEarlier(earlier, true),
    () => envelopesAt(table).post(envelopes),
  )
}
