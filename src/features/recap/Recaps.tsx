import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { sessionOf } from '#core/rules/calendar.ts'
import { StoryLinks } from '#features/history/StoryLinks.tsx'
import { t } from '#i18n/index.ts'
import type { RecapView, ViewProps } from '#play/game.ts'
import { useTableContext } from '#play/game.ts'
import { useActions, usePast, useTable } from '#play/hooks.ts'
import { Page } from '#play/Page.tsx'
import { Broadsheet } from './Broadsheet.tsx'
import { Stories } from './Stories.tsx'
import { entriesOfSession, inPublic } from './sessions.ts'
import { Unsealing } from './Unsealing.tsx'
import { withStory } from './withStory.ts'

const FINALE = 'finale'

function Finale({ recapView }: { recapView: RecapView }): VNode {
  const context = inPublic(useTableContext())
  const entries = usePast()
  return <Stories {...recapView.finale(context, entries)} />
}

/** One session's page, or after the last of them the finale's. */
export function Recaps({ views, path: [asked] }: ViewProps): VNode {
  const recapView = withStory(views.recapView)
  const { table } = useTable()
  const context = inPublic(useTableContext())
  const { to } = useActions()
  const { journal } = table
  const words = recapView.words()
  const last = sessionOf(journal)
  const unsealed = recapView.isUnsealed(journal)
  const unsealing = useSignal(false)
  const isFinale = asked === FINALE
  const session = isFinale ? last + 1 : Math.max(1, Math.min(last, Number.parseInt(asked ?? '', 10) || last))

  const nameOf = (nth: number): string => (nth > last ? words.finale : t('recap-session', { session: nth }))
  const link = (nth: number, rel: string): VNode => (
    <a class="link" rel={rel} href={to('story', 'recap', nth > last ? FINALE : String(nth))}>
      {nameOf(nth)}
    </a>
  )

  return (
    <Page key={session} look="reading">
      <StoryLinks current="recap" />
      <nav class="row" aria-label={t('recap-sessions')}>
        {session > 2 && link(1, 'first')}
        {session > 1 && link(session - 1, 'prev')}
        {session < last + Number(unsealed || table.ledger !== undefined) && link(session + 1, 'next')}
      </nav>
      <Broadsheet
        look={table.meta.value?.game}
        masthead={words.masthead(table.meta.value?.name ?? '')}
        dateline={nameOf(session)}
      >
        {!isFinale ? (
          <Stories
            {...recapView.compose(context, entriesOfSession(journal, session), session)}
            empty={words.empty}
          />
        ) : unsealed && !unsealing.value ? (
          <Finale recapView={recapView} />
        ) : (
          <p>{t('recap-stillSealed')}</p>
        )}
      </Broadsheet>
      {isFinale && table.ledger && <Unsealing recapView={recapView} busy={unsealing} />}
    </Page>
  )
}
