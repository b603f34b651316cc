import type { ComponentType } from 'preact'
import type { Action, Refusal } from '#core/journal/action.ts'
import type { GmView } from '#core/rules/amounts.ts'
import { sessionOf } from '#core/rules/calendar.ts'
import { addHandout, preparedHandouts } from '#core/rules/story/handouts.ts'
import { addScene, playedAs, preparedScenes } from '#core/rules/story/scenes.ts'
import type { StoryKit } from '#play/story.ts'
import { MapEditor } from '../map/MapEditor.tsx'
import { t } from '../messages.ts'
import { SceneEditor } from '../scenes/SceneEditor.tsx'
import { CampaignPage } from './CampaignPage.tsx'
import { HandoutEditor } from './HandoutEditor.tsx'

export interface PrepPage {
  id: string
  name: string
  /** A few words beside the name. */
  about?: string
  /** Pages that follow each other with the same group are listed under it. */
  group?: string
  /** What else a search finds it by. */
  words?(): string
}

/** One kind of page in Prep. Its route is `prep/<shelf>/<page>`. */
export interface Shelf {
  id: string
  title: string
  /** Left out for a shelf that is one page. */
  pages?(gm: GmView): PrepPage[]
  /** With no `rule`, the editor is given an id that is no page's, and must ask for what a new one needs. */
  add?: { label: string; rule?(gm: GmView, id: string): Action | Refusal }
  Editor: ComponentType<{ id: string; kit: StoryKit }>
}

export const sharedShelves = (): Record<'campaign' | 'map' | 'scenes' | 'handouts', Shelf> => ({
  campaign: { id: 'campaign', title: t('campaign-title'), Editor: CampaignPage },
  map: { id: 'map', title: t('storyPages-map'), Editor: MapEditor },
  scenes: {
    id: 'scene',
    title: t('scene-title'),
    pages: (gm) =>
      preparedScenes(gm.ledger).map(({ id, name, session, text, notes }) => ({
        id,
        name,
        about: playedAs(gm, id) === undefined ? undefined : t('scene-played'),
        group: t('gm-session-title', { session }),
        words: () => `${text} ${notes}`,
      })),
    add: {
      label: t('scene-add'),
      rule: ({ journal, ledger }, id) =>
        addScene(ledger, id, preparedScenes(ledger).at(-1)?.session ?? Math.max(1, sessionOf(journal))),
    },
    Editor: SceneEditor,
  },
  handouts: {
    id: 'handout',
    title: t('handoutPrep-title'),
    pages: ({ ledger }) =>
      preparedHandouts(ledger).map(({ id, name, style, text }) => ({
        id,
        name,
        about: t(`handoutPrep-style-${style}`),
        words: () => text,
      })),
    add: { label: t('handoutPrep-add'), rule: ({ ledger }, id) => addHandout(ledger, id) },
    Editor: HandoutEditor,
  },
})
