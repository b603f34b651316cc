import { useSignal } from '@preact/signals'
import { Download, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page, useGm } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { OpenFile, saveFile } from '#ui/files/files.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { localized } from '../../content/stockLore.ts'
import { t } from '../../messages.ts'
import {
  type LoreKind,
  OPEN_KINDS,
  ofKind,
  openLore,
  type SavedLore,
  STOCK,
  writtenLore,
} from '../../rules/lore.ts'
import { loreFile } from '../../rules/loreFile.ts'
import { ARTS } from '../../rules/traits.ts'
import { LongChoice } from '../Chip.tsx'
import { Editor } from './Editor.tsx'
import { Entry } from './Entry.tsx'
import { BLANKS } from './Fields.tsx'

// Loaded on demand, because detecting a file's encoding takes a large library.
const importFile = async (file: File): Promise<void> => (await import('./importFile.tsx')).importFile(file)

/** Export and import of the open lore, which any phone can carry. */
function LoreFiles(): VNode {
  const { table, journal } = useGm()
  const known = ofKind(writtenLore(journal), ...OPEN_KINDS)
  const name = t('loreFile-name', { table: table.meta.value?.name ?? '' })
  return (
    <Section title={t('loreFile-title')}>
      {known.length > 0 && (
        <Button
          icon={Download}
          onClick={() => saveFile(new File([loreFile(known)], name, { type: 'application/json' }))}
        >
          {t('loreFile-save')}
        </Button>
      )}
      <OpenFile label={t('loreFile-open')} onFile={importFile} />
    </Section>
  )
}

function LoreList({
  kind,
  entries,
  writable,
}: {
  kind: LoreKind
  entries: SavedLore[]
  writable: boolean
}): VNode {
  return (
    <>
      {writable && (
        <Button
          look="adding"
          icon={Plus}
          shortcut="n"
          onClick={() => openDialog(<Editor id={newId()} start={BLANKS[kind]} />)}
        >
          {t(`lore-kind-${kind}-add`)}
        </Button>
      )}
      <Finder
        key={kind}
        label={t('lore-search')}
        things={ofKind(entries, kind).map(localized)}
        also={(entry) => entry.text}
        first={12}
      >
        {(shown) =>
          shown.map((entry) => (
            <Entry
              key={entry.id}
              entry={entry}
              onOpen={
                writable && !STOCK.some(({ id }) => id === entry.id)
                  ? () => openDialog(<Editor id={entry.id} start={entry} />)
                  : undefined
              }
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
      <h2>{t(`skill-${art}`)}</h2>
      {(['small', 'large'] as const).map((size) => (
        <p key={size}>
          <b>{t(`size-${size}`)}</b> {t(`art-${art}-${size}`)}
        </p>
      ))}
    </article>
  ))

/** The open lore, which anyone can add to. */
export function LoreTab(): VNode {
  const { journal } = useGm()
  const open = useSignal<LoreKind | 'arts'>('arts')
  const kind = open.value
  const rites = ofKind(writtenLore(journal), 'rite').length ? (['rite'] as const) : []
  return (
    <Page look="lore">
      <h1 class="unseen">{t('tab-lore')}</h1>
      <LongChoice
        label={t('tab-lore')}
        options={['arts', ...OPEN_KINDS, ...rites] as const}
        chosen={kind}
        name={(each) => (each === 'arts' ? t('builder-arts') : t(`lore-kind-${each}-all`))}
        onChoose={(each) => (open.value = each)}
      />
      {kind === 'arts' ? (
        <Arts />
      ) : (
        <LoreList kind={kind} entries={openLore(journal)} writable={kind !== 'rite'} />
      )}
      <LoreFiles />
    </Page>
  )
}
