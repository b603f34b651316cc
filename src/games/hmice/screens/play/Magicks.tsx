import { useSignal } from '@preact/signals'
import { Dices, Sparkles } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { Button, Choice } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { Tile } from '../../../../ui/Tile.tsx'
import { bandsHere } from '../../rules/bands.ts'
import { cast, planFor, revivable, type Working } from '../../rules/casting.ts'
import { giftOf, REVIVAL, UNSTOPPABLE } from '../../rules/lore.ts'
import { buildOf, heroPointsOf } from '../../rules/mouse.ts'
import { termsOf } from '../../rules/sums.ts'
import { EFFORTS, isArt } from '../../rules/traits.ts'
import { text as lore } from '../../text/lore.ts'
import { text } from '../../text/play.ts'
import { worded } from '../lore/worded.ts'
import { ExtraChips } from '../sheet/ExtraChips.tsx'
import { useExtras } from '../useExtras.ts'
import { useTale } from '../useTale.ts'
import { namesAt } from './names.ts'
import { Odds } from './Odds.tsx'

const MOST_SUBTLETY = 6

type Options = Pick<Working, 'large' | 'effort' | 'subtlety' | 'target'> & { hero?: number }

function Cast({ who, what }: { who: string; what: string }): VNode {
  const { table, tale, rule } = useTale()
  const { extras, rollIt } = useExtras(who)
  const names = namesAt(table)
  const gift = giftOf(tale, what)
  const foes = bandsHere(tale).flatMap(({ id, side }) => (side === 'foe' ? id : []))
  const targets = what === REVIVAL ? revivable(tale) : gift?.harms && foes.length ? [...foes, undefined] : []
  const options = useSignal<Options>({ target: targets[0] })
  const set = (change: Options): void => {
    options.value = { ...options.value, ...change }
  }
  const { large = false, effort = 'normal', subtlety = 0, target } = options.value
  const working = { ...extras, ...options.value, who, what }
  const plan = planFor(tale, working)
  const name = names.magick(what)
  const about = gift ? worded(gift).text : isArt(what) ? lore.arts[what][large ? 'large' : 'small'] : ''
  const help = rule(
    what === REVIVAL ? 'revival' : gift ? (gift.kind === 'power' ? 'powers' : 'sorceries') : 'sizes',
  )

  if ('refused' in plan) {
    return (
      <Dialog title={name} subtitle={about} help={help}>
        <p>{text.refusals[plan.refused]}</p>
      </Dialog>
    )
  }
  const mostHero = Math.max(0, Math.min(plan.fatigue, heroPointsOf(tale, who)))
  const hero = Math.min(options.value.hero ?? 0, mostHero)
  const rolled = plan.effort !== 'effortless'
  return (
    <Dialog title={name} subtitle={about} help={help}>
      {!gift && (
        <>
          <Choice
            label={text.cast.size}
            options={[false, true]}
            chosen={large}
            name={(is) => text.cast.sizes[is ? 'large' : 'small']}
            onChoose={(is) => set({ large: is })}
          />
          <div class="wrapping">
            <Choice
              label={text.cast.effort}
              options={EFFORTS}
              chosen={effort}
              name={(each) => text.efforts[each]}
              onChoose={(to) => set({ effort: to })}
            />
          </div>
        </>
      )}
      {targets.length > 0 && (
        <div class="wrapping">
          <Choice
            label={text.cast.target}
            options={targets}
            chosen={target}
            name={(id) => (id ? names.target(id) : text.cast.nobody)}
            onChoose={(id) => set({ target: id })}
          />
        </div>
      )}
      {rolled && gift?.kind !== 'power' && (
        <Stepper
          label={text.cast.subtlety}
          value={subtlety}
          least={0}
          most={MOST_SUBTLETY}
          onChange={(to) => set({ subtlety: to })}
        />
      )}
      {mostHero > 0 && (
        <Stepper
          label={text.cast.hero}
          value={hero}
          least={0}
          most={mostHero}
          onChange={(to) => set({ hero: to })}
        />
      )}
      {rolled && <ExtraChips who={who} />}
      {rolled && <Odds terms={termsOf(tale, who, plan.approach, plan.subtlety)} against={plan.against} />}
      <p>{text.cast.cost(plan.fatigue - hero, hero, plan.concentrating, plan.needsFocus)}</p>
      <Button
        look="primary"
        icon={rolled ? Dices : Sparkles}
        onClick={() => rollIt((roll) => cast(tale, { ...working, hero, of: newId() }, roll))}
      >
        {rolled ? text.cast.roll(name, plan.against) : text.cast.use(name)}
      </Button>
    </Dialog>
  )
}

/** A mouse's Arts, sorceries and powers. */
export function Magicks({ who }: { who: string }): VNode {
  const { table, tale, rule } = useTale()
  const { arts, gifts } = buildOf(tale, who)
  const known = [...arts, ...gifts.map(({ id }) => id)]
  function caption(what: string): string {
    const gift = giftOf(tale, what)
    return what === UNSTOPPABLE ? text.cast.always : gift ? text.efforts[gift.effort] : text.cast.art
  }
  return (
    <Dialog title={text.cast.title} help={rule('effort')}>
      {known.length === 0 && <p class="quiet">{text.cast.none}</p>}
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
    </Dialog>
  )
}
