import { type Signal, signal } from '@preact/signals'
import { setIfUndefined } from 'lib0/map'
import type { VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { signed } from '#i18n/numeral.ts'
import { ActingDialog, type Rule, useActions, useRead, useTable } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { closeDialog } from '#ui/openDialog.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { t } from '../../messages.ts'
import { HARDEST } from '../../rules/checks.ts'
import { buildOf, hasFocus } from '../../rules/mouse.ts'
import { type Extras, MOST_BONUS, USUAL_DIFFICULTY } from '../../rules/rolls.ts'
import { Chip } from '../Chip.tsx'
import { thingName } from '../names.ts'

// What a player adds to a mouse's next roll, and the controls that change it.

type Modifiers = Required<Extras> & { against: number }

const NOTHING: Modifiers = { familiarities: [], focus: false, bonus: 0, against: USUAL_DIFFICULTY }
const modifiersByMouse = new Map<string, Signal<Modifiers>>()

interface NextRollControls {
  extras: Required<Extras>
  against: number
  change(change: Partial<Modifiers>): void
  /** Plays a rule that uses them, and closes any dialog. */
  rollIt(rule: Rule): Promise<void>
}

/** The modifiers of a mouse's next roll, shared by every screen. A roll resets all but the chosen regions. */
export function useExtras(who: string): NextRollControls {
  const { journal, play } = useActions()
  const modifiers = setIfUndefined(modifiersByMouse, who, () => signal(NOTHING))
  const focused = useRead(() => hasFocus(journal, who))
  const { against, ...extras } = modifiers.value
  return {
    extras: { ...extras, focus: extras.focus && focused },
    against,
    change(change) {
      modifiers.value = { ...modifiers.value, ...change }
    },
    async rollIt(rule) {
      if (!(await play(rule))) return
      const regions = buildOf(journal, who).familiarities.filter(({ kind }) => kind === 'region')
      const familiarities = extras.familiarities.filter((chosen) =>
        regions.some(({ name }) => name === chosen),
      )
      modifiers.value = { ...NOTHING, familiarities }
      closeDialog()
    },
  }
}

/** The familiarities and the Focus that the next roll will use. */
export function ExtraChips({ who, children }: { who: string; children?: VNode }): VNode {
  const { extras, change } = useExtras(who)
  const { known, focused } = useRead((journal) => ({
    known: buildOf(journal, who).familiarities,
    focused: hasFocus(journal, who),
  }))
  const chosen = extras.familiarities
  const toggle = (name: string): void =>
    change({
      familiarities: chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name],
    })
  return (
    <fieldset class="chips extras" aria-label={t('sheet-extras')}>
      {children}
      {focused && (
        <Chip on={extras.focus} onToggle={() => change({ focus: !extras.focus })}>
          {t('sheet-useFocus')}
        </Chip>
      )}
      {known.map(({ name, rank }) => (
        <Chip key={name} on={chosen.includes(name)} onToggle={() => toggle(name)}>
          {isolate(thingName(name))} {signed(rank)}
        </Chip>
      ))}
    </fieldset>
  )
}

export function ModifierSteppers({ who, fixed }: { who: string; fixed?: boolean }): VNode {
  const { extras, against, change } = useExtras(who)
  return (
    <>
      {!fixed && (
        <Stepper
          label={t('roll-against')}
          value={against}
          least={1}
          most={HARDEST}
          onChange={(to) => change({ against: to })}
        />
      )}
      <Stepper
        label={t('roll-bonus')}
        value={extras.bonus}
        least={-MOST_BONUS}
        most={MOST_BONUS}
        onChange={(bonus) => change({ bonus })}
      />
    </>
  )
}

export function NextRoll({ who }: { who: string }): VNode {
  return (
    <ActingDialog who={who} title={t('roll-next')} help={useTable().rule('checks')}>
      <ModifierSteppers who={who} />
      <Button look="primary" onClick={closeDialog}>
        {t('roll-done')}
      </Button>
    </ActingDialog>
  )
}
