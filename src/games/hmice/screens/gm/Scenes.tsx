import { useSignal } from '@preact/signals'
import { ChevronRight, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { MAX_NAME_LENGTH } from '../../../../rules/input.ts'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { AmountRow } from '../../../../ui/AmountRow.tsx'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { bound, Field, Form, Submit } from '../../../../ui/forms.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { Tile } from '../../../../ui/Tile.tsx'
import { bringOn, raiseCover } from '../../rules/foes.ts'
import { MOST_IN_A_BAND, ofKind, written } from '../../rules/lore.ts'
import { sceneNow } from '../../rules/sceneNow.ts'
import {
  inTheWings,
  nextScene,
  preparedScene,
  revealScene,
  scenesToCome,
  startScene,
} from '../../rules/scenes.ts'
import { text } from '../../text/gm.ts'
import { text as lore } from '../../text/lore.ts'
import { text as sheet } from '../../text/play.ts'
import { Lantern } from '../Lantern.tsx'
import { shelve } from '../lore/shelve.ts'
import { thingName } from '../names.ts'
import { SIDE_ICONS } from '../sheet/Scene.tsx'
import { useGm } from '../useTale.ts'
import { useMovingOn } from './useMovingOn.tsx'

export function BringOn(): VNode {
  const { table, gm, finish, rule, to } = useGm()
  const count = useSignal(1)
  const cards = ofKind(written(gm.ledger), 'creature')
  return (
    <Dialog title={text.bringOn.title} help={rule('fighting')}>
      <Stepper
        label={text.bringOn.count}
        value={count.value}
        least={1}
        most={MOST_IN_A_BAND}
        onChange={(n) => (count.value = n)}
      />
      <Finder label={lore.search} things={cards} first={10}>
        {(shown) => (
          <div class="tiles">
            {shown.map(({ id, ...card }) => (
              <Tile
                key={id}
                name={thingName(card.name)}
                icon={SIDE_ICONS[card.side]}
                onClick={() => finish(() => bringOn({ band: newId(), card, count: count.value }))}
              >
                <small>{lore.figures(card.hp, card.armour, card.venom)}</small>
              </Tile>
            ))}
          </div>
        )}
      </Finder>
      {cards.length === 0 && (
        <>
          <p class="quiet">{text.bringOn.none}</p>
          <Button onClick={async () => shelve(table, (await import('../../oneShot.ts')).bestiary())}>
            {text.bringOn.stock}
          </Button>
        </>
      )}
      <a class="button plain" href={to('ledger', 'creature')}>
        {lore.kinds.creature.add}
      </a>
    </Dialog>
  )
}

export function NewScene(): VNode {
  const { gm, tale, rule } = useGm()
  const moveOn = useMovingOn()
  const name = useSignal('')
  return (
    <Dialog title={text.scene.title} subtitle={text.scene.why} help={rule('venom')}>
      <Finder label={lore.search} things={scenesToCome(gm)} first={8}>
        {(shown) => (
          <div class="tiles">
            {shown.map((scene) => (
              <Tile
                key={scene.id}
                name={thingName(scene.name)}
                onClick={() => moveOn(() => revealScene(gm, scene.id))}
              />
            ))}
          </div>
        )}
      </Finder>
      <Form onSubmit={() => moveOn(() => startScene(tale, { name: name.value }))}>
        <Field label={text.scene.name} maxLength={MAX_NAME_LENGTH} {...bound(name)} />
        <Submit>{text.scene.begin}</Submit>
      </Form>
    </Dialog>
  )
}

/** What to read out, what to do, who to bring on, and what comes next. */
export function SceneInPlay(): VNode {
  const { gm, tale, play } = useGm()
  const moveOn = useMovingOn()
  const [scene, page, next] = [sceneNow(tale), preparedScene(gm), nextScene(gm)]
  return (
    <Section title={scene ? thingName(scene.name) : sheet.sheet.scene}>
      {!scene && (
        <div class="row">
          <p class="quiet grow">{next ? text.scene.first : text.scene.none}</p>
          <Lantern />
        </div>
      )}
      {scene?.text && <p class="prose told">{scene.text}</p>}
      {page?.notes && <p class="prose secret">{page.notes}</p>}
      {inTheWings(gm).map(({ card, count }) => {
        const arrival = (many: number) => ({ band: newId(), card, count: many })
        return card.side === 'cover' ? (
          <AmountRow
            key={card.id}
            name={thingName(card.name)}
            describe={(many) => text.bringOn.cast(thingName(card.name), many)}
            onPick={(many) => play(() => raiseCover(gm, arrival(many)))}
          />
        ) : (
          <Button key={card.id} look="adding" icon={Plus} onClick={() => play(() => bringOn(arrival(count)))}>
            {text.bringOn.cast(thingName(card.name), count)}
          </Button>
        )
      })}
      {next && (
        <Button look="accented" icon={ChevronRight} onClick={() => moveOn(() => revealScene(gm, next.id))}>
          {text.scene[scene ? 'next' : 'open'](thingName(next.name))}
        </Button>
      )}
    </Section>
  )
}
