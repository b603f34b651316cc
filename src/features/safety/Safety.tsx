import { useSignal } from '@preact/signals'
import { CirclePause, X } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import {
  addBoundary,
  type Boundary,
  boundariesAt,
  KINDS,
  MAX_BOUNDARY_LENGTH,
  removeBoundary,
  type Subject,
} from '#core/content/boundaries.ts'
import { t } from '#i18n/index.ts'
import { language } from '#i18n/language.ts'
import { useTableContext } from '#play/game.ts'
import { Page } from '#play/Page.tsx'
import { Button, Section } from '#ui/controls.tsx'
import { confirm, Dialog } from '#ui/Dialog.tsx'
import { bound, Field } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import './safety.css'

/** The subjects on offer. A table stores these ids, so that each phone reads them in its own language. */
export const COMMON_SUBJECTS = [
  'sex',
  'selfHarm',
  'abuse',
  'bullying',
  'bigotry',
  'animals',
  'gore',
  'spiders',
] as const

const wordsOf = ({ about, common }: Subject): string => (common && t.find(`safety-common-${about}`)) || about

function AddBoundary({ common }: { common?: string }): VNode {
  const { table } = useTableContext()
  const typed = useSignal('')
  const subject = { about: common ?? typed.value, common: common !== undefined }
  function add(kind: Boundary['kind']): void {
    const refusal = addBoundary(table, { kind, ...subject })
    notify(refusal && { says: t(`safety-refusals-${refusal.refused}`), tone: 'refusal' })
    if (!refusal) closeDialog()
  }
  return (
    <Dialog title={common ? wordsOf(subject) : t('safety-other')}>
      {!common && (
        <Field label={t('safety-subject')} maxLength={MAX_BOUNDARY_LENGTH} focus {...bound(typed)} />
      )}
      {KINDS.map((kind) => (
        <div key={kind} class="stack boundary" data-kind={kind}>
          <p>{t(`safety-kinds-${kind}-means`)}</p>
          <Button onClick={() => add(kind)}>{t(`safety-kinds-${kind}-add`)}</Button>
        </div>
      ))}
    </Dialog>
  )
}

/** A change leaves no notice and no undo, so the phone that made it looks like every other. */
export function Safety(): VNode {
  const { table } = useTableContext()
  const heading = useRef<HTMLHeadingElement>(null)
  const all = boundariesAt(table).value.toSorted((a, b) =>
    wordsOf(a).localeCompare(wordsOf(b), language.value),
  )
  // A dialog gives the focus back, and a ring round what was tapped, or a page scrolled to it, would say who asked.
  const fromHeading = (open: () => void) => (): void => {
    heading.current?.focus()
    open()
  }
  const add = (common?: string): (() => void) =>
    fromHeading(() => openDialog(<AddBoundary common={common} />))
  const remove = (each: Boundary): (() => void) =>
    fromHeading(() =>
      confirm(wordsOf(each), [t('safety-removing')], t('safety-remove'), () => removeBoundary(table, each)),
    )

  return (
    <Page look="safety">
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {t('safety-title')}
        </h1>
        <p class="quiet">{t('safety-explain')}</p>
      </div>
      {KINDS.map((kind) => {
        const listed = all.filter((each) => each.kind === kind)
        return (
          <div key={kind} class="boundary" data-kind={kind}>
            <h2>{t(`safety-kinds-${kind}-title`)}</h2>
            <p class="quiet">
              {t(`safety-kinds-${kind}-means`)} {listed.length === 0 && t('safety-none')}
            </p>
            <ul class="list">
              {listed.map((each) => (
                <li key={each.about + each.common}>
                  <bdi class="name grow">{wordsOf(each)}</bdi>
                  <button
                    type="button"
                    class="icon"
                    aria-label={t('safety-removeThis', { subject: wordsOf(each) })}
                    onClick={remove(each)}
                  >
                    <X size={18} />
                  </button>
                </li>
              ))}
            </ul>
          </div>
        )
      })}
      <Section title={t('safety-add')}>
        <div class="subjects">
          {COMMON_SUBJECTS.map((id) => (
            <Button key={id} look="small" onClick={add(id)}>
              {t(`safety-common-${id}`)}
            </Button>
          ))}
          <Button look="small primary" onClick={add()}>
            {t('safety-other')}
          </Button>
        </div>
      </Section>
      <p class="row quiet">
        <CirclePause />
        {t('safety-aboutPause')}
      </p>
    </Page>
  )
}
