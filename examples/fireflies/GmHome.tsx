import { Moon, Sunset } from 'lucide-preact'
import type { VNode } from 'preact'
import { GmPage, useGm } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { t } from './messages.ts'
import { darkOf, dusk, nightfall } from './rules.ts'

export function GmHome(): VNode {
  const { gm, play } = useGm()
  const dark = darkOf(gm)
  const actions = (
    <>
      <Button icon={Sunset} disabled={dark > 0} onClick={() => play((roll) => dusk(gm, roll))}>
        {t('night-dusk')}
      </Button>
      <Button icon={Moon} disabled={dark < 1} onClick={() => play(() => nightfall(gm))}>
        {t('night-fall')}
      </Button>
    </>
  )
  return (
    <GmPage dock={actions}>
      <p>{t('night-next', { dark })}</p>
    </GmPage>
  )
}
