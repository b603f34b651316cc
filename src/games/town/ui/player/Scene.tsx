import { Dices, Skull } from 'lucide-preact'
import type { VNode } from 'preact'
import { ActingDialog, useActions, useRead, useTable } from '#sdk'
import { newId, sceneNow } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../messages.ts'
import { creatures, creaturesHere } from '../../rules/creatures.ts'
import { attack } from '../../rules/fighting.ts'
import { griefTurn } from '../../rules/grief.ts'
import { rituals } from '../../rules/rituals.ts'
import { sceneOf } from '../../rules/scene.ts'
import { namesAt } from '../names.ts'
import { ThingTile } from '../things.tsx'
import { BeginButton, CastTiles } from './Casting.tsx'
import { Visit } from './Visit.tsx'

/** A player's actions against a creature: the same for both kinds, so that they never give the kind away. */
export function Foe({ who, creature }: { who: string; creature: string }): VNode {
  const { table, journal, finish, rule } = useTable()
  const standing = creatures(journal).get(creature)?.standing ?? 0
  const names = namesAt(table)
  return (
    <ActingDialog
      who={who}
      title={names.creature(creature)}
      subtitle={standing > 1 ? t('sheet-many', { standing }) : t('fight-explain')}
      help={rule('fighting')}
    >
      {[...rituals(journal).values()]
        .filter((ritual) => ritual.creature === creature)
        .map((ritual) => (
          <BeginButton key={ritual.id} who={who} ritual={ritual} />
        ))}
      {[false, true].map((armed) => (
        <Button
          key={`${armed}`}
          icon={Dices}
          onClick={() => finish((roll) => attack(journal, { id: newId(), who, creature, armed }, roll))}
        >
          {armed ? t('fight-armed') : t('fight-bare')}
        </Button>
      ))}
    </ActingDialog>
  )
}

export function Scene({ who }: { who: string }): VNode {
  const { table } = useActions()
  const names = namesAt(table)
  const { told, scene, foes, grief } = useRead((journal) => ({
    told: sceneNow(journal),
    scene: sceneOf(journal),
    foes: creaturesHere(journal),
    grief: griefTurn(journal),
  }))
  return (
    <Section title={told?.name ?? t('sheet-scene')}>
      {grief && grief.who !== who && (
        <p role="status">{t('sheet-grieving', { name: names.character(grief.who), left: grief.left })}</p>
      )}
      {scene.length + foes.length === 0 && <p class="quiet">{t('sheet-emptyScene')}</p>}
      <div class="tiles">
        <CastTiles who={who} />
        {foes.map(({ id, name, standing }) => (
          <Tile
            key={id}
            name={name || t('name-something')}
            icon={Skull}
            look="foe"
            onClick={() => openDialog(<Foe who={who} creature={id} />)}
          >
            {standing > 1 && <small>{t('sheet-many', { standing })}</small>}
          </Tile>
        ))}
        {scene.map((thing) => (
          <ThingTile
            key={thing.id}
            thing={thing}
            onPick={(id) => openDialog(<Visit who={who} thing={id} />)}
          />
        ))}
      </div>
      {told?.text && <p class="prose told">{told.text}</p>}
    </Section>
  )
}
