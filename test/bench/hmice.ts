import { bestiary } from '../../src/games/hmice/oneShot.ts'
import { bandsHere } from '../../src/games/hmice/rules/bands.ts'
import { conditionOf } from '../../src/games/hmice/rules/condition.ts'
import { bringOn, sendOff } from '../../src/games/hmice/rules/foes.ts'
import { mend } from '../../src/games/hmice/rules/injuries.ts'
import { trackOf } from '../../src/games/hmice/rules/mouse.ts'
import { capture, recover } from '../../src/games/hmice/rules/recovery.ts'
import { passTurn } from '../../src/games/hmice/rules/turns.ts'
import { setPoisoned } from '../../src/games/hmice/rules/venom.ts'
import { writeLore } from '../../src/games/hmice/rules/writing.ts'
import { newId } from '../../src/journal/action.ts'
import { HMICE } from '../simulation/mice.ts'
import { answerDue, keepBooks } from '../simulation/mouseDues.ts'

/** Ends every campaign in the same fight, with everyone on their feet and nothing due. */
async function setTheScene(at, play) {
  const { gm, tale, party } = at
  const attempt = (who) => ({ of: newId(), who })
  const troubles = (who) => [
    conditionOf(tale, who).venom && setPoisoned(tale, { ...attempt(who), on: false }),
    conditionOf(tale, who).captured && capture(tale, { who, on: false }),
    trackOf(tale, 'hp', who).now < trackOf(tale, 'hp', who).max && mend(tale, { who, points: 6 }),
    recover(tale, who),
    answerDue({ ...at, who, attempt: attempt(who) })?.ruling,
  ]
  const looseEnd = () =>
    [
      keepBooks(at)?.ruling,
      ...party.flatMap(troubles),
      ...bandsHere(tale).map(({ id }) => sendOff(gm, id)),
      passTurn(tale, 'none'),
    ].find((ruling) => ruling && !ruling.refused)
  for (let ruling = looseEnd(); ruling; ruling = looseEnd()) await play(ruling)

  await play(writeLore(gm, 'voles', { ...shrews(), name: 'Voles' }))
  await play(bringOn({ band: 'shrews', card: shrews(), count: 6 }))
  await play(passTurn(tale, 'mice'))
}

const shrews = () => bestiary().find(({ name }) => name === 'Shrews')
const [GM, ANN] = [0, 1]

export const hmice = {
  id: 'hmice',
  moves: HMICE,
  setTheScene,
  thing: ({ gm }, nth) => writeLore(gm, `thing${nth}`, { ...shrews(), name: `Vole ${nth}` }),
  actions: [
    [ANN, ['Roll Brawn']],
    [ANN, ['Harm', 'Take 3 damage']],
    [ANN, ['Attack', 'Attack Shrews']],
    [GM, ['Grant', '1 Hero Point to Ann']],
    [GM, ['Creature', 'Vole']],
    [GM, ['Shrews: attack the mice']],
    [GM, ['Foes’ turn']],
  ],
  handOff: {
    seats: [GM, ANN],
    taps: [['Grant', '1 Hero Point to Ann']],
    number: '.gauge[data-kind=hero]',
  },
  screens: [
    [ANN, ['Attack'], 'dialog .foe'],
    [GM, ['Shrews6'], 'dialog .amounts'],
  ],
  otherScreens: [
    [ANN, ['Tale'], '.party'],
    [ANN, ['Lore'], '.leaf'],
    [ANN, ['Other roll'], 'dialog'],
    [GM, ['Ledger'], '.leaf'],
    [GM, ['Call a check'], 'dialog'],
  ],
}
