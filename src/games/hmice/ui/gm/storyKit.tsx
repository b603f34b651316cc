import { useGm } from '#sdk'
import type { StoryKit } from '#sdk/story.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { bandsLeftBehind } from '../../rules/bands.ts'
import { endingFight, startScene } from '../../rules/calendar.ts'
import type { CommandResult } from '../../rules/commandResult.ts'
import { placesIn, subjectsOf } from '../../rules/subjects.ts'
import { Meadow } from '../map/Meadow.tsx'
import { thingName } from '../names.ts'
import { NamedChecks } from './NamedChecks.tsx'
import { SceneName } from './Suggested.tsx'

/** The fight ends with the scene, unless the GM says that its foes come along. */
const useBeginScene: StoryKit['useBegin'] = () => {
  const { gm, journal, finish } = useGm()
  return (opening, alongside) => {
    const begin = (): CommandResult => startScene(gm, opening)
    const left = bandsLeftBehind(journal)
    const leave = (): Promise<boolean> => finish(() => endingFight(journal, begin()), alongside)
    if (left.length === 0 || 'refused' in begin()) return void leave()
    openDialog(
      <Dialog key="foes" title={t('gm-scene-stillHere', { names: left.map(({ name }) => thingName(name)) })}>
        <div class="row fill">
          <Button onClick={() => finish(begin, alongside)}>{t('gm-scene-stay')}</Button>
          <Button look="primary" onClick={leave}>
            {t('gm-scene-leave')}
          </Button>
        </div>
      </Dialog>,
    )
  }
}

export const storyKit: StoryKit = {
  // The GM's notes link to subjects by the names that they were written with.
  subjects: (view) =>
    subjectsOf(view).map((each) => (view.ledger ? each : { ...each, name: thingName(each.name) })),
  shelfOf: ({ kind }) => kind,
  useBegin: useBeginScene,
  revealedBy: (gm, opening) => placesIn(gm, opening).filter(({ known }) => !known),
  Checks: NamedChecks,
  exampleCheck: () => t('editor-exampleCheck'),
  SceneName,
  Backdrop: Meadow,
}
