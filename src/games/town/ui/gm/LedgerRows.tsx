import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { numeral } from '#i18n/numeral.ts'
import { useGm } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { affordableDice } from '../../rules/creatures.ts'
import { secretsOf, trueCreep } from '../../rules/ledger.ts'
import { place, poolLeft } from '../../rules/spending.ts'
import type { Thing } from '../../rules/things.ts'
import { dotted, summaryOf, ThingRow } from '../things.tsx'
import { ThingSecrets } from './ThingSecrets.tsx'

/** Things with what they really hold. */
export function LedgerRows({ things, lead }: { things: Thing[]; lead?: (thing: Thing) => string }): VNode {
  const { gm, play } = useGm()
  const canPlace = poolLeft(gm) > 0
  return (
    <ul class="list ledger">
      {things.map((thing) => {
        const { mark, note, alias, lair } = secretsOf(gm, thing.id)
        const holds = trueCreep(gm, thing.id)
        const buys = holds > 0 && t('gm-buys', { eventDice: holds, creatureDice: affordableDice(holds, 1) })
        const about = dotted(
          alias && t('town-really', { alias }),
          mark !== 'neither' && t(`mark-${mark}`),
          lair && t('gm-lair'),
          summaryOf(gm.journal, thing, false),
          note.slice(0, 200),
        )
        return (
          <li key={thing.id}>
            <ThingRow
              thing={thing}
              about={about}
              more={dotted(lead?.(thing), buys)}
              onOpen={() => openDialog(<ThingSecrets id={thing.id} />)}
            >
              <span class="figure" data-kind={holds ? 'creep' : undefined}>
                <b>{numeral(holds)}</b>
                {t('creep-name')}
              </span>
            </ThingRow>
            {canPlace && (
              <Button
                look="small accented"
                icon={Plus}
                label={t('gm-placeOn', { name: thing.name })}
                onClick={() => play(() => place(gm, thing.id))}
              />
            )}
          </li>
        )
      })}
    </ul>
  )
}
