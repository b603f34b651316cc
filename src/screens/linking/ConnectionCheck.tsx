import type { VNode } from 'preact'
import { diagnose, type Findings, isLocalNetworkRefused } from '../../sync/diagnosis.ts'
import { Await } from '../../ui/Await.tsx'
import { Button } from '../../ui/controls.tsx'
import { Due } from '../../ui/Due.tsx'
import { text } from '../text/links.ts'

interface Props extends Omit<Findings, 'localNetworkRefused'> {
  onRetry: () => void
  sightHref: string
}

/** Names the likeliest reason that pairing failed, and the next thing to try. */
export function ConnectionCheck({ onRetry, sightHref, ...findings }: Props): VNode {
  return (
    <Await load={isLocalNetworkRefused}>
      {(localNetworkRefused) => {
        const { cause, cure } = text.check[diagnose({ ...findings, localNetworkRefused })]
        return (
          <Due title={cause}>
            <p>{cure}</p>
            <div class="row fill">
              <Button onClick={onRetry}>{text.pair.startAgain}</Button>
              <a class="button" href={sightHref}>
                {text.sight.title}
              </a>
            </div>
          </Due>
        )
      }}
    </Await>
  )
}
