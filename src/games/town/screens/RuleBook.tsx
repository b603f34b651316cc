import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { Page } from '../../../screens/Page.tsx'
import { bound, Field } from '../../../ui/controls.tsx'
import { matches } from '../../../ui/search.ts'
import { text } from '../text/rulebook.ts'
import { useHand } from './useTown.ts'

/** The whole book, or the one rule that a screen pointed to. */
export function RuleBook({ open }: { open: string }): VNode {
  const { to } = useHand()
  const query = useSignal('')
  const single = Object.hasOwn(text.rules, open)
  const found = Object.entries(text.rules).filter(([name, { title, rule, ruling }]) =>
    single
      ? name === open
      : query.value.split(/\s+/).every((word) => matches(`${title} ${rule} ${ruling}`, word)),
  )
  return (
    <Page look="rules">
      <h1>{text.title}</h1>
      {!single && <Field compact label={text.search} maxLength={80} {...bound(query)} />}
      {found.length === 0 && <p class="quiet">{text.noMatch}</p>}
      {found.map(([name, { title, rule, ruling }]) => (
        <article key={name} class="stack">
          <h2>{title}</h2>
          <p>{rule}</p>
          <p class="ruling">
            <b>{text.ours}</b> {ruling}
          </p>
        </article>
      ))}
      {single && (
        <a class="button" href={to('rules')}>
          {text.all}
        </a>
      )}
    </Page>
  )
}
