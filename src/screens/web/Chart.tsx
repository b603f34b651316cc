import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { everyCharacter } from '../../rules/party.ts'
import { Choice } from '../../ui/controls.tsx'
import { Switch } from '../../ui/forms.tsx'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { StoryLinks } from '../history/StoryLinks.tsx'
import { characterName } from '../names.ts'
import { useWhole } from '../play/usePast.ts'
import { Paper, PrintButton } from '../print/Paper.tsx'
import { numeral } from '../print/parts.tsx'
import { text as recap } from '../text/recap.ts'
import { text } from '../text/web.ts'
import type { ViewProps } from '../views.ts'
import { during, plot, rangeOf, type Step, since } from './series.ts'
import type { Measure } from './weaver.ts'
import './web.css'

const MOST_MARKS = 10

/** One row for each character, all on one scale. Twelve lines on one plot could not be told apart. */
export function Chart({ views: { weaver } }: ViewProps): VNode {
  const { table } = useSitting()
  const chosen = useSignal(0)
  const pointed = useSignal(Infinity)
  const close = useSignal(false)
  const measures = weaver.measures()
  const { kind, name, account } = measures[chosen.value] as Measure
  const party = [...everyCharacter(table.journal).values()].flatMap(({ id, gone }) =>
    gone === 'removed' ? [] : id,
  )
  const holders = typeof account === 'string' ? [''] : party
  const accountOf = (of: Measure['account'], who: string): string => (typeof of === 'string' ? of : of(who))
  const accounts = measures.flatMap((each) => ['', ...party].map((who) => accountOf(each.account, who)))
  const { sessions = [1], series } = useWhole((journal) => plot(journal, accounts)) ?? {}

  const index = Math.min(pointed.value, sessions.length - 1)
  const [first, span] = close.value ? [index, 1] : [0, sessions.length]
  const rows = (series ? holders : []).map((id) => {
    const seriesOf = (of: Measure['account']): Step[] | undefined => series?.get(accountOf(of, id))
    const arrived = seriesOf((measures[0] as Measure).account)?.[0]?.at ?? 0
    const steps = since(arrived, seriesOf(account))
    const label = id ? characterName(table, id) : text.group
    return { id, label, drawn: during(steps, first, first + span - 1), told: during(steps, index) }
  })
  const drawn = rows.flatMap((row) => row.drawn)
  const low = Math.min(0, rangeOf(drawn)[0])
  const high = drawn.reduce((most, { now, max = now }) => Math.max(most, max), 1)
  const every = [1, 2, 5, 10, 20].find((n) => span / n <= MOST_MARKS) ?? Math.ceil(span / MOST_MARKS)
  const marks = sessions.flatMap((session, at) =>
    at >= first && at < first + span && session % every === 0 ? [{ session, at }] : [],
  )
  const number = sessions[index] as number
  const session = recap.session(number)

  const line = (steps: Step[], of: 'now' | 'max'): string =>
    `${steps.map((step, nth) => `${nth ? 'H' : 'M'}${step.at}${nth ? 'V' : ' '}${-(step[of] ?? 0)}`).join('')}H${first + span}`

  return (
    <Page look="woven">
      <StoryLinks current="chart" />
      <Choice
        label={text.measure}
        options={[...measures.keys()]}
        chosen={chosen.value}
        name={(nth) => measures[nth]?.name ?? ''}
        onChoose={(nth) => (chosen.value = nth)}
      />
      <Paper look="stack">
        <h1>{text.chart(name)}</h1>
        <p class="quiet">
          {series && !rows.length
            ? text.nobody
            : `${text.scale(numeral(low), high, number)} ${drawn[0]?.max ? text.maximum : ''}`}
        </p>
        <ul class="plots" data-kind={kind}>
          {rows.map(({ label, id, drawn: steps, told }) => {
            const [start, end] = [steps[0], told.at(-1)]
            const [least, most] = rangeOf(told)
            return (
              <li key={id}>
                <p class="row">
                  <span class="name grow">{label}</span>
                  <span class="quiet">
                    {end ? least < most && text.range(numeral(least), numeral(most)) : text.notYet}
                  </span>
                  {end && (
                    <b>
                      {numeral(end.now)}
                      {end.max !== undefined && <small>/{end.max}</small>}
                    </b>
                  )}
                </p>
                <svg
                  aria-hidden="true"
                  viewBox={`${first} ${-high} ${span} ${high - low}`}
                  preserveAspectRatio="none"
                >
                  {span > 1 && <rect x={index} y={-high} width={1} height={high - low} />}
                  <path
                    class="ruled"
                    d={`M${first} 0h${span}${marks.map(({ at }) => `M${at} ${-high}V${-low}`).join('')}`}
                  />
                  {start && (
                    <>
                      <path class="under" d={`${line(steps, 'now')}V0H${start.at}`} />
                      {start.max !== undefined && <path class="most" d={line(steps, 'max')} />}
                      <path d={line(steps, 'now')} />
                    </>
                  )}
                </svg>
                <p class="marks quiet" aria-hidden="true">
                  {marks.map(({ session: marked, at }) => (
                    <span key={at} style={{ left: `${(100 * (at - first + 0.5)) / span}%` }}>
                      {marked}
                    </span>
                  ))}
                </p>
              </li>
            )
          })}
        </ul>
      </Paper>
      {sessions.length > 1 && (
        <>
          <label class="pinned row">
            <span class="name">{session}</span>
            <input
              type="range"
              class="grow"
              max={sessions.length - 1}
              value={index}
              aria-valuetext={session}
              onInput={({ currentTarget }) => (pointed.value = currentTarget.valueAsNumber)}
            />
          </label>
          <Switch on={close.value} onToggle={() => (close.value = !close.value)}>
            {text.closeUp}
          </Switch>
        </>
      )}
      <PrintButton look="plain" />
    </Page>
  )
}
