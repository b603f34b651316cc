import { Flame, Skull } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRead } from '../../../../screens/play/hand.ts'
import { lazy } from '../../../../ui/Await.tsx'
import { Section } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Tile } from '../../../../ui/Tile.tsx'
import { hasAfflictions } from '../../rules/corruption.ts'
import { dueFor } from '../../rules/dues.ts'
import { griefTurn } from '../../rules/grief.ts'
import { casts } from '../../rules/rituals.ts'
import { sceneOf } from '../../rules/scene.ts'
import { creaturesHere } from '../../rules/town.ts'
import { text } from '../../text/index.ts'
import { later } from '../later.ts'
import { ThingTile } from '../tiles.tsx'
import { useHand } from '../useTown.ts'

const DueCard = later('DueCard')
const Afflictions = lazy(async () => {
  // They are at the sheet's foot, and fetching them would hold up its first frame.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
  return (await import('../Afflictions.tsx')).Afflictions
}, true)
const Visit = later('Visit')
const Foe = later('Foe')
const Casting = later('Casting')

/** What is due comes first, one thing at a time. */
export function Due({ who }: { who: string }): VNode | undefined {
  const due = useRead((town) => dueFor(town, who))
  return due && <DueCard who={who} due={due} />
}

export function CastTiles({ who }: { who?: string }): VNode[] {
  const { names } = useHand()
  return useRead(casts).map(({ id, ritual, roundsLeft }) => (
    <Tile
      key={id}
      name={text.sheet.casting(ritual.creature && names.creature(ritual.creature), ritual.name)}
      icon={Flame}
      look="urgent"
      onClick={() => openDialog(<Casting id={id} who={who} />)}
    >
      <small>{text.sheet.roundsLeft(roundsLeft)}</small>
    </Tile>
  ))
}

export function Scene({ who }: { who: string }): VNode {
  const { names } = useHand()
  const { scene, foes, grief } = useRead((town) => ({
    scene: sceneOf(town),
    foes: creaturesHere(town),
    grief: griefTurn(town),
  }))
  return (
    <Section title={text.sheet.scene}>
      {grief && grief.who !== who && (
        <p role="status">{text.sheet.grieving(names.character(grief.who), grief.left)}</p>
      )}
      {scene.length + foes.length === 0 && <p class="quiet">{text.sheet.emptyScene}</p>}
      <div class="tiles">
        <CastTiles who={who} />
        {foes.map(({ id, name, standing }) => (
          <Tile
            key={id}
            name={name || text.something}
            icon={Skull}
            look="foe"
            onClick={() => openDialog(<Foe who={who} creature={id} />)}
          >
            {standing > 1 && <small>{text.sheet.many(standing)}</small>}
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
    </Section>
  )
}

/** Mutations and delusions stay in sight. */
export function Changes({ who }: { who: string }): VNode | false {
  return useRead((town) => hasAfflictions(town, who)) && <Afflictions who={who} />
}
