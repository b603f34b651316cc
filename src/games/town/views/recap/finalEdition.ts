import { setIfUndefined } from 'lib0/map'
import { sum } from '../../../../journal/dice.ts'
import type { Line } from '../../../../journal/line.ts'
import { deedsIn } from '../../../../rules/deedsIn.ts'
import type { Sitting } from '../../../../screens/game.ts'
import type { Edition, Story } from '../../../../screens/recap/chronicler.ts'
import { ranked, runOn } from '../../../../screens/recap/prose.ts'
import { TownDeed } from '../../rules/deeds.ts'
import { afterMerges, type Unsealed, unsealedPages } from '../../rules/disclosing.ts'
import { events } from '../../rules/saves.ts'
import { namesAt } from '../../screens/names.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/recap.ts'

const GIFTS_TOLD = 8

/** What each character gave, and what the unsealed ledger says came of it. */
export function finalEdition({ table }: Sitting, lines: Line[]): Edition {
  const names = namesAt(table)
  const pages = unsealedPages(table.journal)
  const gifts = new Map<string, Map<string, number>>()
  for (const [deed] of afterMerges(deedsIn(lines, TownDeed))) {
    if (deed.kind !== 'give' && deed.kind !== 'confide') continue
    const given = setIfUndefined(gifts, deed.who, () => new Map<string, number>())
    given.set(deed.thing, (given.get(deed.thing) ?? 0) + ('points' in deed ? deed.points : 1))
  }

  function madeOf({ creatures = [], events: paidFor = [] }: Partial<Unsealed> = {}): string[] {
    const said = paidFor.flatMap((id) => (events(table.journal).get(id)?.said ? names.thing(id) : []))
    const unnamed = paidFor.length - said.length
    return [
      ...new Set([...creatures.map((name) => name || play.something), ...said]),
      ...(unnamed ? [text.incidents(unnamed)] : []),
    ]
  }

  function reckoning([who, given]: [string, Map<string, number>]): Story {
    const all = ranked(
      [...given].map(([thing, n]) => {
        const page = pages.get(thing)
        const made = madeOf(page)
        const fate = made.length ? text.became(made) : page?.spent ? text.spent : text.waits
        return { name: names.thing(thing), n, fate, weight: made.length + n }
      }),
    )
    const rest = all.splice(GIFTS_TOLD).map(({ name }) => name)
    return {
      title: text.gave(names.character(who), sum([...given.values()])),
      prose: [
        ...all.map(({ name, n, fate }) => runOn(`${text.gift(name, n)} ${fate}`)),
        ...(rest.length ? [runOn(text.theRest(rest))] : []),
      ],
    }
  }

  const files = ranked([...pages.values()].map((page) => ({ ...page, weight: page.holds + page.spent })))
  return {
    headline: text.truth,
    parts: [
      { stories: [...gifts].map(reckoning) },
      {
        title: play.town.unsealed,
        stories: files.map((page) => ({
          title: page.name,
          prose: [
            page.alias && play.town.really(page.alias),
            page.note,
            madeOf(page).length > 0 ? runOn(text.became(madeOf(page))) : '',
            play.town.page(page.holds, page.spent),
          ].filter(Boolean),
        })),
      },
    ],
  }
}
