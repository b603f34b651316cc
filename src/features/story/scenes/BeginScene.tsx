import { ChevronRight } from 'lucide-preact'
import type { VNode } from 'preact'
import type { Opening } from '#core/rules/story/scenes.ts'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { Button } from '#ui/controls.tsx'
import { notice } from '#ui/Notice.tsx'
import { useSettling } from '#ui/useSettling.ts'
import { t } from '../messages.ts'
import './scenes.css'

/** A preview of the words that the players will get. */
export const ReadAloud = ({
  name,
  text,
  meet = [],
  heading = t('scene-willRead'),
}: {
  name?: string
  text?: string
  meet?: string[]
  heading?: string
}): VNode | null =>
  name || text || meet.length ? (
    <p class="prose untold">
      <small>{heading}</small>
      {name && <b class="name">{name}</b>}
      {text}
      {meet.length > 0 && <small>{t('scene-willMeet', { names: meet })}</small>}
    </p>
  ) : null

interface Props {
  kit: StoryKit
  scene: Opening
  label: string
  heading?: string
  /** Keeps the words and the button on the screen. */
  pinned?: boolean
  onBegun?: () => void
}

/** All that beginning a scene makes public, and the button that does it. */
export function BeginScene({ kit, scene, label, heading, pinned, onBegun }: Props): VNode {
  const { gm } = useGm()
  const begin = kit.useBegin()
  const meet = kit.revealedBy(gm, scene).map(({ name }) => name)
  // Ignore taps briefly when it moves: a pinned button drops to where a notice's Undo was.
  const settling = useSettling(`${pinned && !notice.value} ${pinned} ${scene.name} ${scene.text}`)
  return (
    <div class="beginning" data-pinned={pinned || undefined} data-settling={settling}>
      <ReadAloud text={scene.text} meet={meet} heading={heading} />
      <Button look="accented" icon={ChevronRight} onClick={() => begin(scene, onBegun)}>
        {label}
      </Button>
    </div>
  )
}
