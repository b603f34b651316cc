import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { loadSeats } from '../../storage/seats.ts'
import { foundTable } from '../../table/founding.ts'
import { removeTable } from '../../table/shelf.ts'
import type { Table } from '../../table/table.ts'
import { Await } from '../../ui/Await.tsx'
import { Choice } from '../../ui/controls.tsx'
import { bound, Field, Form, Submit } from '../../ui/forms.tsx'
import { go, href } from '../../ui/route.ts'
import { BackBar, Page } from '../frame/Page.tsx'
import { Porch } from '../frame/Porch.tsx'
import type { GameListing, LoadGame } from '../game.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/tables.ts'

export const MAX_TABLE_NAME = 60

async function sitDown(table: Table): Promise<void> {
  await table.keeper.stored()
  go(tableHref(table.id), 'replace')
}

export function NewTable({ games, loadGame }: { games: GameListing[]; loadGame: LoadGame }): VNode {
  const name = useSignal('')
  const chosen = useSignal(0)
  const listing = games[chosen.value] as GameListing
  async function start(): Promise<void> {
    const game = await loadGame(listing.id)
    const table = await foundTable(listing.id, name.value.trim() || listing.name)
    await game?.begin(table)
    await sitDown(table)
  }
  return (
    <>
      <BackBar to={href('tables')} title={text.tables.start} />
      <Page look="low">
        <Porch />
        <Form onSubmit={start}>
          <Choice
            label={text.newTable.game}
            options={[...games.keys()]}
            chosen={chosen.value}
            name={(nth) => games[nth]?.name ?? ''}
            onChoose={(nth) => (chosen.value = nth)}
          />
          <p>{listing.about}</p>
          <p class="quiet">{text.newTable.explain}</p>
          <Field
            label={text.newTable.name}
            placeholder={listing.name}
            maxLength={MAX_TABLE_NAME}
            {...bound(name)}
          />
          <Submit>{text.newTable.start}</Submit>
        </Form>
      </Page>
    </>
  )
}

/** Founds a game's ready-made table. A practice table replaces the last. */
export function ReadyMade({ listing, loadGame }: { listing: GameListing; loadGame: LoadGame }): VNode {
  const { name, practice } = listing.readyMade
  async function stage(): Promise<void> {
    const [game, { seats }] = await Promise.all([loadGame(listing.id), loadSeats()])
    for (const seat of seats) if (practice && seat.practice) await removeTable(seat.table)
    const table = await foundTable(listing.id, name, practice)
    await game?.stage(table)
    await sitDown(table)
  }
  return <Await load={stage}>{() => null}</Await>
}
