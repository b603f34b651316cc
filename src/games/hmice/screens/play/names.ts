import { everyCharacter } from '../../../../rules/party.ts'
import { characterName } from '../../../../screens/names.ts'
import type { Table } from '../../../../table/table.ts'
import { bands } from '../../rules/bands.ts'
import { type Filed, giftOf } from '../../rules/lore.ts'
import { isArt } from '../../rules/traits.ts'
import type { Names } from '../../text/deeds.en.ts'
import { text as lore } from '../../text/lore.ts'
import { text } from '../../text/play.ts'
import { skillName } from '../useTale.ts'

const wordFor = (words: Record<string, unknown>, key: string): string | undefined =>
  Object.hasOwn(words, key) && typeof words[key] === 'string' ? words[key] : undefined

/** What every table starts with is stored with no words, so that it reads in each phone's own. */
export const worded = <Entry extends Filed>(entry: Entry): Entry =>
  entry.name ? entry : { ...entry, ...lore.stock[entry.id] }

export function namesAt(table: Table): Names {
  const tale = table.journal
  const character = (id: string): string => characterName(table, id)
  const target = (id: string): string =>
    everyCharacter(tale).has(id) ? character(id) : (bands(tale).get(id)?.name ?? text.something)
  return {
    character,
    target,
    skill: skillName,
    magick(id) {
      const gift = giftOf(tale, id)
      return gift ? worded(gift).name : isArt(id) ? text.skills[id] : text.something
    },
    houseRule: (rule) => wordFor({ ...text.houseRules, ...text.houseNumbers }, rule) ?? rule,
    account(account) {
      const [, bound, kind = '', id = '', nth] =
        account.match(/^(?:(now|max)\/)?(\w+):([^:]+)(?::(\d+))?$/) ?? []
      const what = wordFor(text.accounts, kind === 'foe' ? 'hp' : kind)
      const whose = nth ? text.accounts.nth(target(id), Number(nth) + 1) : target(id)
      return what
        ? text.accounts.of(whose, bound === 'max' ? text.accounts.maximum(what) : what)
        : text.something
    },
  }
}
