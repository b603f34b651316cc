import { Mail } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Handout } from '#core/rules/story/handouts.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { t } from '../whispers/messages.ts'
import { HandoutPaper } from './HandoutPaper.tsx'
import './handouts.css'

interface Props {
  handout: Handout
  title: string
  /** It waits for a tap, since a neighbour may be looking. */
  folded?: boolean
  onClose: () => void
}

export function FullScreen({ handout, title, folded, onClose }: Props): VNode {
  const [hidden, setHidden] = useState(folded)
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="held-up">
        {hidden ? (
          <p class="empty">
            <Mail size={96} strokeWidth={1} />
            {t('handout-shield')}
          </p>
        ) : (
          <HandoutPaper handout={handout} />
        )}
      </div>
      <Button look="primary" onClick={hidden ? () => setHidden(false) : onClose}>
        {t(hidden ? 'handout-unfold' : 'handout-keep')}
      </Button>
    </Dialog>
  )
}
