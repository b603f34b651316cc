import type { VNode } from 'preact'
import { useActions, useRead } from '#sdk'
import { sceneNow } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../messages.ts'
import { type Band, bandsHere } from '../../rules/bands.ts'
import { conditionOf } from '../../rules/condition.ts'
import { duesOf } from '../../rules/dues.ts'
import { GM } from '../../rules/steps.ts'
import { endTurn, hasActed, turnOf } from '../../rules/turns.ts'
import { SIDE_ICONS } from '../art.tsx'
import { HaulProgress } from '../HaulProgress.tsx'
import { thingName } from '../names.ts'
import { troublesOf } from '../troubles.ts'
import { Attack } from './Attack.tsx'

function BandTile({ band: { id, name, side, standing }, who }: { band: Band; who: string }): VNode {
  const troubles = useRead((journal) => troublesOf(conditionOf(journal, id)))
  return (
    <Tile
      name={thingName(name)}
      icon={SIDE_ICONS[side]}
      look={side}
      onClick={() => openDialog(<Attack who={who} only={id} />)}
    >
      <small>
        {t(`side-${side}`)} · {t('sheet-standing', { standing })}
      </small>
      {troubles.length > 0 && <small class="troubles">{troubles.join(' · ')}</small>}
    </Tile>
  )
}

export function Scene({ who }: { who: string }): VNode {
  const { play, journal } = useActions()
  const { scene, here, turn, acted, waiting } = useRead(() => ({
    scene: sceneNow(journal),
    here: bandsHere(journal).toSorted((a, b) => Number(b.side === 'foe') - Number(a.side === 'foe')),
    turn: turnOf(journal),
    acted: hasActed(journal, who),
    waiting: duesOf(journal, GM).some((due) => 'who' in due && due.who === who),
  }))
  return (
    <Section title={scene ? thingName(scene.name) : t('sheet-scene')}>
      {turn.side !== 'none' && (
        <div class="row turn">
          <p class="grow" role="status">
            {t(`sheet-turn-${turn.side}`, { round: turn.round })}
          </p>
          {turn.side === 'mice' && (
            <Button look="plain small" disabled={acted} onClick={() => play(() => endTurn(journal, who))}>
              {acted ? t('sheet-acted') : t('sheet-endTurn')}
            </Button>
          )}
        </div>
      )}
      <HaulProgress />
      {waiting && <p class="quiet slow">{t('sheet-waiting')}</p>}
      <div class="tiles">
        {here.map((band) => (
          <BandTile key={band.id} band={band} who={who} />
        ))}
      </div>
      {scene ? <p class="prose told">{scene.text}</p> : <p class="quiet">{t('sheet-emptyScene')}</p>}
    </Section>
  )
}
