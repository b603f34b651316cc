import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { BackBar, type GameDefinition, Page } from '#sdk'
import { bringIn } from '#sdk/prep.ts'
import { lazy } from '#ui/Await.tsx'
import { Button } from '#ui/controls.tsx'
import { Porch } from '#ui/Porch.tsx'
import { href, route } from '#ui/route.ts'
import { about, writtenTown } from '../../content/written/index.ts'
import { t } from '../../messages.ts'
import { type TownAdventure, townShare } from '../../rules/adventure.ts'

const DealTown = lazy(async () => (await import('./DealTown.tsx')).DealTown)

/** Starts a table with a whole town in its ledger: the written one, or one that is dealt. */
export const Tonight: NonNullable<GameDefinition['Tonight']> = ({ start }): VNode => {
  const starting = useRef<Promise<unknown>>(undefined)
  function play(adventure: TownAdventure): void {
    starting.current ??= start(adventure.name, async (table) => {
      const outcome = await bringIn(table, { adventure, pictures: new Map() }, townShare)
      if ('refused' in outcome) throw new Error(`The town was refused: ${outcome.refused}`)
    }).finally(() => (starting.current = undefined))
  }
  if (route.value.at(-1) === 'deal') return <DealTown onChosen={play} />
  const town = writtenTown()
  return (
    <>
      <BackBar to={href('tables')} title={t('game-town-tonight')} />
      <Page look="low">
        <Porch />
        <div class="stack">
          <h2>{town.name}</h2>
          <p>{about()}</p>
          <p class="quiet">{t('tonight-how')}</p>
          <Button look="primary" onClick={() => play(town)}>
            {t('tonight-run')}
          </Button>
          <a class="button" href={href('tonight', 'town', 'deal')}>
            {t('tonight-deal')}
          </a>
        </div>
      </Page>
    </>
  )
}
