import type { VNode } from 'preact'
import type { Character } from '../../../../rules/party.ts'
import { type Glance, PartyList } from '../../../../screens/play/PartyList.tsx'
import { conditionOf } from '../../rules/condition.ts'
import { heroPointsOf, trackOf } from '../../rules/mouse.ts'
import { hasFocus } from '../../rules/sums.ts'
import { hasActed } from '../../rules/tracker.ts'
import { dueFor } from '../../rules/waiting.ts'
import { text } from '../../text/play.ts'
import { useTale } from '../useTale.ts'
import { troublesOf } from './Plight.tsx'

/** `more` adds a fact for the GM. */
export function Party({ more }: { more?: (character: Character) => string }): VNode {
  const { tale } = useTale()
  function glance(character: Character): Glance {
    const who = character.id
    const due = dueFor(tale, who)
    return {
      figures: [
        ...(['hp', 'fatigue'] as const).map((kind) => ({
          kind,
          label: text.numbers[kind],
          ...trackOf(tale, kind, who),
        })),
        { kind: 'hero', label: text.numbers.hero, now: heroPointsOf(tale, who) },
      ],
      due: due && text.due.names[due.kind],
      troubles: troublesOf(conditionOf(tale, who)),
      facts: [
        hasActed(tale, who) && text.condition.acted,
        hasFocus(tale, who) && text.numbers.focus,
        more?.(character),
      ].flatMap((fact) => fact || []),
    }
  }
  return <PartyList glance={glance} />
}
