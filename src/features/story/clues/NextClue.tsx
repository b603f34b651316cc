import { Search } from 'lucide-preact'
import type { VNode } from 'preact'
import { giveClue, type Holder, nextClue } from '#core/rules/story/clues.ts'
import { useGm } from '#play/hooks.ts'
import { Button } from '#ui/controls.tsx'
import { useSettling } from '#ui/useSettling.ts'
import { t } from '../messages.ts'

/** The words of a holder's next clue, and the button that gives it. `from` is public, and goes with it. */
export function NextClue({ holder, from }: { holder: Holder; from: string }): VNode | null {
  const { gm, journal, play } = useGm()
  const clue = nextClue(gm, holder)
  const settling = useSettling(clue?.text)
  if (!clue) return null
  return (
    <div class="beginning" data-settling={settling}>
      <p class="prose untold">
        <small>{t('clue-next', { from })}</small>
        {clue.text}
      </p>
      <Button look="small" icon={Search} onClick={() => play(() => giveClue(journal, { ...clue, from }))}>
        {t('clue-give')}
      </Button>
    </div>
  )
}
