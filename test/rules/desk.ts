import { startSession } from '../../src/games/town/rules/calendar.ts'
import { rollCharacter } from '../../src/games/town/rules/character.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { creepOf, trackOf } from '../../src/games/town/rules/town.ts'
import { stamp, undo } from '../../src/journal/action.ts'
import { Journal } from '../../src/journal/journal.ts'
import { setHouseRule } from '../../src/rules/houseRules.ts'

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
export class Desk {
  town = new Journal()
  ledger = new Journal()

  /** Records a ruling and returns its id. */
  play(ruling, by = 'someone') {
    if (ruling.refused) throw new Error(`Refused: ${ruling.refused}`)
    const id = `e${String(++ids).padStart(6, '0')}`
    if (ruling.open) this.town.add([stamp(ruling.open, this.town, id, by)])
    if (ruling.sealed) this.ledger.add([stamp(ruling.sealed, this.ledger, id, by, this.town.nextTime - 1)])
    return id
  }

  undo(id) {
    this.play(undo(id, this.town, this.ledger))
  }

  houseRule(rule) {
    this.play(setHouseRule(rule, true))
  }

  /** A second phone that knows what this one knows, and then plays apart. */
  apart() {
    return new this.constructor().meet(this)
  }

  meet(other) {
    for (const book of ['town', 'ledger']) {
      const texts = [...this[book].lines, ...other[book].lines].map((line) => line.text)
      this[book].add(texts)
      other[book].add(texts)
    }
    return this
  }

  sheet(who) {
    const [hp, sp] = ['hp', 'sp'].map((kind) => trackOf(this.town, kind, who))
    return `HP ${hp.now}/${hp.max}, SP ${sp.now}/${sp.max}, creep ${creepOf(this.town, who)}`
  }
}

/** Session 1. Ann: HP 3, SP 5, creep 4. Ben: HP 4, SP 2, creep 2. The mill, and Mr. Pike. */
export function millbrook() {
  const desk = new Desk()
  desk.play(startSession(desk.town))
  desk.play(rollCharacter(desk.town, { who: 'ann', player: 'one' }, faces(3, 5, 4)))
  desk.play(rollCharacter(desk.town, { who: 'ben', player: 'two' }, faces(4, 2, 2)))
  desk.play(nameThing({ id: 'mill', name: 'The mill', kind: 'place' }))
  desk.play(nameThing({ id: 'pike', name: 'Mr. Pike', kind: 'person' }))
  return desk
}

export let desk = millbrook()
export let town = desk.town

/** For files whose every test starts from there. */
export function openMillbrook() {
  desk = millbrook()
  town = desk.town
}
