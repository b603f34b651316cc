import { ScrollText } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { sessionOf } from '#core/rules/calendar.ts'
import { preparedHandouts } from '#core/rules/story/handouts.ts'
import { nextScene, type PreparedScene, preparedNow, sceneNow } from '#core/rules/story/scenes.ts'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { lazy } from '#ui/Await.tsx'
import { Button, Section } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { NextClue } from '../clues/NextClue.tsx'
import { t } from '../messages.ts'
import { mentionedIn } from '../notes/mentions.ts'
import { Notes } from '../notes/Notes.tsx'
import { BeginScene } from './BeginScene.tsx'

const ShowHandout = lazy(async () => (await import('../handouts/ShowHandout.tsx')).ShowHandout)
const showHandout = (id: string): void => openDialog(<ShowHandout id={id} />)

// More words than this would leave no room for the scene in play.
const MOST_PINNED_TEXT = 400

/** Whether the GM's screen has been scrolled since it was opened. */
function useScrolled(): boolean {
  const [scrolled, setScrolled] = useState(false)
  useEffect(() => {
    function follow({ target }: Event): void {
      if (target instanceof Element && target.scrollTop > 0 && target.querySelector('.beginning'))
        setScrolled(true)
    }
    addEventListener('scroll', follow, true)
    return () => removeEventListener('scroll', follow, true)
  }, [])
  return scrolled
}

function Prepared({ kit, page }: { kit: StoryKit; page: PreparedScene }): VNode {
  const { gm } = useGm()
  return (
    <>
      <Notes
        kit={kit}
        text={page.notes}
        look="secret"
        open={{ handout: showHandout, subject: kit.consult }}
      />
      <div class="cues">
        <kit.Checks text={page.notes} />
        {mentionedIn(page.notes, preparedHandouts(gm.ledger)).map(({ id, name }) => (
          <Button key={id} look="small" icon={ScrollText} onClick={() => showHandout(id)}>
            {t('scene-showHandout', { name })}
          </Button>
        ))}
      </div>
    </>
  )
}

interface Props {
  kit: StoryKit
  /** False while something else needs the room, such as a fight. */
  mayMoveOn: boolean
  /** For a game that names its stock scenes in each phone's language. */
  nameOf?: (name: string) => string
  /** For a game whose creatures wait to be brought on: their buttons, which go before the next clue. */
  cast?: VNode
  /** The game's own part of the scene in play. */
  children?: ComponentChildren
}

/** What to read out, what to do, and what comes next. */
export function SceneRunner({ kit, mayMoveOn, nameOf = String, cast, children }: Props): VNode {
  const { gm, journal } = useGm()
  const [scene, page, next] = [sceneNow(journal), preparedNow(gm), nextScene(gm)]
  const words = useRef<HTMLParagraphElement>(null)
  const shown = useRef(scene?.scene)
  // Scroll a new scene's text into view, so that the GM does not read out the next one's.
  useEffect(() => {
    if (shown.current !== scene?.scene) words.current?.scrollIntoView({ block: 'start' })
    shown.current = scene?.scene
  }, [scene?.scene])
  // A GM who has scrolled is running the scene in play. The next must cover neither that nor the group above it.
  const isReading = useScrolled() && page !== undefined
  const isForLater =
    next !== undefined && page !== undefined && next.session > Math.max(page.session, sessionOf(journal))
  return (
    <Section title={scene ? nameOf(scene.name) : t('scene-none')}>
      {scene?.text && (
        <p ref={words} class="prose told">
          {scene.text}
        </p>
      )}
      {scene && page && <Prepared kit={kit} page={page} />}
      {cast}
      {scene && page && <NextClue holder={page} from={scene.name} />}
      {children}
      {isForLater && <p class="quiet">{t('scene-lastOfSession', { session: next.session })}</p>}
      {next && (
        <BeginScene
          kit={kit}
          scene={next}
          heading={scene && t('scene-willReadNext')}
          label={t(scene ? 'scene-next' : 'scene-open', { name: nameOf(next.name) })}
          pinned={mayMoveOn && !isReading && !isForLater && next.text.length <= MOST_PINNED_TEXT}
        />
      )}
    </Section>
  )
}
