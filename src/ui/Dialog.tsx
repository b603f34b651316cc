import { X } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Help } from './Due.tsx'
import { Notice, notice, Voice } from './Notice.tsx'
import { closeDialog, openDialog } from './openDialog.ts'
import { text } from './text/index.ts'

interface Props {
  title: string
  subtitle?: string
  /** Where the rule that applies here is written. */
  help?: string
  onClose?: () => void
  children: ComponentChildren
}

/** Rises from the bottom of a phone, under the thumb. */
export function Dialog({ title, subtitle, help, onClose = closeDialog, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null)
  // A stray tap outside must not throw away what has been written.
  const written = useRef(false)
  const [earlier] = useState(notice.peek())
  useLayoutEffect(() => {
    const opener = document.activeElement
    element.current?.showModal()
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }))
  }, [])
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={element}
      aria-label={title}
      onClose={onClose}
      onInput={({ target }) => (written.current ||= !(target as Element).matches('[type=search]'))}
      onClick={({ target }) => target === element.current && !written.current && onClose()}
    >
      <div class="dialog">
        <header>
          <h2 class="grow">{title}</h2>
          {help && <Help href={help} />}
          <button type="button" class="icon" aria-label={text.close} onClick={onClose}>
            <X />
          </button>
        </header>
        {subtitle && <p class="quiet">{subtitle}</p>}
        <div class="stack">{children}</div>
        <Notice except={earlier} />
      </div>
      <Voice />
    </dialog>
  )
}

export function confirm(title: string, reasons: string[], label: string, proceed: () => void): void {
  openDialog(
    <Dialog key={title} title={title}>
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      <div class="row fill">
        <button type="button" class="button" onClick={closeDialog}>
          {text.cancel}
        </button>
        <button
          type="button"
          class="button danger"
          onClick={() => {
            closeDialog()
            proceed()
          }}
        >
          {label}
        </button>
      </div>
    </Dialog>,
  )
}
