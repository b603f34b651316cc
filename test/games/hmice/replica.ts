import { startSession } from '#core/rules/calendar.ts'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { PREGENS } from '#games/hmice/content/pregens.ts'
import { bookkeeping } from '#games/hmice/rules/bookkeeping.ts'
import { makeMouse } from '#games/hmice/rules/building.ts'
import { conditionOf } from '#games/hmice/rules/condition.ts'
import { dueFor } from '#games/hmice/rules/dues.ts'
import { bringOn, healthOf } from '#games/hmice/rules/foes.ts'
import { brace, hurt } from '#games/hmice/rules/injuries.ts'
import { heroPointsOf, trackOf } from '#games/hmice/rules/mouse.ts'
import { faces, Replica } from '../town/replica.ts'

let chains = 0
export const chain = () => `chain${++chains}`

export class MouseReplica extends Replica {
  /** Plays a rule for a mouse with exactly these dice, and returns its event. */
  roll(rule, who, details, ...dice) {
    const left = [...dice]
    const result = rule(this.journal, { who, of: this.due(who)?.of ?? chain(), ...details }, (sides) =>
      faces(left.shift())(sides),
    )
    if (result.refused) return result.refused
    if (left.length) throw new Error(`${left.length} dice were not rolled`)
    this.last = this.play(result)
    return result.open.event
  }

  /** The GM's phone takes its turn. */
  answer(...dice) {
    const result = bookkeeping(this, faces(...dice))
    this.play(result)
    return result.open.event
  }

  /** An injury, and its roll. */
  fell(who, points, ...dice) {
    this.roll(hurt, who, { points, of: chain() })
    return this.roll(brace, who, {}, ...dice).fate
  }

  bring(band, count) {
    this.play(bringOn({ band, count, card: bestiary().find(({ name }) => name.toLowerCase() === band) }))
  }

  due = (who) => dueFor(this.journal, who)
  condition = (who) => conditionOf(this.journal, who)
  health = (band) => healthOf(this, band).map(({ now }) => now)

  sheet(who) {
    const [hp, fatigue] = ['hp', 'fatigue'].map((kind) => trackOf(this.journal, kind, who))
    return `HP ${hp.now}/${hp.max}, Fatigue ${fatigue.now}/${fatigue.max}, Hero ${heroPointsOf(this.journal, who)}`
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
export let replica = new MouseReplica()
export let journal = replica.journal

export function resetMice() {
  replica = new MouseReplica()
  journal = replica.journal
  replica.play(startSession(journal))
  for (const { id, build } of PREGENS)
    replica.play(makeMouse(journal, { who: id, player: id, build, pregen: id }))
}
