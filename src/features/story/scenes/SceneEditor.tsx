import { ArrowDown, ArrowUp, Plus, X } from 'lucide-preact'
import type { VNode } from 'preact'
import { MAX_NAME_LENGTH } from '#core/rules/input.ts'
import { MOST_SESSIONS } from '#core/rules/story/adventure.ts'
import { MAX_PREP_TEXT, orderPast } from '#core/rules/story/prep.ts'
import {
  castOf,
  disclosureOfScene,
  moveScene,
  moveToSession,
  type PreparedScene,
  placeScene,
  preparedScene,
  preparedScenes,
  removeScene,
  retellScene,
  sceneNote,
  setCast,
} from '#core/rules/story/scenes.ts'
import { type Subject, subjectWithId } from '#core/rules/story/subjects.ts'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { go } from '#ui/route.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { ClueList } from '../clues/ClueList.tsx'
import { t } from '../messages.ts'
import { PrepField, useQuietPlay } from '../PrepField.tsx'
import { BeginScene, ReadAloud } from './BeginScene.tsx'

const MOST_OF_A_CREATURE = 30

interface Props {
  kit: StoryKit
  scene: PreparedScene
}

function Picker({
  label,
  from,
  onPick,
}: {
  label: string
  from: Subject[]
  onPick: (id: string) => void
}): VNode | null {
  if (from.length === 0) return null
  return (
    <details>
      <summary>{label}</summary>
      <div class="stack">
        <Finder label={t('prep-search')} things={from} first={12}>
          {(shown) => (
            <div class="cues">
              {shown.map(({ id, name }) => (
                <Button key={id} look="small" icon={Plus} onClick={() => onPick(id)}>
                  {name}
                </Button>
              ))}
            </div>
          )}
        </Finder>
      </div>
    </details>
  )
}

function PlaceAndCast({ kit, scene }: Props): VNode {
  const { gm } = useGm()
  const quietly = useQuietPlay()
  const subjects = kit.subjects(gm)
  const place = subjectWithId(subjects, scene.place)
  const cast = castOf(gm.ledger, scene, subjects)
  const others = subjects.filter(({ id }) => id !== place?.id && !cast.some((each) => each.id === id))
  const recast = (id: string, count: number): unknown => quietly(() => setCast(scene.id, id, count))
  const chip = ({ id, name }: Subject, onClick: () => unknown): VNode => (
    <Button key={id} look="small" icon={X} label={t('scene-takeOut', { name })} onClick={onClick}>
      {name}
    </Button>
  )
  return (
    <Section title={t('scene-cast')}>
      {subjects.length === 0 && <p class="quiet">{t('scene-nobodyYet')}</p>}
      <div class="cues">
        {place && chip(place, () => quietly(() => placeScene(scene.id, undefined)))}
        {cast.map((each) => each.kind !== 'creature' && chip(each, () => recast(each.id, 0)))}
      </div>
      {cast.map(
        ({ id, name, kind, count }) =>
          kind === 'creature' && (
            <Stepper
              key={id}
              label={name}
              value={count}
              least={0}
              most={MOST_OF_A_CREATURE}
              onChange={(to) => recast(id, to)}
            />
          ),
      )}
      {!place && (
        <Picker
          label={t('scene-choosePlace')}
          from={others.filter(({ kind }) => kind === 'place')}
          onPick={(id) => quietly(() => placeScene(scene.id, id))}
        />
      )}
      <Picker
        label={t('scene-addToCast')}
        from={others.filter(({ kind }) => kind !== 'place' || place)}
        onPick={(id) => recast(id, 1)}
      />
    </Section>
  )
}

function Order({ scene }: { scene: PreparedScene }): VNode {
  const { gm } = useGm()
  const quietly = useQuietPlay()
  const together = preparedScenes(gm.ledger).filter(({ session }) => session === scene.session)
  const mover = (step: 1 | -1): VNode => (
    <Button
      look="small"
      icon={step < 0 ? ArrowUp : ArrowDown}
      disabled={orderPast(together, scene.id, step) === undefined}
      onClick={() => quietly(() => moveScene(gm.ledger, scene, step))}
    >
      {t(step < 0 ? 'prep-earlier' : 'prep-later')}
    </Button>
  )
  return (
    <>
      <Stepper
        label={t('scene-session')}
        value={scene.session}
        least={1}
        most={MOST_SESSIONS}
        onChange={(to) => quietly(() => moveToSession(gm.ledger, scene.id, to))}
      />
      <div class="row order">
        <p class="quiet grow">
          {t('scene-position', { nth: together.indexOf(scene) + 1, count: together.length })}
        </p>
        {mover(-1)}
        {mover(1)}
      </div>
    </>
  )
}

/** The players keep the words that they were read, until the GM gives them the new ones. */
function Telling({ kit, scene }: Props): VNode {
  const { gm, play, to } = useGm()
  switch (disclosureOfScene(gm, scene)) {
    case 'sealed':
      return <BeginScene kit={kit} scene={scene} label={t('scene-beginThis')} onBegun={() => go(to(''))} />
    case 'edited':
      return (
        <>
          <ReadAloud {...scene} />
          <Button look="accented" onClick={() => play(() => retellScene(gm, scene))}>
            {t('scene-retell')}
          </Button>
        </>
      )
    case 'shown':
      return <p class="quiet">{t('scene-wasPlayed')}</p>
  }
}

export function SceneEditor({ kit, id }: { kit: StoryKit; id: string }): VNode | undefined {
  const { gm, play } = useGm()
  const scene = preparedScene(gm.ledger, id)
  if (!scene) return undefined
  const field = (name: 'text' | 'notes'): VNode => (
    <PrepField
      label={t(`scene-field-${name}`)}
      rows={4}
      maxLength={MAX_PREP_TEXT}
      note={(ledger) => sceneNote(ledger, id, name)}
    />
  )
  const nameField = (
    <PrepField
      label={t('prep-name')}
      maxLength={MAX_NAME_LENGTH}
      focus={!scene.name}
      note={(ledger) => sceneNote(ledger, id, 'name')}
    />
  )
  return (
    <>
      {kit.SceneName ? <kit.SceneName scene={scene}>{nameField}</kit.SceneName> : nameField}
      {field('text')}
      {field('notes')}
      <p class="quiet">{t('scene-notesHint', { example: kit.exampleCheck() })}</p>
      <PlaceAndCast kit={kit} scene={scene} />
      <ClueList holder={scene} Control={kit.ClueControl} />
      <Order scene={scene} />
      <Telling kit={kit} scene={scene} />
      <Button look="plain" onClick={() => play(() => removeScene(scene))}>
        {t('scene-remove')}
      </Button>
    </>
  )
}
