import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { useDraft, useGm } from '#sdk'
import { ClueList, PrepField, RemovedPage, type Shelf, useQuietPlay, useWasRemoved } from '#sdk/prep.ts'
import { MAX_NAME_LENGTH, tidyName } from '#sdk/rules.ts'
import { ReadAloud } from '#sdk/story.ts'
import { Button } from '#ui/controls.tsx'
import { Field, Form, Submit } from '#ui/forms.tsx'
import { t } from '../../messages.ts'
import {
  loreNote,
  MAX_LORE_TEXT,
  ofKind,
  type SavedLore,
  type SealedKind,
  writtenLore,
} from '../../rules/lore.ts'
import { changeCard, strikeLore, writeLore } from '../../rules/loreEditing.ts'
import { disclosureOf, retellPlace, revealRite } from '../../rules/revealing.ts'
import { knownPlaces } from '../../rules/subjects.ts'
import { Suggested } from '../gm/Suggested.tsx'
import { disclosureTag, summaryOf } from '../lore/Entry.tsx'
import { BLANKS, Fields } from '../lore/Fields.tsx'

type Sealed = SavedLore<SealedKind>

/** No two of a kind share a name, so a name is saved when the GM says, not as it is typed. */
function Naming({ kind, id, page }: { kind: SealedKind; id: string; page?: Sealed }): VNode {
  const { gm, journal, play } = useGm()
  const typed = useDraft(`prep/${kind}/${page?.id ?? 'new'}/name`, null, v.nullable(v.string()))
  const detail = useSignal('')
  const name = typed.value ?? page?.name ?? knownPlaces(journal).get(id)?.name ?? ''
  function save(): Promise<boolean> {
    const now = (): Sealed | undefined => ofKind(writtenLore(gm.ledger), kind).find((each) => each.id === id)
    return play(
      () => writeLore(gm, id, { ...(now() ?? { ...BLANKS[kind], text: detail.value }), name }),
      typed.clear,
    )
  }
  const rename = (to: string): void => {
    typed.value = to
  }
  const field = (
    <Field label={t('editor-name')} maxLength={MAX_NAME_LENGTH} focus={!page} value={name} onInput={rename} />
  )
  return (
    <Form onSubmit={save}>
      {page || kind === 'rite' ? (
        field
      ) : (
        <Suggested kind={kind === 'place' ? 'scene' : kind} name={name} onName={rename} kept={detail}>
          {field}
        </Suggested>
      )}
      {tidyName(name) !== page?.name && <Submit>{t(page ? 'editor-rename' : 'editor-add')}</Submit>}
    </Form>
  )
}

/** The words of a rite or a place that the players have not seen, and the button that gives them. */
function Revealing({ page }: { page: Sealed }): VNode | null {
  const { gm, play } = useGm()
  const disclosure = disclosureOf(gm, page)
  if (disclosure === 'shown' || (disclosure === 'sealed' && page.kind !== 'rite')) return null
  return (
    <>
      <ReadAloud name={page.name} text={page.kind === 'rite' ? page.text : undefined} />
      <Button
        look="accented"
        onClick={() => play(() => (page.kind === 'place' ? retellPlace(gm, page) : revealRite(gm, page.id)))}
      >
        {t(disclosure === 'edited' ? 'editor-retell' : 'editor-reveal')}
      </Button>
    </>
  )
}

function LorePage({ kind, id }: { kind: SealedKind; id: string }): VNode {
  const { gm, journal, play } = useGm()
  const quietly = useQuietPlay()
  const page = ofKind(writtenLore(gm.ledger), kind).find((each) => each.id === id)
  if (useWasRemoved(page)) return <RemovedPage />
  if (!page) return <Naming kind={kind} id={id} />
  const prose = (field: 'text' | 'notes', label: 'told' | 'notes'): VNode => (
    <PrepField
      label={t(`editor-${label}`)}
      rows={3}
      maxLength={MAX_LORE_TEXT}
      note={(ledger) => loreNote(ledger, id, field)}
    />
  )
  return (
    <div class="stack">
      <Naming kind={kind} id={id} page={page} />
      {kind === 'rite' && prose('text', 'told')}
      {prose(kind === 'rite' ? 'notes' : 'text', 'notes')}
      <Fields entry={page} set={(change) => quietly(() => changeCard(gm, id, change))} />
      {kind !== 'rite' && <ClueList holder={page} />}
      <Revealing page={page} />
      <Button look="plain" onClick={() => play(() => strikeLore(journal, page))}>
        {t('editor-strike')}
      </Button>
    </div>
  )
}

// Made once, because a new component would lose what its fields hold.
const EDITORS: Record<SealedKind, Shelf['Editor']> = {
  creature: ({ id }) => <LorePage kind="creature" id={id} />,
  place: ({ id }) => <LorePage kind="place" id={id} />,
  rite: ({ id }) => <LorePage kind="rite" id={id} />,
}

export const loreShelf = (kind: SealedKind): Shelf => ({
  id: kind,
  title: t(`lore-kind-${kind}-all`),
  pages: (gm) =>
    ofKind(writtenLore(gm.ledger), kind).map((page) => ({
      id: page.id,
      name: page.name,
      about: disclosureTag(gm, page) ?? summaryOf(gm.journal, page),
      words: () => `${page.text} ${'notes' in page ? page.notes : ''}`,
    })),
  add: { label: t(`lore-kind-${kind}-add`) },
  Editor: EDITORS[kind],
})
