import type { ComponentChildren, VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { capitalized } from '#i18n/functions.ts'
import { numeral } from '#i18n/numeral.ts'

// What any game's sheet is drawn with.

const MOST_MARKS = 40
const LINES_TO_A_PAGE = 36

export const joined = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? [isolate(part)] : [])).join(' · ')

export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n')

const upTo = (length: number): number[] => Array.from({ length }, (_, n) => n)

/** A row of large numbers. One that is missing leaves room to write it. */
export const Figures = ({ of }: { of: [figure: string | number | undefined, label: string][] }): VNode => (
  <div class="figures">
    {of.map(([figure, label]) => (
      <p key={label}>
        <b>{figure}</b> {label}
      </p>
    ))}
  </div>
)

interface TrackProps {
  kind: string
  label: string
  now?: number
  max?: number
  /** It has a maximum, even on a blank sheet. */
  bounded?: boolean
  /** The marks to draw, unless the numbers need more. */
  span: [from: number, to: number]
  children?: ComponentChildren
}

/** Ink cannot be rubbed out, so the number at printing is only shaded, and a pencil rings the next. */
export function Track({ kind, label, now, max, bounded, span: [from, to], children }: TrackProps): VNode {
  const marks = Math.min(MOST_MARKS, Math.max(to, now ?? 0, max ?? 0) - from + 1)
  return (
    <section class="track" data-kind={kind}>
      <h3>
        {capitalized(label)}{' '}
        <b>
          {now === undefined ? bounded && '___' : numeral(now)}
          {bounded && ` / ${max ?? '___'}`}
        </b>
      </h3>
      <p class="marks" aria-hidden="true">
        {upTo(marks).map((nth) => {
          const n = from + nth
          return (
            <span key={n} class={n === now ? 'now' : n < 0 || n > (max ?? n) ? 'beyond' : undefined}>
              {numeral(n)}
            </span>
          )
        })}
      </p>
      {children}
    </section>
  )
}

/** What has been written, and then ruled lines for whatever room is left. */
export const Box = ({ title, children }: { title: string; children?: ComponentChildren }): VNode => (
  <section class="box">
    <h3>{title}</h3>
    <div dir="auto">{children}</div>
    <div class="ruled">
      {upTo(LINES_TO_A_PAGE).map((n) => (
        <i key={n} />
      ))}
    </div>
  </section>
)

export const Entry = ({ name, children }: { name: string; children?: ComponentChildren }): VNode => (
  <p>
    <b>{name}</b> {children}
  </p>
)
