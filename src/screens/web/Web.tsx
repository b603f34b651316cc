import { useSignal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { Switch } from '../../ui/forms.tsx'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { StoryLinks } from '../history/StoryLinks.tsx'
import { characterName } from '../names.ts'
import { Finder } from '../play/Finder.tsx'
import { useWhole } from '../play/usePast.ts'
import { Paper, PrintButton } from '../print/Paper.tsx'
import { text } from '../text/web.ts'
import type { ViewProps } from '../views.ts'
import { Picture } from './Picture.tsx'
import { weave } from './weave.ts'
import './web.css'

/** The rest are a search or a tap away. */
const FIRST_THINGS = 80

const Stitch = ({ strand }: { strand?: string }): VNode => (
  <svg aria-hidden="true" class="stitch" data-strand={strand}>
    <path d="M2 5h34" />
  </svg>
)

export function Web({ views: { weaver } }: ViewProps): VNode {
  const { table } = useSitting()
  const { words, strands } = weaver
  const secrets = useSignal(false)
  const pickedId = useSignal('')
  const ledger = secrets.value ? table.ledger : undefined
  const woven = useWhole((journal) => weave(journal, weaver.spin(journal, ledger)), ledger)

  const { things = [], threads = [] } = woven ?? {}
  const party = woven?.party.map((knot) => ({ ...knot, name: characterName(table, knot.id) })) ?? []
  const byId = new Map([...party, ...things].map((knot) => [knot.id, knot]))
  const nameOf = (id: string): string => byId.get(id)?.name ?? ''
  const picked = byId.get(pickedId.value)
  const pick = (id: string): void => {
    pickedId.value = id === picked?.id ? '' : id
  }
  function letGo(): void {
    // The button that has the focus is about to go.
    document.querySelector<HTMLElement>('.lattice [aria-pressed=true]')?.focus()
    pick('')
  }

  return (
    <Page look="woven">
      <StoryLinks current="web" />
      {table.books.ledger.value && table.isGm.value && (
        <Switch on={secrets.value} onToggle={() => (secrets.value = !secrets.value)}>
          {text.showSecrets}
        </Switch>
      )}
      <Paper look="stack">
        <h1>
          {words.title} {ledger && <span class="tag">{text.gmOnly}</span>}
        </h1>
        <ul class="key quiet">
          {Object.entries(words.strands).map(
            ([strand, name]) =>
              (ledger || strand !== 'secret') && (
                <li key={strand}>
                  <Stitch strand={strand} /> {name}
                </li>
              ),
          )}
        </ul>
        {woven && <p class="quiet unprinted">{threads.length ? text.tapOne : words.empty}</p>}
        {/* A search for a secret name must not outlast the switch. */}
        <Finder key={!ledger} label={text.find} things={things} first={FIRST_THINGS}>
          {(shown) => (
            <div class="loom">
              <Picture {...{ party, threads, strands, picked }} things={shown} onPick={pick} />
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
                {picked.threads.map(({ from, kind, to, points }) => (
                  <li key={from + kind + to}>
                    <Stitch strand={strands[kind]} />{' '}
                    {words.threads[kind]?.(nameOf(from), nameOf(to), points)}
                  </li>
                ))}
              </ul>
              {!picked.weight && <p>{text.loose}</p>}
              <button type="button" class="icon help unprinted" aria-label={text.letGo} onClick={letGo}>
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
