import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { characters, nextScene, sameName, sceneNow } from '#sdk/rules.ts'
import { NextClue, SceneRunner } from '#sdk/story.ts'
import { AmountRow } from '#ui/AmountRow.tsx'
import { Button } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { bandsHere, foesHere } from '../../rules/bands.ts'
import { castToCome, enter } from '../../rules/foes.ts'
import { arrivalOf, haulNow } from '../../rules/haul.ts'
import { knownPlaces, subjectsOf } from '../../rules/subjects.ts'
import { Lantern } from '../art.tsx'
import { several, thingName } from '../names.ts'
import { storyKit } from './storyKit.tsx'

/** A button for each of the scene's creatures that has yet to come on. */
function Cast(): VNode[] {
  const { gm, play } = useGm()
  return castToCome(gm).map(({ card, count }) => {
    const label = (many: number): string =>
      t('gm-bringOn-cast', { band: several(thingName(card.name), many) })
    const bring = (many: number): unknown => play(() => enter(gm, card, many))
    return card.side === 'cover' ? (
      <AmountRow key={card.id} name={thingName(card.name)} describe={label} onPick={bring} />
    ) : (
      <Button key={card.id} look="adding" icon={Plus} onClick={() => bring(count)}>
        {label(count)}
      </Button>
    )
  })
}

/** The next clue of the scene's place and of each creature in it, under the name that the players know. */
function Clues(): VNode[] {
  const { gm, journal } = useGm()
  const place = knownPlaces(journal).get(sceneNow(journal)?.place ?? '')
  const here = bandsHere(journal)
  return subjectsOf(gm).flatMap((subject) => {
    const { id, name, kind, formerly = [] } = subject
    const known =
      kind === 'place'
        ? id === place?.id && place
        : here.find((band) => [name, ...formerly].some((each) => sameName(each, band.name)))
    return known ? <NextClue key={id} holder={subject} from={known.name} /> : []
  })
}

export function SceneInPlay(): VNode {
  const { gm, journal } = useGm()
  const haul = haulNow(journal)
  const isBusy = foesHere(journal).length > 0 || (haul !== undefined && !arrivalOf(haul))
  return (
    <SceneRunner
      kit={storyKit}
      mayMoveOn={characters(journal).size > 0 && !isBusy}
      nameOf={thingName}
      cast={<Cast />}
    >
      <Clues />
      {!sceneNow(journal) && (
        <div class="row">
          <p class="quiet grow">{nextScene(gm) ? t('gm-scene-first') : t('gm-scene-none')}</p>
          <Lantern />
        </div>
      )}
    </SceneRunner>
  )
}
