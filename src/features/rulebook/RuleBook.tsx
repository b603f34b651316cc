import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { matches } from '#core/rules/input.ts'
import { t } from '#i18n/index.ts'
import { useTableContext, type WrittenRule } from '#play/game.ts'
import { useActions } from '#play/hooks.ts'
import { Page } from '#play/Page.tsx'
import { bound, Field } from '#ui/forms.tsx'

function Rules({ rules, open }: { rules: Record<string, WrittenRule>; open: string }): VNode {
  const { to } = useActions()
  const query = useSignal('')
  const single = Object.hasOwn(rules, open)
  const found = Object.entries(rules).filter(([name, { title, rule, ruling }]) =>
    single
      ? name === open
      : query.value.split(/\s+/).every((word) => matches(`${title} ${rule} ${ruling}`, word)),
  )
  return (
    <Page look="rules">
      <h1>{t('ruleBook-title')}</h1>
      {!single && <Field compact label={t('ruleBook-search')} maxLength={80} {...bound(query)} />}
      {found.length === 0 && <p class="quiet">{t('ruleBook-noMatch')}</p>}
      {found.map(([name, { title, rule, ruling }]) => (
        <article key={name} class="stack">
          <h2>{title}</h2>
          <p>{rule}</p>
          <p class="ruling">
            <b>{t('ruleBook-ours')}</b> {ruling}
          </p>
        </article>
      ))}
      {single && (
        <a class="button" href={to('rules')}>
          {t('ruleBook-all')}
        </a>
      )}
    </Page>
  )
}

/** The whole book, or the one rule that a screen pointed to. */
export const RuleBook = ({ open }: { open: string }): VNode => (
  <Rules rules={useTableContext().game.rules()} open={open} />
)
