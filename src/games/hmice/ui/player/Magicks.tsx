import { useSignal } from '@preact/signals'
import { Dices, Sparkles } from 'lucide-preact'
import type { VNode } from 'preact'
import { ActingDialog, useTable } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button, Choice } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { Tile } from '#ui/Tile.tsx'
import { localized } from '../../content/stockLore.ts'
import { t } from '../../messages.ts'
import { type Casting, cast, mostHeroPoints, planFor, targetsFor } from '../../rules/casting.ts'
import { giftOf, REVIVAL, UNSTOPPABLE } from '../../rules/lore.ts'
import { buildOf } from '../../rules/mouse.ts'
import { termsOf } from '../../rules/rolls.ts'
import { EFFORTS, isArt } from '../../rules/traits.ts'
import { LongChoice } from '../Chip.tsx'
import { namesAt } from '../names.ts'
import { costsOf } from '../sentences.ts'
import { ExtraChips, useExtras } from './nextRoll.tsx'
import { Odds } from './Odds.tsx'

const MOST_SUBTLETY = 6

type Options = Pick<Casting, 'large' | 'effort' | 'subtlety' | 'target'> & { hero?: number }

function Cast({ who, what }: { who: string; what: string }): VNode {
  const { table, journal, rule } = useTable()
  const { extras, rollIt } = useExtras(who)
  const names = namesAt(table)
  const gift = giftOf(journal, what)
  const targets = targetsFor(journal, what)
  const options = useSignal<Options>({ target: targets[0] })
  const set = (change: Options): void => {
    options.value = { ...options.value, ...change }
  }
  const { large = false, effort = 'normal', subtlety = 0, target } = options.value
  const casting = { ...extras, ...options.value, who, what }
  const plan = planFor(journal, casting)
  const name = names.magick(what)
  const about = gift ? localized(gift).text : isArt(what) ? t(`art-${what}-${large ? 'large' : 'small'}`) : ''
  const help = rule(
    what === REVIVAL ? 'revival' : gift ? (gift.kind === 'power' ? 'powers' : 'sorceries') : 'sizes',
  )
  // The target may fall or be saved while this is open, so the choice is also shown with a refusal.
  const aim = targets.length > 0 && (
    <LongChoice
      label={t('cast-target')}
      options={targets}
      chosen={target}
      name={(id) => (id ? names.target(id) : t('cast-nobody'))}
      onChoose={(id) => set({ target: id })}
    />
  )

  if ('refused' in plan) {
    return (
      <ActingDialog who={who} title={name} subtitle={about} help={help}>
        <p>{t(`refusal-${plan.refused}`)}</p>
        {aim}
      </ActingDialog>
    )
  }
  const mostHero = mostHeroPoints(journal, who, plan)
  const hero = Math.min(options.value.hero ?? 0, mostHero)
  const rolled = plan.effort !== 'effortless'
  return (
    <ActingDialog who={who} title={name} subtitle={about} help={help}>
      {!gift && (
        <>
          <Choice
            label={t('cast-size')}
            options={[false, true]}
            chosen={large}
            name={(is) => t(`size-${is ? 'large' : 'small'}`)}
            onChoose={(is) => set({ large: is })}
          />
          <LongChoice
            label={t('cast-effort')}
            options={EFFORTS}
            chosen={effort}
            name={(each) => t(`effort-${each}`)}
            onChoose={(to) => set({ effort: to })}
          />
        </>
      )}
      {aim}
      {rolled && gift?.kind !== 'power' && (
        <Stepper
          label={t('cast-subtlety')}
          value={subtlety}
          least={0}
          most={MOST_SUBTLETY}
          onChange={(to) => set({ subtlety: to })}
        />
      )}
      {mostHero > 0 && (
        <Stepper
          label={t('cast-hero')}
          value={hero}
          least={0}
          most={mostHero}
          onChange={(to) => set({ hero: to })}
        />
      )}
      {rolled && <ExtraChips who={who} />}
      {rolled && <Odds terms={termsOf(journal, who, plan.approach, plan.subtlety)} against={plan.against} />}
      <p>{t('cast-cost', { costs: costsOf({ ...plan, fatigue: plan.fatigue - hero, hero }) })}</p>
      <Button
        look="primary"
        icon={rolled ? Dices : Sparkles}
        onClick={() => rollIt((roll) => cast(journal, { ...casting, hero, of: newId() }, roll))}
      >
        {rolled ? t('cast-roll', { name, against: plan.against }) : t('cast-use', { name })}
      </Button>
    </ActingDialog>
  )
}

/** A mouse's Arts, sorceries and powers. */
export function Magicks({ who }: { who: string }): VNode {
  const { table, journal, rule } = useTable()
  const { arts, gifts } = buildOf(journal, who)
  const known = [...arts, ...gifts.map(({ id }) => id)]
  function caption(what: string): string {
    const gift = giftOf(journal, what)
    return what === UNSTOPPABLE ? t('cast-always') : gift ? t(`effort-${gift.effort}`) : t('cast-art')
  }
  return (
    <ActingDialog who={who} title={t('cast-title')} help={rule('effort')}>
      {known.length === 0 && <p class="quiet">{t('cast-none')}</p>}
      <div class="tiles">
        {known.map((what) => (
          <Tile
            key={what}
            name={namesAt(table).magick(what)}
            icon={Sparkles}
            onClick={() => openDialog(<Cast who={who} what={what} />)}
          >
            <small>{caption(what)}</small>
          </Tile>
        ))}
      </div>
    </ActingDialog>
  )
}
