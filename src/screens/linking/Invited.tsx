import type { VNode } from 'preact'
import { isRefusal, type Refusal, refuse } from '../../journal/action.ts'
import { readInvitation } from '../../table/invitation.ts'
import { seatWith } from '../../table/membership.ts'
import type { Table } from '../../table/table.ts'
import { Await } from '../../ui/Await.tsx'
import { go, href } from '../../ui/route.ts'
import { BackBar, Page } from '../frame/Page.tsx'
import { tableHref } from '../paths.ts'
import { text } from '../text/links.ts'

/** Goes to the table, in a way that leaves the secret out of the address bar and the Back button. */
export async function acceptInvitation(
  invitation: string,
  at?: Table,
): Promise<Refusal<'invitationDamaged' | 'cardForeign'> | undefined> {
  const pass = readInvitation(invitation)
  if (isRefusal(pass)) return pass
  if (at && at.id !== pass.table) return refuse('cardForeign')
  const table = await seatWith(pass)
  go(tableHref(table.id), 'replace')
  return undefined
}

export function Invited(): VNode {
  return (
    <Await load={() => acceptInvitation(location.hash)}>
      {(refusal) =>
        refusal && (
          <>
            <BackBar to={href('tables')} title={text.pair.join} />
            <Page>
              <div class="empty">
                <p role="alert">{text.pair.refusals[refusal.refused]}</p>
                <a class="button" href={href('join')}>
                  {text.arriving.swapCodes}
                </a>
              </div>
            </Page>
          </>
        )
      }
    </Await>
  )
}
