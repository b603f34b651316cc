import type { VNode } from 'preact'
import { t } from '../../messages.ts'
import type { Term } from '../../rules/events.ts'
import { bonusOf, oddsOf, RESULTS, WAYS } from '../../rules/rolls.ts'
import { termsText } from '../sentences.ts'

/** The sum, and the exact chance of each result that it can reach. */
export function Odds({ terms, against }: { terms: Term[]; against: number }): VNode {
  const odds = oddsOf(bonusOf(terms), against)
  return (
    <figure class="odds" aria-label={t('roll-odds')}>
      <figcaption class="quiet">{t('roll-sum', { terms: termsText(terms), against })}</figcaption>
      <dl>
        {RESULTS.filter((result) => odds[result] > 0).map((result) => (
          <div key={result} data-result={result} style={{ '--filled': `${(100 * odds[result]) / WAYS}%` }}>
            <dt>{t(`result-${result}`)}</dt>
            <dd>{t('roll-ways', { ways: odds[result] })}</dd>
          </div>
        ))}
      </dl>
    </figure>
  )
}
