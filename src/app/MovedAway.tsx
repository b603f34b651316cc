import type { VNode } from 'preact'
import { type Character, claim, movedFrom } from '#core/rules/party.ts'
import { t } from '#i18n/index.ts'
import { choose, remembered } from '#play/chosen.ts'
import { useActions, useRead } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'

/** Tells a player that their character was moved to another phone, however much later they look. */
export function MovedAway(): VNode | undefined {
  const { table, play } = useActions()
  const player = table.me.value
  const answered = remembered(table, 'moves')
  const moveOf = ({ id, claimedAt = 0 }: Character): string => `${id}:${claimedAt};`
  const moved = useRead((journal) => movedFrom(journal, player)).find(
    (character) => !answered.value.includes(moveOf(character)),
  )
  if (!moved) return undefined
  const who = moved.id
  const name = characterName(table, who)
  return (
    <aside class="moved">
      <Due title={t('sheetMoved-title', { name })}>
        <p>{t('sheetMoved-why', { name })}</p>
        <div class="row fill">
          <Button look="small" onClick={() => (answered.value += moveOf(moved))}>
            {t('sheetMoved-leave')}
          </Button>
          <Button
            look="small primary"
            onClick={() =>
              play(
                () => claim(table.journal, { who, player }),
                () => choose(table, who),
              )
            }
          >
            {t('sheetMoved-takeBack', { name })}
          </Button>
        </div>
      </Due>
    </aside>
  )
}
