import type { VNode } from 'preact'
import { StoryNav, useGm } from '#sdk'
import { AdventureFiles, ContinueOnPhone, sharedShelves, Workbench } from '#sdk/prep.ts'
import type { Adventure } from '#sdk/rules.ts'
import { t } from '../../messages.ts'
import { adventureFromLore, hmiceShare, newAmong, type Share } from '../../rules/adventure.ts'
import { SEALED_KINDS, writtenLore } from '../../rules/lore.ts'
import { readLore } from '../../rules/loreFile.ts'
import { storyKit } from '../gm/storyKit.tsx'
import { ForEveryone, problemText } from '../lore/files.tsx'
import { loreShelf } from './LorePage.tsx'

function Files(): VNode {
  const { gm, journal } = useGm()
  function readEarlier(text: string): Adventure<Share> | { problem: string } | undefined {
    const read = readLore(text)
    if ('entries' in read) return adventureFromLore(gm, t('loreFile-untitled'), read.entries)
    return read.refused === 'notLore' ? undefined : { problem: problemText(read) }
  }
  return (
    <AdventureFiles
      share={hmiceShare}
      readEarlier={readEarlier}
      publicParts={({ own }) => <ForEveryone lore={newAmong(own.lore, writtenLore(journal))} />}
    />
  )
}

export function Prep(): VNode {
  const { campaign, map, scenes, handouts } = sharedShelves()
  const shelves = [
    campaign,
    { ...map, title: t('lore-editMap') },
    scenes,
    ...SEALED_KINDS.map(loreShelf),
    handouts,
  ]
  return (
    <Workbench kit={storyKit} shelves={shelves} nav={<StoryNav />}>
      <ContinueOnPhone />
      <Files />
    </Workbench>
  )
}
