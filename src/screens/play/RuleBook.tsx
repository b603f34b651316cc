import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { Await } from '../../ui/Await.tsx'
import { bound, Field } from '../../ui/forms.tsx'
import { matches } from '../../ui/search.ts'
import { Page } from '../frame/Page.tsx'
import { useSitting, type WrittenRule } from '../game.ts'
import { text } from '../text/play.ts'
import { usePlay } from './hand.ts'
import '../beyond.css'

function Rules({ rules, open }: { rules: Record<string, WrittenRule>; open: string }): VNode {
  const { to } = usePlay()
  const query = useSignal('')
  const single = Object.hasOwn(rules, open)
  const found = Object.entries(rules).filter(([name, { title, rule, ruling }]) =>
    single
      ? name === open
      : query.value.split(/\s+/).every((word) => matches(`${title} ${rule} ${ruling}`, word)),
  )
  return (
    <Page look="rules">
      <h1>{text.ruleBook.title}</h1>
      {!single && <Field compact label={text.ruleBook.search} maxLength={80} {...bound(query)} />}
      {found.length === 0 && <p class="quiet">{text.ruleBook.noMatch}</p>}
      {found.map(([name, { title, rule, ruling }]) => (
        <article key={name} class="stack">
          <h2>{title}</h2>
          <p>{rule}</p>
          <p class="ruling">
            <b>{text.ruleBook.ours}</b> {ruling}
          </p>
        </article>
      ))}
      {single && (
        <a class="button" href={to('rules')}>
          {text.ruleBook.all}
        </a>
      )}
    </Page>
  )
}

/** The whole book, or the one rule that a screen pointed to. */
export const RuleBook = ({ open }: { open: string }): VNode => (
  <Await load={useSitting().game.rules}>{(rules) => <Rules rules={rules} open={open} />}</Await>
)
