import type { VNode } from 'preact'
import { type Character, characters } from '#core/rules/party.ts'
import { Portrait } from '#features/portraits/Portrait.tsx'
import { t } from '#i18n/index.ts'
import { numeral } from '#i18n/numeral.ts'
import { useTableContext } from '#play/game.ts'
import { useTable } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'

/** Every character's figures, each row a link to the sheet. `more` adds to a row, for the GM. */
export function PartyList({ more }: { more?: (character: Character) => string[] }): VNode {
  const { game } = useTableContext()
  const { table, journal, to } = useTable()
  const rows = Array.from(characters(journal).values(), (character) => ({
    ...character,
    figures: game.figures?.(journal, character.id) ?? [],
    due: game.pending?.(journal, character.id),
    troubles: game.troubles?.(journal, character.id) ?? [],
    facts: [...(game.facts?.(journal, character.id) ?? []), ...(more?.(character) ?? [])],
  }))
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
                  {numeral(now)}
                  {max !== undefined && <small>/{max}</small>}
                </b>
                {label}
              </span>
            ))}
            <span class="more">
              {(away || due) && <b>{away ? t('character-away') : due}</b>}
              {troubles.map((trouble) => (
                <i key={trouble}>{trouble}</i>
              ))}
              {facts.map((fact) => (
                <span key={fact}>{fact}</span>
              ))}
            </span>
          </a>
        </li>
      ))}
    </ul>
  )
}
