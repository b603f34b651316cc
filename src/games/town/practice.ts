import * as v from 'valibot'
import { type Action, isRefusal, newId, type Refusal } from '../../journal/action.ts'
import { type Dice, showing } from '../../journal/dice.ts'
import type { Journal } from '../../journal/journal.ts'
import { admit } from '../../table/charter.ts'
import type { Table } from '../../table/table.ts'
import { pay } from './rules/awards.ts'
import { morning, startSession } from './rules/calendar.ts'
import { rollCharacter, takeHarm } from './rules/character.ts'
import { give } from './rules/creep.ts'
import { type GmView, place, prepare, writeNote } from './rules/ledger.ts'
import { setScene } from './rules/scene.ts'
import { nameThing } from './rules/things.ts'
import { goodScene } from './rules/ties.ts'
import type { ThingKind } from './rules/town.ts'
import { text } from './text/practice.ts'

const Staged = v.object({ at: v.number() })

/** The open journal's time when the visitor took over. */
export const practiceBegan = (town: Journal): number =>
  town.records('practice', Staged).get('staged')?.at ?? 0

/** A first session and the start of a second, played through the real rules. */
export async function stagePractice(table: Table): Promise<void> {
  const town = table.books.journal
  const gm: GmView = { town, ledger: table.ledger as Journal }
  const theGm = table.me.peek()

  async function play(by: string, rule: () => Action | Refusal, alongside?: () => void): Promise<void> {
    const outcome = await table.books.act(by, rule, alongside)
    if (isRefusal(outcome)) throw new Error(`The practice table was refused: ${outcome.refused}`)
  }

  async function seat(
    words: (typeof text.characters)[number],
    dice: Dice,
  ): Promise<{ who: string; player: string }> {
    const [who, player] = [newId(), newId()]
    await play(theGm, () => admit({ id: player, publicKey: '' }))
    await play(
      player,
      () => rollCharacter(town, { who, player }, dice),
      () => {
        table.words.setField(who, 'name', words.name)
        table.words.setField(who, 'age', words.age)
        table.words.setProse(who, 'looks', words.looks)
        table.words.setProse(who, 'belongings', words.belongings)
      },
    )
    return { who, player }
  }

  async function describe(key: keyof typeof text.things, kind: ThingKind, how = nameThing): Promise<string> {
    const { name, note } = text.things[key]
    const id = newId()
    await play(theGm, () => how({ id, name, kind }))
    await play(theGm, () => writeNote(gm, { thing: id, note }))
    return id
  }

  await play(theGm, () => startSession(town))
  const maya = await seat(text.characters[0], showing(5, 4, 6))
  const theo = await seat(text.characters[1], showing(4, 5, 5))
  const june = await seat(text.characters[2], showing(3, 6, 4))
  const radio = await describe('radio', 'item')
  const caretaker = await describe('caretaker', 'person')
  const librarian = await describe('librarian', 'person')
  const mill = await describe('mill', 'place')
  await describe('well', 'place', prepare)

  for (const [{ who, player }, thing] of [
    [maya, mill],
    [theo, mill],
    [june, caretaker],
    [june, radio],
  ] as const) {
    await play(player, () => give(town, { who, thing }))
  }
  await play(theGm, () => place(gm, mill))
  await play(theGm, () => setScene(town, { thing: radio, inScene: false }))
  await play(theo.player, () =>
    goodScene(town, { who: theo.who, thing: librarian, said: text.goodScene }, showing(3)),
  )
  await play(maya.player, () => takeHarm(town, { who: maya.who, track: 'hp', points: 2 }))
  await play(theGm, () => pay(gm, { reason: 'other', xp: 1800 }, 'grantXp'))
  await play(theGm, () => morning(town))
  await play(theGm, () => startSession(town))
  await play(theGm, () => ({
    open: { deed: { kind: 'practice' }, facts: [['practice', 'staged', { at: town.nextTime }]] },
  }))
  table.books.recent.value = []
  await table.changeSeat({ actingAs: maya.player })
}
