import { useSignal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { StoryLinks } from '#features/history/StoryLinks.tsx'
import { Paper, PrintButton } from '#features/print/Paper.tsx'
import { t } from '#i18n/index.ts'
import type { ViewProps } from '#play/game.ts'
import { gameText, useTableContext } from '#play/game.ts'
import { useWhole } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Page } from '#play/Page.tsx'
import { Finder } from '#ui/Finder.tsx'
import { Switch } from '#ui/forms.tsx'
import { GraphDrawing } from './GraphDrawing.tsx'
import { weigh } from './weightedGraph.ts'
import './web.css'

/** The rest are a search or a tap away. */
const FIRST_THINGS = 80

const EdgeSample = ({ style }: { style?: string }): VNode => (
  <svg aria-hidden="true" class="edge-sample" data-style={style}>
    <path d="M2 5h34" />
  </svg>
)

export function Web({ views: { graphView } }: ViewProps): VNode {
  const { table, game } = useTableContext()
  const { styles } = graphView
  const secrets = useSignal(false)
  const pickedId = useSignal('')
  const ledger = secrets.value ? table.ledger : undefined
  const weighted = useWhole((journal) => weigh(journal, graphView.graphOf(journal, ledger)), ledger)

  const { things, edges } = weighted
  const party = weighted.party.map((node) => ({ ...node, name: characterName(table, node.id) }))
  const byId = new Map([...party, ...things].map((node) => [node.id, node]))
  const nameOf = (id: string): string => byId.get(id)?.name ?? ''
  const picked = byId.get(pickedId.value)
  const pick = (id: string): void => {
    pickedId.value = id === picked?.id ? '' : id
  }
  function letGo(): void {
    // The button that has the focus is about to go.
    document.querySelector<HTMLElement>('.graph [aria-pressed=true]')?.focus()
    pick('')
  }

  return (
    <Page look="graph-page">
      <StoryLinks current="web" />
      {table.store.ledger.value && table.isGm.value && (
        <Switch on={secrets.value} onToggle={() => (secrets.value = !secrets.value)}>
          {t('web-showSecrets')}
        </Switch>
      )}
      <Paper look="stack">
        <h1>
          {gameText(game, 'graph-title')} {ledger && <span class="tag">{t('web-gmOnly')}</span>}
        </h1>
        <ul class="key quiet">
          {[...new Set(Object.values(styles))].map(
            (style) =>
              (ledger || style !== 'secret') && (
                <li key={style}>
                  <EdgeSample style={style} /> {gameText(game, `graph-style-${style}`)}
                </li>
              ),
          )}
        </ul>
        <p class="quiet unprinted">{edges.length ? t('web-tapOne') : gameText(game, 'graph-empty')}</p>
        {/* A search for a secret name must not outlast the switch. */}
        <Finder key={!ledger} label={t('web-find')} things={things} first={FIRST_THINGS}>
          {(shown) => (
            <div class="graph-frame">
              <GraphDrawing {...{ party, edges, styles, picked }} things={shown} onPick={pick} />
            </div>
          )}
        </Finder>
        <div class="pinned" role="status">
          {picked && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
            <section class="due" tabIndex={0} aria-label={picked.name}>
              <h2>{picked.name}</h2>
              <p class="quiet">{picked.notes?.join(' · ')}</p>
              <ul>
                {picked.edges.map(({ from, kind, to, points }) => (
                  <li key={from + kind + to}>
                    <EdgeSample style={styles[kind]} />{' '}
                    {gameText(game, `graph-edge-${kind}`, { from: nameOf(from), to: nameOf(to), points })}
                  </li>
                ))}
              </ul>
              {!picked.weight && <p>{t('web-loose')}</p>}
              <button type="button" class="icon help unprinted" aria-label={t('web-letGo')} onClick={letGo}>
                <X size={14} />
              </button>
            </section>
          )}
        </div>
      </Paper>
      <PrintButton look="plain" />
    </Page>
  )
}
