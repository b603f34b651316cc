import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { createTable, removeTable } from '#core/registry/tableRegistry.ts'
import { type LocalMembership, loadMemberships } from '#core/storage/localMembership.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { useDraft } from '#play/drafts.ts'
import type { Game, GameListing, LoadGame } from '#play/game.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Await } from '#ui/Await.tsx'
import { Button, Choice } from '#ui/controls.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { Porch } from '#ui/Porch.tsx'
import { go, href } from '#ui/route.ts'

export const MAX_TABLE_NAME = 60

async function enter(table: Table): Promise<void> {
  await table.persistence.stored()
  go(tableHref(table.id), 'replace')
}

async function found(id: string, game: Game | undefined, name: string): Promise<Table> {
  const table = await createTable(id, name)
  if (game) await table.act(() => game.startSession(table.journal))
  return table
}

/** A game's choice of stories that are ready to run. */
export function Tonight({ id, loadGame }: { id: string; loadGame: LoadGame }): VNode {
  return (
    <Await load={() => loadGame(id)}>
      {(game) =>
        game?.Tonight && (
          <game.Tonight
            start={async (name, fill) => {
              const table = await found(id, game, name.slice(0, MAX_TABLE_NAME))
              await fill(table)
              await enter(table)
            }}
          />
        )
      }
    </Await>
  )
}

export function NewTable({ games, loadGame }: { games: GameListing[]; loadGame: LoadGame }): VNode {
  const name = useDraft('new table')
  const chosen = useSignal(0)
  const listing = games[chosen.value] as GameListing
  async function start(): Promise<void> {
    const table = await found(listing.id, await loadGame(listing.id), name.value.trim() || listing.name)
    name.clear()
    await enter(table)
  }
  return (
    <>
      <BackBar to={href('tables')} title={t('tables-start')} />
      <Page look="low">
        <Porch />
        <Form onSubmit={start}>
          <Choice
            label={t('newTable-game')}
            options={[...games.keys()]}
            chosen={chosen.value}
            name={(nth) => games[nth]?.name ?? ''}
            onChoose={(nth) => (chosen.value = nth)}
          />
          <p>{listing.about}</p>
          <p class="quiet">{t('newTable-explain')}</p>
          <Field
            label={t('newTable-name')}
            placeholder={listing.name}
            maxLength={MAX_TABLE_NAME}
            {...bound(name)}
          />
          <Submit>{t('newTable-start')}</Submit>
        </Form>
      </Page>
    </>
  )
}

/** Founds a game's ready-made table. There is one practice table, which is replaced only when asked. */
export function ReadyMade({
  id,
  name,
  practice,
  loadGame,
}: {
  id: string
  name: string
  practice: boolean
  loadGame: LoadGame
}): VNode {
  async function stage(): Promise<undefined> {
    const game = await loadGame(id)
    const table = await createTable(id, name, practice)
    await game?.fillReadyMade?.(table)
    await enter(table)
  }
  async function findOrStage(): Promise<LocalMembership | undefined> {
    const earlier =
      practice && (await loadMemberships()).memberships.find((membership) => membership.practice)
    return earlier || stage()
  }
  return (
    <Await load={findOrStage}>
      {(earlier) =>
        earlier && (
          <>
            <BackBar to={href('tables')} title={t('tables-practice')} />
            <Page look="low">
              <Porch />
              <Form onSubmit={() => removeTable(earlier.table).then(stage)}>
                <p>{t('practiceTable-kept')}</p>
                <Button look="primary" onClick={() => go(tableHref(earlier.table), 'replace')}>
                  {t('practiceTable-continue')}
                </Button>
                <Submit look="">{t('practiceTable-startAgain')}</Submit>
              </Form>
            </Page>
          </>
        )
      }
    </Await>
  )
}
