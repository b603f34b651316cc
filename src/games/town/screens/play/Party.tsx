import type { VNode } from 'preact'
import { type Character, characters } from '../../../../rules/party.ts'
import { text as common } from '../../../../screens/text/play.ts'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { creepOver } from '../../rules/character.ts'
import { dueFor } from '../../rules/dues.ts'
import { creepOf, trackOf } from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

/** Every sheet at a glance. `more` adds a line for the GM. */
export function Party({ more }: { more?: (character: Character) => string[] }): VNode {
  const { town, names, to } = useTown()
  return (
    <ul class="list party">
      {[...characters(town).values()].map((character) => {
        const { id: who, away } = character
        const due = away ? undefined : dueFor(town, who)
        const penalties = TRACK_KINDS.filter((kind) => creepOver(town, kind, who) > 0).map(
          (kind) => text.town.penalties[kind],
        )
        return (
          <li key={who} data-away={away}>
            <a class="row" href={to('sheet', who)}>
              <span class="name grow clip">{names.character(who)}</span>
              {TRACK_KINDS.map((kind) => (
                <span key={kind} class="figure" data-kind={kind}>
                  <b>
                    {trackOf(town, kind, who).now}
                    <small>/{trackOf(town, kind, who).max}</small>
                  </b>
                  {text.track[kind]}
                </span>
              ))}
              <span class="figure" data-kind="creep">
                <b>{creepOf(town, who)}</b>
                {text.creep}
              </span>
              <span class="more">
                {(away || due) && <b>{due ? text.town.dues[due.kind] : common.away}</b>}
                {penalties.map((penalty) => (
                  <i key={penalty}>{penalty}</i>
                ))}
                {more?.(character).map((fact) => (
                  <span key={fact}>{fact}</span>
                ))}
              </span>
            </a>
          </li>
        )
      })}
    </ul>
  )
}
