import type { Table } from '#sdk'
import { characters, type GmView } from '#sdk/rules.ts'
import { t } from '../messages.ts'
import { bandsHere, livingBands } from '../rules/bands.ts'
import { conditionOf } from '../rules/condition.ts'
import { everythingDue, type MouseDue } from '../rules/dues.ts'
import { allowanceOf, buildOf, pointsLeft } from '../rules/mouse.ts'
import { GM } from '../rules/steps.ts'
import { namesAt } from './names.ts'
import { troublesOf } from './troubles.ts'

/** How the tale stands beyond its numbers, so that an undo can say what it would change. */
export function taleStates(table: Table, { journal }: GmView): string[] {
  const names = namesAt(table)
  const of = (id: string, state: string): string => t('account-of', { name: names.target(id), what: state })
  const dues = everythingDue(journal)
    // The GM's phone answers a creature's side by itself.
    .filter(({ whom }) => whom !== GM)
    .map(({ whom, due }) => of(whom, t(`due-label-${due.kind as MouseDue['kind']}`)))
  return [
    ...dues.map((due) => {
      const times = dues.filter((each) => each === due).length
      return times > 1 ? `${due} ×${times}` : due
    }),
    ...[...characters(journal).keys(), ...livingBands(journal)].flatMap((who) =>
      troublesOf(conditionOf(journal, who)).map((each) => of(who, each)),
    ),
    ...[...characters(journal).keys()].flatMap((who) => {
      const { skillPoints, powerPoints } = pointsLeft(buildOf(journal, who), allowanceOf(journal, who))
      const over = Math.max(0, -skillPoints) + Math.max(0, -powerPoints)
      return over ? t('builder-overspent', { points: over, name: names.character(who) }) : []
    }),
    ...bandsHere(journal).map(({ id, standing }) =>
      t('event-standing', {
        standing: { kind: 'standing', band: id, standing }.standing,
        band: names.target({ kind: 'standing', band: id, standing }.band),
      }),
    ),
  ]
}
