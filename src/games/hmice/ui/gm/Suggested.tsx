import { type Signal, useSignal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { Prompted, useGm } from '#sdk'
import {
  changeNote,
  changePrep,
  type PreparedScene,
  preparedScenes,
  readNote,
  sceneNote,
} from '#sdk/rules.ts'
import { t } from '../../messages.ts'
import { writtenLore } from '../../rules/lore.ts'

interface Props {
  kind: 'creature' | 'scene'
  name: string
  onName: (name: string) => void
  kept: Signal<string>
  /** The name's field. */
  children: ComponentChildren
}

/** Dice beside a name's field, which suggest a name that is not in use, and a detail. */
export function Suggested({ kind, ...rest }: Props): VNode {
  const { journal, ledger } = useGm().gm
  return (
    <Prompted
      patterns={{ name: t(`suggest-${kind}-name`), detail: t(`suggest-${kind}-detail`) }}
      inUse={() =>
        [...writtenLore(ledger), ...preparedScenes(ledger), ...writtenLore(journal)].map(({ name }) => name)
      }
      {...rest}
    />
  )
}

/** A detail that is kept goes at the end of the scene's notes, and leaves them if the GM thinks again. */
export function SceneName({ scene, children }: { scene: PreparedScene; children: ComponentChildren }): VNode {
  const { table, gm } = useGm()
  const [kept, written] = [useSignal(''), useRef('')]
  const rewrite = (field: 'name' | 'notes', change: (text: string) => string): unknown =>
    table.act(() => {
      const note = sceneNote(gm.ledger, scene.id, field)
      return changePrep(...changeNote(gm.ledger, note, change(readNote(gm.ledger, note))))
    })
  useEffect(() => {
    const [was, now] = [written.current, kept.value]
    written.current = now
    if (was !== now)
      rewrite('notes', (notes) => [notes.replace(was, '').trimEnd(), now].filter(Boolean).join('\n'))
  }, [kept.value])
  return (
    <Suggested kind="scene" name={scene.name} onName={(name) => rewrite('name', () => name)} kept={kept}>
      {children}
    </Suggested>
  )
}
