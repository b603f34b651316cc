import { ArrowLeft, ChevronDown, ChevronUp } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { useTableContext } from '#play/game.ts'
import { useGm } from '#play/hooks.ts'
import { Beside, Page } from '#play/Page.tsx'
import type { StoryKit } from '#play/story.ts'
import { Button } from '#ui/controls.tsx'
import { go, route } from '#ui/route.ts'
import { t } from '../messages.ts'
import { Contents } from './Contents.tsx'
import { RemovedPage } from './RemovedPage.tsx'
import type { Shelf } from './shelves.tsx'
import './prep.css'

/** As in prep.css. */
const ROOM_FOR_THE_LIST = '(width >= 47.5em)'
const ROOM_FOR_THE_TABLE = '(width >= 72em)'

function useMatches(media: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(media).matches)
  useEffect(() => {
    const list = matchMedia(media)
    list.onchange = () => setMatches(list.matches)
    return () => {
      list.onchange = null
    }
  }, [media])
  return matches
}

function OpenPage({ kit, shelf, id }: { kit: StoryKit; shelf: Shelf; id: string }): VNode {
  const { gm, to } = useGm()
  const pages = shelf.pages?.(gm)
  const at = pages?.findIndex((page) => page.id === id) ?? 0
  const step = (by: number, name: 'previous' | 'next'): VNode => {
    const page = at < 0 ? undefined : pages?.[at + by]
    return (
      <Button
        look="plain small"
        icon={by < 0 ? ChevronUp : ChevronDown}
        label={t(`prep-${name}`)}
        shortcut={by < 0 ? 'k' : 'j'}
        disabled={!page}
        onClick={() => page && go(to('prep', shelf.id, page.id), 'replace')}
      />
    )
  }
  return (
    <>
      <div class="row">
        <a class="icon" href={to('prep')} aria-label={t('prep-back')}>
          <ArrowLeft />
        </a>
        <h2 class="grow">{pages?.[at]?.name.trim() || shelf.title}</h2>
        {pages && step(-1, 'previous')}
        {pages && step(1, 'next')}
      </div>
      {at < 0 && (shelf.add?.rule || !shelf.add) ? <RemovedPage /> : <shelf.Editor id={id} kit={kit} />}
    </>
  )
}

interface Props {
  kit: StoryKit
  shelves: Shelf[]
  /** Above the list, in a game where this is the GM's first tab. */
  nav?: VNode
  /** Shown while no page is open. */
  children: ComponentChildren
}

/** The Prep tab: a list, the open page and, where there is room, the live table. A phone shows one at a time. */
export function Workbench({ kit, shelves, nav, children }: Props): VNode {
  const { game } = useTableContext()
  // After `t`, the table and `prep`.
  const current = route.value.slice(3)
  const shelf = shelves.find(({ id }) => id === current[0])
  const [withList, isWide] = [useMatches(ROOM_FOR_THE_LIST), useMatches(ROOM_FOR_THE_TABLE)]
  const pane = useRef<HTMLDivElement>(null)
  // On a phone the list and its pages share one scrolling box.
  useLayoutEffect(() => pane.current?.parentElement?.scrollTo(0, 0), [current.join('/')])
  return (
    <div class="workbench">
      <Page look="prep">
        <h1 class="unseen">{t('prep-title')}</h1>
        {(withList || !shelf) && (
          <Contents shelves={shelves} current={current} above={nav} hasColumn={withList} />
        )}
        <div ref={pane} key={current.join('/')} class="stack pane">
          {shelf ? <OpenPage kit={kit} shelf={shelf} id={current[1] ?? ''} /> : children}
        </div>
      </Page>
      {isWide && (
        <Beside value={t('prep-liveTable')}>
          <game.GmHome />
        </Beside>
      )}
    </div>
  )
}
