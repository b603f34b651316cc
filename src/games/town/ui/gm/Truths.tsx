import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useGm } from '#sdk'
import { PrepField, type Shelf, useQuietPlay } from '#sdk/prep.ts'
import { MAX_PREP_TEXT, readNote, saying } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../content/gm/messages.ts'
import {
  addTruth,
  cluesTo,
  DEEPEST,
  levelToWrite,
  type Truth,
  tellTruth,
  toldAt,
  truthNote,
  truthPages,
} from '../../rules/depth.ts'
import './prepared.css'

/** The exact words that go public. It follows the ledger, which gets the last keystrokes late. */
function TellTruth({ level }: { level: number }): VNode {
  const { gm, journal, finish } = useGm()
  const text = readNote(gm.ledger, truthNote(gm.ledger, level))
  return (
    <Dialog title={t('unleash-title')}>
      <blockquote class="public-words prose">{text}</blockquote>
      <Button look="primary" onClick={() => finish(() => tellTruth(journal, { level, text }))}>
        {t('truth-tell')}
      </Button>
    </Dialog>
  )
}

function TruthPage({ truth, isNew }: { truth: Truth; isNew: boolean }): VNode {
  const { gm, journal } = useGm()
  const { level, text } = truth
  const told = toldAt(journal, level)
  const label = t('truth-of', { level })
  const tell = (): void => openDialog(<TellTruth level={level} />)
  return (
    <div class="stack">
      {told ? (
        <blockquote class="public-words">
          <b class="name">{t('truth-told', { level })}</b>
          <p class="prose">{told.text}</p>
        </blockquote>
      ) : (
        <PrepField
          label={label}
          rows={3}
          focus={isNew}
          maxLength={MAX_PREP_TEXT}
          note={(ledger) => truthNote(ledger, level)}
        />
      )}
      <div class="row">
        <p class="quiet grow">{t('truth-clues', cluesTo(gm, level))}</p>
        {!told && saying(text) && (
          <Button look="small" label={`${t('truth-tellNow')} ${label}`} onClick={tell}>
            {t('truth-tellNow')}
          </Button>
        )}
      </div>
    </div>
  )
}

/** Each level's truth, written in place. */
export function Truths(): VNode {
  const { gm } = useGm()
  const quietly = useQuietPlay()
  const level = levelToWrite(gm.ledger)
  const [added, setAdded] = useState<number>()
  function add(): void {
    setAdded(level)
    quietly(() => addTruth(gm.ledger))
  }
  return (
    <div class="stack">
      <p class="quiet">{t('truth-explain')}</p>
      {truthPages(gm.ledger).map((truth) => (
        <TruthPage key={truth.level} truth={truth} isNew={truth.level === added} />
      ))}
      {level <= DEEPEST && (
        <Button look="adding" icon={Plus} onClick={add}>
          {t('truth-add', { level })}
        </Button>
      )}
    </div>
  )
}

export const truthShelf = (): Shelf => ({ id: 'truths', title: t('truth-title'), Editor: Truths })
