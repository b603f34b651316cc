import { useSignal } from '@preact/signals'
import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { Page } from '../../../../screens/frame/Page.tsx'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { Button, Choice } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { route } from '../../../../ui/route.ts'
import {
  commonLore,
  type Filed,
  type LoreKind,
  OPEN_KINDS,
  ofKind,
  SEALED_KINDS,
  STOCK,
  written,
} from '../../rules/lore.ts'
import { scenesToCome } from '../../rules/scenes.ts'
import { ARTS } from '../../rules/traits.ts'
import { isRevealed } from '../../rules/writing.ts'
import { text as lore } from '../../text/lore.ts'
import { text } from '../../text/play.ts'
import { useGm } from '../useTale.ts'
import { Carrying } from './Carrying.tsx'
import { BLANKS, Editor } from './Editor.tsx'
import { summaryOf } from './summary.ts'
import { worded } from './worded.ts'
import '../../../../screens/beyond.css'

function Entry({ entry, editable }: { entry: Filed; editable: boolean }): VNode {
  const { gm, tale } = useGm()
  const { id, kind, name } = entry
  const shown =
    (kind === 'scene' && !scenesToCome(gm).some((scene) => scene.id === id) && lore.played) ||
    (kind === 'rite' && editable && isRevealed(tale, id) && lore.revealed)
  return (
    <article class="leaf">
      <div class="row">
        <h2 class="grow">
          {name} {shown && <span class="tag">{shown}</span>}
        </h2>
        {editable && (
          <button
            type="button"
            class="link"
            aria-label={lore.openNamed(name)}
            onClick={() => openDialog(<Editor id={id} start={entry} />)}
          >
            {lore.open}
          </button>
        )}
      </div>
      <p class="flags">{summaryOf(tale, entry)}</p>
      <p class="prose">{entry.text}</p>
      {entry.kind === 'priesthood' &&
        (['resources', 'duty'] as const).map((field) => (
          <p key={field} class="prose">
            <b>{text.details[field]}</b> {entry[field]}
          </p>
        ))}
    </article>
  )
}

function Shelf({ kind, entries, writable }: { kind: LoreKind; entries: Filed[]; writable: boolean }): VNode {
  return (
    <>
      {writable && (
        <Button
          look="adding"
          icon={Plus}
          shortcut="n"
          onClick={() => openDialog(<Editor id={newId()} start={BLANKS[kind]} />)}
        >
          {lore.kinds[kind].add}
        </Button>
      )}
      <Finder
        key={kind}
        label={lore.search}
        things={ofKind(entries, kind).map(worded)}
        also={(entry) => entry.text}
        first={12}
      >
        {(shown) =>
          shown.map((entry) => (
            <Entry
              key={entry.id}
              entry={entry}
              editable={writable && !STOCK.some(({ id }) => id === entry.id)}
            />
          ))
        }
      </Finder>
    </>
  )
}

const Arts = (): VNode[] =>
  ARTS.map((art) => (
    <article key={art} class="leaf">
      <h2>{text.skills[art]}</h2>
      {(['small', 'large'] as const).map((size) => (
        <p key={size}>
          <b>{text.cast.sizes[size]}</b> {lore.arts[art][size]}
        </p>
      ))}
    </article>
  ))

/** What everyone knows, and anyone can add to. */
export function LoreTab(): VNode {
  const { tale } = useGm()
  const open = useSignal<LoreKind | 'arts'>('arts')
  const kind = open.value
  const rites = ofKind(written(tale), 'rite').length ? (['rite'] as const) : []
  return (
    <Page look="lore">
      <h1 class="unseen">{text.tabs.lore}</h1>
      <div class="wrapping">
        <Choice
          label={text.tabs.lore}
          options={['arts', ...OPEN_KINDS, ...rites] as const}
          chosen={kind}
          name={(each) => (each === 'arts' ? text.making.arts : lore.kinds[each].all)}
          onChoose={(each) => (open.value = each)}
        />
      </div>
      {kind === 'arts' ? (
        <Arts />
      ) : (
        <Shelf kind={kind} entries={commonLore(tale)} writable={kind !== 'rite'} />
      )}
      <Carrying />
    </Page>
  )
}

/** What only the GM knows. */
export function LedgerTab(): VNode {
  const { gm } = useGm()
  const open = useSignal(SEALED_KINDS.find((kind) => kind === route.peek().at(-1)) ?? 'scene')
  return (
    <Page look="lore">
      <h1 class="unseen">{text.tabs.ledger}</h1>
      <Choice
        label={text.tabs.ledger}
        options={SEALED_KINDS}
        chosen={open.value}
        name={(each) => lore.kinds[each].all}
        onChoose={(each) => (open.value = each)}
      />
      <Shelf kind={open.value} entries={written(gm.ledger)} writable />
      <Carrying />
    </Page>
  )
}
