import { ArrowUp } from 'lucide-preact'
import type { VNode } from 'preact'
import { Button, Section, Switch } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { heldXp } from '../../rules/awards.ts'
import { currentPool, endSession, sessionEnded, sessionOf, startSession } from '../../rules/calendar.ts'
import { playsWith } from '../../rules/houseRules.ts'
import { poolLeft } from '../../rules/ledger.ts'
import { levelOf } from '../../rules/levels.ts'
import { seatEarlier, setAway } from '../../rules/party.ts'
import { characters } from '../../rules/town.ts'
import { text } from '../../text/gm.ts'
import { useGm } from './useGm.ts'

/** Who is here, where they sit, and the start and end of the evening. */
export function Session(): VNode {
  const { gm, town, names, play, finish, to, rule } = useGm()
  const [session, left, held, ended] = [sessionOf(town), poolLeft(gm), heldXp(gm), sessionEnded(town)]
  return (
    <Dialog title={text.session.title(session)} help={rule('pool')}>
      <Section title={text.session.seats}>
        <ul>
          {[...characters(town).values()].map(({ id: who, away }) => (
            <li key={who} class="row">
              <Button
                look="plain small"
                icon={ArrowUp}
                label={text.session.earlier(names.character(who))}
                onClick={() => play(() => seatEarlier(town, who))}
              />
              <Switch on={!away} onToggle={() => play(() => setAway(town, { who, away: !away }))}>
                {names.character(who)}
              </Switch>
            </li>
          ))}
        </ul>
      </Section>
      <p class="quiet">
        {text.session.refill(levelOf(town))}{' '}
        {left > 0 && text.session[playsWith(town, 'poolCarriesOver') ? 'carries' : 'expires'](left)}{' '}
        {held > 0 && text.session.loose(held)}
      </p>
      <div class="row fill">
        {!ended && (
          <Button onClick={() => finish(() => endSession(town))}>{text.session.end(session)}</Button>
        )}
        <Button look={ended ? 'primary' : ''} onClick={() => finish(() => startSession(town))}>
          {text.session.start(session + 1)}
        </Button>
      </div>
      <a class="button plain" href={to('history', currentPool(town))}>
        {text.session.history}
      </a>
    </Dialog>
  )
}
