import { ArrowUp } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { endSession, sessionEnded, sessionOf } from '#core/rules/calendar.ts'
import { characters, seatEarlier, setAway } from '#core/rules/party.ts'
import { BackupButtons } from '#features/backup/Backup.tsx'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { useActions } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { Switch } from '#ui/forms.tsx'
import { closeDialog } from '#ui/openDialog.ts'

export const RecapLink = ({ session }: { session: number }): VNode => (
  <a class="button small" href={useActions().to('story', 'recap', String(session))} onClick={closeDialog}>
    {t('recap-read', { session })}
  </a>
)

interface Props {
  help?: string
  children?: ComponentChildren
}

/** Who is here, where they sit, and the start and end of the evening. */
export function SessionDialog({ help, children }: Props): VNode {
  const { game } = useTableContext()
  const { table, play, finish } = useActions()
  const { journal } = table
  const [session, ended] = [sessionOf(journal), sessionEnded(journal)]
  return (
    <Dialog title={t('gm-session-title', { session })} help={help}>
      <Section title={t('gm-session-seats')}>
        <ul>
          {[...characters(journal).values()].map(({ id: who, away }) => (
            <li key={who} class="row">
              <Button
                look="plain small"
                icon={ArrowUp}
                label={t('gm-session-earlier', { name: characterName(table, who) })}
                onClick={() => play(() => seatEarlier(journal, who))}
              />
              <Switch on={!away} onToggle={() => play(() => setAway(journal, { who, away: !away }))}>
                {characterName(table, who)}
              </Switch>
            </li>
          ))}
        </ul>
      </Section>
      {children}
      <div class="row fill">
        {!ended && (
          <Button onClick={() => finish(() => endSession(journal))}>
            {t('gm-session-end', { session })}
          </Button>
        )}
        <Button look={ended ? 'primary' : ''} onClick={() => finish(() => game.startSession(journal))}>
          {t('gm-session-start', { session: session + 1 })}
        </Button>
      </div>
    </Dialog>
  )
}

export function SessionOver({ onNext }: { onNext: () => void }): VNode {
  const { table, game } = useTableContext()
  const session = sessionOf(table.journal)
  return (
    <Due title={t('gm-session-ended', { session })}>
      {game.views && <RecapLink session={session} />}
      {!table.membership.value.practice && <BackupButtons table={table} />}
      <Button look="small" onClick={onNext}>
        {t('gm-session-next')}
      </Button>
    </Due>
  )
}
