import { everyCharacter } from '../../../../rules/party.ts'
import { characterName } from '../../../../screens/names.ts'
import type { Table } from '../../../../table/table.ts'
import { bands } from '../../rules/bands.ts'
import type { Term } from '../../rules/deeds.ts'
import { giftOf } from '../../rules/lore.ts'
import { isArt, type Stat } from '../../rules/traits.ts'
import type { Names } from '../../text/phrasing.ts'
import { text } from '../../text/play.ts'
import { worded } from '../lore/worded.ts'
import { skillName, thingName } from '../names.ts'

const wordFor = (words: Record<string, unknown>, key: string): string | undefined =>
  Object.hasOwn(words, key) && typeof words[key] === 'string' ? words[key] : undefined

function sourceOf([kind, name]: Term): string {
  if (kind === 'stat') return text.stats[name as Stat] ?? name
  return kind === 'skill' ? skillName(name) : kind === 'familiarity' ? thingName(name) : text.sources[kind]
}

export function namesAt(table: Table): Names {
  const tale = table.journal
  const character = (id: string): string => characterName(table, id)
  const target = (id: string): string =>
    everyCharacter(tale).has(id) ? character(id) : thingName(bands(tale).get(id)?.name ?? text.something)
  return {
    character,
    target,
    skill: skillName,
    thing: thingName,
    added: (terms) =>
      terms.map((term) => `${term[2] < 0 ? '−' : '+'} ${Math.abs(term[2])} ${sourceOf(term)}`).join(' '),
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
