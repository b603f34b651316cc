import type { VNode } from 'preact'
import { TRACK_KINDS } from '../rules/accounts.ts'
import { creepOver } from '../rules/character.ts'
import { levelDue } from '../rules/levels.ts'
import { characters, creepOf, trackOf } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { useTown } from './useTown.ts'

/** Every sheet at a glance. */
export function Party(): VNode {
  const { town, names, to } = useTown()
  return (
    <ul class="list party">
      {[...characters(town).keys()].map((who) => {
        const flags = TRACK_KINDS.filter((kind) => creepOver(town, kind, who) > 0).map(
          (kind) => text.town.penalties[kind],
        )
        if (levelDue(town, who)) flags.push(text.town.levelOwed)
        return (
          <li key={who}>
            <a class="row" href={to('sheet', who)}>
              <span class="grow">
                <span class="name clip">{names.character(who)}</span>
                {flags.length > 0 && <span class="flags">{flags.join(' · ')}</span>}
              </span>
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
            </a>
          </li>
        )
      })}
    </ul>
  )
}
