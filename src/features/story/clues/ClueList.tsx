import { ArrowUp, Plus, Trash2 } from 'lucide-preact'
import type { ComponentType, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { newId } from '#core/journal/action.ts'
import {
  addClue,
  type Clue,
  clueNote,
  cluesOf,
  type Holder,
  isFound,
  MAX_CLUE_LENGTH,
  moveClue,
  removeClue,
} from '#core/rules/story/clues.ts'
import { useGm } from '#play/hooks.ts'
import { Button, Section } from '#ui/controls.tsx'
import { t } from '../messages.ts'
import { PrepField, useQuietPlay } from '../PrepField.tsx'
import './clues.css'

/** A holder's clues, in the order in which they will be found. `Control` is a game's own, under each. */
export function ClueList({
  holder,
  Control,
}: {
  holder: Holder
  Control?: ComponentType<{ clue: Clue }>
}): VNode {
  const { gm, journal, play } = useGm()
  const quietly = useQuietPlay()
  const [added, setAdded] = useState('')
  function add(): void {
    const id = newId()
    setAdded(id)
    quietly(() => addClue(gm.ledger, id, holder.id))
  }
  return (
    <Section title={t('clue-title')}>
      {cluesOf(gm.ledger, holder).map((clue, index) => {
        const [{ id }, nth] = [clue, index + 1]
        return (
          <div key={id} class="clue-row">
            <PrepField
              label={t(isFound(journal, id) ? 'clue-found' : 'clue-label', { nth })}
              rows={2}
              maxLength={MAX_CLUE_LENGTH}
              focus={id === added}
              note={(ledger) => clueNote(ledger, id)}
            />
            <div>
              <Button
                look="plain small"
                icon={ArrowUp}
                label={t('clue-earlier', { nth })}
                disabled={nth === 1}
                onClick={() => quietly(() => moveClue(gm.ledger, holder, id, -1))}
              />
              <Button
                look="plain small"
                icon={Trash2}
                label={t('clue-remove', { nth })}
                onClick={() => play(() => removeClue(clue))}
              />
            </div>
            {Control && <Control clue={clue} />}
          </div>
        )
      })}
      <Button look="adding" icon={Plus} onClick={add}>
        {t('clue-add')}
      </Button>
    </Section>
  )
}
