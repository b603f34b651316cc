import { isolate } from '#i18n/bidi.ts'
import { signed } from '#i18n/numeral.ts'
import type { Table } from '#sdk'
import { sum } from '#sdk/rules.ts'
import type { Ids } from '../locales/ids.ts'
import { t } from '../messages.ts'
import { VENOM_FAILURES } from '../rules/condition.ts'
import type { HmiceEvent, Term } from '../rules/events.ts'
import type { Level } from '../rules/rolls.ts'
import type { Paid, Stake } from '../rules/steps.ts'
import { askedFor, namesAt, several, skillName, thingName } from './names.ts'

// Works out the arguments of the messages that describe rolls and events.

type Arguments = NonNullable<Parameters<typeof t.find>[1]>

/** The arguments of the `outcome` message: how a roll came out for one side. */
export function outcomeOf({
  over,
  level,
  opposed,
}: {
  over: Stake['kind']
  level: Level
  opposed: boolean
}): Ids['outcome'] {
  const steps = Math.abs(level)
  if (over === 'attack') return { steps, outcome: level > 0 ? 'hit' : 'miss' }
  if (over === 'dodge') return { steps, outcome: level < 0 ? 'taken' : 'dodged' }
  if (level > 0) return { steps, outcome: 'success' }
  if (opposed) return { steps, outcome: level < 0 ? 'defeat' : 'tie' }
  return { steps, outcome: level < 0 ? 'failure' : 'partial' }
}

/** What a spell costs, a phrase for each part. */
export const costsOf = (cost: Paid & { concentrating: boolean; needsFocus?: boolean }): string[] =>
  [
    cost.fatigue > 0 && t('cost-fatigue', { points: cost.fatigue }),
    cost.hero > 0 && t('points-hero', { points: cost.hero }),
    cost.concentrating && t('cost-concentration'),
    cost.needsFocus && t('cost-focus'),
  ].flatMap((part) => part || [])

function termName([kind, name]: Term): string {
  if (kind === 'stat') return t.find(`stat-${name}`) ?? name
  return kind === 'skill' ? skillName(name) : kind === 'familiarity' ? thingName(name) : t(`term-${kind}`)
}

/** "+ 2 Agility − 1 armour" */
export const termsText = (terms: Term[]): string =>
  terms.map((term) => `${term[2] < 0 ? '−' : '+'} ${Math.abs(term[2])} ${isolate(termName(term))}`).join(' ')

/** What a message needs that is not simply a field of its event. */
function derivedFrom(event: HmiceEvent, names: ReturnType<typeof namesAt>): Arguments {
  switch (event.kind) {
    case 'call':
      return {
        what: askedFor(event),
        hasFamiliarity: Boolean(event.needs),
        familiarity: event.needs && thingName(event.needs),
      }
    case 'choose':
      return outcomeOf(event)
    case 'contest':
      return outcomeOf({ ...event, opposed: true })
    // The stored level is that of the mouse who began the contest, but the sentence is about the other.
    case 'oppose':
      return outcomeOf({
        over: event.over === 'attack' ? 'dodge' : event.over,
        level: -event.level,
        opposed: true,
      })
    case 'attack':
      return { hasWeapon: Boolean(event.weapon), weapon: thingName(event.weapon) }
    case 'cast':
    case 'work':
      return { what: names.magick(event.what), hasTarget: Boolean(event.target), costs: costsOf(event) }
    case 'brace':
      return { stillOut: Boolean(event.stillOut) }
    case 'band':
      return { band: several(names.target(event.band), event.standing) }
    case 'onslaught': {
      const mice = event.to.map(names.character)
      const attacksOn = (name: string): number => mice.filter((each) => each === name).length
      return { targets: [...new Set(mice)].map((name) => several(name, attacksOn(name))) }
    }
    case 'scene':
      return { name: thingName(event.name) }
    case 'bandResist':
      return { outcome: event.held ? 'held' : event.failures >= VENOM_FAILURES ? 'out' : 'spreads' }
    case 'haul':
    case 'stretch':
      return { name: thingName(event.name) }
    case 'foeRoll':
      return { sum: `${sum(event.dice)} ${signed(event.bonus)} = ${sum(event.dice) + event.bonus}` }
    default:
      return {}
  }
}

/** An event in the history's words: the message `event-<kind>`, given its fields with names in place of ids. */
export function sentence(table: Table, event: HmiceEvent): string {
  const names = namesAt(table)
  if (event.kind === 'minute') {
    const each = (fate: 'woke' | 'died'): string[] =>
      event[fate].map((who) => t(`event-minute-${fate}`, { who: names.character(who) }))
    return [t('event-minute'), ...each('woke'), ...each('died')].join(' ')
  }
  const args = {
    ...event,
    ...('who' in event && event.who && { who: names.character(event.who) }),
    ...('to' in event && { to: event.to.map(names.character) }),
    ...('band' in event && { band: names.target(event.band) }),
    ...('target' in event && event.target && { target: names.target(event.target) }),
    // `terms` is the one field that is not a Fluent argument as it stands.
    ...('terms' in event && {
      terms: undefined,
      sum: `${sum(event.dice)} ${termsText(event.terms)} = ${event.total}`,
    }),
    ...('level' in event && outcomeOf({ over: 'check', level: event.level, opposed: false })),
    ...derivedFrom(event, names),
  }
  const says = t.find(`event-${event.kind}`, args as Arguments) ?? ''
  if (event.kind === 'stretch' && event.arrives) return `${says} ${t(`haul-arrives-${event.arrives}`)}`
  return says
}
