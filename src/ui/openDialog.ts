import { signal } from '@preact/signals'
import type { VNode } from 'preact'

/** One dialog is open at a time. The page that owns the screen renders it. */
export const dialog = signal<VNode | undefined>(undefined)

export function openDialog(content: VNode): void {
  dialog.value = content
}

export function closeDialog(): void {
  dialog.value = undefined
}
