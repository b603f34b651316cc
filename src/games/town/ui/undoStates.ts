import type { Table } from '#sdk'
import { characters, type GmView } from '#sdk/rules.ts'
import { t } from '../messages.ts'
import { harmOverpaid } from '../rules/awards.ts'
import { casts } from '../rules/casting.ts'
import { creaturesHere, lurking } from '../rules/creatures.ts'
import { duesOf, type PlayerDue } from '../rules/dues.ts'
import { duties } from '../rules/gmDues.ts'
import { levelOf } from '../rules/levels.ts'
import { openRequests } from '../rules/requests.ts'
import { knownThings } from '../rules/things.ts'
import { tiesOf } from '../rules/town.ts'
import { namesAt } from './names.ts'

/** How the town stands beyond its numbers, so that an undo can say what it would change. */
export function townStates(table: Table, { journal, ledger }: GmView): string[] {
  const names = namesAt(table)
  const overpaid = harmOverpaid({ journal, ledger })

  function tellDue(name: string, due: PlayerDue, all: PlayerDue[]): string {
    switch (due.kind) {
      case 'save':
        return t('state-save', { track: due.against.track, name, points: due.against.points })
      case 'corruption':
        return t('state-corruption', { name, count: all.filter(({ kind }) => kind === 'corruption').length })
      case 'affliction': {
        const alike = all.filter((each) => each.kind === 'affliction' && each.affliction === due.affliction)
        return t(`state-${due.affliction}`, { name, count: alike.length })
      }
      case 'grief':
        return t('state-grief', { name, lost: names.thing(due.turn.thing), left: due.turn.left })
      case 'casting':
        return t('state-castEnds', { name, ritual: names.ritual(due.cast.ritual.id) })
      case 'test':
        return t('state-test', { name })
      case 'level':
        return t('state-levelDue', { name, level: due.level })
      case 'catchUp':
        return t('state-catchUp', { name })
    }
  }

  return [
    ...[...characters(journal).keys()].flatMap((who) =>
      [...duesOf(journal, who)].map((due, _, all) => tellDue(names.character(who), due, all)),
    ),
    t('state-level', { level: levelOf(journal) }),
    ...knownThings(journal).flatMap(({ id, fate }) =>
      fate ? t(`state-${fate}`, { name: names.thing(id) }) : [],
    ),
    ...knownThings(journal)
      .filter(({ id, kind }) => kind !== 'person' && tiesOf(journal, id) !== 0)
      .map(({ id }) => t('state-strayTies', { name: names.thing(id) })),
    ...(overpaid > 0 ? [t('state-overpaid', { points: overpaid })] : []),
    ...creaturesHere(journal).map(({ id, standing }) =>
      t('state-creature', { name: names.creature(id), standing }),
    ),
    ...lurking({ journal, ledger }).map(({ id }) => t('state-lurking', { name: names.creature(id) })),
    ...casts(journal).map(({ ritual }) => t('state-casting', { ritual: names.ritual(ritual.id) })),
    ...openRequests(journal).map(({ who, thing }) =>
      t('state-request', { name: names.character(who), thing: names.thing(thing) }),
    ),
    ...duties({ journal, ledger }).map(({ id }) => t('state-duty', { thing: names.thing(id) })),
  ]
}
