import { ChangeSet, Text } from '@codemirror/state'
import type { Signal } from '@preact/signals'
import { simpleDiffString, simpleDiffStringWithCursor } from 'lib0/diff'
import type { LiveText } from '#core/content/liveText.ts'
import type { Splice } from '#core/rules/editedText.ts'
import type { TextControl } from '#ui/forms.tsx'

const changeSetOf = (changes: Splice[], length: number): ChangeSet =>
  ChangeSet.of(
    changes.map(({ index, remove, insert }) => ({ from: index, to: index + remove, insert })),
    length,
    '\n',
  )

const changeBetween = (from: string, to: string): ChangeSet =>
  changeSetOf([simpleDiffString(from, to)], from.length)

function splicesOf(changes: ChangeSet): Splice[] {
  const splices: Splice[] = []
  changes.iterChanges((from, to, _from, _to, inserted) =>
    splices.push({ index: from, remove: to - from, insert: inserted.toString() }),
  )
  return splices
}

/** Merges two edits that were made to the same text apart. */
export function withBoth(from: string, mine: string, theirs: string): string {
  if (mine === theirs) return mine
  const change = changeBetween(from, mine).map(changeBetween(from, theirs))
  return change.apply(Text.of(theirs.split('\n'))).toString()
}

/** Typing that is past the limit, and the text that it was typed over. */
type Overflow = { agreed: string; typed: string } | null

/**
 * Keeps an input and a live text the same, until it is stopped. Touching an input's value ends what
 * an IME is composing, so changes from elsewhere wait for that, and typing is fitted around them.
 */
export function bindText(
  control: TextControl,
  live: LiveText,
  maxLength: number,
  overflow: Signal<Overflow>,
): () => void {
  // An input drops these, which would put its places out of step with the text's.
  const breaks = control instanceof HTMLTextAreaElement ? /\r/g : /[\r\n]/g
  const shown = (text: string): string => text.replace(breaks, ' ')
  /** What the input held when it last had nothing left to send. */
  let agreed = overflow.peek()?.agreed ?? shown(live.read())
  /** From `agreed` to the live text. */
  let unseen = changeBetween(agreed, shown(live.read()))
  let composing = false

  function show(): void {
    if (composing || overflow.peek() || unseen.empty) return
    const [start, end] = [control.selectionStart ?? 0, control.selectionEnd ?? 0]
    const { selectionDirection, scrollTop } = control
    for (const { index, remove, insert } of splicesOf(unseen).reverse())
      control.setRangeText(shown(insert), index, index + remove)
    if (control === document.activeElement)
      control.setSelectionRange(
        unseen.mapPos(start, start < end ? 1 : -1),
        unseen.mapPos(end),
        selectionDirection ?? undefined,
      )
    control.scrollTop = scrollTop
    agreed = control.value
    unseen = ChangeSet.empty(agreed.length)
  }

  function send(): void {
    const typed = control.value
    // A note that is too long already, as a merge can make one, may still be shortened.
    const tooLong = typed.length > Math.max(maxLength, agreed.length)
    if (tooLong) {
      overflow.value = { agreed, typed }
      return
    }
    const began = (control.selectionEnd ?? 0) - Math.max(0, typed.length - agreed.length)
    const mine = changeSetOf([simpleDiffStringWithCursor(agreed, typed, began)], agreed.length)
    const changes = splicesOf(mine.map(unseen, true))
    unseen = unseen.map(mine)
    agreed = typed
    if (changes.length) live.change(changes)
    overflow.value = null
    show()
  }

  function endComposing(): void {
    composing = false
    send()
  }

  control.value = overflow.peek()?.typed ?? agreed
  const unfollow = live.follow((changes) => {
    unseen = unseen.compose(changeSetOf(changes, unseen.newLength))
    show()
  })
  const flush = (): void => live.flush?.()
  const bound = new AbortController()
  const { signal } = bound
  control.addEventListener('input', send, { signal })
  control.addEventListener('compositionstart', () => (composing = true), { signal })
  control.addEventListener('compositionend', endComposing, { signal })
  control.addEventListener('blur', flush, { signal })
  document.addEventListener('visibilitychange', flush, { signal })
  return () => {
    bound.abort()
    unfollow()
    flush()
  }
}
