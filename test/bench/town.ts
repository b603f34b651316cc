import { changePrep } from '#core/rules/story/prep.ts'
import { heldXp, releaseXp } from '#games/town/rules/awards.ts'
import { endCalls, openCalls } from '#games/town/rules/calledTests.ts'
import { casts, nextRound } from '#games/town/rules/casting.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { markDue, markPerson } from '#games/town/rules/confiding.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { announceStanding, creaturesHere } from '#games/town/rules/creatures.ts'
import { unsettle } from '#games/town/rules/creep.ts'
import { tellTruth, untoldTruths } from '#games/town/rules/depth.ts'
import { divine, divinedDays } from '#games/town/rules/divining.ts'
import { draftFact, removeDraft, threatDrafts } from '#games/town/rules/drafts.ts'
import { bookkeeping, duties } from '#games/town/rules/gmDues.ts'
import { xpOf } from '#games/town/rules/levels.ts'
import { answer, openRequests } from '#games/town/rules/requests.ts'
import { clearScene } from '#games/town/rules/scene.ts'
import { spend } from '#games/town/rules/spending.ts'
import { knownThings, nameThing } from '#games/town/rules/things.ts'
import { goodScene } from '#games/town/rules/ties.ts'
import { answerDue } from '../simulation/dangers.ts'
import { TOWN } from '../simulation/moves.ts'

const SWALLOWS = {
  id: 'swallows',
  of: 'barn',
  kind: 'event',
  name: 'The swallows stop',
  text: 'They hang in the air.',
  dice: 1,
  harms: 'hp',
  remains: '',
  remainsClue: '',
}

/** Ends every campaign in the same scene, with nothing due, so that the same taps can be timed in each. */
async function setTheScene(at, play) {
  const { gm, journal, party } = at
  if (heldXp(gm) > 0) await play(releaseXp(gm))
  const looseEnd = () =>
    party.map((who) => answerDue({ ...at, who })?.result).find(Boolean) ??
    bookkeeping(gm) ??
    openRequests(journal).map((request) => answer(gm, request))[0] ??
    duties(gm).map(({ id }) => spend(gm, { thing: id, points: 1 }))[0] ??
    (markDue(gm) && markPerson(gm, { thing: markDue(gm).id, mark: 'neither' })) ??
    creaturesHere(journal).map(({ id }) => announceStanding(gm, { creature: id, standing: 0 }))[0] ??
    threatDrafts(gm.ledger).map(removeDraft)[0] ??
    untoldTruths(gm).map((truth) => tellTruth(journal, truth))[0] ??
    (divinedDays(gm).length ? divine(gm, { day: divinedDays(gm)[0], on: false }) : undefined) ??
    (openCalls(journal).length ? endCalls(journal) : undefined) ??
    (casts(journal).length ? nextRound(journal) : undefined)
  for (let result = looseEnd(); result; result = looseEnd()) await play(result)

  if (knownThings(journal).some(({ inScene }) => inScene)) await play(clearScene(journal))
  await play(nameThing({ id: 'barn', name: 'The barn', kind: 'place' }))
  await play(nameThing({ id: 'pike', name: 'Mr. Pike', kind: 'person' }))
  await play(goodScene(journal, { who: party[0], thing: 'pike' }, () => 3))
  await play(unsettle(journal, { to: party, points: 3 }))
  const numbers = party.flatMap((who) => [
    [`creep:${who}`, 4],
    ...['max/hp', 'now/hp', 'max/sp', 'now/sp'].map((track) => [`${track}:${who}`, 8]),
  ])
  for (const [account, to] of [
    ...numbers,
    ['creep:barn', 6],
    ['xp', xpOf(journal) - (xpOf(journal) % 2000)],
  ]) {
    const result = correct(gm, { account, to, reason: 'Setting the scene' })
    if (!result.refused) await play(result)
  }
  await play(changePrep(draftFact(SWALLOWS)))
  await play(takeHarm(journal, { who: party[0], track: 'hp', points: 1 }))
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
  /** For each role, taps that can be made again and again. */
  lastTaps: { [ANN]: ['Roll a physical'], [GM]: ['Creep', '1 creep to Ann'] },
  /** From which seat to which, the taps, and what on the other phone shows them. */
  handOffs: [
    [ANN, BEN, ['Give creep', 'Ben'], '.gauge[data-kind=creep] .numeral'],
    [GM, ANN, ['Creep', '1 creep to Ann'], '.gauge[data-kind=creep] .numeral'],
    [ANN, GM, ['Give creep', 'The barn'], '.ledger'],
  ],
  screens: [
    [ANN, ['Town'], 'main .list li', 'barn'],
    [ANN, ['Give creep'], 'dialog'],
    [ANN, ['Ties', 'Mr. Pike'], 'dialog'],
    [GM, ['Ledger'], 'main .list li', 'barn'],
    [GM, ['Prep'], '.section'],
    [ANN, ['Town', 'Map'], '.town-map'],
    [ANN, ['Town', 'Clues'], '.asking'],
    [GM, ['Ledger', 'Map'], '.town-map'],
    [GM, ['The barn'], 'dialog'],
    [GM, ['Spend', 'The barn'], 'dialog .fears'],
    [GM, ['XP'], 'dialog'],
    [GM, ['New thing'], 'dialog'],
    [GM, ['History', 'Recaps', 'Final edition', 'Unseal the ledger'], 'dialog .broadsheet'],
  ],
}
