import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { FreeDiceButton, useDraft, useGm, useTable } from '#sdk'
import { MAX_NAME_LENGTH, newId } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { bound, Field, Switch } from '#ui/forms.tsx'
import { Stepper } from '#ui/Stepper.tsx'
import { t } from '../../messages.ts'
import { callCheck, HARDEST, lastAnswers } from '../../rules/checks.ts'
import { able } from '../../rules/condition.ts'
import { buildOf } from '../../rules/mouse.ts'
import { storedName } from '../../rules/names.ts'
import { resultOf, USUAL_DIFFICULTY } from '../../rules/rolls.ts'
import { type Ability, isArt, STARTER_SKILLS, STATS, type Stat } from '../../rules/traits.ts'
import { Chip, LongChoice } from '../Chip.tsx'
import { abilityName, askedFor, namesAt } from '../names.ts'

export function CallCheck(): VNode {
  const { table, journal, finish, rule } = useGm()
  const [who, against, needs] = [
    useSignal<string | undefined>(undefined),
    useSignal(USUAL_DIFFICULTY),
    useDraft('check needs'),
  ]
  const to = who.value ? [who.value] : able(journal)
  const theirs = to.flatMap((each) => buildOf(journal, each).skills).filter(({ name }) => !isArt(name))
  const skills = new Map<string, Stat>([
    ...Object.entries(STARTER_SKILLS),
    ...theirs.map(({ name, stat }) => [name, stat] as const),
  ])
  const [either, first] = [useSignal(false), useSignal<Ability | undefined>(undefined)]
  function ask(ability: Ability): VNode {
    const name = abilityName(ability)
    const held = either.value ? first.value : undefined
    const isHeld = held !== undefined && abilityName(held) === name
    function choose(): void {
      if (either.value && (!held || isHeld)) {
        first.value = isHeld ? undefined : ability
        return
      }
      const asked = held ? { ...held, or: ability } : ability
      const call = { ...asked, against: against.value, needs: storedName(needs.value.trim()) }
      finish(() => callCheck(journal, { id: newId(), to, ...call }), needs.clear)
    }
    return either.value ? (
      <Chip key={name} on={isHeld} onToggle={choose}>
        {name}
      </Chip>
    ) : (
      <Button key={name} look="small" onClick={choose}>
        {name}
      </Button>
    )
  }
  return (
    <Dialog title={t('gm-call-title')} help={rule('checks')}>
      <LongChoice
        label={t('gm-call-who')}
        options={[undefined, ...able(journal)]}
        chosen={who.value}
        name={(id) => (id ? namesAt(table).character(id) : t('gm-everyone'))}
        onChoose={(id) => (who.value = id)}
      />
      <Stepper
        label={t('gm-call-against')}
        value={against.value}
        least={1}
        most={HARDEST}
        onChange={(n) => (against.value = n)}
      />
      <Field compact label={t('gm-call-needs')} maxLength={MAX_NAME_LENGTH} {...bound(needs)} />
      <Switch on={either.value} onToggle={() => (either.value = !either.value)}>
        {t('gm-call-either')}
      </Switch>
      <Section title={t('gm-call-stats')}>
        <div class="chips">{STATS.map((stat) => ask({ stat }))}</div>
      </Section>
      <Section title={t('gm-call-skills')}>
        <div class="chips">{[...skills].map(([skill, stat]) => ask({ stat, skill }))}</div>
      </Section>
      <FreeDiceButton />
    </Dialog>
  )
}

/** Every answer to the last call, side by side. */
export function Answers(): VNode | null {
  const { table, journal } = useTable()
  const answers = lastAnswers(journal)
  const box = useRef<HTMLParagraphElement>(null)
  // The GM may have called it from the scene's notes, farther down.
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [answers?.call])
  if (!answers) return null
  const { call, levels } = answers
  return (
    <p ref={box} class="leaf answers">
      <b class="name">{t('gm-call-asked', { what: askedFor(call), against: call.against })}</b>
      {Array.from(levels, ([who, level]) => (
        <span key={who}>
          {namesAt(table).character(who)}{' '}
          {typeof level === 'number' ? (
            <b data-made={level >= 0}>{t(`result-${resultOf(level)}`)}</b>
          ) : (
            <i class="quiet">{t(`gm-call-${level ?? 'waiting'}`)}</i>
          )}
        </span>
      ))}
      {[...levels.values()].includes(0) && <small class="quiet">{t('gm-call-partial')}</small>}
    </p>
  )
}
