import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { Button } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { place, poolLeft, secretsOf, trueCreep } from '../../rules/ledger.ts'
import type { Thing } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { ThingRow } from '../play/things.tsx'
import { summaryOf } from '../play/Visit.tsx'
import { ThingSecrets } from './ThingSecrets.tsx'
import { useGm } from './useGm.ts'

/** Things with what they really hold. */
export function LedgerRows({ things, lead }: { things: Thing[]; lead?: (thing: Thing) => string }): VNode {
  const { gm, play } = useGm()
  const canPlace = poolLeft(gm) > 0
  return (
    <ul class="list ledger">
      {things.map((thing) => {
        const { mark, note, alias, lair } = secretsOf(gm, thing.id)
        const holds = trueCreep(gm, thing.id)
        const about = [
          alias && text.town.really(alias),
          mark !== 'neither' && text.marks[mark],
          lair && gmText.lair,
          summaryOf(gm.town, thing, false),
          note.slice(0, 200),
        ]
        return (
          <li key={thing.id}>
            <ThingRow
              thing={thing}
              about={about.filter(Boolean).join(' · ')}
              more={[lead?.(thing), holds > 0 && gmText.buys(holds)].filter(Boolean).join(' · ')}
              onOpen={() => openDialog(<ThingSecrets id={thing.id} />)}
            >
              <span class="figure" data-kind={holds ? 'creep' : undefined}>
                <b>{holds}</b>
                {text.creep}
              </span>
            </ThingRow>
            {canPlace && (
              <Button
                look="small accented"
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
