import type { VNode } from 'preact'
import { characters, claim, removeCharacter, standIn } from '#core/rules/party.ts'
import { lockLedger } from '#features/gm-access/Lock.tsx'
import { t } from '#i18n/index.ts'
import { choose } from '#play/chosen.ts'
import { type Rule, useActions } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Button } from '#ui/controls.tsx'

// Playing a character for someone else.

/** On the sheet of a character that another phone plays: the offers to stand in for them or claim them. */
export function SomeoneElses({ who }: { who: string }): VNode {
  const { table, play } = useActions()
  const [name, member] = [characterName(table, who), table.me.value]
  const takeUp = (rule: Rule): Promise<boolean> => play(rule, () => choose(table, who))
  return (
    <div class="empty">
      <p class="quiet">
        {t('proxy-theirs', { name })} {t('proxy-standInWhy')}
      </p>
      <Button onClick={() => takeUp(() => standIn(table.journal, { who, member }))}>
        {t('proxy-standIn', { name })}
      </Button>
      <p class="quiet">{t('proxy-claimWhy')}</p>
      <Button onClick={() => takeUp(() => claim(table.journal, { who, player: member }))}>
        {t('proxy-claim', { name })}
      </Button>
    </div>
  )
}

/** Hand over, stop standing in, remove: the buttons at the foot of a character's details. */
export function SeatTools({ who }: { who: string }): VNode {
  const { table, finish } = useActions()
  const { journal } = table
  const me = table.me.value
  const character = characters(journal).get(who)

  async function takeSeat(): Promise<void> {
    if (character?.player !== me && character?.standIn !== me)
      await table.act(() => standIn(journal, { who, member: me }))
    choose(table, who)
  }

  return (
    <>
      {table.ledger && <Button onClick={() => lockLedger(table, takeSeat)}>{t('proxy-handOver')}</Button>}
      {character?.standIn === me && (
        <Button onClick={() => finish(() => standIn(journal, { who, member: null }))}>
          {t('proxy-stop')}
        </Button>
      )}
      {table.ledger && (
        <Button look="plain" onClick={() => finish(() => removeCharacter(journal, who))}>
          {t('proxy-remove')}
        </Button>
      )}
    </>
  )
}
