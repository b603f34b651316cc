import type { VNode } from 'preact'
import { characters } from '../../rules/party.ts'
import { claim, removeCharacter, standIn } from '../../rules/seating.ts'
import { Button } from '../../ui/controls.tsx'
import { lockLedger } from '../keys/gmKeys.tsx'
import { characterName } from '../names.ts'
import { text } from '../text/play.ts'
import { usePlay } from './hand.ts'

// Playing a character for someone else.

export function SomeoneElses({ who }: { who: string }): VNode {
  const { table, play } = usePlay()
  const [name, member] = [characterName(table, who), table.me.value]
  return (
    <div class="empty">
      <p class="quiet">{text.proxy.theirs(name)}</p>
      <Button onClick={() => play(() => standIn(table.journal, { who, member }))}>
        {text.proxy.standIn(name)}
      </Button>
      <Button onClick={() => play(() => claim(table.journal, { who, player: member }))}>
        {text.proxy.claim(name)}
      </Button>
    </div>
  )
}

/** At the foot of the back of a sheet. */
export function SeatTools({ who }: { who: string }): VNode {
  const { table, finish } = usePlay()
  const { journal } = table
  const me = table.me.value
  const character = characters(journal).get(who)

  async function handOver(): Promise<void> {
    if (character?.player !== me && character?.standIn !== me)
      await table.act(() => standIn(journal, { who, member: me }))
    lockLedger(table)
  }

  return (
    <>
      {table.ledger && <Button onClick={handOver}>{text.proxy.handOver}</Button>}
      {character?.standIn === me && (
        <Button onClick={() => finish(() => standIn(journal, { who, member: null }))}>
          {text.proxy.stop}
        </Button>
      )}
      {table.ledger && (
        <Button look="plain" onClick={() => finish(() => removeCharacter(journal, who))}>
          {text.proxy.remove}
        </Button>
      )}
    </>
  )
}
