import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { useGm } from '#sdk'
import { preparedNow } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { lastAnswers } from '../../rules/checks.ts'
import { arrivalOf, goingNow, haulNow, haulOn } from '../../rules/haul.ts'
import { HaulProgress } from '../HaulProgress.tsx'
import { CallButton, useNamedChecks } from './NamedChecks.tsx'

/** The load, and the button that counts the last check as a stretch. */
export function Haul(): VNode {
  const { gm, journal, play } = useGm()
  const [haul, going] = [haulNow(journal), goingNow(journal)]
  const waiting = [...(lastAnswers(journal)?.levels.values() ?? [])].includes(undefined)
  // Notes that name a check for each stretch give them in order.
  const checks = useNamedChecks((haul && preparedNow(gm)?.notes) ?? '')
  const next = checks.length === haul?.stretches ? checks[haul.done] : undefined
  const box = useRef<HTMLDivElement>(null)
  // It is begun from the scene's notes, farther down.
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [haul?.name, going])
  return (
    <HaulProgress box={box}>
      {haul &&
        !arrivalOf(haul) &&
        (going ? (
          <Button look={waiting ? 'small' : 'small primary'} onClick={() => play(() => haulOn(journal))}>
            {t(`haul-on-${going}`)}
          </Button>
        ) : next && !waiting ? (
          <CallButton call={next} />
        ) : (
          !waiting && <p class="quiet">{t('haul-how')}</p>
        ))}
    </HaulProgress>
  )
}
