import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { newId } from '../../../../journal/action.ts'
import { MAX_NAME_LENGTH } from '../../../../rules/input.ts'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { Button } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Amounts, bound, Field, Switch } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Pips } from '../../../../ui/Pips.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { Tile } from '../../../../ui/Tile.tsx'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { type CreatureKind, creatureCost, MOST_COPIES, spawn } from '../../rules/creatures.ts'
import { triggerEvent } from '../../rules/events.ts'
import { dutyOf, secretsOf, spend, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { sceneOf } from '../../rules/scene.ts'
import type { Thing } from '../../rules/town.ts'
import { text } from '../../text/gm.ts'
import { text as play } from '../../text/play.ts'
import { Improvised } from '../play/Improvised.tsx'
import { newestFirst } from '../play/things.tsx'
import { KIND_ICONS } from '../tiles.tsx'
import { useGm } from './useGm.ts'

const ONE_ROW = 6
const MOST_DICE = 24
// More than one row cannot be counted at a glance.
const PIPS_IN_A_TILE = 10

const Hoard = ({ points }: { points: number }): VNode =>
  points > PIPS_IN_A_TILE ? <small>{text.spend.hoard(points)}</small> : <Pips kind="creep" count={points} />

/** Events and creatures that one thing can pay for, each a single tap. */
export function SpendFrom({ thing }: { thing: string }): VNode {
  const { gm, names, finish, rule } = useGm()
  const [id] = useState(newId)
  const words = useSignal('')
  const more = useSignal(false)
  const options = useSignal({
    nearLair: secretsOf(gm, thing).lair,
    copies: 1,
    swapHarm: false,
    hidden: false,
  })
  const change = (part: Partial<typeof options.value>): unknown =>
    (options.value = { ...options.value, ...part })
  const { nearLair, swapHarm, hidden } = options.value
  const copies = nearLair ? options.value.copies : 1
  const holds = trueCreep(gm, thing)
  const shown = (dice: number): number => Math.min(dice, more.value ? MOST_DICE : ONE_ROW)
  const mostDice = shown(Math.floor((holds - copies + 1) / 2))

  function create(kind: CreatureKind, dice: number): void {
    const harms = (kind === 'hd') === swapHarm ? 'sp' : 'hp'
    finish((roll) =>
      spawn(gm, { id, thing, name: words.value, kind, dice, copies, harms, nearLair, hidden }, roll),
    )
  }

  return (
    <Dialog title={names.thing(thing)} subtitle={text.spend.holds(holds)} help={rule('events')}>
      <Improvised id={id} kind="creature" name={words}>
        <Field compact label={text.spend.words} maxLength={MAX_NAME_LENGTH} {...bound(words)} />
      </Improvised>
      <details onToggle={({ currentTarget }) => (more.value = currentTarget.open)}>
        <summary>{text.spend.options}</summary>
        <Switch on={nearLair} onToggle={() => change({ nearLair: !nearLair })}>
          {text.spend.nearLair}
        </Switch>
        {nearLair && (
          <Stepper
            label={text.spend.copies}
            value={copies}
            least={1}
            most={Math.min(MOST_COPIES, holds - 1)}
            onChange={(n) => change({ copies: n })}
          />
        )}
        <Switch on={swapHarm} onToggle={() => change({ swapHarm: !swapHarm })}>
          {text.spend.swapHarm}
        </Switch>
        <Switch on={hidden} onToggle={() => change({ hidden: !hidden })}>
          {text.spend.hidden}
        </Switch>
      </details>
      {TRACK_KINDS.map((track) => (
        <Amounts
          key={track}
          label={text.spend.events[track]}
          most={shown(holds)}
          describe={(dice) => text.spend.event(dice, track)}
          onPick={(dice) =>
            finish((roll) => triggerEvent(gm, { id: newId(), thing, track, dice, said: words.value }, roll))
          }
        />
      ))}
      {mostDice > 0 &&
        (['hd', 'sd'] as const).map((kind) => (
          <fieldset key={kind} class="amounts">
            <legend>{text.spend.creatures[kind]}</legend>
            {Array.from({ length: mostDice }, (_, n) => n + 1).map((dice) => (
              <Button
                key={dice}
                look="priced"
                label={text.spend.creature(dice, kind, creatureCost(dice, copies))}
                onClick={() => create(kind, dice)}
              >
                {dice} <small>{text.spend.cost(creatureCost(dice, copies))}</small>
              </Button>
            ))}
          </fieldset>
        ))}
      {more.value && (
        <Amounts
          label={text.spend.narrate}
          most={shown(holds)}
          sign="−"
          describe={text.spend.spendThis}
          onPick={(points) => finish(() => spend(gm, { thing, points }))}
        />
      )}
    </Dialog>
  )
}

/** Whatever holds creep: duties first, then the scene, then the fullest. */
export function Spend(): VNode {
  const { gm, town, rule } = useGm()
  const scene = sceneOf(town)
  const urgency = (thing: Thing): number =>
    1e6 * Math.sign(dutyOf(gm, thing.id)) + 1e3 * Number(scene.includes(thing)) + trueCreep(gm, thing.id)
  const able = [...newestFirst(town), ...unrevealed(gm)]
    .filter(({ id }) => trueCreep(gm, id) > 0)
    .map((thing) => ({ ...thing, urgency: urgency(thing) }))
    .sort((a, b) => b.urgency - a.urgency)
  return (
    <Dialog
      title={text.spend.title}
      subtitle={able.length ? text.spend.from : text.spend.nothing}
      help={rule('events')}
    >
      <Finder label={play.town.search} things={able} first={6}>
        {(shown) => (
          <div class="tiles">
            {shown.map(({ id, name, kind }) => (
              <Tile
                key={id}
                name={name}
                icon={KIND_ICONS[kind]}
                onClick={() => openDialog(<SpendFrom thing={id} />)}
              >
                <Hoard points={trueCreep(gm, id)} />
              </Tile>
            ))}
          </div>
        )}
      </Finder>
    </Dialog>
  )
}
