import type { VNode } from 'preact'
import type { Character } from '../../../../rules/party.ts'
import { type Glance, PartyList } from '../../../../screens/play/PartyList.tsx'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { creepOver } from '../../rules/character.ts'
import { dueFor } from '../../rules/dues.ts'
import { creepOf, trackOf } from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

/** `more` adds a line for the GM. */
export function Party({ more }: { more?: (character: Character) => string[] }): VNode {
  const { town } = useTown()
  function glance(character: Character): Glance {
    const who = character.id
    const due = dueFor(town, who)
    return {
      figures: [
        ...TRACK_KINDS.map((kind) => ({ kind, label: text.track[kind], ...trackOf(town, kind, who) })),
        { kind: 'creep', label: text.town.creep(creepOf(town, who)), now: creepOf(town, who) },
      ],
      due: due && text.town.dues[due.kind],
      troubles: TRACK_KINDS.flatMap((kind) =>
        creepOver(town, kind, who) > 0 ? text.town.penalties[kind] : [],
      ),
      facts: more?.(character),
    }
  }
  return <PartyList glance={glance} />
}
