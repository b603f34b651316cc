import { useSignal } from '@preact/signals'
import { Dices, Flame } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { sum } from '../../../../journal/dice.ts'
import { Button } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { Amounts } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { beginCasting, finishCasting, nextRound, pledge, shareToll } from '../../rules/casting.ts'
import { attack } from '../../rules/fighting.ts'
import { type Cast, casts, type Ritual, rituals } from '../../rules/rituals.ts'
import { creatures, trackOf } from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

export function BeginButton({ who, ritual }: { who: string; ritual: Ritual }): VNode {
  const { town, names, finish } = useTown()
  const running = casts(town).find((cast) => cast.ritual.id === ritual.id)
  const begin = (): unknown =>
    running
      ? openDialog(<Casting id={running.id} who={who} />)
      : finish((roll) => beginCasting(town, { who, ritual: ritual.id }, roll))
  return (
    <Button look="accented" icon={Flame} onClick={begin}>
      {running ? text.rituals.join : text.rituals.begin(names.ritual(ritual.id))}
    </Button>
  )
}

/** The same for both kinds of creature, so that it never says which this is. */
export function Foe({ who, creature }: { who: string; creature: string }): VNode {
  const { town, names, finish, rule } = useTown()
  return (
    <Dialog
      title={names.creature(creature)}
      subtitle={text.fight.howMany(creatures(town).get(creature)?.standing ?? 0)}
      help={rule('fighting')}
    >
      {[...rituals(town).values()]
        .filter((ritual) => ritual.creature === creature)
        .map((ritual) => (
          <BeginButton key={ritual.id} who={who} ritual={ritual} />
        ))}
      {[false, true].map((armed) => (
        <Button
          key={`${armed}`}
          icon={Dices}
          onClick={() => finish((roll) => attack(town, { id: newId(), who, creature, armed }, roll))}
        >
          {armed ? text.fight.armed : text.fight.bare}
        </Button>
      ))}
    </Dialog>
  )
}

function evenShares({ pledges, toll }: Cast): number[] {
  return pledges.map((_, nth) => Math.floor((toll + pledges.length - 1 - nth) / pledges.length))
}

function Shares({ cast }: { cast: Cast }): VNode {
  const { town, names, finish, rule } = useTown()
  const shares = useSignal(evenShares(cast))
  const left = cast.toll - sum(shares.value)
  return (
    <Dialog
      title={text.rituals.toll(cast.toll)}
      subtitle={text.rituals.unshared(left)}
      help={rule('written')}
    >
      {shares.value.map((share, nth) => (
        <Stepper
          key={nth}
          label={names.character(cast.pledges[nth]?.who ?? '')}
          value={share}
          least={0}
          most={share + left}
          onChange={(points) => (shares.value = shares.value.with(nth, points))}
        />
      ))}
      <Button
        look="primary"
        onClick={() => finish(() => shareToll(town, { casting: cast.id, shares: shares.value }))}
      >
        {text.rituals.takeToll}
      </Button>
    </Dialog>
  )
}

/** Any caster can settle the end of a ritual, and it happens once. */
export function CastEnd({ cast }: { cast: Cast }): VNode {
  const { town, names, finish, rule } = useTown()
  if (cast.stage !== 'toll') {
    const ready = cast.stage === 'ready'
    return (
      <Due title={ready ? text.rituals.ready : text.rituals.broken} help={rule('casting')}>
        {!ready && <p>{text.rituals.brokenWhy}</p>}
        <Button look="primary" onClick={() => finish((roll) => finishCasting(town, cast.id, roll))}>
          {ready ? text.rituals.finish : text.rituals.letGo}
        </Button>
      </Due>
    )
  }
  const shares = evenShares(cast)
  return (
    <Due title={text.rituals.toll(cast.toll)} help={rule('written')}>
      <p>{cast.pledges.map(({ who }, nth) => `${names.character(who)} ${shares[nth]}`).join(' · ')}</p>
      <div class="row fill">
        <Button onClick={() => openDialog(<Shares cast={cast} />)}>{text.rituals.otherShares}</Button>
        <Button look="primary" onClick={() => finish(() => shareToll(town, { casting: cast.id, shares }))}>
          {text.rituals.takeToll}
        </Button>
      </div>
    </Due>
  )
}

/** The countdown that every phone shares. */
export function Casting({ id, who }: { id: string; who?: string }): VNode | undefined {
  const { town, names, play, finish, rule } = useTown()
  const cast = casts(town).find((each) => each.id === id)
  if (!cast) return undefined
  const { ritual, pledges, roundsLeft, stage } = cast
  const join = (caster: string, points: number): unknown =>
    finish(() => pledge(town, { who: caster, casting: id, points }))
  const open = who && (stage === 'counting' || stage === 'ready')
  return (
    <Dialog
      title={text.rituals.heading(names.ritual(ritual.id))}
      subtitle={ritual.effect}
      help={rule('casting')}
    >
      {stage === 'counting' ? (
        <p class="countdown">{text.sheet.roundsLeft(roundsLeft)}</p>
      ) : (
        <CastEnd cast={cast} />
      )}
      <p>
        {text.rituals.casters(
          pledges.map((each) => text.rituals.caster(names.character(each.who), each.points)),
        )}
      </p>
      {open && ritual.creature && (
        <Amounts
          label={pledges.some((each) => each.who === who) ? text.rituals.changePledge : text.rituals.pledge}
          least={0}
          most={trackOf(town, 'sp', who).now}
          describe={text.rituals.pledgeThis}
          onPick={(points) => join(who, points)}
        />
      )}
      {open && !ritual.creature && !pledges.some((each) => each.who === who) && (
        <Button onClick={() => join(who, 0)}>{text.rituals.join}</Button>
      )}
      {stage === 'counting' && (
        <Button look={who ? 'plain' : ''} onClick={() => play(() => nextRound(town))}>
          {text.fight.nextRound}
        </Button>
      )}
    </Dialog>
  )
}
