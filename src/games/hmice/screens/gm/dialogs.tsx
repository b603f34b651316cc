import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { MAX_NAME_LENGTH } from '../../../../rules/input.ts'
import { characters, present } from '../../../../rules/party.ts'
import { SessionDialog } from '../../../../screens/play/Session.tsx'
import { AmountRow } from '../../../../ui/AmountRow.tsx'
import { Button, Choice, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { bound, Field } from '../../../../ui/forms.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { POOLS, type Pool } from '../../rules/accounts.ts'
import { startSession } from '../../rules/calendar.ts'
import { callCheck, HARDEST } from '../../rules/checks.ts'
import { able, conditionOf, living } from '../../rules/condition.ts'
import { storedName } from '../../rules/loreNames.ts'
import { grant } from '../../rules/making.ts'
import { buildOf } from '../../rules/mouse.ts'
import { capture, recover } from '../../rules/recovery.ts'
import { USUAL_DIFFICULTY } from '../../rules/results.ts'
import { STARTER_SKILLS } from '../../rules/skills.ts'
import { isArt, STATS, type Stat } from '../../rules/traits.ts'
import { setPoisoned } from '../../rules/venom.ts'
import { text } from '../../text/gm.ts'
import { text as sheet } from '../../text/play.ts'
import { Chip } from '../Chip.tsx'
import { skillName } from '../names.ts'
import { namesAt } from '../play/names.ts'
import { useGm } from '../useTale.ts'

export function Session(): VNode {
  const { tale } = useGm()
  return <SessionDialog start={() => startSession(tale)} />
}

export function CallCheck(): VNode {
  const { table, tale, finish, rule } = useGm()
  const [who, against, needs] = [
    useSignal<string | undefined>(undefined),
    useSignal(USUAL_DIFFICULTY),
    useSignal(''),
  ]
  const to = who.value ? [who.value] : able(tale)
  const theirs = to.flatMap((each) => buildOf(tale, each).skills).filter(({ name }) => !isArt(name))
  const skills = new Map<string, Stat>([
    ...Object.entries(STARTER_SKILLS),
    ...theirs.map(({ name, stat }) => [name, stat] as const),
  ])
  const ask = (label: string, stat: Stat, skill?: string): VNode => (
    <Button
      key={skill ?? stat}
      look="small"
      onClick={() =>
        finish(() =>
          callCheck(tale, {
            id: newId(),
            to,
            stat,
            skill,
            against: against.value,
            needs: storedName(needs.value.trim()),
          }),
        )
      }
    >
      {label}
    </Button>
  )
  return (
    <Dialog title={text.call.title} help={rule('checks')}>
      <div class="wrapping">
        <Choice
          label={text.call.who}
          options={[undefined, ...able(tale)]}
          chosen={who.value}
          name={(id) => (id ? namesAt(table).character(id) : text.everyone)}
          onChoose={(id) => (who.value = id)}
        />
      </div>
      <Stepper
        label={text.call.against}
        value={against.value}
        least={1}
        most={HARDEST}
        onChange={(n) => (against.value = n)}
      />
      <Field compact label={text.call.needs} maxLength={MAX_NAME_LENGTH} {...bound(needs)} />
      <Section title={text.call.stats}>
        <div class="chips">{STATS.map((stat) => ask(sheet.stats[stat], stat))}</div>
      </Section>
      <Section title={text.call.skills}>
        <div class="chips">{[...skills].map(([skill, stat]) => ask(skillName(skill), stat, skill))}</div>
      </Section>
    </Dialog>
  )
}

export function Grant(): VNode {
  const { table, tale, finish, rule } = useGm()
  const chosen = useSignal<Pool>('hero')
  const pool = chosen.value
  const here = present(tale).filter((who) => living(tale).includes(who))
  const rows = [
    ...here.map((who) => ({ name: namesAt(table).character(who), to: [who] })),
    { name: text.everyone, to: here },
  ]
  return (
    <Dialog title={text.grant.title} help={rule(pool === 'hero' ? 'fatigue' : 'skills')}>
      <Choice
        label={text.grant.what}
        options={POOLS}
        chosen={pool}
        name={(each) => text.grant.pools[each]}
        onChoose={(each) => (chosen.value = each)}
      />
      {rows.map(({ name, to }) => (
        <AmountRow
          key={name + to.join()}
          name={name}
          describe={(points) => text.grant.to(name, sheet.pools[pool](points))}
          onPick={(points) => finish(() => grant(tale, { to, pool, points }))}
        />
      ))}
    </Dialog>
  )
}

/** It stays open, because the whole party may be taken at once. */
export function Conditions(): VNode {
  const { table, tale, play, rule } = useGm()
  return (
    <Dialog title={text.conditions.title} help={rule('venom')}>
      {[...characters(tale).keys()].map((who) => {
        const { venom, captured, faint, dooms } = conditionOf(tale, who)
        return (
          <Section key={who} title={namesAt(table).character(who)}>
            <div class="chips">
              <Chip
                on={venom !== undefined}
                onToggle={() => play(() => setPoisoned(tale, { of: newId(), who, on: !venom }))}
              >
                {text.conditions.poisoned}
              </Chip>
              <Chip on={captured} onToggle={() => play(() => capture(tale, { who, on: !captured }))}>
                {text.conditions.captured}
              </Chip>
              {(faint || dooms.length > 0) && (
                <Button look="small accented" onClick={() => play(() => recover(tale, who))}>
                  {text.conditions.recover}
                </Button>
              )}
            </div>
          </Section>
        )
      })}
    </Dialog>
  )
}
