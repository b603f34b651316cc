import * as Y from 'yjs'
import { answer } from '../../src/games/town/rules/answers.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import { spawn } from '../../src/games/town/rules/creatures.ts'
import { triggerEvent } from '../../src/games/town/rules/events.ts'
import { prepare, reveal, trueCreep, writeNote } from '../../src/games/town/rules/ledger.ts'
import { openRequests } from '../../src/games/town/rules/requests.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { knownThings } from '../../src/games/town/rules/town.ts'
import { newId } from '../../src/journal/action.ts'
import { Books } from '../../src/table/books.ts'
import { admit, found } from '../../src/table/charter.ts'
import { Words } from '../../src/table/words.ts'
import { faces } from '../rules/desk.ts'
import { seeded, withSeededIds } from '../support/random.ts'
import { chooseMove, situation, TOWN } from './moves.ts'

export const RECOVERY_CODE = '000G40R40M30E209185GR38E1YZ0'
export const PLAYERS = ['Ann', 'Ben']

/** A table with two players, whose every id follows from the story's seed or the secrets'. */
export async function twinTable(seed, secretSeed, id, game) {
  const [story, secrets] = [seeded(seed), seeded(secretSeed + 1e6)]
  const doc = new Y.Doc()
  const books = new Books(doc, 'gm')
  await books.openLedger([RECOVERY_CODE])
  const act = (random, member, rule) =>
    withSeededIds(seeded(random.int(0, 1e9)), () => books.act(member, () => rule() ?? { refused: 'nothing' }))
  const seenBy = (member) => ({ ...game.situation(books, member, story), gm: {} })

  await act(story, 'gm', () =>
    found({ game: id, name: 'Millbrook', ledger: 'ledger' }, { id: 'gm', publicKey: '' }),
  )
  await act(story, 'gm', () => game.opening[0](seenBy('gm')).ruling)
  for (const name of PLAYERS) {
    await act(story, 'gm', () => admit({ id: name, publicKey: '' }))
    await act(story, name, () => {
      const { who, ruling } = game.newCharacter(seenBy(name))
      new Words(doc).setField(who, 'name', name)
      return ruling
    })
  }
  return { story, secrets, doc, books, act, seenBy, inSecret: (rule) => act(secrets, 'gm', rule) }
}

/**
 * Plays the story that `seed` picks, with the secrets that `secretSeed` picks. Whenever the GM does
 * something in the open, what lies behind it differs: who paid, how many dice, what kind, what was held.
 */
export async function playTwin(seed, secretSeed, steps = 90) {
  const { story, secrets, doc, books, act, seenBy, inSecret } = await twinTable(
    seed,
    secretSeed,
    'town',
    TOWN,
  )
  const gm = { town: books.journal, ledger: books.ledger.peek().journal }
  const { town } = gm

  async function paidBy(points) {
    const thing = secrets.pick(knownThings(town)).id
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
        triggerEvent(gm, { id, thing, track: 'sp', dice: dice.length }, faces(...dice)),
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
    function reply() {
      const [request] = openRequests(town)
      const held = request && trueCreep(gm, request.thing) > 0 && answer(gm, request, 'holdXp')
      return act(story, 'gm', () => request && (held && !held.refused ? held : answer(gm, request)))
    },
  ]

  for (const id of ['first', ...'abcdefghijkl']) await GM_MOVES[0](id)

  for (let step = 0; step < steps; step++) {
    for (let more = secrets.int(0, 3); more > 0; more--) {
      await inSecret(() => {
        const ruling = chooseMove(situation(books, 'gm', secrets), { rare: secrets.chance(0.3) })?.ruling
        return ruling?.open ? undefined : ruling
      })
    }
    const player = story.pick(PLAYERS)
    if (story.chance(0.25)) await story.pick(GM_MOVES)(await withSeededIds(story, newId))
    else await act(story, player, () => chooseMove({ ...seenBy(player), mortal: false })?.ruling)
  }
  return { journal: town, ledger: gm.ledger, doc }
}
