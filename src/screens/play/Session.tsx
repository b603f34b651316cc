import { ArrowUp } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { endSession, sessionEnded, sessionOf } from '../../rules/calendar.ts'
import { characters } from '../../rules/party.ts'
import { seatEarlier, setAway } from '../../rules/seating.ts'
import { Button, Section } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Due } from '../../ui/Due.tsx'
import { Switch } from '../../ui/forms.tsx'
import { useSitting } from '../game.ts'
import { BackupButtons } from '../keeping/Backup.tsx'
import { characterName } from '../names.ts'
import { text } from '../text/gm.ts'
import { type Rule, usePlay } from './hand.ts'
import { RecapLink } from './RecapLink.tsx'

interface Props {
  help?: string
  /** The game's rule for starting the next. */
  start: Rule
  children?: ComponentChildren
}

/** Who is here, where they sit, and the start and end of the evening. */
export function SessionDialog({ help, start, children }: Props): VNode {
  const { table, play, finish } = usePlay()
  const { journal } = table
  const [session, ended] = [sessionOf(journal), sessionEnded(journal)]
  return (
    <Dialog title={text.session.title(session)} help={help}>
      <Section title={text.session.seats}>
        <ul>
          {[...characters(journal).values()].map(({ id: who, away }) => (
            <li key={who} class="row">
              <Button
                look="plain small"
                icon={ArrowUp}
                label={text.session.earlier(characterName(table, who))}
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
          <Button onClick={() => finish(() => endSession(journal))}>{text.session.end(session)}</Button>
        )}
        <Button look={ended ? 'primary' : ''} onClick={() => finish(start)}>
          {text.session.start(session + 1)}
        </Button>
      </div>
    </Dialog>
  )
}

export function SessionOver({ onNext }: { onNext: () => void }): VNode {
  const { table, game } = useSitting()
  const session = sessionOf(table.journal)
  return (
    <Due title={text.session.ended(session)}>
      {game.views && <RecapLink session={session} />}
      {!table.seat.value.practice && <BackupButtons table={table} />}
      <Button look="small" onClick={onNext}>
        {text.session.next}
      </Button>
    </Due>
  )
}
