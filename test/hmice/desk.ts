import { bestiary } from '../../src/games/hmice/oneShot.ts'
import { PREGENS } from '../../src/games/hmice/pregens.ts'
import { bookkeeping } from '../../src/games/hmice/rules/bookkeeping.ts'
import { startSession } from '../../src/games/hmice/rules/calendar.ts'
import { conditionOf } from '../../src/games/hmice/rules/condition.ts'
import { bringOn, healthOf } from '../../src/games/hmice/rules/foes.ts'
import { brace, hurt } from '../../src/games/hmice/rules/injuries.ts'
import { makeMouse } from '../../src/games/hmice/rules/making.ts'
import { heroPointsOf, trackOf } from '../../src/games/hmice/rules/mouse.ts'
import { dueFor } from '../../src/games/hmice/rules/waiting.ts'
import { Desk, faces } from '../rules/desk.ts'

let chains = 0
export const chain = () => `chain${++chains}`

export class Camp extends Desk {
  get tale() {
    return this.town
  }

  /** Plays a rule for a mouse with exactly these dice, and gives its deed. */
  roll(rule, who, details, ...dice) {
    const left = [...dice]
    const ruling = rule(this.tale, { who, of: this.due(who)?.of ?? chain(), ...details }, (sides) =>
      faces(left.shift())(sides),
    )
    if (ruling.refused) return ruling.refused
    if (left.length) throw new Error(`${left.length} dice were not rolled`)
    this.last = this.play(ruling)
    return ruling.open.deed
  }

  /** The GM's phone takes its turn. */
  answer(...dice) {
    const ruling = bookkeeping(this, faces(...dice))
    this.play(ruling)
    return ruling.open.deed
  }

  /** An injury, and its roll. */
  fell(who, points, ...dice) {
    this.roll(hurt, who, { points, of: chain() })
    return this.roll(brace, who, {}, ...dice).fate
  }

  bring(band, count) {
    this.play(bringOn({ band, count, card: bestiary().find(({ name }) => name.toLowerCase() === band) }))
  }

  due = (who) => dueFor(this.tale, who)
  condition = (who) => conditionOf(this.tale, who)
  health = (band) => healthOf(this, band).map(({ now }) => now)

  sheet(who) {
    const [hp, fatigue] = ['hp', 'fatigue'].map((kind) => trackOf(this.tale, kind, who))
    return `HP ${hp.now}/${hp.max}, Fatigue ${fatigue.now}/${fatigue.max}, Hero ${heroPointsOf(this.tale, who)}`
  }
}

/*
 * The six pregens, as Agility, Brawn, Cleverness, Perception, Magic:
 *   bramble 2 3 1 2 −1  armour 2, Needle sword +2, Shrew +1, Unstoppable
 *   wren    3 0 1 3  0  Stealth 2, Thorn bow +2, Wild meadow +3, Oakendale +1
 *   sorrel  1 0 2 1  3  Healing 3, Reshape 3, Revival
 *   cinder  1 0 1 1  4  Spark 3, Lightning
 *   quill   1 1 3 0  2  Whisper 2, Scry 1, a priest
 *   tuck    1 3 1 3 −1  armour 1, Sling +2, Mighty Heave
 */
export let camp = new Camp()
export let tale = camp.tale

export function pitchCamp() {
  camp = new Camp()
  tale = camp.tale
  camp.play(startSession(tale))
  for (const { id, build } of PREGENS) camp.play(makeMouse(tale, { who: id, player: id, build, pregen: id }))
}
