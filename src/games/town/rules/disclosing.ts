import * as v from 'valibot'
import type { Records } from '../../../journal/records.ts'
import { anyThing, type GmView, MARKS, secretsOf, spentFrom, trueCreep } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import { type Town, things } from './town.ts'

const Unsealed = v.object({
  name: v.string(),
  holds: v.number(),
  spent: v.number(),
  note: v.string(),
  alias: v.string(),
  mark: v.picklist(MARKS),
})
export type Unsealed = v.InferOutput<typeof Unsealed>

export const unsealedPages = (town: Town): Records<Unsealed> => town.records('unsealed', Unsealed)

/** At the end of a campaign: every page of the ledger as it stands, each as its own entry because notes can be long. */
export function unsealLedger(gm: GmView): Ruling[] {
  const ids = new Set([...things(gm.town).keys(), ...things(gm.ledger).keys()])
  const pages = [...ids].flatMap((thing): Ruling[] => {
    const { note, alias, mark } = secretsOf(gm, thing)
    const page: Unsealed = {
      name: anyThing(gm, thing)?.name ?? '',
      holds: trueCreep(gm, thing),
      spent: spentFrom(gm, thing),
      note,
      alias,
      mark,
    }
    const blank = anyThing(gm, thing)?.removed && !page.holds && !page.spent
    return blank ? [] : [{ open: { deed: { kind: 'unseal', thing }, facts: [['unsealed', thing, page]] } }]
  })
  return [...pages, { open: { deed: { kind: 'unseal' } } }]
}
