import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { everyCharacter } from '#core/rules/party.ts'
import { StoryLinks } from '#features/history/StoryLinks.tsx'
import { Paper, PrintButton } from '#features/print/Paper.tsx'
import { t } from '#i18n/index.ts'
import { numeral } from '#i18n/numeral.ts'
import type { ViewProps } from '#play/game.ts'
import { useTableContext } from '#play/game.ts'
import { useWhole } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Page } from '#play/Page.tsx'
import type { Measure } from '#play/views.ts'
import { Choice } from '#ui/controls.tsx'
import { Switch } from '#ui/forms.tsx'
import { during, plot, rangeOf, type Step, since } from './series.ts'
import './web.css'

const MOST_MARKS = 10

/** One row for each character, all on one scale. Twelve lines on one plot could not be told apart. */
export function Chart({ views: { graphView } }: ViewProps): VNode {
  const { table } = useTableContext()
  const chosen = useSignal(0)
  const pointed = useSignal(Infinity)
  const close = useSignal(false)
  const measures = graphView.measures()
  const { kind, name, account } = measures[chosen.value] as Measure
  const party = [...everyCharacter(table.journal).values()].flatMap(({ id, gone }) =>
    gone === 'removed' ? [] : id,
  )
  const holders = typeof account === 'string' ? [''] : party
  const accountOf = (of: Measure['account'], who: string): string => (typeof of === 'string' ? of : of(who))
  const accounts = measures.flatMap((each) => ['', ...party].map((who) => accountOf(each.account, who)))
  const { sessions, series } = useWhole((journal) => plot(journal, accounts))

  const index = Math.min(pointed.value, sessions.length - 1)
  const [first, span] = close.value ? [index, 1] : [0, sessions.length]
  const rows = holders.map((id) => {
    const seriesOf = (of: Measure['account']): Step[] | undefined => series.get(accountOf(of, id))
    const arrived = seriesOf((measures[0] as Measure).account)?.[0]?.at ?? 0
    const steps = since(arrived, seriesOf(account))
    const label = id ? characterName(table, id) : t('web-group')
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
  const session = t('recap-session', { session: number })

  const line = (steps: Step[], of: 'now' | 'max'): string =>
    `${steps.map((step, nth) => `${nth ? 'H' : 'M'}${step.at}${nth ? 'V' : ' '}${-(step[of] ?? 0)}`).join('')}H${first + span}`

  return (
    <Page look="graph-page">
      <StoryLinks current="chart" />
      <Choice
        label={t('web-measure')}
        options={[...measures.keys()]}
        chosen={chosen.value}
        name={(nth) => measures[nth]?.name ?? ''}
        onChoose={(nth) => (chosen.value = nth)}
      />
      <Paper look="stack">
        <h1>{t('web-chart', { measure: name })}</h1>
        <p class="quiet">
          {!rows.length
            ? t('web-nobody')
            : `${t('web-scale', { low: numeral(low), high, session: number })} ${drawn[0]?.max ? t('web-maximum') : ''}`}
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
                    {end
                      ? least < most && t('web-range', { low: numeral(least), high: numeral(most) })
                      : t('web-notYet')}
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
            {t('web-closeUp')}
          </Switch>
        </>
      )}
      <PrintButton look="plain" />
    </Page>
  )
}
