import { t } from '../../messages.ts'
import './builder.css'
import type { VNode } from 'preact'
import { useTable } from '#sdk'
import { Button, Choice } from '#ui/controls.tsx'
import { notify } from '#ui/Notice.tsx'
import { whyNotBuild } from '../../rules/building.ts'
import { type Allowance, type Build, type Points, pointsLeft } from '../../rules/mouse.ts'
import { type Draft, STEP_NAMES, type StepName } from './draft.ts'
import { STEPS } from './steps.tsx'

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
  before?: Build,
): Builder {
  const { journal } = useTable()
  const left = pointsLeft(build.value, has)
  const Step = STEPS[step.value]
  const next = STEP_NAMES[STEP_NAMES.indexOf(step.value) + 1]

  function change(changed: Partial<Build>): boolean {
    const wanted = { ...build.value, ...changed }
    const why = whyNotBuild(journal, wanted, has, before)
    // A build that is already invalid may change, so that the player can fix it.
    const allowed = !why || why === whyNotBuild(journal, build.value, has, before)
    notify(why && { says: t(`refusal-${why}`), tone: 'refusal' })
    if (allowed) build.value = wanted
    return allowed
  }

  function nothingIsLeftTyped(): boolean {
    const typed = Object.values(unadded.value).find((words) => words.trim())
    if (typed) notify({ says: t('builder-unadded', { name: typed }), tone: 'refusal' })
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
          label={t('builder-step')}
          options={STEP_NAMES}
          chosen={step.value}
          name={(name) => t(`builder-steps-${name}`)}
          onChoose={goTo}
        />
        <p class="row" role="status">
          <span class="quiet grow">{t('builder-pointsLeft')}</span>
          {POINTS.map((points) => (
            <span key={points} class="figure" data-kind={left[points] ? 'hero' : undefined}>
              <b>{left[points]}</b> {t(`builder-left-${points}`)}
            </span>
          ))}
        </p>
      </div>
    ),
    body: <Step key={step.value} build={build.value} change={change} unadded={unadded} />,
    foot: (
      <>
        <Button look={next ? '' : 'primary'} onClick={() => nothingIsLeftTyped() && finish(build.value)}>
          {t('builder-finish')}
        </Button>
        {next && (
          <Button look="primary" onClick={() => goTo(next)}>
            {t('builder-next', { step: t(`builder-steps-${next}`) })}
          </Button>
        )}
      </>
    ),
  }
}
