import { newId } from '#core/journal/action.ts'
import { dayOf } from '#core/rules/calendar.ts'
import { askQuestion, fileClue, questions } from '#core/rules/story/board.ts'
import { addClue, allClues, foundClues, giveClue, isFound } from '#core/rules/story/clues.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { nextScene, sceneFact, sceneNumber } from '#core/rules/story/scenes.ts'
import { answerBackground } from '#games/town/rules/backgrounds.ts'
import { tellTruth, truthFact, untoldTruths } from '#games/town/rules/depth.ts'
import { divine } from '#games/town/rules/divining.ts'
import { draftFact, payerOf, threatDrafts } from '#games/town/rules/drafts.ts'
import { BACKGROUND_QUESTIONS } from '#games/town/rules/events.ts'
import { remainsOf, showRemains } from '#games/town/rules/remains.ts'
import { meetParts, openScene, subjectsOf } from '#games/town/rules/story.ts'
import { readyDrafts, unleash } from '#games/town/rules/unleashing.ts'
import { faces } from '../games/town/replica.ts'

// The moves of scenes, clues, drafts, truths and backgrounds. See moves.ts for what a move returns.

export const PLAYER_STORY = {
  question: [
    1,
    ({ journal, random }) => ({ result: askQuestion(journal, newId(), `Why ${random.int(1, 99)}?`) }),
  ],
  fileClue: [
    1,
    ({ journal, random }) => {
      const clue = random.pick(foundClues(journal))
      return clue && { result: fileClue(journal, clue.id, random.pick(questions(journal))?.id) }
    },
  ],
  background: [
    1,
    ({ journal, who, random }) => ({
      result: answerBackground(journal, {
        id: newId(),
        who,
        question: random.pick(BACKGROUND_QUESTIONS),
        name: random.pick(['Nana Ruth', 'Coach Brandt']),
        said: 'The flood',
      }),
    }),
  ],
}

export const GM_STORY = {
  writeScene: [
    1,
    ({ gm, thing, random }) => {
      const cast = subjectsOf(gm).flatMap(({ id, name }) =>
        random.int(1, 4) === 1 ? { id, name, count: 1 } : [],
      )
      const words = { name: 'Dusk', text: 'Someone is singing.', notes: 'It is the well.' }
      return {
        result: changePrep(sceneFact({ id: newId(), session: 1, order: 1, place: thing, cast, ...words })),
      }
    },
  ],
  meet: [
    1,
    ({ gm }) => {
      const result = nextScene(gm) && meetParts(gm, nextScene(gm))
      return result?.open && { result }
    },
  ],
  beginScene: [
    1,
    ({ gm, journal }) => ({
      result: openScene(gm, nextScene(gm) ?? { name: 'Later' }),
      once: `scene ${sceneNumber(journal) + 1}`,
      alwaysSealed: true,
    }),
  ],
  writeClue: [1, ({ gm, thing }) => ({ result: addClue(gm.ledger, newId(), thing, 'The rope is new.') })],
  giveClue: [
    1,
    ({ gm, journal }) => {
      const clue = allClues(gm.ledger).find(({ id }) => !isFound(journal, id))
      return clue && { result: giveClue(journal, clue), once: `found ${clue.id}` }
    },
  ],
  draft: [
    3,
    ({ thing, track, random }) => ({
      result: changePrep(
        draftFact({
          id: newId(),
          of: thing,
          kind: random.pick(['event', 'event', 'hd', 'sd']),
          name: 'The wheel turns',
          text: 'It runs against the current.',
          dice: random.int(1, 2),
          harms: track,
          remains: `A wet shoe ${random.int(1, 999)}`,
          remainsClue: 'It is a child’s.',
        }),
      ),
    }),
  ],
  unleash: [
    4,
    ({ gm, random }) => {
      const draft = random.pick(readyDrafts(gm))
      if (!draft) return undefined
      const [id, dice] = [newId(), Array.from({ length: draft.dice }, () => random.dice(6))]
      const health = ['max', 'now'].map((bound) => [`${bound}/health:${id}:0`, dice[0] + (dice[1] ?? 0)])
      const paid = (each) => [`creep:${payerOf(gm, draft)}`, -each * draft.dice]
      return {
        result: unleash(gm, { id, draft }, faces(...dice)),
        sealed: draft.kind === 'event' ? [paid(1)] : [paid(2), ...health],
      }
    },
  ],
  remains: [
    3,
    ({ gm }) => {
      const draft = threatDrafts(gm.ledger).find((each) => remainsOf(gm, each))
      return draft && { result: showRemains(gm, draft) }
    },
  ],
  divine: [
    1,
    ({ gm, journal, points }) => ({ result: divine(gm, { day: dayOf(journal) + points - 1, on: true }) }),
  ],
  writeTruth: [
    1,
    ({ points, random }) => ({
      result: changePrep(truthFact({ level: points, text: `It began in ${random.int(1900, 1999)}.` })),
    }),
  ],
  tellTruth: [
    1,
    ({ gm, journal, points }) => {
      const [truth = { level: points, text: 'It never left.' }] = untoldTruths(gm)
      return { result: tellTruth(journal, truth), once: `told ${truth.level}` }
    },
  ],
}
