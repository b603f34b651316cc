import type { VNode } from 'preact'
import type { Term } from '../../rules/deeds.ts'
import { oddsOf, RESULTS, WAYS } from '../../rules/results.ts'
import { bonusOf } from '../../rules/sums.ts'
import { text } from '../../text/play.ts'
import { useHand } from '../useTale.ts'
import { namesAt } from './names.ts'

/** The sum, and the exact chance of each result that it can reach. */
export function Odds({ terms, against }: { terms: Term[]; against: number }): VNode {
  const odds = oddsOf(bonusOf(terms), against)
  return (
    <figure class="odds" aria-label={text.rolling.odds}>
      <figcaption class="quiet">
        {text.rolling.sum(namesAt(useHand().table).added(terms), against)}
      </figcaption>
      <dl>
        {RESULTS.filter((result) => odds[result] > 0).map((result) => (
          <div key={result} data-result={result} style={{ '--filled': `${(100 * odds[result]) / WAYS}%` }}>
            <dt>{text.results[result]}</dt>
            <dd>{text.rolling.ways(odds[result])}</dd>
          </div>
        ))}
      </dl>
    </figure>
  )
}
