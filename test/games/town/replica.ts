import { stamp, undo } from '#core/journal/action.ts'
import { Journal } from '#core/journal/journal.ts'
import { setHouseRule } from '#core/rules/houseRules.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import { rollCharacter } from '#games/town/rules/character.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { creepOf, trackOf } from '#games/town/rules/town.ts'

/** Dice that show these faces in turn. */
export function faces(...rolls) {
  return (sides) => {
    const face = rolls.shift()
    if (!(face >= 1 && face <= sides)) throw new Error(`A d${sides} cannot show ${face}`)
    return face
  }
}

let ids = 0

/** Both journals of one phone, with no document or keys in the way. It is also a GM's view. */
export class Replica {
  journal = new Journal()
  ledger = new Journal()

  /** Records what a command returned, and returns its id. */
  play(result, by = 'someone') {
    if (result.refused) throw new Error(`Refused: ${result.refused}`)
    const id = `e${String(++ids).padStart(6, '0')}`
    if (result.open) this.journal.add([stamp(result.open, this.journal, id, by)])
    if (result.sealed) this.ledger.add([stamp(result.sealed, this.ledger, id, by, this.journal.nextTime - 1)])
    return id
  }

  undo(id) {
    this.play(undo(id, this.journal, this.ledger))
  }

  houseRule(rule) {
    this.play(setHouseRule(rule, true))
  }

  /** A second phone that knows what this one knows, and then plays apart. */
  apart() {
    return new this.constructor().meet(this)
  }

  meet(other) {
    for (const which of ['journal', 'ledger']) {
      const texts = [...this[which].entries, ...other[which].entries].map((entry) => entry.text)
      this[which].add(texts)
      other[which].add(texts)
    }
    return this
  }

  sheet(who) {
    const [hp, sp] = ['hp', 'sp'].map((kind) => trackOf(this.journal, kind, who))
    return `HP ${hp.now}/${hp.max}, SP ${sp.now}/${sp.max}, creep ${creepOf(this.journal, who)}`
  }
}

/** Session 1. Ann: HP 3, SP 5, creep 4. Ben: HP 4, SP 2, creep 2. The mill, and Mr. Pike. */
export function millbrook() {
  const replica = new Replica()
  replica.play(startSession(replica.journal))
  replica.play(rollCharacter(replica.journal, { who: 'ann', player: 'one' }, faces(3, 5, 4)))
  replica.play(rollCharacter(replica.journal, { who: 'ben', player: 'two' }, faces(4, 2, 2)))
  replica.play(nameThing({ id: 'mill', name: 'The mill', kind: 'place' }))
  replica.play(nameThing({ id: 'pike', name: 'Mr. Pike', kind: 'person' }))
  return replica
}

export let replica = millbrook()
export let journal = replica.journal

/** For files whose every test starts from there. */
export function openMillbrook() {
  replica = millbrook()
  journal = replica.journal
}
