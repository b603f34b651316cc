import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { chosenAt, perform, useGm, useTableContext } from '#sdk'
import { isRefusal, matches } from '#sdk/rules.ts'
import type { StoryKit } from '#sdk/story.ts'
import { Button } from '#ui/controls.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { meetParts, openScene, partsIn, subjectsOf } from '../../rules/story.ts'
import { Visit } from '../player/Visit.tsx'
import { CallTest } from './CallTest.tsx'
import { LeadsTo } from './LeadsTo.tsx'
import { ThingSecrets } from './ThingSecrets.tsx'
import { NamedDrafts } from './Unleash.tsx'

function Checks({ text }: { text: string }): VNode {
  const named = TRACK_KINDS.filter((track) =>
    t(`prepShelf-tests-${track}`)
      .split(', ')
      .some((words) => matches(text, words)),
  )
  return (
    <>
      {named.map((track) => (
        <Button key={track} look="small" icon={Dices} onClick={() => openDialog(<CallTest track={track} />)}>
          {t('prepShelf-callTest', { track })}
        </Button>
      ))}
      <NamedDrafts text={text} />
    </>
  )
}

export const storyKit: StoryKit = {
  subjects: subjectsOf,
  shelfOf: () => 'thing',
  revealedBy: (gm, opening) => partsIn(gm, opening).filter(({ known }) => !known),
  consult: (id) => openDialog(<ThingSecrets id={id} />),
  Checks,
  exampleCheck: () => t('prepShelf-tests-hp'),
  ClueControl: LeadsTo,
  useBegin() {
    const context = useTableContext()
    const { table, gm } = useGm()
    return async (opening, alongside) => {
      // Queued together, so that nothing comes between them.
      table.act(() => {
        const begun = openScene(gm, opening)
        return isRefusal(begun) ? begun : meetParts(gm, opening)
      })
      if (await perform(context, () => openScene(gm, opening), alongside)) closeDialog()
    }
  },
  useVisit() {
    const { table } = useTableContext()
    return ({ id }) => openDialog(<Visit who={chosenAt(table)} thing={id} />)
  },
}
