import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { draftsAt } from '#core/content/drafts.ts'
import type { Action } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import { type Dice, fairDice } from '#core/rules/dice.ts'
import { characters } from '#core/rules/party.ts'
import { t } from '#i18n/index.ts'
import { Button } from '#ui/controls.tsx'
import { Amounts } from '#ui/forms.tsx'
import { preference } from '#ui/preference.ts'
import { ActingDialog } from './ActingDialog.tsx'
import { openDraft } from './drafts.ts'
import type { Game, TableContext } from './game.ts'

/** Whether this phone's player rolls their own dice and enters them. */
export const [realDice, toggleRealDice] = preference('realDice', false, 'yes')

/** For asking what a rule would do, without rolling for it. */
export const ALL_ONES: Dice = () => 1

/** The question about a die. It opens over any dialog, which stays as it was. */
export const diePrompt = signal<VNode | undefined>(undefined)

type Answer = number | 'rollTheRest' | 'startAgain' | undefined

function AskDie({
  who,
  purpose,
  sides,
  faces,
  answer,
}: {
  who?: string
  purpose?: string
  sides: number
  faces: number[]
  answer: (answer: Answer) => void
}): VNode {
  return (
    <ActingDialog
      who={who}
      title={t('realDice-roll', { sides })}
      subtitle={faces.length ? t('realDice-soFar', { faces }) : undefined}
      onClose={() => answer(undefined)}
    >
      <Amounts
        label={purpose ?? t('realDice-shows')}
        most={sides}
        describe={(face) => t('realDice-face', { face })}
        onPick={answer}
      />
      <div class="row fill">
        {faces.length > 0 && (
          <Button look="plain" onClick={() => answer('startAgain')}>
            {t('ui-startAgain')}
          </Button>
        )}
        <Button look="plain" onClick={() => answer('rollTheRest')}>
          {t('realDice-rollForMe')}
        </Button>
      </div>
    </ActingDialog>
  )
}

type Roller = (roll: Dice) => object

/** Runs a rule with these faces and then ones, to learn the sides of each die that it rolls. */
function dryRun(rule: Roller, faces: number[]): { action: Action; sides: number[] } {
  const sides: number[] = []
  const action = rule((die) => Math.min(die, faces[sides.push(die) - 1] ?? 1))
  return { action, sides }
}

/** Names the draft of the dice entered so far, so that an interrupted roll can be continued. */
function draftName(journal: Journal, rule: Roller): string {
  const { action, sides } = dryRun(rule, [])
  const event = (action.open ?? action.sealed)?.event
  const who = Object.values(event ?? {}).filter((id) => characters(journal).has(id))
  return `dice/${event?.kind}/${who}/${sides}`
}

const Acted = v.object({ who: v.string() })

/** The character whose roll it is. One that has a sealed half is the GM's. */
function rollerOf({ journal }: TableContext['table'], { open, sealed }: Action): string | undefined {
  const event = sealed ? undefined : open?.event
  return v.is(Acted, event) && characters(journal).has(event.who) ? event.who : undefined
}

/** The nth of the messages `die-<kind>-1`, `-2`…, or the last of them. */
function purposeOfDie({ events, messages }: Game, { open, sealed }: Action, nth: number): string | undefined {
  for (const { kind } of [open?.event, sealed?.event].flatMap((event) => event ?? []))
    for (let n = nth + 1; n > 0; n--) {
      const purpose = messages.find(`die-${events.specs[kind]?.dice ?? kind}-${n}`)
      if (purpose) return purpose
    }
  return undefined
}

/**
 * The dice to run a rule with, or undefined if the player cancelled. A rule is pure, so for real dice it is
 * run again and again, asking for one more die each time, until it has all that it needs.
 */
export async function diceToRoll({ table, game }: TableContext, rule: Roller): Promise<Dice | undefined> {
  if (!realDice.peek()) return fairDice
  const entered = openDraft(draftsAt(table), draftName(table.journal, rule), [], v.array(v.number()))
  for (;;) {
    const faces = entered.peek()
    const { action, sides } = dryRun(rule, faces)
    const next = sides[faces.length]
    const fits = sides.every((die, nth) => (faces[nth] ?? 1) <= die)
    const ask = (die: number): Promise<Answer> =>
      new Promise((answer) => {
        const purpose = purposeOfDie(game, action, faces.length)
        diePrompt.value = (
          <AskDie who={rollerOf(table, action)} purpose={purpose} sides={die} faces={faces} answer={answer} />
        )
      })
    const answer = fits ? (next ? await ask(next) : 'rollTheRest') : 'startAgain'
    if (typeof answer === 'number') entered.value = [...faces, answer]
    else if (answer === 'startAgain') entered.clear()
    else {
      diePrompt.value = undefined
      if (!answer) return undefined
      entered.clear()
      const left = [...faces]
      return (die) => left.shift() ?? fairDice(die)
    }
  }
}
