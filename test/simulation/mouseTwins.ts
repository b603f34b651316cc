import { newId } from '#core/journal/action.ts'
import { characters } from '#core/rules/party.ts'
import { statsOf } from '#games/hmice/content/pregens.ts'
import { bandsHere } from '#games/hmice/rules/bands.ts'
import { bookkeeping, gmDues } from '#games/hmice/rules/bookkeeping.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { able } from '#games/hmice/rules/condition.ts'
import { bringOn, cardOf, hurtBand, onslaught } from '#games/hmice/rules/foes.ts'
import { writeLore } from '#games/hmice/rules/loreEditing.ts'
import { recover } from '#games/hmice/rules/recovery.ts'
import { revealRite } from '#games/hmice/rules/revealing.ts'
import { revealScene, writeScene } from '../games/hmice/prep.ts'
import { withSeededIds } from '../support/random.ts'
import { HMICE } from './mice.ts'
import { PLAYERS, twinTable } from './twins.ts'

/** The same story, with other figures on every card, other dice behind each result, and other notes. */
export async function playMouseTwin(seed, secretSeed, steps = 90) {
  const { story, secrets, doc, store, act, seenBy, inSecret } = await twinTable(
    seed,
    secretSeed,
    'hmice',
    HMICE,
  )
  const gm = { journal: store.journal, ledger: store.ledger.peek().journal }
  const { journal } = gm
  const openly = (rule) => act(story, 'gm', rule)
  const notes = () => `The owl knows ${secrets.int(0, 1e6)}`

  const GM_MOVES = [
    function creatures(band) {
      const stats = statsOf(...Array.from({ length: 5 }, () => secrets.int(0, 1)))
      const figures = { stats, hp: secrets.int(90, 99), armour: secrets.int(0, 4), text: notes() }
      const card = { kind: 'creature', name: 'Shrews', side: 'foe', style: 'melee', venom: true, ...figures }
      return bandsHere(journal).length < 3 && openly(() => bringOn({ band, card, count: 8 }))
    },
    (id) =>
      openly(() =>
        onslaught(gm, { id, band: story.pick(bandsHere(journal))?.id, targets: able(journal), count: 2 }),
      ),
    async function oneFalls() {
      const band = story.pick(bandsHere(journal))?.id
      await openly(() => hurtBand(gm, { band, points: 99 }))
    },
    async function scene(id) {
      const told = { name: `The hedge ${story.int(1, 1e6)}`, text: 'It is dark.' }
      if (secrets.chance(0.5)) return openly(() => startScene({ journal }, told))
      await inSecret(() => writeScene(id, { ...told, notes: notes() }))
      return openly(() => revealScene(gm, id))
    },
    async function place(id) {
      await inSecret(() => writeLore(gm, id, { kind: 'place', name: id, text: notes() }))
      return story.chance(0.5) && openly(() => startScene(gm, { name: 'Onward', place: id }))
    },
    async function rite(id) {
      await inSecret(() =>
        writeLore(gm, id, { kind: 'rite', name: id, text: 'Three lives.', notes: notes() }),
      )
      return story.chance(0.5) && openly(() => revealRite(gm, id))
    },
    () => openly(() => recover(journal, story.pick([...characters(journal).keys()]))),
  ]

  /** The story says what a creature's roll comes to. Its dice make up whatever its figures do not. */
  function diceBehind({ kind, band, stat, stake }) {
    const { stats } = cardOf(gm, band)
    const paired = stats.agility + (stake?.kind === 'dodge' ? stats.brawn : stats.cleverness)
    const shown =
      kind === 'wound'
        ? [story.int(2, 6) - stats.brawn]
        : [story.int(3, 6) - (stat ? stats[stat] : paired), story.dice(6)]
    return () => shown.shift() ?? 1
  }

  await GM_MOVES[0]('first')
  for (let step = 0; step < steps; step++) {
    if (secrets.chance(0.3)) await inSecret(() => writeScene(newId(), { name: notes() }))
    const player = story.pick(PLAYERS)
    if (story.chance(0.25)) await story.pick(GM_MOVES)(await withSeededIds(story, newId))
    else await act(story, player, () => HMICE.chooseMove({ ...seenBy(player), mortal: false })?.result)
    while (bookkeeping(gm, () => 1))
      await openly(() => bookkeeping(gm, gmDues(gm)[0] && diceBehind(gmDues(gm)[0])))
  }
  return { journal, ledger: gm.ledger, doc }
}
