import { ChevronRight, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { useDraft, useGm } from '#sdk'
import { characters, MAX_NAME_LENGTH } from '#sdk/rules.ts'
import { AmountRow } from '#ui/AmountRow.tsx'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Finder } from '#ui/Finder.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { notice } from '#ui/Notice.tsx'
import { useSettling } from '#ui/useSettling.ts'
import { t } from '../../messages.ts'
import { bandsHere } from '../../rules/bands.ts'
import { revealScene, startScene } from '../../rules/calendar.ts'
import { castToCome, enter } from '../../rules/foes.ts'
import type { SavedLore } from '../../rules/lore.ts'
import { nextScene, preparedScene, sceneNow, scenesToCome } from '../../rules/scenes.ts'
import { Lantern } from '../art.tsx'
import { ReadAloud, useBeginScene } from '../lore/revealing.tsx'
import { several, thingName } from '../names.ts'

// More words than this would leave no room for the scene in play.
const MOST_PINNED_TEXT = 400

/** A prepared scene's text, and the button that begins it. `pinned` keeps both on screen. */
function BeginScene({
  scene,
  label,
  pinned,
}: {
  scene: SavedLore<'scene'>
  label: string
  pinned?: boolean
}): VNode {
  const { gm } = useGm()
  const beginScene = useBeginScene()
  // Ignore taps briefly when it moves: a pinned button drops to where a notice's Undo was.
  const settling = useSettling(`${pinned && !notice.value} ${pinned} ${scene.name} ${scene.text}`)
  return (
    <div class="beginning" data-pinned={pinned || undefined} data-settling={settling}>
      <ReadAloud text={scene.text} />
      <Button look="accented" icon={ChevronRight} onClick={() => beginScene(() => revealScene(gm, scene.id))}>
        {label}
      </Button>
    </div>
  )
}

export function NewScene(): VNode {
  const { gm, journal, rule } = useGm()
  const beginScene = useBeginScene()
  const name = useDraft('new scene')
  return (
    <Dialog title={t('gm-scene-title')} subtitle={t('gm-scene-why')} help={rule('venom')}>
      <Form onSubmit={() => beginScene(() => startScene(journal, { name: name.value }), name.clear)}>
        <Field label={t('gm-scene-name')} maxLength={MAX_NAME_LENGTH} {...bound(name)} />
        <Submit>{t('gm-scene-begin')}</Submit>
      </Form>
      <Finder label={t('lore-search')} things={scenesToCome(gm)} first={8}>
        {(shown) =>
          shown.map((scene) => <BeginScene key={scene.id} scene={scene} label={thingName(scene.name)} />)
        }
      </Finder>
    </Dialog>
  )
}

/** What to read out, what to do, who to bring on, and what comes next. */
export function SceneInPlay(): VNode {
  const { gm, journal, play } = useGm()
  const [scene, page, next] = [sceneNow(journal), preparedScene(gm), nextScene(gm)]
  // Not pinned during a fight, which needs the room, or before any player has joined.
  const mayMoveOn = characters(journal).size > 0 && !bandsHere(journal).some(({ side }) => side === 'foe')
  const words = useRef<HTMLParagraphElement>(null)
  const shown = useRef(scene?.scene)
  // Scroll a new scene's text into view, so that the GM does not read out the next one's.
  useEffect(() => {
    if (shown.current !== scene?.scene) words.current?.scrollIntoView({ block: 'start' })
    shown.current = scene?.scene
  }, [scene?.scene])
  return (
    <Section title={scene ? thingName(scene.name) : t('sheet-scene')}>
      {scene?.text && (
        <p ref={words} class="prose told">
          {scene.text}
        </p>
      )}
      {page?.notes && <p class="prose secret">{page.notes}</p>}
      {castToCome(gm).map(({ card, count }) => {
        return card.side === 'cover' ? (
          <AmountRow
            key={card.id}
            name={thingName(card.name)}
            describe={(many) => t('gm-bringOn-cast', { band: several(thingName(card.name), many) })}
            onPick={(many) => play(() => enter(gm, card, many))}
          />
        ) : (
          <Button key={card.id} look="adding" icon={Plus} onClick={() => play(() => enter(gm, card, count))}>
            {t('gm-bringOn-cast', { band: several(thingName(card.name), count) })}
          </Button>
        )
      })}
      {next && (
        <BeginScene
          scene={next}
          label={t(scene ? 'gm-scene-next' : 'gm-scene-open', { name: thingName(next.name) })}
          pinned={mayMoveOn && next.text.length <= MOST_PINNED_TEXT}
        />
      )}
      {!scene && (
        <div class="row">
          <p class="quiet grow">{next ? t('gm-scene-first') : t('gm-scene-none')}</p>
          <Lantern />
        </div>
      )}
    </Section>
  )
}
