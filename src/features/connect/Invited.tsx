import type { VNode } from 'preact'
import { isNewer } from '#core/access/keyring.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import { joinWith } from '#core/registry/tableRegistry.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { readInvitation } from '#net/meeting/invitation.ts'
import { networkOf } from '#net/network.ts'
import { ticketIn } from '#net/pairing/ticket.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Await } from '#ui/Await.tsx'
import { notify } from '#ui/Notice.tsx'
import { go, href } from '#ui/route.ts'

/** Where a phone goes once it has joined. One that scanned a ticket asks for the ledger. */
export const arrivalHref = ({ id }: Table, ticket?: string): string =>
  ticket ? tableHref(id, 'continue', ticket) : tableHref(id)

/** Goes to the table, in a way that leaves the secret out of the address bar and the Back button. */
export async function acceptInvitation(
  invitation: string,
  openTable?: Table,
): Promise<Refusal<'invitationDamaged' | 'otherTable'> | undefined> {
  const credentials = readInvitation(invitation)
  if (isRefusal(credentials)) return credentials
  if (openTable && openTable.id !== credentials.table) return refuse('otherTable')
  const table = await joinWith(credentials)
  go(arrivalHref(table, ticketIn(invitation)), 'replace')
  if (isNewer(table, credentials)) {
    notify({ says: t('arriving-looking') })
    networkOf(table)
      .meetingPoint.tryInvitation(credentials)
      .then((outcome) => notify(outcome === 'taken' ? { says: t('pair-linked') } : undefined))
  }
  return undefined
}

export function Invited(): VNode {
  return (
    <Await load={() => acceptInvitation(location.hash)}>
      {(refusal) =>
        refusal && (
          <>
            <BackBar to={href('tables')} title={t('pair-join')} />
            <Page>
              <div class="empty">
                <p role="alert">{t(`refusal-${refusal.refused}`)}</p>
                <a class="button" href={href('join')}>
                  {t('arriving-swapCodes')}
                </a>
              </div>
            </Page>
          </>
        )
      }
    </Await>
  )
}
