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
} from '../../table/boundaries.ts'
import { Button, Section } from '../../ui/controls.tsx'
import { confirm, Dialog } from '../../ui/Dialog.tsx'
import { bound, Field } from '../../ui/forms.tsx'
import { language } from '../../ui/language.ts'
import { notify } from '../../ui/Notice.tsx'
import { closeDialog, openDialog } from '../../ui/openDialog.ts'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { text } from '../text/safety.ts'
import './safety.css'

const wordsOf = ({ about, common }: Subject): string =>
  (common && new Map(Object.entries(text.common)).get(about)) || about

function AddBoundary({ common }: { common?: string }): VNode {
  const { table } = useSitting()
  const typed = useSignal('')
  const subject = { about: common ?? typed.value, common: common !== undefined }
  function add(kind: Boundary['kind']): void {
    const refusal = addBoundary(table, { kind, ...subject })
    notify(refusal && { says: text.refusals[refusal.refused], tone: 'refusal' })
    if (!refusal) closeDialog()
  }
  return (
    <Dialog title={common ? wordsOf(subject) : text.other}>
      {!common && <Field label={text.subject} maxLength={MAX_BOUNDARY_LENGTH} focus {...bound(typed)} />}
      {KINDS.map((kind) => (
        <div key={kind} class="stack boundary" data-kind={kind}>
          <p>{text.kinds[kind].means}</p>
          <Button onClick={() => add(kind)}>{text.kinds[kind].add}</Button>
        </div>
      ))}
    </Dialog>
  )
}

/** A change leaves no notice and no undo, so the phone that made it looks like every other. */
export function Safety(): VNode {
  const { table } = useSitting()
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
    fromHeading(() => confirm(wordsOf(each), [text.removing], text.remove, () => removeBoundary(table, each)))

  return (
    <Page look="safety">
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {text.title}
        </h1>
        <p class="quiet">{text.explain}</p>
      </div>
      {KINDS.map((kind) => {
        const listed = all.filter((each) => each.kind === kind)
        return (
          <div key={kind} class="boundary" data-kind={kind}>
            <h2>{text.kinds[kind].title}</h2>
            <p class="quiet">
              {text.kinds[kind].means} {listed.length === 0 && text.none}
            </p>
            <ul class="list">
              {listed.map((each) => (
                <li key={each.about + each.common}>
                  <bdi class="name grow">{wordsOf(each)}</bdi>
                  <button
                    type="button"
                    class="icon"
                    aria-label={text.removeThis(wordsOf(each))}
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
      <Section title={text.add}>
        <div class="subjects">
          {Object.entries(text.common).map(([id, words]) => (
            <Button key={id} look="small" onClick={add(id)}>
              {words}
            </Button>
          ))}
          <Button look="small primary" onClick={add()}>
            {text.other}
          </Button>
        </div>
      </Section>
      <p class="row quiet">
        <CirclePause />
        {text.aboutPause}
      </p>
    </Page>
  )
}
