import { answer } from '../../src/games/town/rules/answers.ts'
import { heldXp, releaseXp } from '../../src/games/town/rules/awards.ts'
import { nextRound } from '../../src/games/town/rules/casting.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import { announceStanding } from '../../src/games/town/rules/creatures.ts'
import { unsettle } from '../../src/games/town/rules/creep.ts'
import { bookkeeping, duties } from '../../src/games/town/rules/gmDues.ts'
import { markDue, markPerson, spend } from '../../src/games/town/rules/ledger.ts'
import { xpOf } from '../../src/games/town/rules/levels.ts'
import { openRequests } from '../../src/games/town/rules/requests.ts'
import { casts } from '../../src/games/town/rules/rituals.ts'
import { clearScene } from '../../src/games/town/rules/scene.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { goodScene } from '../../src/games/town/rules/ties.ts'
import { creaturesHere, knownThings } from '../../src/games/town/rules/town.ts'
import { answerDue } from '../simulation/dangers.ts'
import { TOWN } from '../simulation/moves.ts'

/** Ends every campaign in the same scene, with nothing due, so that the same taps can be timed in each. */
async function setTheScene(at, play) {
  const { gm, town, party } = at
  if (heldXp(gm) > 0) await play(releaseXp(gm))
  const looseEnd = () =>
    party.map((who) => answerDue({ ...at, who })?.ruling).find(Boolean) ??
    bookkeeping(gm) ??
    openRequests(town).map((request) => answer(gm, request))[0] ??
    duties(gm).map(({ id }) => spend(gm, { thing: id, points: 1 }))[0] ??
    (markDue(gm) && markPerson(gm, { thing: markDue(gm).id, mark: 'neither' })) ??
    creaturesHere(town).map(({ id }) => announceStanding(gm, { creature: id, standing: 0 }))[0] ??
    (casts(town).length ? nextRound(town) : undefined)
  for (let ruling = looseEnd(); ruling; ruling = looseEnd()) await play(ruling)

  if (knownThings(town).some(({ inScene }) => inScene)) await play(clearScene(town))
  await play(nameThing({ id: 'barn', name: 'The barn', kind: 'place' }))
  await play(nameThing({ id: 'pike', name: 'Mr. Pike', kind: 'person' }))
  await play(goodScene(town, { who: party[0], thing: 'pike' }, () => 3))
  await play(unsettle(town, { to: party, points: 3 }))
  const numbers = party.flatMap((who) => [
    [`creep:${who}`, 4],
    ...['max/hp', 'now/hp', 'max/sp', 'now/sp'].map((track) => [`${track}:${who}`, 8]),
  ])
  for (const [account, to] of [...numbers, ['creep:barn', 6], ['xp', xpOf(town) - (xpOf(town) % 2000)]]) {
    const ruling = correct(gm, { account, to, reason: 'Setting the scene' })
    if (!ruling.refused) await play(ruling)
  }
  await play(takeHarm(town, { who: party[0], track: 'hp', points: 1 }))
}

const [GM, ANN, BEN] = [0, 1, 2]

export const town = {
  id: 'town',
  moves: TOWN,
  setTheScene,
  thing: (_, nth) =>
    nameThing(
      nth
        ? { id: `thing${nth}`, name: `Neighbour ${nth}`, kind: ['person', 'place', 'item'][nth % 3] }
        : { id: 'school', name: 'The school', kind: 'place' },
    ),
  /** Whose they are, the taps, and any taps that come first. */
  actions: [
    [ANN, ['Give creep', 'Ben']],
    [ANN, ['Give creep', 'The barn']],
    [ANN, ['Roll a physical']],
    [ANN, ['Interact', 'The barn']],
    [ANN, ['Harm', 'Lose 1 SP']],
    [ANN, ['Ties', 'Mr. Pike', 'A good scene']],
    [ANN, ['Ties', 'Mr. Pike', 'Heal 1 HP']],
    [ANN, ['Morning']],
    [ANN, ['Undo'], ['Morning']],
    [GM, ['XP', 'The barn', 'Grant 100: Studied']],
    [GM, ['Spend', 'The barn', 'Event of 1d6 shock']],
    [GM, ['Spend', 'The barn', 'Creature of 1 HD']],
  ],
  /** Two seats, the taps on each that hand the other a point, and the number that shows it. */
  handOff: {
    seats: [ANN, BEN],
    taps: [
      ['Give creep', 'Ben'],
      ['Give creep', 'Ann'],
    ],
    number: '.gauge[data-kind=creep] .numeral',
  },
  screens: [
    [ANN, ['Town'], 'main .list li', 'barn'],
    [GM, ['Ledger'], 'main .list li', 'barn'],
  ],
  otherScreens: [
    [GM, ['Prep'], '.section'],
    [GM, ['New thing'], 'dialog'],
  ],
}
