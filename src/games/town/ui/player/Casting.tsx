import { Flame } from 'lucide-preact'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { isolate } from '#i18n/bidi.ts'
import { ActingDialog, useActions, useDraft, useRead, useTable } from '#sdk'
import { sum } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { Amounts } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../messages.ts'
import {
  beginCasting,
  type Cast,
  casts,
  evenShares,
  finishCasting,
  nextRound,
  pledge,
  shareToll,
} from '../../rules/casting.ts'
import type { Ritual } from '../../rules/rituals.ts'
import { trackOf } from '../../rules/town.ts'
import { castingTitle, namesAt } from '../names.ts'

export function BeginButton({ who, ritual }: { who: string; ritual: Ritual }): VNode {
  const { table, journal, finish } = useTable()
  const names = namesAt(table)
  const running = casts(journal).find((cast) => cast.ritual.id === ritual.id)
  const begin = (): unknown =>
    running
      ? openDialog(<Casting id={running.id} who={who} />)
      : finish((roll) => beginCasting(journal, { who, ritual: ritual.id }, roll))
  return (
    <Button look="accented" icon={Flame} onClick={begin}>
      {running ? t('ritual-join') : t('ritual-begin', { ritual: names.ritual(ritual.id) })}
    </Button>
  )
}

function Shares({ cast }: { cast: Cast }): VNode {
  const { table, journal, finish, rule } = useTable()
  const names = namesAt(table)
  const shares = useDraft(
    `toll/${cast.id}/${cast.toll}/${cast.pledges.length}`,
    evenShares(cast),
    v.array(v.number()),
  )
  const left = cast.toll - sum(shares.value)
  return (
    <Dialog
      title={t('ritual-toll', { points: cast.toll })}
      subtitle={t('ritual-unshared', { points: left })}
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
        onClick={() =>
          finish(() => shareToll(journal, { casting: cast.id, shares: shares.value }), shares.clear)
        }
      >
        {t('ritual-takeToll')}
      </Button>
    </Dialog>
  )
}

/** Any caster can settle the end of a ritual, and it happens once. */
export function CastEnd({ cast }: { cast: Cast }): VNode {
  const { table, journal, finish, rule } = useTable()
  const names = namesAt(table)
  if (cast.stage !== 'toll') {
    const ready = cast.stage === 'ready'
    return (
      <Due title={ready ? t('ritual-ready') : t('ritual-broken')} help={rule('casting')}>
        {!ready && <p>{t('ritual-brokenWhy')}</p>}
        <Button look="primary" onClick={() => finish((roll) => finishCasting(journal, cast.id, roll))}>
          {ready ? t('ritual-finish') : t('ritual-letGo')}
        </Button>
      </Due>
    )
  }
  const shares = evenShares(cast)
  return (
    <Due title={t('ritual-toll', { points: cast.toll })} help={rule('written')}>
      <p>
        {cast.pledges.map(({ who }, nth) => `${isolate(names.character(who))} ${shares[nth]}`).join(' · ')}
      </p>
      <div class="row fill">
        <Button onClick={() => openDialog(<Shares cast={cast} />)}>{t('ritual-otherShares')}</Button>
        <Button look="primary" onClick={() => finish(() => shareToll(journal, { casting: cast.id, shares }))}>
          {t('ritual-takeToll')}
        </Button>
      </div>
    </Due>
  )
}

/** The countdown that every phone shares. */
export function Casting({ id, who }: { id: string; who?: string }): VNode | undefined {
  const { table, journal, play, finish, rule } = useTable()
  const names = namesAt(table)
  const cast = casts(journal).find((each) => each.id === id)
  if (!cast) return undefined
  const { ritual, pledges, roundsLeft, stage } = cast
  const join = (caster: string, points: number): unknown =>
    finish(() => pledge(journal, { who: caster, casting: id, points }))
  const casters = pledges.map(({ who, points }) => t('ritual-caster', { points, name: names.character(who) }))
  const joined = pledges.some((each) => each.who === who)
  const open = who && (stage === 'counting' || stage === 'ready')
  return (
    <ActingDialog
      who={who}
      title={t('ritual-heading', { ritual: names.ritual(ritual.id) })}
      subtitle={ritual.effect}
      help={rule('casting')}
    >
      {stage === 'counting' ? (
        <p class="countdown">{t('sheet-roundsLeft', { rounds: roundsLeft })}</p>
      ) : (
        <CastEnd cast={cast} />
      )}
      <p>{t('ritual-casters', { names: casters })}</p>
      {open && ritual.creature && (
        <Amounts
          label={joined ? t('ritual-changePledge') : t('ritual-pledge')}
          least={0}
          most={trackOf(journal, 'sp', who).now}
          describe={(points) => t('ritual-pledgeThis', { points })}
          onPick={(points) => join(who, points)}
        />
      )}
      {open && !ritual.creature && !joined && (
        <Button onClick={() => join(who, 0)}>{t('ritual-join')}</Button>
      )}
      {stage === 'counting' && (
        <Button look={who ? 'plain' : ''} onClick={() => play(() => nextRound(journal))}>
          {t('fight-nextRound')}
        </Button>
      )}
    </ActingDialog>
  )
}

export function CastTiles({ who }: { who?: string }): VNode[] {
  const { journal } = useActions()
  return useRead(casts).map(({ id, ritual, roundsLeft }) => (
    <Tile
      key={id}
      name={castingTitle(journal, ritual)}
      icon={Flame}
      look="urgent"
      onClick={() => openDialog(<Casting id={id} who={who} />)}
    >
      <small>{t('sheet-roundsLeft', { rounds: roundsLeft })}</small>
    </Tile>
  ))
}
