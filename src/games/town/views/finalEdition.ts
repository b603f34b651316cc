import { setIfUndefined } from 'lib0/map'
import { capitalized } from '#i18n/functions.ts'
import type { TableContext } from '#sdk'
import { type LogEntry, sum } from '#sdk/rules.ts'
import { type Edition, ranked, runOn, type Story } from '#sdk/views.ts'
import { t } from '../messages.ts'
import { creepyEvents } from '../rules/creepyEvents.ts'
import { type Truth, toldTruths } from '../rules/depth.ts'
import { townEvents } from '../rules/events.ts'
import { afterMerges } from '../rules/merging.ts'
import { rituals } from '../rules/rituals.ts'
import {
  type Unsealed,
  type UnsealedCreature,
  unsealedCreatures,
  unsealedDrafts,
  unsealedEvents,
  unsealedPages,
  unsealedRituals,
  unsealedTotals,
} from '../rules/unsealing.ts'
import { namesAt } from '../ui/names.ts'

const GIFTS_TOLD = 8

export const truthStory = ({ level, text }: Truth): Story => ({
  title: t('sheet-level', { level }),
  prose: text.split(/\n+/),
})

const creatureFile = ({ name, kind, dice, harms, health, most }: UnsealedCreature): Story => ({
  title: name || t('name-something'),
  prose: [
    t('finale-creature', { dice, health: health.map((now, nth) => `${now}/${most[nth]}`) }),
    `${t(`gm-fight-hurtBy-${kind}`)} ${t('print-deals', { track: harms })}`,
  ],
})

/** What each character gave, and what the unsealed ledger says came of it. */
export function finalEdition({ table }: TableContext, entries: LogEntry[]): Edition {
  const { journal } = table
  const names = namesAt(table)
  const pages = unsealedPages(journal)
  const gifts = new Map<string, Map<string, number>>()
  for (const [event] of afterMerges(townEvents.readAll(entries))) {
    if (event.kind !== 'give' && event.kind !== 'confide') continue
    const given = setIfUndefined(gifts, event.who, () => new Map<string, number>())
    given.set(event.thing, (given.get(event.thing) ?? 0) + ('points' in event ? event.points : 1))
  }

  function purchasesOf({ creatures = [], events: paidFor = [] }: Partial<Unsealed> = {}): string[] {
    const said = paidFor.flatMap((id) => (creepyEvents(journal).get(id)?.said ? names.thing(id) : []))
    const unnamed = paidFor.length - said.length
    return [
      ...new Set([...creatures.map((name) => name || t('name-something')), ...said]),
      ...(unnamed ? [t('finale-incidents', { count: unnamed })] : []),
    ]
  }

  function giftsStory([who, given]: [string, Map<string, number>]): Story {
    const all = ranked(
      [...given].map(([thing, n]) => {
        const page = pages.get(thing)
        const made = purchasesOf(page)
        const fate = t(made.length ? 'finale-became' : page?.spent ? 'finale-spent' : 'finale-waits', {
          made,
        })
        return { name: names.thing(thing), n, fate, weight: made.length + n }
      }),
    )
    const rest = all.splice(GIFTS_TOLD).map(({ name }) => name)
    return {
      title: t('finale-gave', { who: names.character(who), count: sum([...given.values()]) }),
      prose: [
        ...all.map(({ name, n, fate }) => runOn(`${t('finale-gift', { count: n, thing: name })} ${fate}`)),
        ...(rest.length ? [runOn(t('finale-theRest', { things: rest }))] : []),
      ],
    }
  }

  const files = ranked([...pages.values()].map((page) => ({ ...page, weight: page.holds + page.spent })))
  const totals = unsealedTotals(journal)
  const leftOver = [
    totals?.heldXp ? t('finale-heldXp', { xp: totals.heldXp }) : '',
    totals?.pool ? t('finale-pool', { count: totals.pool }) : '',
  ].filter(Boolean)
  const incidents = [...unsealedEvents(journal).values()].map(({ id, dice }) =>
    capitalized(t('finale-event', { dice, name: names.thing(id) })),
  )
  return {
    headline: t('finale-truth'),
    parts: [
      { stories: [...gifts].map(giftsStory) },
      { title: t('told-headline'), stories: toldTruths(journal).map(truthStory) },
      {
        title: t('town-unsealed'),
        stories: files.map((page) => ({
          title: page.name,
          prose: [
            page.alias && t('town-really', { alias: page.alias }),
            page.lair ? t('finale-lair') : '',
            page.mark === 'neither' ? '' : t(`mark-${page.mark}`),
            page.note,
            purchasesOf(page).length > 0 ? runOn(t('finale-became', { made: purchasesOf(page) })) : '',
            t('town-page', { holds: page.holds, spent: page.spent }),
            page.duty && page.duty > 0 ? t('finale-duty', { count: page.duty }) : '',
          ].filter(Boolean),
        })),
      },
      {
        title: t('print-creatures'),
        stories: [...unsealedCreatures(journal).values()].map(creatureFile),
      },
      { title: t('finale-eventFiles'), stories: incidents.map((words) => ({ prose: [words] })) },
      {
        title: t('gm-prep-rituals'),
        stories: [...unsealedRituals(journal).values()]
          .filter(({ id }) => !rituals(journal).has(id))
          .map(({ name, effect }) => ({ title: name, prose: [effect].filter(Boolean) })),
      },
      {
        title: t('finale-drafts'),
        stories: [...unsealedDrafts(journal).values()].map(({ name, text }) => ({
          title: name,
          prose: [text].filter(Boolean),
        })),
      },
      { title: t('finale-leftOver'), stories: leftOver.map((words) => ({ prose: [words] })) },
    ],
  }
}
