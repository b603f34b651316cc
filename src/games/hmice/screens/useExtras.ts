import { type Signal, signal } from '@preact/signals'
import { setIfUndefined } from 'lib0/map'
import { type Rule, useRead } from '../../../screens/play/hand.ts'
import { closeDialog } from '../../../ui/openDialog.ts'
import { buildOf } from '../rules/mouse.ts'
import { USUAL_DIFFICULTY } from '../rules/results.ts'
import { type Extras, hasFocus } from '../rules/sums.ts'
import { useHand } from './useTale.ts'

type Lined = Required<Extras> & { against: number }

const NOTHING: Lined = { familiarities: [], focus: false, bonus: 0, against: USUAL_DIFFICULTY }
const linedUp = new Map<string, Signal<Lined>>()

interface NextRoll {
  extras: Required<Extras>
  against: number
  change(change: Partial<Lined>): void
  /** Plays a rule that uses them, and closes any dialog. */
  rollIt(rule: Rule): Promise<void>
}

/** What a player has lined up for a mouse's next roll, wherever that is made. Only regions outlast it. */
export function useExtras(who: string): NextRoll {
  const { tale, play } = useHand()
  const lined = setIfUndefined(linedUp, who, () => signal(NOTHING))
  const focused = useRead(() => hasFocus(tale, who))
  const { against, ...extras } = lined.value
  return {
    extras: { ...extras, focus: extras.focus && focused },
    against,
    change(change) {
      lined.value = { ...lined.value, ...change }
    },
    async rollIt(rule) {
      if (!(await play(rule))) return
      const regions = buildOf(tale, who).familiarities.filter(({ kind }) => kind === 'region')
      const familiarities = extras.familiarities.filter((chosen) =>
        regions.some(({ name }) => name === chosen),
      )
      lined.value = { ...NOTHING, familiarities }
      closeDialog()
    },
  }
}
