import type { VNode } from 'preact'
import * as v from 'valibot'
import { useDraft, useGm } from '#sdk'
import { ClueList, RemovedPage, type Shelf, useWasRemoved } from '#sdk/prep.ts'
import { cluesOf, MAX_NAME_LENGTH, type Subject, subjectWithId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Field, Form, Submit } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { draftsOn } from '../../rules/drafts.ts'
import { discard, prepare, secretsOf } from '../../rules/ledger.ts'
import { subjectsOf } from '../../rules/story.ts'
import { editThing, THING_KINDS, type ThingKind } from '../../rules/things.ts'
import { KindChoice } from '../things.tsx'
import { Drafts } from './Drafts.tsx'
import { Fears } from './Fears.tsx'
import { LeadsTo } from './LeadsTo.tsx'
import { NoteField, ThingSecrets } from './ThingSecrets.tsx'

/** A known thing's name is public, so it is saved when the GM says, not as it is typed. */
function Naming({ id, subject }: { id: string; subject?: Subject }): VNode {
  const { journal, play } = useGm()
  const typed = useDraft(`prep/thing/${subject?.id ?? 'new'}/name`, null, v.nullable(v.string()))
  const chosen = useDraft(
    `prep/thing/${subject?.id ?? 'new'}/kind`,
    null,
    v.nullable(v.picklist(THING_KINDS)),
  )
  const thing = {
    id,
    name: typed.value ?? subject?.name ?? '',
    kind: chosen.value ?? (subject?.kind as ThingKind | undefined) ?? 'person',
  }
  function clear(): void {
    typed.clear()
    chosen.clear()
  }
  return (
    <Form onSubmit={() => play(() => (subject?.known ? editThing(journal, thing) : prepare(thing)), clear)}>
      <Field
        label={t('town-name')}
        maxLength={MAX_NAME_LENGTH}
        focus={!subject}
        value={thing.name}
        onInput={(name) => (typed.value = name)}
      />
      <KindChoice label={t('town-kind')} chosen={thing.kind} onChoose={(kind) => (chosen.value = kind)} />
      {(thing.name !== subject?.name || thing.kind !== subject.kind) && (
        <>
          {subject?.known && <p class="quiet">{t('prepShelf-publicName')}</p>}
          <Submit>{t(subject ? 'gm-thing-save' : 'gm-thing-prepare')}</Submit>
        </>
      )}
    </Form>
  )
}

function ThingPage({ id }: { id: string }): VNode {
  const { gm, play } = useGm()
  const subject = subjectWithId(subjectsOf(gm), id)
  if (useWasRemoved(subject)) return <RemovedPage />
  if (!subject) return <Naming id={id} />
  return (
    <div key={subject.id} class="stack">
      <Naming id={subject.id} subject={subject} />
      <NoteField thing={subject.id} field="note" />
      <ClueList holder={subject} Control={LeadsTo} />
      <Fears thing={subject.id} />
      <Drafts thing={subject.id} />
      <Button onClick={() => openDialog(<ThingSecrets id={subject.id} />)}>
        {t('prepShelf-openLedger')}
      </Button>
      {!subject.known && (
        <Button look="plain" onClick={() => play(() => discard(gm, subject.id))}>
          {t('gm-thing-remove')}
        </Button>
      )}
    </div>
  )
}

export const thingShelf = (): Shelf => ({
  id: 'thing',
  title: t('prepShelf-things'),
  pages(gm) {
    const subjects = subjectsOf(gm)
    return THING_KINDS.flatMap((kind) => subjects.filter((subject) => subject.kind === kind)).map(
      (subject) => ({
        id: subject.id,
        name: subject.name,
        about: subject.known ? t('prepShelf-met') : undefined,
        group: t(`kind-${subject.kind as ThingKind}`),
        words: () =>
          [
            secretsOf(gm, subject.id).note,
            ...cluesOf(gm.ledger, subject).map(({ text }) => text),
            ...draftsOn(gm, subject.id).map(({ name }) => name),
          ].join(' '),
      }),
    )
  },
  add: { label: t('prepShelf-addThing') },
  Editor: ThingPage,
})
