import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { loadSeats } from '../storage/seats.ts'
import { foundTable } from '../table/founding.ts'
import { removeTable } from '../table/shelf.ts'
import { Await } from '../ui/Await.tsx'
import { bound, Field, Form } from '../ui/controls.tsx'
import { go, href } from '../ui/route.ts'
import type { GameListing } from './game.ts'
import { BackBar, Page } from './Page.tsx'
import { tableHref } from './paths.ts'
import { text } from './text/tables.ts'

export const MAX_TABLE_NAME = 60

export function NewTable({ listing }: { listing: GameListing }): VNode {
  const name = useSignal('')
  async function start(): Promise<void> {
    const game = await listing.load()
    const table = await foundTable(listing.id, name.value.trim() || listing.name)
    await game.begin(table)
    await table.keeper.stored()
    go(tableHref(table.id), 'replace')
  }
  return (
    <>
      <BackBar to={href('tables')} title={text.tables.start} />
      <Page look="low">
        <Form onSubmit={start}>
          <p>{text.newTable.explain(listing.name)}</p>
          <Field
            label={text.newTable.name}
            placeholder={listing.name}
            maxLength={MAX_TABLE_NAME}
            {...bound(name)}
          />
          <button type="submit" class="button primary">
            {text.newTable.start}
          </button>
        </Form>
      </Page>
    </>
  )
}

/** Sets the practice table afresh on each visit from the first screen. */
export function NewPractice({ listing }: { listing: GameListing }): VNode {
  async function stage(): Promise<void> {
    const [game, { seats }] = await Promise.all([listing.load(), loadSeats()])
    for (const seat of seats) if (seat.practice) await removeTable(seat.table)
    const table = await foundTable(listing.id, listing.practiceName, true)
    await game.stagePractice(table)
    go(tableHref(table.id), 'replace')
  }
  return <Await load={stage}>{() => null}</Await>
}
