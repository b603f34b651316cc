import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { Button } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/Dialog.tsx'
import { place, poolLeft, secretsOf, trueCreep } from '../../rules/ledger.ts'
import type { Thing } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/index.ts'
import { ThingRow } from '../TownTab.tsx'
import { summaryOf } from '../Visit.tsx'
import { ThingSecrets } from './ThingSecrets.tsx'
import { useGm } from './useGm.ts'

/** Things with what they really hold. */
export function LedgerRows({ things }: { things: Thing[] }): VNode {
  const { gm, play } = useGm()
  const canPlace = poolLeft(gm) > 0
  return (
    <ul class="list ledger">
      {things.map((thing) => {
        const { mark, note } = secretsOf(gm, thing.id)
        const holds = trueCreep(gm, thing.id)
        const about = [
          mark !== 'neither' && text.marks[mark],
          summaryOf(gm.town, thing, false),
          note.slice(0, 200),
        ]
        return (
          <li key={thing.id}>
            <ThingRow
              thing={thing}
              about={about.filter(Boolean).join(' · ')}
              onOpen={() => openDialog(<ThingSecrets id={thing.id} />)}
            >
              <span class="figure" data-kind={holds ? 'creep' : undefined}>
                <b>{holds}</b>
                {text.creep}
              </span>
            </ThingRow>
            {canPlace && (
              <Button
                look="small creepy"
                icon={Plus}
                label={gmText.placeOn(thing.name)}
                onClick={() => play(() => place(gm, thing.id))}
              />
            )}
          </li>
        )
      })}
    </ul>
  )
}
