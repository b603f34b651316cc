import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { confirmWords, useGm } from '#sdk'
import { PrepField, type Shelf, useQuietPlay } from '#sdk/prep.ts'
import { MAX_PREP_TEXT, saying } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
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

function TruthPage({ truth }: { truth: Truth }): VNode {
  const { gm, journal, play } = useGm()
  const { level, text } = truth
  const told = toldAt(journal, level)
  const label = t('truth-of', { level })
  const tell = (): void => confirmWords([text], () => play(() => tellTruth(journal, truth)))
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
  return (
    <div class="stack">
      <p class="quiet">{t('truth-explain')}</p>
      {truthPages(gm.ledger).map((truth) => (
        <TruthPage key={truth.level} truth={truth} />
      ))}
      {level <= DEEPEST && (
        <Button look="adding" icon={Plus} onClick={() => quietly(() => addTruth(gm.ledger))}>
          {t('truth-add', { level })}
        </Button>
      )}
    </div>
  )
}

export const truthShelf = (): Shelf => ({ id: 'truths', title: t('truth-title'), Editor: Truths })
