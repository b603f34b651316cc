import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { mapFact, mapPicture, movePin, type Point, pinsOf, showMap } from '#core/rules/story/map.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { ChoosePicture } from '#features/pictures/ChoosePicture.tsx'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { Button } from '#ui/controls.tsx'
import { t } from '../messages.ts'
import { useQuietPlay } from '../PrepField.tsx'
import { MapDrawing } from './MapDrawing.tsx'
import { Places } from './Places.tsx'
import { CENTRE } from './streets.ts'

const STEP = 4
const NUDGES = [
  ['west', ArrowLeft, -STEP, 0],
  ['north', ArrowUp, 0, -STEP],
  ['south', ArrowDown, 0, STEP],
  ['east', ArrowRight, STEP, 0],
] as const

export function MapEditor({ kit }: { kit: StoryKit }): VNode {
  const { gm, journal, play } = useGm()
  const quietly = useQuietPlay()
  const [held, hold] = useState<string>()
  const places = kit.subjects(gm).filter(({ kind }) => kind === 'place')
  const pins = pinsOf(gm, places)
  const place = places.find(({ id }) => id === held)
  const at: Point = pins.find(({ id }) => id === held) ?? CENTRE
  const picture = mapPicture(gm.ledger)
  const move = (point: Point): unknown => place && quietly(() => movePin(place, point))
  const choose = (ref?: string): unknown => quietly(() => changePrep(mapFact(ref)))
  return (
    <>
      <p class="quiet" role="status">
        {place ? t('map-moving', place) : places.length ? t('map-moveHint') : t('map-empty')}
      </p>
      <MapDrawing
        pins={pins}
        picture={picture}
        Backdrop={kit.Backdrop}
        current={held}
        onPin={({ id }) => hold(id)}
        onPoint={move}
      />
      {place && (
        <div class="row fill">
          {NUDGES.map(([way, icon, x, y]) => (
            <Button
              key={way}
              look="small"
              icon={icon}
              label={t(`map-nudge-${way}`)}
              onClick={() => move({ x: at.x + x, y: at.y + y })}
            />
          ))}
        </div>
      )}
      <ChoosePicture label={t('map-choosePicture')} onChosen={choose} />
      {picture && <Button onClick={() => choose()}>{t('map-useDrawn')}</Button>}
      {picture !== mapPicture(journal) && (
        <Button look="accented" onClick={() => play(() => showMap(gm))}>
          {t('map-show')}
        </Button>
      )}
      <Places places={places} current={held} currentIs={t('map-held')} onPick={({ id }) => hold(id)} />
    </>
  )
}
