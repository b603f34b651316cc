import './making.css'
import type { VNode } from 'preact'
import { Button, Choice } from '../../../../ui/controls.tsx'
import { notify } from '../../../../ui/Notice.tsx'
import { type Allowance, type Build, type Points, pointsLeft } from '../../rules/build.ts'
import { objectionTo } from '../../rules/objections.ts'
import { text } from '../../text/play.ts'
import { useTale } from '../useTale.ts'
import type { Draft, StepName } from './draft.ts'
import { STEPS } from './steps.tsx'

const STEP_NAMES = Object.keys(STEPS) as StepName[]
const POINTS: (keyof Points)[] = ['statPoints', 'powerPoints', 'skillPoints', 'regionPoints']

interface Builder {
  /** The steps, and what is left to spend. It stays in sight. */
  head: VNode
  body: VNode
  foot: VNode
}

/** The point-buy, in parts that a page or a dialog can lay out. */
export function useBuilder(
  { build, step, unadded }: Draft,
  has: Allowance,
  finish: (build: Build) => unknown,
): Builder {
  const { tale } = useTale()
  const left = pointsLeft(build.value, has)
  const Step = STEPS[step.value]
  const next = STEP_NAMES[STEP_NAMES.indexOf(step.value) + 1]

  function change(changed: Partial<Build>): boolean {
    const wanted = { ...build.value, ...changed }
    const why = objectionTo(tale, wanted, has)
    // One who is over their points already must be able to work their way back.
    const allowed = !why || why === objectionTo(tale, build.value, has)
    notify(why && { says: text.refusals[why], tone: 'refusal' })
    if (allowed) build.value = wanted
    return allowed
  }

  function nothingIsLeftTyped(): boolean {
    const typed = Object.values(unadded.value).find((words) => words.trim())
    if (typed) notify({ says: text.making.unadded(typed), tone: 'refusal' })
    return !typed
  }

  function goTo(name: StepName): void {
    if (!nothingIsLeftTyped()) return
    step.value = name
    notify()
    document.querySelector('dialog, .content')?.scrollTo(0, 0)
  }

  return {
    head: (
      <div class="purse">
        <Choice
          label={text.making.step}
          options={STEP_NAMES}
          chosen={step.value}
          name={(name) => text.making.steps[name]}
          onChoose={goTo}
        />
        <p class="row" role="status">
          <span class="quiet grow">{text.making.pointsLeft}</span>
          {POINTS.map((points) => (
            <span key={points} class="figure" data-kind={left[points] ? 'hero' : undefined}>
              <b>{left[points]}</b> {text.making.left[points]}
            </span>
          ))}
        </p>
      </div>
    ),
    body: <Step key={step.value} build={build.value} change={change} unadded={unadded} />,
    foot: (
      <>
        <Button look={next ? '' : 'primary'} onClick={() => nothingIsLeftTyped() && finish(build.value)}>
          {text.making.finish}
        </Button>
        {next && (
          <Button look="primary" onClick={() => goTo(next)}>
            {text.making.next(text.making.steps[next])}
          </Button>
        )}
      </>
    ),
  }
}
