import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import * as v from 'valibot'
import { useDraft, useGm } from '#sdk'
import { MAX_NAME_LENGTH, newId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Finder } from '#ui/Finder.tsx'
import { Amounts, bound, Field, Switch } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Pips } from '#ui/Pips.tsx'
import { Stepper } from '#ui/Stepper.tsx'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../messages.ts'
import { TRACK_KINDS, type TrackKind } from '../../rules/accounts.ts'
import {
  affordableDice,
  type CreatureKind,
  creatureCost,
  MOST_COPIES,
  spawn,
  trackHarmed,
} from '../../rules/creatures.ts'
import { triggerCreepyEvent } from '../../rules/creepyEvents.ts'
import { isDivinedToday } from '../../rules/divining.ts'
import { secretsOf, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { MOST_DICE, spend, urgencyOf } from '../../rules/spending.ts'
import { newestFirst } from '../../rules/things.ts'
import { Improvised } from '../Improvised.tsx'
import { namesAt } from '../names.ts'
import { KIND_ICONS } from '../things.tsx'
import { Fears } from './Fears.tsx'
import { ReadyDrafts } from './Unleash.tsx'

const ONE_ROW = 6
// A second row would push the dice off a small screen.
const DRAFTS_IN_A_ROW = 2
// More than one row cannot be counted at a glance.
const PIPS_IN_A_TILE = 10

const CreepHeld = ({ points }: { points: number }): VNode =>
  points > PIPS_IN_A_TILE ? (
    <small>{t('gm-spend-held', { points })}</small>
  ) : (
    <Pips kind="creep" count={points} />
  )

/** The creepy events and creatures that one thing can pay for, each a single tap. */
export function SpendFrom({ thing }: { thing: string }): VNode {
  const { table, gm, finish, rule } = useGm()
  const names = namesAt(table)
  const [id] = useState(newId)
  const words = useDraft(`spend/${thing}`)
  // A draft too, or reopening the dialog would keep a secret name and forget that it is secret.
  const hiding = useDraft(`spend/${thing}/hidden`, false, v.boolean())
  const hidden = hiding.value
  const more = useSignal(false)
  const [nearLair, setNearLair] = useState(secretsOf(gm, thing).lair || isDivinedToday(gm))
  const [hordeSize, setHordeSize] = useState(1)
  const [swapHarm, setSwapHarm] = useState(false)
  const copies = nearLair ? hordeSize : 1
  const holds = trueCreep(gm, thing)
  const shown = (dice: number): number => Math.min(dice, more.value ? MOST_DICE : ONE_ROW)
  const mostDice = shown(affordableDice(holds, copies))

  function create(kind: CreatureKind, dice: number): void {
    const creature = { id, thing, name: words.value, kind, dice, copies, nearLair, hidden }
    finish(
      (roll) => spawn(gm, { ...creature, harms: trackHarmed(kind, swapHarm) }, roll),
      () => {
        words.clear()
        hiding.clear()
      },
    )
  }

  function trigger(track: TrackKind, dice: number): void {
    const creepyEvent = { id: newId(), thing, track, dice, said: words.value }
    finish((roll) => triggerCreepyEvent(gm, creepyEvent, roll), words.clear)
  }

  return (
    <Dialog
      title={names.thing(thing)}
      subtitle={t('gm-spend-holds', { points: holds })}
      help={rule('events')}
    >
      <ReadyDrafts thing={thing} most={DRAFTS_IN_A_ROW} />
      <Fears brief thing={thing} onPick={(picked) => (words.value = picked)} />
      <Improvised id={id} kind="creature" name={words}>
        <Field compact label={t('gm-spend-name')} maxLength={MAX_NAME_LENGTH} {...bound(words)} />
      </Improvised>
      <details onToggle={({ currentTarget }) => (more.value = currentTarget.open)}>
        <summary>{t('gm-spend-options')}</summary>
        <Switch on={nearLair} onToggle={() => setNearLair(!nearLair)}>
          {t('gm-spend-nearLair')}
        </Switch>
        {nearLair && (
          <Stepper
            label={t('gm-spend-copies')}
            value={copies}
            least={1}
            most={Math.min(MOST_COPIES, holds - 1)}
            onChange={setHordeSize}
          />
        )}
        <Switch on={swapHarm} onToggle={() => setSwapHarm(!swapHarm)}>
          {t('gm-spend-swapHarm')}
        </Switch>
        <Switch on={hidden} onToggle={() => (hiding.value = !hidden)}>
          {t('gm-spend-hidden')}
        </Switch>
      </details>
      {hidden && <p class="quiet">{t('gm-spend-noHiddenEvents')}</p>}
      {!hidden &&
        TRACK_KINDS.map((track) => (
          <Amounts
            key={track}
            label={t(`gm-spend-events-${track}`)}
            most={shown(holds)}
            describe={(dice) => t('gm-spend-event', { track, dice })}
            onPick={(dice) => trigger(track, dice)}
          />
        ))}
      {mostDice > 0 &&
        (['hd', 'sd'] as const).map((kind) => (
          <fieldset key={kind} class="amounts">
            <legend>{t(`gm-spend-creatures-${kind}`)}</legend>
            {Array.from({ length: mostDice }, (_, n) => n + 1).map((dice) => (
              <Button
                key={dice}
                look="priced"
                label={t('gm-spend-creature', { dice, cost: creatureCost(dice, copies), kind })}
                onClick={() => create(kind, dice)}
              >
                {dice} <small>{t('gm-spend-cost', { points: creatureCost(dice, copies) })}</small>
              </Button>
            ))}
          </fieldset>
        ))}
      {more.value && (
        <Amounts
          label={t('gm-spend-narrate')}
          most={shown(holds)}
          sign="−"
          describe={(points) => t('gm-spend-spendThis', { points })}
          onPick={(points) => finish(() => spend(gm, { thing, points }))}
        />
      )}
    </Dialog>
  )
}

/** Offers the drafts that are ready, and asks which thing pays for anything else. */
export function Spend(): VNode {
  const { gm, journal, rule } = useGm()
  const able = [...newestFirst(journal), ...unrevealed(gm)]
    .filter(({ id }) => trueCreep(gm, id) > 0)
    .sort((a, b) => urgencyOf(gm, b.id) - urgencyOf(gm, a.id))
  return (
    <Dialog
      title={t('gm-spend-title')}
      subtitle={able.length ? t('gm-spend-from') : t('gm-spend-nothing')}
      help={rule('events')}
    >
      <ReadyDrafts />
      <Finder label={t('town-search')} things={able} first={6}>
        {(shown) => (
          <div class="tiles">
            {shown.map(({ id, name, kind }) => (
              <Tile
                key={id}
                name={name}
                icon={KIND_ICONS[kind]}
                onClick={() => openDialog(<SpendFrom thing={id} />)}
              >
                <CreepHeld points={trueCreep(gm, id)} />
              </Tile>
            ))}
          </div>
        )}
      </Finder>
    </Dialog>
  )
}
