import { takeHarm } from '../../src/games/town/rules/character.ts'
import { unsettle } from '../../src/games/town/rules/creep.ts'
import { levelDice, levelDue, levelUp } from '../../src/games/town/rules/levels.ts'
import { nameThing, setScene } from '../../src/games/town/rules/things.ts'
import { goodScene } from '../../src/games/town/rules/ties.ts'
import { knownThings } from '../../src/games/town/rules/town.ts'

/** Ends every campaign in the same scene, so that the same taps can be timed in each. */
export async function setTheScene({ town, party }, play) {
  for (const who of party) {
    for (let level = levelDue(town, who); level; level = levelDue(town, who)) {
      await play(levelUp(town, { who, level, hp: 1 }, levelDice(level, who)))
    }
  }
  for (const { id, inScene } of knownThings(town))
    if (inScene) await play(setScene(town, { thing: id, inScene: false }))
  await play(nameThing({ id: 'barn', name: 'The barn', kind: 'place' }))
  await play(nameThing({ id: 'pike', name: 'Mr. Pike', kind: 'person' }))
  await play(goodScene(town, { who: party[0], thing: 'pike' }, () => 3))
  await play(unsettle(town, { to: party, points: 3 }))
  await play(takeHarm(town, { who: party[0], track: 'hp', points: 1 }))
}
