import type { VNode } from 'preact'
import { mapPicture, pinsOf } from '#core/rules/story/map.ts'
import { sceneNow, scenesToCome } from '#core/rules/story/scenes.ts'
import { type Subject, subjectWithId } from '#core/rules/story/subjects.ts'
import { useGm } from '#play/hooks.ts'
import { Page } from '#play/Page.tsx'
import type { StoryKit } from '#play/story.ts'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { go } from '#ui/route.ts'
import { t } from '../messages.ts'
import { StoryNav } from '../StoryNav.tsx'
import { BeginScene } from '../scenes/BeginScene.tsx'
import { MapDrawing } from './MapDrawing.tsx'
import { Places } from './Places.tsx'

/** Sets the scene at a place. The GM is asked first if scenes are prepared there, or if that reveals it. */
function useGoTo(kit: StoryKit): (place: Subject) => void {
  const { gm, to } = useGm()
  const begin = kit.useBegin()
  const home = (): void => go(to(''))
  return (place) => {
    const arrival = { name: place.name, place: place.id }
    const prepared = scenesToCome(gm).filter(
      (scene) => scene.name.trim() && subjectWithId([place], scene.place),
    )
    if (place.known && prepared.length === 0) return begin(arrival, home)
    openDialog(
      <Dialog title={place.name}>
        <BeginScene kit={kit} scene={arrival} label={t('map-goThere')} onBegun={home} />
        {prepared.map((scene) => (
          <BeginScene
            key={scene.id}
            kit={kit}
            scene={scene}
            label={t('map-beginScene', scene)}
            onBegun={home}
          />
        ))}
      </Dialog>,
    )
  }
}

export function MapPage({ kit }: { kit: StoryKit }): VNode {
  const { table, journal } = useGm()
  const { ledger } = table
  const view = { journal, ledger }
  const [goTo, visit] = [useGoTo(kit), kit.useVisit?.()]
  const onPick = ledger ? goTo : visit
  const places = kit.subjects(view).filter(({ kind }) => kind === 'place')
  const current = subjectWithId(places, sceneNow(journal)?.place)?.id
  return (
    <Page>
      <h1 class="unseen">{t('storyPages-map')}</h1>
      <StoryNav current="map" />
      <MapDrawing
        pins={pinsOf(view, places)}
        picture={(ledger && mapPicture(ledger)) ?? mapPicture(journal)}
        Backdrop={kit.Backdrop}
        current={current}
        onPin={onPick}
      />
      {places.length === 0 ? (
        <p class="quiet">{t('map-empty')}</p>
      ) : (
        ledger && <p class="quiet">{t('map-gmHint')}</p>
      )}
      <Places places={places} current={current} currentIs={t('map-here')} onPick={onPick} />
    </Page>
  )
}
