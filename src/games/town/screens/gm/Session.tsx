import type { VNode } from 'preact'
import { SessionDialog } from '../../../../screens/play/Session.tsx'
import { heldXp } from '../../rules/awards.ts'
import { currentPool, startSession } from '../../rules/calendar.ts'
import { playsWith } from '../../rules/houseRules.ts'
import { poolLeft } from '../../rules/ledger.ts'
import { levelOf } from '../../rules/levels.ts'
import { text } from '../../text/gm.ts'
import { useGm } from './useGm.ts'

export function Session(): VNode {
  const { gm, town, to, rule } = useGm()
  const [left, held] = [poolLeft(gm), heldXp(gm)]
  return (
    <SessionDialog help={rule('pool')} start={() => startSession(town)}>
      <p class="quiet">
        {text.session.refill(levelOf(town))}{' '}
        {left > 0 && text.session[playsWith(town, 'poolCarriesOver') ? 'carries' : 'expires'](left)}{' '}
        {held > 0 && text.session.loose(held)}
      </p>
      <a class="button plain" href={to('history', currentPool(town))}>
        {text.session.history}
      </a>
    </SessionDialog>
  )
}
