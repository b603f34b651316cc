import { characters } from '../../../src/rules/party.ts'
import { Page } from '../../../src/screens/frame/Page.tsx'
import { characterName } from '../../../src/screens/names.ts'
import { useFollowing, usePlay } from '../../../src/screens/play/hand.ts'
import { useNewCharacter } from '../../../src/screens/play/newCharacter.ts'
import { Button } from '../../../src/ui/controls.tsx'

const arrive = (who, player) => () => ({
  open: { deed: { kind: 'arrive', who }, facts: [['character', who, { player }]] },
})
const gather = (who) => (roll) => {
  const dice = [roll(6)]
  return { open: { deed: { kind: 'gather', who, dice }, moves: [['oak', `acorns:${who}`, dice[0]]] } }
}

export function NewCharacter() {
  const { make } = useNewCharacter()
  return <Button onClick={() => make('Squirrel', arrive)}>Be a squirrel</Button>
}

export function GmHome() {
  const table = useFollowing()
  return [...characters(table.journal).keys()].map((who) => (
    <p key={who}>
      {characterName(table, who)} has {table.journal.pool(`acorns:${who}`)}
    </p>
  ))
}

export function Sheet({ who }) {
  const { play } = usePlay()
  return (
    <Page dock={<Button onClick={() => play(gather(who))}>Gather</Button>}>
      <GmHome />
    </Page>
  )
}
