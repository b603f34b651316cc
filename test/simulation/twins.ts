import * as Y from 'yjs'
import { newId } from '#core/journal/action.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { newIdentity } from '#core/table/membership.ts'

import { admit, tableCreated } from '#core/table/tableMeta.ts'
import { TableStore } from '#core/table/tableStore.ts'
import { TableTexts } from '#core/table/tableTexts.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { spawn } from '#games/town/rules/creatures.ts'
import { triggerCreepyEvent } from '#games/town/rules/creepyEvents.ts'
import { tellTruth, toldTruths } from '#games/town/rules/depth.ts'
import { draftFact } from '#games/town/rules/drafts.ts'
import { prepare, reveal, trueCreep, writeNote } from '#games/town/rules/ledger.ts'
import { showRemains } from '#games/town/rules/remains.ts'
import { answer, openRequests } from '#games/town/rules/requests.ts'
import { knownThings, nameThing } from '#games/town/rules/things.ts'
import { unleash } from '#games/town/rules/unleashing.ts'
import { faces } from '../games/town/replica.ts'
import { seeded, withSeededIds } from '../support/random.ts'
import { chooseMove, situation, TOWN } from './moves.ts'

export const RECOVERY_CODE = '000G40R40M30E209185GR38E1YZ0'
export const PLAYERS = ['Ann', 'Ben']
/** Each member's device keys, which are the same in every twin. */
export const KEYS = {}
for (const member of ['gm', ...PLAYERS]) KEYS[member] = (await newIdentity()).deviceKeys

/** A table with two players, whose every id follows from the story's seed or the secrets'. */
export async function twinTable(seed, secretSeed, id, game) {
  const [story, secrets] = [seeded(seed), seeded(secretSeed + 1e6)]
  const doc = new Y.Doc()
  const store = new TableStore(doc, 'gm')
  await store.openLedger([RECOVERY_CODE])
  const act = (random, member, rule) =>
    withSeededIds(seeded(random.int(0, 1e9)), () => store.act(member, () => rule() ?? { refused: 'nothing' }))
  const seenBy = (member) => ({ ...game.situation(store, member, story), gm: {} })

  await act(story, 'gm', () =>
    tableCreated({ game: id, name: 'Millbrook', ledger: 'ledger' }, { id: 'gm', publicKey: KEYS.gm.public }),
  )
  await act(story, 'gm', () => game.opening[0](seenBy('gm')).result)
  for (const name of PLAYERS) {
    await act(story, 'gm', () => admit({ id: name, publicKey: KEYS[name].public }))
    await act(story, name, () => {
      const { who, result } = game.newCharacter(seenBy(name))
      new TableTexts(doc).setField(who, 'name', name)
      return result
    })
  }
  return { story, secrets, doc, store, act, seenBy, inSecret: (rule) => act(secrets, 'gm', rule) }
}

/**
 * Plays the story that `seed` picks, with the secrets that `secretSeed` picks. Whenever the GM does
 * something in the open, what lies behind it differs: who paid, how many dice, what kind, what was held.
 */
export async function playTwin(seed, secretSeed, steps = 90) {
  const { story, secrets, doc, store, act, seenBy, inSecret } = await twinTable(
    seed,
    secretSeed,
    'town',
    TOWN,
  )
  const gm = { journal: store.journal, ledger: store.ledger.peek().journal }
  const { journal } = gm

  async function paidBy(points) {
    const thing = secrets.pick(knownThings(journal)).id
    await inSecret(() =>
      correct(gm, { account: `creep:${thing}`, to: points + secrets.int(0, 4), reason: 'Whispers' }),
    )
    return thing
  }

  const GM_MOVES = [
    async function meetSomething(id) {
      const thing = {
        id,
        name: `The ${story.pick(['mill', 'nurse', 'doll'])} ${story.int(1, 99)}`,
        kind: story.pick(['person', 'place']),
      }
      if (secrets.chance(0.5)) return act(story, 'gm', () => nameThing(thing))
      await inSecret(() => prepare(thing))
      await inSecret(() => writeNote(gm, { thing: id, alias: 'the janitor', lair: true }))
      return act(story, 'gm', () => reveal(gm, id))
    },
    async function event(id) {
      const dice = secrets.pick([[6], [3, 3], [1, 2, 3]])
      const thing = await paidBy(dice.length)
      return act(story, 'gm', () =>
        triggerCreepyEvent(gm, { id, thing, track: 'sp', dice: dice.length }, faces(...dice)),
      )
    },
    async function creature(id) {
      const traits = {
        id,
        name: 'The pale dog',
        kind: secrets.pick(['hd', 'sd']),
        dice: secrets.int(1, 3),
        copies: 2,
        nearLair: true,
      }
      const thing = await paidBy(7)
      return act(story, 'gm', () => spawn(gm, { ...traits, thing }, secrets.dice))
    },
    async function drafted(id) {
      const dice = secrets.pick([[6], [3, 3], [1, 2, 3]])
      const of = await paidBy(dice.length)
      const words = { name: 'The bell rings', text: 'Nobody is pulling the rope.', remains: 'A frayed rope' }
      const remainsClue = `It was cut in ${secrets.int(1950, 1969)}.`
      // The remains take the draft's id, which the story picks as it does any thing's.
      const draft = {
        ...words,
        id: `left-${id}`,
        of,
        kind: 'event',
        harms: 'hp',
        dice: dice.length,
        remainsClue,
      }
      await inSecret(() => changePrep(draftFact(draft)))
      await act(story, 'gm', () => unleash(gm, { id, draft }, faces(...dice)))
      return act(story, 'gm', () => showRemains(gm, draft))
    },
    function truth() {
      const level = toldTruths(journal).length + 1
      return act(story, 'gm', () => tellTruth(journal, { level, text: 'The bell is older than the church.' }))
    },
    function reply() {
      const [request] = openRequests(journal)
      const held = request && trueCreep(gm, request.thing) > 0 && answer(gm, request, 'holdXp')
      return act(story, 'gm', () => request && (held && !held.refused ? held : answer(gm, request)))
    },
  ]

  for (const id of ['first', ...'abcdefghijkl']) await GM_MOVES[0](id)

  for (let step = 0; step < steps; step++) {
    for (let more = secrets.int(0, 3); more > 0; more--) {
      await inSecret(() => {
        const result = chooseMove(situation(store, 'gm', secrets), { rare: secrets.chance(0.3) })?.result
        return result?.open ? undefined : result
      })
    }
    const player = story.pick(PLAYERS)
    if (story.chance(0.25)) await story.pick(GM_MOVES)(await withSeededIds(story, newId))
    else await act(story, player, () => chooseMove({ ...seenBy(player), mortal: false })?.result)
  }
  return { journal, ledger: gm.ledger, doc }
}
