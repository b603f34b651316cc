import { admit, type Table } from '#sdk'
import type { GmView } from '#sdk/rules.ts'
import { type Action, type Dice, isRefusal, type Journal, newId, type Refusal, showing } from '#sdk/rules.ts'
import { t } from '../messages.ts'
import { pay } from '../rules/awards.ts'
import { morning, startSession } from '../rules/calendar.ts'
import { rollCharacter, takeHarm } from '../rules/character.ts'
import { give } from '../rules/creep.ts'
import { prepare, writeNote } from '../rules/ledger.ts'
import { setScene } from '../rules/scene.ts'
import { place } from '../rules/spending.ts'
import { nameThing, type ThingKind } from '../rules/things.ts'
import { goodScene } from '../rules/ties.ts'

type Player = { who: string; player: string }
type ThingKey = 'radio' | 'caretaker' | 'librarian' | 'mill' | 'well'

/** A first session and the start of a second, played through the real rules. */
export async function stagePractice(table: Table): Promise<void> {
  const journal = table.store.journal
  const gm: GmView = { journal, ledger: table.ledger as Journal }
  const theGm = table.me.peek()

  async function play(by: string, rule: () => Action | Refusal, alongside?: () => void): Promise<void> {
    const outcome = await table.store.act(by, rule, alongside)
    if (isRefusal(outcome)) throw new Error(`The practice table was refused: ${outcome.refused}`)
  }

  async function addPlayer(sketch: 'maya' | 'theo' | 'june', dice: Dice): Promise<Player> {
    const [who, player] = [newId(), newId()]
    function describe(): void {
      for (const field of ['name', 'age'] as const)
        table.texts.setField(who, field, t(`practice-${sketch}-${field}`))
      for (const field of ['looks', 'belongings'] as const)
        table.texts.setProse(who, field, t(`practice-${sketch}-${field}`))
    }
    await play(theGm, () => admit({ id: player, publicKey: '' }))
    await play(player, () => rollCharacter(journal, { who, player }, dice), describe)
    return { who, player }
  }

  async function addThing(key: ThingKey, kind: ThingKind, how = nameThing): Promise<string> {
    const id = newId()
    await play(theGm, () => how({ id, name: t(`practice-${key}-name`), kind }))
    await play(theGm, () => writeNote(gm, { thing: id, note: t(`practice-${key}-note`) }))
    return id
  }

  const gives = ({ who, player }: Player, thing: string) => play(player, () => give(journal, { who, thing }))

  await play(theGm, () => startSession(journal))
  const maya = await addPlayer('maya', showing(5, 4, 6))
  const theo = await addPlayer('theo', showing(4, 5, 5))
  const june = await addPlayer('june', showing(3, 6, 4))
  const radio = await addThing('radio', 'item')
  const caretaker = await addThing('caretaker', 'person')
  const librarian = await addThing('librarian', 'person')
  const mill = await addThing('mill', 'place')
  await addThing('well', 'place', prepare)

  await gives(maya, mill)
  await gives(theo, mill)
  await gives(june, caretaker)
  await gives(june, radio)
  await play(theGm, () => place(gm, mill))
  await play(theGm, () => setScene(journal, { thing: radio, inScene: false }))
  await play(theo.player, () =>
    goodScene(journal, { who: theo.who, thing: librarian, said: t('practice-goodScene') }, showing(3)),
  )
  await play(maya.player, () => takeHarm(journal, { who: maya.who, track: 'hp', points: 2 }))
  await play(theGm, () => pay(gm, { reason: 'other', xp: 1800 }, 'grantXp'))
  await play(theGm, () => morning(journal))
  await play(theGm, () => startSession(journal))
  await play(theGm, () => ({
    open: { event: { kind: 'practice' }, facts: [['practice', 'staged', { at: journal.nextTime }]] },
  }))
  table.store.recent.value = []
  await table.changeMembership({ actingAs: maya.player })
}
