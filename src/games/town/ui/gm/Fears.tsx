import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { diceFor } from '#sdk/rules.ts'
import { Button, Choice } from '#ui/controls.tsx'
import { t } from '../../content/gm/messages.ts'
import { TRACK_KINDS, type TrackKind } from '../../rules/accounts.ts'
import { type Fear, fearsOf } from '../../rules/fears.ts'
import { anyThing, spentFrom } from '../../rules/ledger.ts'
import { inTurn, SUGGESTED } from '../inTurn.ts'
import { namesAt } from '../names.ts'
import { useNewDraft } from './newDraft.ts'

/** More would bury the suggestions. The thing's history has them all. */
const MOST_QUOTED = 8

function Quotes({ fears, look = '' }: { fears: Fear[]; look?: string }): VNode[] {
  const names = namesAt(useGm().table)
  return fears.map(({ who, said }, nth) => (
    <p key={nth} class={`fear ${look}`}>
      <span class="quiet">{names.character(who)}</span> <q>{said}</q>
    </p>
  ))
}

interface Props {
  thing: string
  /** Takes a suggestion's words. Without it, they start a draft on the thing. */
  onPick?: (words: string) => void
  /** Shows only the latest words, on one line, until the suggestions are unfolded. */
  brief?: boolean
}

/** What players typed as they gave a thing creep, and then three suggestions for what it does to them. */
export function Fears({ thing, onPick, brief }: Props): VNode {
  const { gm, journal } = useGm()
  const startDraft = useNewDraft(thing)
  const [open, harms, skipped] = [useSignal(false), useSignal<TrackKind>('sp'), useSignal(0)]
  const fears = fearsOf(journal, thing)
  const folded = brief && !open.value
  const all = t.all(`idea-${anyThing(gm, thing)?.kind ?? 'item'}-${harms.value}`)
  // Each thing starts somewhere else in the list, and again once it has paid for something.
  const first = diceFor(`${thing}:${spentFrom(gm, thing)}`)(all.length) + skipped.value
  function pick(words: string): void {
    open.value = false
    if (onPick) onPick(words)
    else startDraft({ name: words, harms: harms.value })
  }
  return (
    <div class="fears">
      <Quotes fears={fears.slice(0, folded ? 1 : MOST_QUOTED)} look={folded ? 'clip' : ''} />
      <details open={open.value} onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
        <summary>
          {folded && fears.length > 1 ? t('idea-andFears', { count: fears.length - 1 }) : t('idea-title')}
        </summary>
        <div class="stack">
          <Choice
            label={t('draft-harms')}
            options={TRACK_KINDS}
            chosen={harms.value}
            name={(track) => t(`draft-harms-${track}`)}
            onChoose={(track) => (harms.value = track)}
          />
          {inTurn(all, first).map((words) => (
            <Button key={words} look="small prompt" onClick={() => pick(words)}>
              {words}
            </Button>
          ))}
          <Button look="small plain" onClick={() => (skipped.value += SUGGESTED)}>
            {t('idea-others')}
          </Button>
        </div>
      </details>
    </div>
  )
}
