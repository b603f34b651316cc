import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import * as v from 'valibot'
import { BackBar, Page, useDraft } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { href } from '#ui/route.ts'
import { Deal, dealFor, PARTS, type Part, reroll } from '../../content/generator/deal.ts'
import { generateTown, summaryOf } from '../../content/generator/generate.ts'
import { t } from '../../content/generator/messages.ts'
import type { TownAdventure } from '../../rules/adventure.ts'
import './dealTown.css'

/** Deals a town in the lobby, before there is a table. */
export function DealTown({ onChosen }: { onChosen(town: TownAdventure): void }): VNode {
  const kept = useDraft<Deal | undefined>('dealt town', undefined, v.optional(Deal))
  const first = useMemo(() => dealFor(newId()), [])
  const deal = kept.value ?? first
  useLayoutEffect(() => {
    kept.value = deal
  }, [])
  const summary = summaryOf(deal)
  function change(parts: readonly Part[]): void {
    kept.value = reroll(deal, parts)
  }
  return (
    <>
      <BackBar to={href('tonight', 'town')} title={t('deal-title')} />
      <Page
        dock={
          <>
            <Button onClick={() => change(PARTS)}>{t('deal-again')}</Button>
            <Button look="primary" onClick={() => onChosen(generateTown(deal))}>
              {t('deal-play')}
            </Button>
          </>
        }
      >
        <p class="quiet">{t('deal-explain')}</p>
        {PARTS.map((part) => (
          <section key={part} class="dealt">
            <div class="row">
              <h2 class="grow">
                <small>{t(`deal-part-${part}`)}</small> {summary[part].title}
              </h2>
              <button
                type="button"
                class="button"
                aria-label={t(`deal-reroll-${part}`)}
                onClick={() => change([part])}
              >
                <Dices /> {t('deal-reroll')}
              </button>
            </div>
            <p aria-live="polite">{summary[part].text}</p>
          </section>
        ))}
      </Page>
    </>
  )
}
