import { X } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { t } from '#i18n/index.ts'
import { Help } from './Due.tsx'
import { LiveRegion, Notice, notice } from './Notice.tsx'
import { closeDialog, openDialog } from './openDialog.ts'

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
  // A drag from inside to the backdrop, or back, ends as a click on the dialog itself.
  const dragged = useRef(false)
  const isBackdrop = ({ target }: Event): boolean => target === element.current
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
      onPointerDown={(event) => (dragged.current = !isBackdrop(event))}
      onPointerUp={(event) => (dragged.current ||= !isBackdrop(event))}
      onClick={(event) => isBackdrop(event) && !dragged.current && !written.current && onClose()}
    >
      <div class="dialog">
        <header>
          <h2 class="grow">{title}</h2>
          {help && <Help href={help} />}
          <button type="button" class="icon" aria-label={t('ui-close')} onClick={onClose}>
            <X />
          </button>
        </header>
        {subtitle && <p class="quiet">{subtitle}</p>}
        <div class="stack">{children}</div>
        <Notice except={earlier} />
      </div>
      <LiveRegion />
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
          {t('ui-cancel')}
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
