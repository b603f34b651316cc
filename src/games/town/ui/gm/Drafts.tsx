import { Flame, Plus, Skull } from 'lucide-preact'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { useGm } from '#sdk'
import { PrepField, useQuietPlay } from '#sdk/prep.ts'
import { tidyName } from '#sdk/rules.ts'
import { Button, Choice, Section } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { t } from '../../content/gm/messages.ts'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import {
  changeDraft,
  DRAFT_KINDS,
  DRAFT_TEXTS,
  type DraftChange,
  type DraftText,
  draftNote,
  draftsOn,
  removeDraft,
  type ThreatDraft,
} from '../../rules/drafts.ts'
import { areRemainsShown, remainsOf, showRemains } from '../../rules/remains.ts'
import { MOST_DICE } from '../../rules/spending.ts'
import { hasHappened, isReady, shortfallOf } from '../../rules/unleashing.ts'
import { draftStats } from '../names.ts'
import { confirmReveal } from './adding.tsx'
import { editing, useNewDraft } from './newDraft.ts'
import { Unleash } from './Unleash.tsx'

function DraftEditor({ draft }: { draft: ThreatDraft }): VNode {
  const { gm, play } = useGm()
  const quietly = useQuietPlay()
  const change = (to: DraftChange): unknown => quietly(() => changeDraft(draft.id, to))
  const field = (name: DraftText, rows?: number): VNode => (
    <PrepField
      label={t(`draft-field-${name}`)}
      rows={rows}
      focus={name === 'name' && !draft.name}
      maxLength={DRAFT_TEXTS[name]}
      note={(ledger) => draftNote(ledger, draft.id, name)}
    />
  )
  return (
    <div class="stack">
      {!hasHappened(gm, draft) && (
        <>
          {field('name')}
          {field('text', 3)}
          <Choice
            label={t('draft-kind')}
            options={DRAFT_KINDS}
            chosen={draft.kind}
            name={(kind) => t(`draft-kind-${kind}`)}
            onChoose={(kind) => change({ kind })}
          />
          <Choice
            label={t('draft-harms')}
            options={TRACK_KINDS}
            chosen={draft.harms}
            name={(track) => t(`draft-harms-${track}`)}
            onChoose={(harms) => change({ harms })}
          />
          <Stepper
            label={t('draft-dice')}
            value={draft.dice}
            least={1}
            most={MOST_DICE}
            onChange={(dice) => change({ dice })}
          />
        </>
      )}
      {areRemainsShown(gm, draft) ? (
        <p class="quiet">{t('draft-remainsShown')}</p>
      ) : (
        <>
          {field('remains')}
          {field('remainsClue', 2)}
        </>
      )}
      <Button look="plain small" onClick={() => play(() => removeDraft(draft))}>
        {t('draft-remove')}
      </Button>
    </div>
  )
}

function DraftRow({ draft }: { draft: ThreatDraft }): VNode {
  const { gm, play } = useGm()
  const [open, ready, remains] = [editing.value === draft.id, isReady(gm, draft), remainsOf(gm, draft)]
  const Icon = draft.kind === 'event' ? Flame : Skull
  const state = hasHappened(gm, draft)
    ? t('draft-happened')
    : tidyName(draft.name)
      ? t('draft-needs', { points: shortfallOf(gm, draft) })
      : t('draft-needsName')
  const row = useRef<HTMLLIElement>(null)
  useEffect(() => void (open && row.current?.scrollIntoView({ block: 'start' })), [open])
  return (
    <li ref={row} class="draft" data-ready={ready}>
      <div class="row">
        <button
          type="button"
          class="row thing grow"
          aria-expanded={open}
          onClick={() => (editing.value = open ? undefined : draft.id)}
        >
          <Icon size={20} />
          <span class="grow">
            <span class="name">{tidyName(draft.name) || t('draft-unnamed')}</span>
            <span class="quiet">{draftStats(draft)}</span>
            <span class={ready ? 'flags' : 'quiet'}>{state}</span>
          </span>
        </button>
        {ready && (
          <Button look="small accent" onClick={() => openDialog(<Unleash draft={draft} />)}>
            {t('draft-unleash')}
          </Button>
        )}
        {remains && (
          <Button
            look="small"
            onClick={() => confirmReveal(remains, () => play(() => showRemains(gm, draft)))}
          >
            {t('remains-show')}
          </Button>
        )}
      </div>
      {open && <DraftEditor draft={draft} />}
    </li>
  )
}

/** The events and creatures that one thing will pay for, each written in place. */
export function Drafts({ thing }: { thing: string }): VNode {
  const drafts = draftsOn(useGm().gm, thing)
  const start = useNewDraft(thing)
  return (
    <Section title={t('draft-title')}>
      {drafts.length === 0 && <p class="quiet">{t('draft-empty')}</p>}
      <ul>
        {drafts.map((draft) => (
          <DraftRow key={draft.id} draft={draft} />
        ))}
      </ul>
      <Button look="adding" icon={Plus} onClick={() => start()}>
        {t('draft-add')}
      </Button>
    </Section>
  )
}
