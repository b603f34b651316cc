import { useSignal } from '@preact/signals'
import { CirclePause } from 'lucide-preact'
import { render, type VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { pauseAt } from '#net/session/pause.ts'
import { deliveries } from '#play/delivery.ts'
import { Button } from '#ui/controls.tsx'
import { Logo } from '#ui/Logo.tsx'
import './pause.css'

// A pause comes up under thumbs that are busy with something else.
const LIFT_AFTER_MS = 1500

const PauseButton = ({ table }: { table: Table }): VNode => (
  <button type="button" class="icon" aria-label={t('pause-raise')} onClick={() => pauseAt(table).raise()}>
    <CirclePause />
  </button>
)

/** Calls back with each other dialog that opens. Returns a function that stops it. */
function watchDialogs(onOpen: (dialog: Element) => void): () => void {
  const observer = new MutationObserver((changes) => {
    for (const { target } of changes)
      if ((target as Element).matches('dialog[open]:not(.pause)')) onOpen(target as Element)
  })
  observer.observe(document.body, { subtree: true, attributeFilter: ['open'] })
  return () => observer.disconnect()
}

/** A phone's Back button cannot be refused, and closes the pause and the dialog beneath it together. */
function reopen(event: Event): void {
  const dialog = event.target as HTMLDialogElement
  event.stopPropagation()
  if (!dialog.open) dialog.showModal()
}

function Paused({ table }: { table: Table }): VNode {
  const element = useRef<HTMLDialogElement>(null)
  const settled = useSignal(false)
  const links = table.membership.value.practice ? [] : deliveries(table).map(({ link }) => link === 'linked')
  function show(): void {
    element.current?.close()
    element.current?.showModal()
  }
  useLayoutEffect(() => {
    const dialog = element.current
    show()
    const timer = setTimeout(() => (settled.value = true), LIFT_AFTER_MS)
    // The last dialog to open is on top.
    const stop = watchDialogs(show)
    document.addEventListener('close', reopen, true)
    return () => {
      stop()
      document.removeEventListener('close', reopen, true)
      clearTimeout(timer)
      // Closing gives the focus back to whatever was being typed in.
      dialog?.close()
    }
  }, [])
  return (
    <dialog
      ref={element}
      class="pause"
      aria-label={t('pause-title')}
      onKeyDown={(event) => event.key === 'Escape' && event.preventDefault()}
    >
      {/* Not on the button, which the next space typed would press. */}
      <div tabIndex={-1} autofocus>
        <Logo />
        <h2>{t('pause-title')}</h2>
        <p>{t('pause-means')}</p>
        {links.includes(false) && (
          <p class="problem">{links.includes(true) ? t('pause-some') : t('pause-alone')}</p>
        )}
      </div>
      <Button disabled={!settled.value} onClick={() => pauseAt(table).lift()}>
        {t('pause-lift')}
      </Button>
    </dialog>
  )
}

/** The button in the corner of every screen of a table, and the pause itself, the same on every phone. */
export function Pause({ table }: { table: Table }): VNode {
  useLayoutEffect(() => {
    // A modal dialog puts the corner out of reach, so each is lent a button.
    function lend(dialog: Element | null): void {
      if (dialog?.querySelector('.pause-lent')) return
      const place = document.createElement('span')
      place.className = 'pause-lent'
      dialog?.querySelector('header > :first-child')?.after(place)
      render(<PauseButton table={table} />, place)
    }
    lend(document.querySelector('dialog[open]:not(.pause)'))
    return watchDialogs(lend)
  }, [table])
  return (
    <aside class="pause-corner" aria-label={t('pause-raise')}>
      <PauseButton table={table} />
      {pauseAt(table).on.value && <Paused table={table} />}
    </aside>
  )
}
