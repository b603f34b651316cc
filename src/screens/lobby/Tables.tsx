import { ChevronRight, QrCode } from 'lucide-preact'
import type { VNode } from 'preact'
import { loadSeats, type Seat } from '../../storage/seats.ts'
import { Await } from '../../ui/Await.tsx'
import { Section } from '../../ui/controls.tsx'
import { dialog } from '../../ui/openDialog.ts'
import { href } from '../../ui/route.ts'
import { Page } from '../frame/Page.tsx'
import { Porch } from '../frame/Porch.tsx'
import type { GameListing, LoadGame } from '../game.ts'
import { InstallFirst, inSafariTab } from '../keeping/HomeScreen.tsx'
import { Restore } from '../keeping/Restore.tsx'
import { tableHref } from '../paths.ts'
import { text } from '../text/index.ts'
import { text as tables } from '../text/tables.ts'
import { AppStatus } from './AppStatus.tsx'
import { LanguageChoice } from './LanguageChoice.tsx'

function SeatRow({ seat, games }: { seat: Seat; games: GameListing[] }): VNode {
  const game = games.find(({ id }) => id === seat.label?.game)
  const role = seat.label?.gm ? tables.tables.asGm : tables.tables.asPlayer
  return (
    <li>
      <a class="row" href={tableHref(seat.table)}>
        <span class="grow">
          <span class="name clip">{seat.label?.name ?? tables.tables.arriving}</span>
          <span class="quiet">{tables.tables.detail(game?.name, role, seat.openedAt)}</span>
        </span>
        <ChevronRight />
      </a>
    </li>
  )
}

/** The first screen. */
export function Tables({ games, loadGame }: { games: GameListing[]; loadGame: LoadGame }): VNode {
  return (
    <Page look="welcome">
      <div class="hero">
        <Porch />
        <h1>{text.app.name}</h1>
        <p>{text.app.tagline}</p>
      </div>
      {inSafariTab() && <InstallFirst />}
      <Await load={loadSeats}>
        {({ seats, unreadable }) => {
          const real = seats.filter(({ practice }) => !practice)
          return (
            <>
              {unreadable > 0 && <p class="problem">{tables.tables.unreadable(unreadable)}</p>}
              {real.length > 0 && (
                <Section title={tables.tables.title}>
                  <ul class="list">
                    {real.map((seat) => (
                      <SeatRow key={seat.table} seat={seat} games={games} />
                    ))}
                  </ul>
                </Section>
              )}
            </>
          )
        }}
      </Await>
      <div class="stack">
        <a class="button primary" href={href('join')}>
          <QrCode size={20} />
          {tables.tables.join}
        </a>
        <a class="button" href={href('new')}>
          {tables.tables.start}
        </a>
        {games.map(({ id, readyMade }) => (
          <a key={id} class="button" href={href('ready', id)}>
            {readyMade.label}
          </a>
        ))}
        <Restore look="plain" findGame={loadGame} />
      </div>
      <LanguageChoice />
      <AppStatus />
      {dialog.value}
    </Page>
  )
}
