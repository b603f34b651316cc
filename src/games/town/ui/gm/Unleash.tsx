import { Flame, type LucideIcon, Skull } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useGm } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { mentionedIn } from '#sdk/story.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../content/gm/messages.ts'
import { MOST_COPIES } from '../../rules/creatures.ts'
import { isDivinedToday } from '../../rules/divining.ts'
import { payerOf, type ThreatDraft, threatDrafts } from '../../rules/drafts.ts'
import { secretsOf, trueCreep } from '../../rules/ledger.ts'
import { costOf, hasHappened, isReady, readyDrafts, unleash } from '../../rules/unleashing.ts'
import { draftStats, namesAt } from '../names.ts'
import './prepared.css'

const iconOf = ({ kind }: ThreatDraft): LucideIcon => (kind === 'event' ? Flame : Skull)

/** The exact words that go public. It follows the ledger, which gets the last keystrokes late. */
export function Unleash({ draft: opened }: { draft: ThreatDraft }): VNode {
  const { table, gm, finish, rule } = useGm()
  const draft = threatDrafts(gm.ledger).find((each) => each.id === opened.id) ?? opened
  const [id] = useState(newId)
  const [hordeSize, setHordeSize] = useState(1)
  const thing = payerOf(gm, draft)
  const holds = trueCreep(gm, thing)
  const isEvent = draft.kind === 'event'
  const canHorde = !isEvent && (secretsOf(gm, thing).lair || isDivinedToday(gm))
  const most = canHorde ? Math.min(MOST_COPIES, holds - costOf(draft) + 1) : 1
  const copies = Math.max(1, Math.min(hordeSize, most))
  return (
    <Dialog title={t('unleash-title')} help={rule(isEvent ? 'events' : 'creatures')}>
      <blockquote class="public-words">
        <b class="name">{draft.name}</b>
        <p class="prose">{draft.text}</p>
      </blockquote>
      <p class="quiet">
        {draftStats(draft)}. {t('unleash-paidBy', { name: namesAt(table).thing(thing), holds })}
      </p>
      {most > 1 && (
        <Stepper label={t('unleash-copies')} value={copies} least={1} most={most} onChange={setHordeSize} />
      )}
      <Button
        look="accent"
        icon={Flame}
        onClick={() => finish((roll) => unleash(gm, { id, draft, copies }, roll))}
      >
        {t('unleash-now', { cost: costOf(draft, copies) })}
      </Button>
    </Dialog>
  )
}

/** The first few drafts that can be paid for, or those of one thing. Nothing, if there are none. */
export function ReadyDrafts({ thing, most }: { thing?: string; most?: number }): VNode | null {
  const { gm } = useGm()
  const ready = readyDrafts(gm).filter((draft) => !thing || payerOf(gm, draft) === thing)
  if (ready.length === 0) return null
  return (
    <fieldset class="tiles ready-drafts" aria-label={t('unleash-ready')}>
      {ready.slice(0, most).map((draft) => (
        <Tile
          key={draft.id}
          name={draft.name}
          icon={iconOf(draft)}
          onClick={() => openDialog(<Unleash draft={draft} />)}
        >
          <small>{t('unleash-for', { cost: costOf(draft) })}</small>
        </Tile>
      ))}
    </fieldset>
  )
}

/** A button for each draft that a scene's notes name. It is there before it lights up, so that no row moves under a thumb. */
export function NamedDrafts({ text }: { text: string }): VNode {
  const { gm } = useGm()
  const named = mentionedIn(text, threatDrafts(gm.ledger)).filter((draft) => !hasHappened(gm, draft))
  return (
    <>
      {named.map((draft) => (
        <Button
          key={draft.id}
          look={isReady(gm, draft) ? 'small accented' : 'small'}
          icon={iconOf(draft)}
          onClick={() => openDialog(<Unleash draft={draft} />)}
        >
          {t('unleash-named', { name: draft.name })}
        </Button>
      ))}
    </>
  )
}
