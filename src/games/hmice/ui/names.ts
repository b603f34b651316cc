import { isolate } from '#i18n/bidi.ts'
import { language } from '#i18n/language.ts'
import { characterName, type Table } from '#sdk'
import { everyCharacter } from '#sdk/rules.ts'
import { localized } from '../content/stockLore.ts'
import { t } from '../messages.ts'
import { bands } from '../rules/bands.ts'
import { giftOf } from '../rules/lore.ts'
import { nameIn } from '../rules/names.ts'
import { type Ability, isArt } from '../rules/traits.ts'

/** A weapon, a familiarity, a creature or a scene. The one-shot's are given in this phone's language. */
export const thingName = (name: string): string => nameIn(language.value, name)

/** A starter skill or an Art in this phone's language, and any other skill as it was typed. */
export const skillName = (name: string): string => t.find(`skill-${name}`) ?? name

export const abilityName = ({ stat, skill }: Ability): string =>
  skill ? skillName(skill) : t(`stat-${stat}`)

/** "Hauling", or "Hauling or Tinkering". */
export const askedFor = (call: Ability & { or?: Ability }): string =>
  call.or ? t('either', { one: abilityName(call), other: abilityName(call.or) }) : abilityName(call)

/** "Shrews ×8", or just the name for one. */
export const several = (name: string, times: number): string =>
  times > 1 ? `${isolate(name)} ×${times}` : isolate(name)

interface Names {
  character(id: string): string
  /** A mouse or a band. */
  target(id: string): string
  /** An Art, a sorcery or a power. */
  magick(id: string): string
  account(account: string): string
}

export function namesAt(table: Table): Names {
  const { journal } = table
  const character = (id: string): string => characterName(table, id)
  const target = (id: string): string =>
    everyCharacter(journal).has(id)
      ? character(id)
      : thingName(bands(journal).get(id)?.name ?? t('something'))
  return {
    character,
    target,
    magick(id) {
      const gift = giftOf(journal, id)
      return gift ? localized(gift).name : isArt(id) ? t(`skill-${id}`) : t('something')
    },
    account(account) {
      const [, bound, kind = '', id = '', nth] =
        account.match(/^(?:(now|max)\/)?(\w+):([^:]+)(?::(\d+))?$/) ?? []
      const what = t.find(`account-${kind === 'foe' ? 'hp' : kind}`)
      const whose = nth ? t('account-nth', { name: target(id), nth: Number(nth) + 1 }) : target(id)
      return what
        ? t('account-of', { name: whose, what: bound === 'max' ? t('account-maximum', { what }) : what })
        : t('something')
    },
  }
}
