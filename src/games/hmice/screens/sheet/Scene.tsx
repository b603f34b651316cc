import { Fence, Rat, Skull } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRead } from '../../../../screens/play/hand.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Tile } from '../../../../ui/Tile.tsx'
import { type Band, bandsHere } from '../../rules/bands.ts'
import { duesOf, GM } from '../../rules/dues.ts'
import { sceneNow } from '../../rules/sceneNow.ts'
import { hasActed, turnOf } from '../../rules/tracker.ts'
import { text } from '../../text/index.ts'
import { later } from '../later.ts'
import { thingName } from '../names.ts'
import { useHand } from '../useTale.ts'
import { tapped } from './tapped.ts'

const Attack = later('Attack')

export const SIDE_ICONS = { foe: Skull, friend: Rat, cover: Fence }

function BandTile({ band: { id, name, side, standing }, who }: { band: Band; who: string }): VNode {
  return (
    <Tile
      name={thingName(name)}
      icon={SIDE_ICONS[side]}
      look={side}
      onClick={() => openDialog(<Attack who={who} only={id} />)}
    >
      <small>
        {text.sheet.sides[side]} · {text.sheet.many(standing)}
      </small>
    </Tile>
  )
}

export function Scene({ who }: { who: string }): VNode {
  const { play, tale } = useHand()
  const { scene, here, turn, acted, waiting } = useRead(() => ({
    scene: sceneNow(tale),
    here: bandsHere(tale).toSorted((a, b) => Number(b.side === 'foe') - Number(a.side === 'foe')),
    turn: turnOf(tale),
    acted: hasActed(tale, who),
    waiting: duesOf(tale, GM).some((due) => 'who' in due && due.who === who),
  }))
  return (
    <Section title={scene ? thingName(scene.name) : text.sheet.scene}>
      {turn.side !== 'none' && (
        <div class="row turn">
          <p class="grow" role="status">
            {text.sheet.turn[turn.side](turn.round)}
          </p>
          {turn.side === 'mice' && (
            <Button
              look="plain small"
              disabled={acted}
              onClick={() => tapped().then(({ endTurn }) => play(() => endTurn(tale, who)))}
            >
              {acted ? text.sheet.acted : text.sheet.endTurn}
            </Button>
          )}
        </div>
      )}
      {waiting && <p class="quiet slow">{text.sheet.waiting}</p>}
      <div class="tiles">
        {here.map((band) => (
          <BandTile key={band.id} band={band} who={who} />
        ))}
      </div>
      {scene ? <p class="prose told">{scene.text}</p> : <p class="quiet">{text.sheet.emptyScene}</p>}
    </Section>
  )
}
