import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { loadMessages } from '#i18n/index.ts'
import { useGm } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Finder } from '#ui/Finder.tsx'
import { Stepper } from '#ui/Stepper.tsx'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../messages.ts'
import { enter } from '../../rules/foes.ts'
import { MOST_IN_A_BAND, ofKind, writtenLore } from '../../rules/lore.ts'
import { SIDE_ICONS } from '../art.tsx'
import { addLore } from '../lore/addLore.ts'
import { summaryOf } from '../lore/Entry.tsx'
import { thingName } from '../names.ts'

export function BringOn(): VNode {
  const { table, gm, finish, rule, to } = useGm()
  const count = useSignal(1)
  const cards = ofKind(writtenLore(gm.ledger), 'creature')
  async function addStock(): Promise<void> {
    const { bestiary } = await import('../../content/oneShot.ts')
    await loadMessages()
    await addLore(table, bestiary())
  }
  return (
    <Dialog title={t('gm-bringOn-title')} help={rule('fighting')}>
      <Stepper
        label={t('gm-bringOn-count')}
        value={count.value}
        least={1}
        most={MOST_IN_A_BAND}
        onChange={(n) => (count.value = n)}
      />
      <Finder label={t('lore-search')} things={cards} first={10}>
        {(shown) => (
          <div class="tiles">
            {shown.map(({ id, ...card }) => (
              <Tile
                key={id}
                name={thingName(card.name)}
                icon={SIDE_ICONS[card.side]}
                onClick={() => finish(() => enter(gm, card, count.value))}
              >
                <small>{summaryOf(gm.journal, { ...card, id })}</small>
              </Tile>
            ))}
          </div>
        )}
      </Finder>
      {cards.length === 0 && (
        <>
          <p class="quiet">{t('gm-bringOn-none')}</p>
          <Button onClick={addStock}>{t('gm-bringOn-stock')}</Button>
        </>
      )}
      <a class="button plain" href={to('prep', 'creature', newId())}>
        {t('lore-kind-creature-add')}
      </a>
    </Dialog>
  )
}
