import type { VNode } from 'preact'
import { pocketOf } from '#core/whispers/pocket.ts'
import { chosenAt } from '#play/chosen.ts'
import { useTable } from '#play/hooks.ts'
import { characterName, mineAt } from '#play/names.ts'
import { Page } from '#play/Page.tsx'
import { Section } from '#ui/controls.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { StoryNav } from '../StoryNav.tsx'
import { t } from '../whispers/messages.ts'
import { PlayerThread } from '../whispers/PlayerThread.tsx'
import { FullScreen } from './FullScreen.tsx'
import { HandoutTile } from './HandoutTile.tsx'

/** The handouts and whispers of the chosen character, or of `of` if they played here and have left the story. */
export function Pocket({ of }: { of?: string }): VNode {
  const { table } = useTable()
  const ever = mineAt(table, 'ever')
  const departed = ever.filter((each) => !mineAt(table).includes(each))
  const who = departed.find((each) => each === of) ?? chosenAt(table) ?? departed.at(-1)
  const kept = pocketOf(table, who)
  const title = who ? t('pocket-of', { name: characterName(table, who) }) : t('storyPages-pocket')
  return (
    <>
      <h1 class={ever.length > 1 ? undefined : 'unseen'}>{title}</h1>
      {who && (
        <Section title={t('whisper-title')}>
          <PlayerThread key={who} who={who} />
        </Section>
      )}
      <Section title={t('handout-title')}>
        {kept.length === 0 && <p class="quiet">{t('pocket-empty')}</p>}
        <div class="tiles">
          {kept.map(({ handout, alone }, nth) => (
            <HandoutTile
              key={kept.length - nth}
              handout={handout}
              note={alone ? t('pocket-alone') : undefined}
              onClick={() => openDialog(<FullScreen handout={handout} title={title} onClose={closeDialog} />)}
            />
          ))}
        </div>
      </Section>
    </>
  )
}

export const PocketPage = ({ of }: { of?: string }): VNode => (
  <Page>
    <StoryNav current="pocket" />
    <Pocket of={of} />
  </Page>
)
