import type { VNode } from 'preact'
import { type Character, characters } from '../../rules/party.ts'
import { characterName } from '../names.ts'
import { Portrait } from '../portraits/Portrait.tsx'
import { text } from '../text/play.ts'
import { useFollowing, usePlay } from './hand.ts'

/** What a game shows of a character in one row. */
export interface Glance {
  figures: { kind: string; label: string; now: number; max?: number }[]
  due?: string
  troubles: string[]
  facts?: string[]
}

/** Every sheet at a glance. */
export function PartyList({ glance }: { glance: (character: Character) => Glance }): VNode {
  const table = useFollowing()
  const { to } = usePlay()
  const rows = Array.from(characters(table.journal).values(), (each) => ({ ...each, ...glance(each) }))
  return (
    <ul class="list party">
      {rows.map(({ id, away, figures, due, troubles, facts }) => (
        <li key={id} data-away={away}>
          <a class="row" href={to('sheet', id)}>
            <Portrait of={id} size={26} />
            <span class="name grow clip">{characterName(table, id)}</span>
            {figures.map(({ kind, label, now, max }) => (
              <span key={kind} class="figure" data-kind={kind}>
                <b>
                  {now}
                  {max !== undefined && <small>/{max}</small>}
                </b>
                {label}
              </span>
            ))}
            <span class="more">
              {(away || due) && <b>{away ? text.away : due}</b>}
              {troubles.map((trouble) => (
                <i key={trouble}>{trouble}</i>
              ))}
              {facts?.map((fact) => (
                <span key={fact}>{fact}</span>
              ))}
            </span>
          </a>
        </li>
      ))}
    </ul>
  )
}
