import { Dices } from 'lucide-preact'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { useGm } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { type Call, callCheck } from '../../rules/checks.ts'
import { able, living } from '../../rules/condition.ts'
import { buildOf } from '../../rules/mouse.ts'
import { namedChecks } from '../../rules/namedChecks.ts'
import { isArt, STARTER_SKILLS } from '../../rules/traits.ts'
import { askedFor } from '../names.ts'

/** The checks in a text, including those of skills that the players made up. */
export function useNamedChecks(text: string): Call[] {
  const { journal } = useGm()
  const own = living(journal)
    .flatMap((who) => buildOf(journal, who).skills)
    .filter(({ name }) => !isArt(name) && !(name in STARTER_SKILLS))
  return useMemo(() => namedChecks(text, own), [text, JSON.stringify(own)])
}

/** Asks every mouse who is able. */
export function CallButton({ call }: { call: Call }): VNode {
  const { journal, play } = useGm()
  return (
    <Button
      look="small"
      icon={Dices}
      onClick={() => play(() => callCheck(journal, { ...call, id: newId(), to: able(journal) }))}
    >
      {t('gm-call-asked', { what: askedFor(call), against: call.against })}
    </Button>
  )
}

export const NamedChecks = ({ text }: { text: string }): VNode => (
  <>
    {useNamedChecks(text).map((call) => (
      <CallButton key={JSON.stringify(call)} call={call} />
    ))}
  </>
)
