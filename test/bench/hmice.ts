import { newId } from '#core/journal/action.ts'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { bandsHere } from '#games/hmice/rules/bands.ts'
import { conditionOf } from '#games/hmice/rules/condition.ts'
import { bringOn, sendOff } from '#games/hmice/rules/foes.ts'
import { mend } from '#games/hmice/rules/injuries.ts'
import { writeLore } from '#games/hmice/rules/loreEditing.ts'
import { trackOf } from '#games/hmice/rules/mouse.ts'
import { capture, recover } from '#games/hmice/rules/recovery.ts'
import { passTurn } from '#games/hmice/rules/turns.ts'
import { setPoisoned } from '#games/hmice/rules/venom.ts'
import { HMICE } from '../simulation/mice.ts'
import { answerDue, doBookkeeping } from '../simulation/mouseDues.ts'

/** Ends every campaign in the same fight, with everyone on their feet and nothing due. */
async function setTheScene(at, play) {
  const { gm, journal, party } = at
  const attempt = (who) => ({ of: newId(), who })
  const troubles = (who) => [
    conditionOf(journal, who).venom && setPoisoned(journal, { ...attempt(who), on: false }),
    conditionOf(journal, who).captured && capture(journal, { who, on: false }),
    trackOf(journal, 'hp', who).now < trackOf(journal, 'hp', who).max && mend(journal, { who, points: 6 }),
    recover(journal, who),
    answerDue({ ...at, who, attempt: attempt(who) })?.result,
  ]
  const looseEnd = () =>
    [
      doBookkeeping(at)?.result,
      ...party.flatMap(troubles),
      ...bandsHere(journal).map(({ id }) => sendOff(gm, id)),
      passTurn(journal, 'none'),
    ].find((result) => result && !result.refused)
  for (let result = looseEnd(); result; result = looseEnd()) await play(result)

  await play(writeLore(gm, 'voles', { ...shrews(), name: 'Voles' }))
  await play(bringOn({ band: 'shrews', card: shrews(), count: 6 }))
  await play(passTurn(journal, 'mice'))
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
  lastTaps: { [ANN]: ['Roll Brawn'], [GM]: ['Grant', '1 Hero Point to Ann'] },
  handOffs: [
    [GM, ANN, ['Grant', '1 Hero Point to Ann'], '.gauge[data-kind=hero]'],
    [ANN, GM, ['Harm', 'Take 3 damage'], '.party'],
  ],
  screens: [
    [ANN, ['Attack'], 'dialog .foe'],
    [ANN, ['Tale'], '.party'],
    [ANN, ['Tale', 'Map'], '.town-map'],
    [ANN, ['Lore'], '.leaf'],
    [ANN, ['Other roll'], 'dialog'],
    [GM, ['Shrews6'], 'dialog .amounts'],
    [GM, ['Prep'], '.shelf'],
    [GM, ['Call a check'], 'dialog'],
    [GM, ['History', 'Recaps', 'The last pages', 'All of it', 'Unseal the ledger'], 'dialog .broadsheet'],
  ],
}
