import type { Signal } from '@preact/signals'
import type { VNode } from 'preact'
import { type Dice, fairDice } from '../../journal/dice.ts'
import { Button } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Amounts } from '../../ui/forms.tsx'
import type { Game } from '../game.ts'
import { text } from '../text/telling.ts'

type Answer = number | 'rollTheRest' | undefined

function AskDie({
  purpose,
  sides,
  faces,
  answer,
}: {
  purpose?: string
  sides: number
  faces: number[]
  answer: (answer: Answer) => void
}): VNode {
  return (
    <Dialog
      title={text.dice.roll(sides)}
      subtitle={faces.length ? text.dice.soFar(faces) : undefined}
      onClose={() => answer(undefined)}
    >
      <Amounts label={purpose ?? text.dice.shows} most={sides} describe={text.dice.face} onPick={answer} />
      <Button look="plain" onClick={() => answer('rollTheRest')}>
        {text.dice.rollForMe}
      </Button>
    </Dialog>
  )
}

/** A rule is pure, so it can be run again and again, one more real die each time, until it has all it needs. */
export async function askDice(
  game: Game,
  rule: (roll: Dice) => object,
  prompt: Signal<VNode | undefined>,
): Promise<Dice | undefined> {
  const faces: number[] = []
  function entered(thenRoll: Dice): Dice {
    const left = [...faces]
    return (sides) => left.shift() ?? thenRoll(sides)
  }

  for (;;) {
    const wanted: number[] = []
    const ruling = rule(entered((sides) => Math.min(1, wanted.push(sides))))
    const [sides] = wanted
    const answer = sides
      ? await new Promise<Answer>((resolve) => {
          prompt.value = (
            <AskDie
              purpose={game.narrator()?.purposeOfDie(ruling, faces.length)}
              sides={sides}
              faces={[...faces]}
              answer={resolve}
            />
          )
        })
      : 'rollTheRest'
    if (typeof answer !== 'number') {
      prompt.value = undefined
      return answer && entered(fairDice)
    }
    faces.push(answer)
  }
}
