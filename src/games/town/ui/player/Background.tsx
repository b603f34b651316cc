import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { useDraft, useRead } from '#sdk'
import { lazy } from '#ui/Await.tsx'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { lacksBackground } from '../../rules/backgrounds.ts'
import { backgroundLines } from '../names.ts'

const WhoAmI = lazy(async () => (await import('./WhoAmI.tsx')).WhoAmI)

const AskButton = ({ who }: { who: string }): VNode => (
  <Button look="adding grow" onClick={() => openDialog(<WhoAmI who={who} />)}>
    {t('background-ask')}
  </Button>
)

/** On a new character's sheet, until a question is answered or the offer is put away. */
export function BackgroundOffer({ who }: { who: string }): VNode | false {
  const declined = useDraft(`background/${who}/declined`, false, v.boolean())
  const lacks = useRead((journal) => lacksBackground(journal, who))
  return (
    lacks &&
    !declined.value && (
      <div class="row">
        <AskButton who={who} />
        <Button
          look="plain small"
          icon={X}
          label={t('background-decline')}
          onClick={() => (declined.value = true)}
        />
      </div>
    )
  )
}

/** The answers, among a character's details. */
export function Background({ who, readOnly }: { who: string; readOnly: boolean }): VNode {
  const lines = useRead((journal) => backgroundLines(journal, who))
  return (
    <>
      {lines.length > 0 && <p class="prose">{lines.join('\n')}</p>}
      {!readOnly && (
        <div class="row">
          <AskButton who={who} />
        </div>
      )}
    </>
  )
}
