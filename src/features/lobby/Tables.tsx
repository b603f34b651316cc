import { ChevronRight, QrCode } from 'lucide-preact'
import type { VNode } from 'preact'
import { type LocalMembership, loadMemberships } from '#core/storage/localMembership.ts'
import { Restore } from '#features/backup/Restore.tsx'
import { InstallFirst } from '#features/backup/SafariTab.tsx'
import { longDay } from '#i18n/dates.ts'
import { t } from '#i18n/index.ts'
import type { GameListing } from '#play/game.ts'
import { Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Await } from '#ui/Await.tsx'
import { Section } from '#ui/controls.tsx'
import { inSafariTab } from '#ui/ios.ts'
import { dialog } from '#ui/openDialog.ts'
import { Porch } from '#ui/Porch.tsx'
import { href } from '#ui/route.ts'
import { AppStatus } from './AppStatus.tsx'
import { LanguageChoice } from './LanguageChoice.tsx'

function TableRow({ membership, games }: { membership: LocalMembership; games: GameListing[] }): VNode {
  const game = games.find(({ id }) => id === membership.label?.game)
  const role = membership.label?.gm ? t('tables-asGm') : t('tables-asPlayer')
  return (
    <li>
      <a class="row" href={tableHref(membership.table)}>
        <span class="grow">
          <span class="name clip">{membership.label?.name ?? t('tables-arriving')}</span>
          <span class="quiet">
            {[game?.name, membership.practice ? t('tables-practice') : role, longDay(membership.openedAt)]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
        <ChevronRight />
      </a>
    </li>
  )
}

/** The first screen. */
export function Tables({ games }: { games: GameListing[] }): VNode {
  return (
    <Page look="welcome">
      <div class="hero">
        <Porch />
        <h1>{t('app-name')}</h1>
        <p>{t('app-tagline')}</p>
      </div>
      {inSafariTab() && <InstallFirst />}
      <Await load={loadMemberships}>
        {({ memberships, unreadable }) => (
          <>
            {unreadable > 0 && <p class="problem">{t('tables-unreadable', { count: unreadable })}</p>}
            {memberships.length > 0 && (
              <Section title={t('tables-title')}>
                <ul class="list">
                  {memberships.map((membership) => (
                    <TableRow key={membership.table} membership={membership} games={games} />
                  ))}
                </ul>
              </Section>
            )}
          </>
        )}
      </Await>
      <div class="stack">
        {games.map(
          ({ id, tonight }) =>
            tonight && (
              <a key={id} class="button primary" href={href('tonight', id)}>
                {tonight}
              </a>
            ),
        )}
        <div class="row fill">
          <a class="button" href={href('join')}>
            <QrCode size={20} />
            {t('tables-join')}
          </a>
          <a class="button" href={href('new')}>
            {t('tables-start')}
          </a>
        </div>
        {games.map(
          ({ id, readyMade }) =>
            readyMade && (
              <a key={id} class="button" href={href('ready', id)}>
                {readyMade.label}
              </a>
            ),
        )}
        <Restore look="plain" />
      </div>
      <LanguageChoice />
      <AppStatus />
      {dialog.value}
    </Page>
  )
}
