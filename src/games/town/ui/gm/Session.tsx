import { Sparkles } from 'lucide-preact'
import type { VNode } from 'preact'
import { SessionDialog, useGm } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { heldXp, isXpOwed } from '../../rules/awards.ts'
import { currentPool } from '../../rules/calendar.ts'
import { playsWith } from '../../rules/houseRules.ts'
import { levelOf } from '../../rules/levels.ts'
import { poolLeft } from '../../rules/spending.ts'
import { DivinedTimes } from './DivinedTimes.tsx'
import { EveningButton } from './EveningCard.tsx'
import { Xp } from './Xp.tsx'

export function Session(): VNode {
  const { gm, journal, to, rule } = useGm()
  const [left, held] = [poolLeft(gm), heldXp(gm)]
  const carries = playsWith(journal, 'poolCarriesOver')
  return (
    <SessionDialog help={rule('pool')}>
      <p class="quiet">
        {t('gm-session-refill', { level: levelOf(journal) })}{' '}
        {left > 0 && t(`gm-session-${carries ? 'carries' : 'expires'}`, { left })}{' '}
        {held > 0 && t('gm-session-held', { xp: held })}
      </p>
      <a class="button plain" href={to('history', currentPool(journal))}>
        {t('gm-session-history')}
      </a>
      <DivinedTimes />
      <EveningButton />
      {isXpOwed(gm) && (
        <Button look="owed" icon={Sparkles} onClick={() => openDialog(<Xp />)}>
          {t('gm-session-xpOwed')}
        </Button>
      )}
    </SessionDialog>
  )
}
