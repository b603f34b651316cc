import * as v from 'valibot'
import { characterName, type Table } from '#sdk'
import { everyCharacter, type Journal } from '#sdk/rules.ts'
import { t } from '../messages.ts'
import { HELD_XP, type TrackKind, XP } from '../rules/accounts.ts'
import { backgroundOf } from '../rules/backgrounds.ts'
import { creatures } from '../rules/creatures.ts'
import { creepyEvents } from '../rules/creepyEvents.ts'
import type { ThreatDraft } from '../rules/drafts.ts'
import { type Ritual, rituals } from '../rules/rituals.ts'
import { isKnown, things } from '../rules/things.ts'

const Named = v.object({ name: v.string() })

type Names = Record<'character' | 'thing' | 'creature' | 'ritual', (id: string) => string>

/** On the GM's phone, with the ledger open, these include the names of what is still secret. */
export function namesAt(table: Table): Names {
  const creature = (id: string): string =>
    (creatures(table.journal).get(id) ?? table.ledger?.record('beast', id, Named))?.name ||
    t('name-something')
  return {
    creature,
    character: (id) => characterName(table, id),
    thing(id) {
      const met = things(table.journal).get(id)
      const prepared = !isKnown(table.journal, met) && table.ledger && things(table.ledger).get(id)
      if (prepared || met) return (prepared || met)?.name ?? ''
      const event = creepyEvents(table.journal).get(id)
      return event ? t('name-creepyEvent', { hasSaid: Boolean(event.said), said: event.said }) : creature(id)
    },
    ritual(id) {
      const ritual = rituals(table.journal).get(id)
      return ritual?.creature
        ? t('name-ritualAgainst', { creature: creature(ritual.creature) })
        : ritual?.name || t('name-something')
    },
  }
}

export function accountName(table: Table, account: string): string {
  const names = namesAt(table)
  const [kind = '', id = ''] = account.split(':')
  const [, bound, track] = kind.match(/^(now|max)\/(hp|sp)$/) ?? []
  if (track)
    return t(bound === 'max' ? 'account-max' : 'account-track', {
      name: names.character(id),
      track: track as TrackKind,
    })
  if (account === XP) return t('account-xp')
  if (account === HELD_XP) return t('account-heldXp')
  if (kind === 'max/health') return t('account-maxHealth', { name: names.creature(id) })
  if (kind.endsWith('/health')) return t('account-health', { name: names.creature(id) })
  if (kind === 'corruption') return t('account-corruption', { name: names.character(id) })
  if (kind === 'ties') return t('account-ties', { name: names.thing(id) })
  if (kind === 'creep')
    return t('account-creep', {
      name: everyCharacter(table.journal).has(id) ? names.character(id) : names.thing(id),
    })
  return kind === 'pool' ? t('account-pool') : t('name-something')
}

/** What the players call a creature. Unlike `namesAt`, it never looks in the ledger. */
export const publicName = (journal: Journal, creature: string): string =>
  creatures(journal).get(creature)?.name || t('name-something')

export const castingTitle = (journal: Journal, { creature, name }: Ritual): string =>
  creature ? t('ritual-against', { creature: publicName(journal, creature) }) : name

export const draftStats = ({ kind, dice, harms: track }: ThreatDraft): string =>
  kind === 'event' ? t('gm-spend-event', { track, dice }) : t('draft-creature', { kind, dice, track })

/** A character's answers to "Who am I?", a line each. */
export const backgroundLines = (journal: Journal, who: string): string[] =>
  backgroundOf(journal, who).map(({ question, person, said }) =>
    t(`background-${question}`, { name: things(journal).get(person)?.name ?? t('name-something'), said }),
  )
