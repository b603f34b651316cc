import * as v from 'valibot'
import { type Refusal, refuse } from '../journal/action.ts'
import { toBytes, toText, utf8 } from './bytes.ts'
import { Id, type Pass, Secret } from './membership.ts'

const MAX_LENGTH = 2000
const Invitation = v.object({ table: Id, secret: Secret, meetingPoint: v.pipe(v.string(), v.url()) })

export const isInvitation = (text: string): boolean => text.slice(0, MAX_LENGTH).includes('#/join/with/')

/** The pass is in the fragment, which a browser sends to no host. A last word shows that none of it is missing. */
export const writeInvitation = (app: string, { table, secret, meetingPoint = '' }: Pass): string =>
  new URL(`#/join/with/${table}/${secret.epoch}/${secret.key}/${toText(utf8(meetingPoint))}/come`, app).href

export function readInvitation(text: string): Pass | Refusal<'invitationDamaged'> {
  const [, table, epoch, key, place = ''] =
    text.slice(0, MAX_LENGTH).match(/#\/join\/with\/([\w-]+)\/(\d+)\/([\w-]+)\/([\w-]+)\/come/) ?? []
  try {
    const meetingPoint = new TextDecoder().decode(toBytes(place))
    return v.parse(Invitation, { table, secret: { epoch: Number(epoch), key }, meetingPoint })
  } catch {
    return refuse('invitationDamaged')
  }
}
