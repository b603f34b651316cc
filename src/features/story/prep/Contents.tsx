import { signal, useSignal } from '@preact/signals'
import { Plus } from 'lucide-preact'
import { Fragment, type VNode } from 'preact'
import { newId } from '#core/journal/action.ts'
import { MAX_NAME_LENGTH, matches } from '#core/rules/input.ts'
import { useGm } from '#play/hooks.ts'
import { Button } from '#ui/controls.tsx'
import { bound, Field } from '#ui/forms.tsx'
import { go } from '#ui/route.ts'
import { t } from '../messages.ts'
import { useQuietPlay } from '../PrepField.tsx'
import type { PrepPage, Shelf } from './shelves.tsx'

const FIRST = 40
/** Fewer pages than this need no search. */
const SEARCH_FROM = 12

/** The shelves that are unfolded. It outlasts the list, which a phone leaves for each page. */
const unfolded = signal<Record<string, boolean>>({})

interface ListProps {
  shelf: Shelf
  pages: PrepPage[]
  current: string[]
  searching: boolean
  startsOpen: boolean
}

function ShelfList({ shelf, pages, current, searching, startsOpen }: ListProps): VNode {
  const { gm, to } = useGm()
  const quietly = useQuietPlay()
  const most = useSignal(FIRST)
  const isCurrent = shelf.id === current[0]
  const open = searching || (unfolded.value[shelf.id] ?? (startsOpen || isCurrent || pages.length === 0))
  async function add(): Promise<void> {
    const [id, rule] = [newId(), shelf.add?.rule]
    unfolded.value = { ...unfolded.value, [shelf.id]: true }
    if (!rule || (await quietly(() => rule(gm, id)))) go(to('prep', shelf.id, id))
  }
  return (
    <section class="shelf" aria-label={shelf.title}>
      <h2>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => (unfolded.value = { ...unfolded.value, [shelf.id]: !open })}
        >
          {shelf.title} {pages.length > 0 && <small>{pages.length}</small>}
        </button>
      </h2>
      {open &&
        pages.slice(0, most.value).map(({ id, name, about, group }, nth) => (
          <Fragment key={id}>
            {group !== pages[nth - 1]?.group && <h3>{group}</h3>}
            <a
              href={to('prep', shelf.id, id)}
              aria-current={isCurrent && id === current[1] ? 'page' : undefined}
            >
              <span class="name grow">{name.trim() || t('prep-untitled')}</span>
              {about && <small>{about}</small>}
            </a>
          </Fragment>
        ))}
      {open && pages.length > most.value && (
        <Button look="plain" onClick={() => (most.value *= 4)}>
          {t('finder-more', { count: pages.length - most.value })}
        </Button>
      )}
      {open && !searching && shelf.add && (
        <Button look="adding" icon={Plus} shortcut={isCurrent ? 'a' : undefined} onClick={add}>
          {shelf.add.label}
        </Button>
      )}
    </section>
  )
}

/** Every page of the GM's prep. */
export function Contents({
  shelves,
  current,
  above,
  hasColumn,
}: {
  shelves: Shelf[]
  current: string[]
  above?: VNode
  /** In a column of its own, a short list is shown whole. */
  hasColumn: boolean
}): VNode {
  const { gm, to } = useGm()
  const query = useSignal('')
  const lists = shelves.flatMap((shelf) => (shelf.pages ? { shelf, pages: shelf.pages(gm) } : []))
  const isLong = lists.flatMap(({ pages }) => pages).length >= SEARCH_FROM
  const found = lists.map(({ shelf, pages }) => ({
    shelf,
    pages: pages.filter(
      ({ name, words }) => !query.value || matches(`${name} ${words?.() ?? ''}`, query.value),
    ),
  }))
  return (
    <nav class="contents" aria-label={t('prep-contents')}>
      {above}
      <div class="tiles">
        {shelves.map(
          ({ id, title, pages }) =>
            !pages && (
              <a
                key={id}
                class="button"
                href={to('prep', id)}
                aria-current={id === current[0] ? 'page' : undefined}
              >
                {title}
              </a>
            ),
        )}
      </div>
      {isLong && <Field compact label={t('prep-search')} maxLength={MAX_NAME_LENGTH} {...bound(query)} />}
      {found.map(
        (list) =>
          (!query.value || list.pages.length > 0) && (
            <ShelfList
              key={list.shelf.id}
              {...list}
              current={current}
              searching={query.value !== ''}
              startsOpen={hasColumn && !isLong}
            />
          ),
      )}
      {query.value && found.every(({ pages }) => pages.length === 0) && (
        <p class="quiet">{t('finder-noMatch')}</p>
      )}
    </nav>
  )
}
