import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { lastAnswers } from '../../rules/checks.ts'
import { arrivalOf, goingNow, haulNow, haulOn } from '../../rules/haul.ts'
import { HaulProgress } from '../HaulProgress.tsx'

/** The load, and the button that counts the last check as a stretch. */
export function Haul(): VNode {
  const { journal, play } = useGm()
  const [haul, going] = [haulNow(journal), goingNow(journal)]
  const waiting = [...(lastAnswers(journal)?.levels.values() ?? [])].includes(undefined)
  return (
    <HaulProgress>
      {haul &&
        !arrivalOf(haul) &&
        (going ? (
          <Button look={waiting ? 'small' : 'small primary'} onClick={() => play(() => haulOn(journal))}>
            {t(`haul-on-${going}`)}
          </Button>
        ) : (
          <p class="quiet">{t('haul-how')}</p>
        ))}
    </HaulProgress>
  )
}
