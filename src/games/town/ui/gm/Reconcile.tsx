import type { VNode } from 'preact'
import * as v from 'valibot'
import { useDraft, useGm } from '#sdk'
import { MAX_CORRECTED } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Stepper } from '#ui/Stepper.tsx'
import { t } from '../../messages.ts'
import { trueCreep, unrevealed } from '../../rules/ledger.ts'
import { reconcile } from '../../rules/reconciling.ts'
import { poolLeft } from '../../rules/spending.ts'
import { knownThings } from '../../rules/things.ts'

type CountProps = { label: string; shown: number; change: number; onChange: (change: number) => void }

const Count = ({ label, shown, change, onChange }: CountProps): VNode => (
  <Stepper
    label={label}
    value={shown + change}
    least={0}
    most={MAX_CORRECTED}
    onChange={(value) => onChange(value - shown)}
  />
)

function Reconcile(): VNode {
  const { gm, journal, finish } = useGm()
  const things = useDraft('stock/things', {}, v.record(v.string(), v.number()))
  const pool = useDraft('stock/pool', 0, v.number())
  const holders = [...knownThings(journal), ...unrevealed(gm)].filter(({ id }) => trueCreep(gm, id) !== 0)
  function spendAll(): void {
    things.value = Object.fromEntries(holders.map(({ id }) => [id, -trueCreep(gm, id)]))
  }
  async function confirm(): Promise<void> {
    if (!(await finish(() => reconcile(gm, { things: things.value, pool: pool.value })))) return
    things.clear()
    pool.clear()
  }
  return (
    <Dialog title={t('reconcile-title')} subtitle={t('reconcile-why')}>
      {holders.map(({ id, name }) => (
        <Count
          key={id}
          label={name}
          shown={trueCreep(gm, id)}
          change={things.value[id] ?? 0}
          onChange={(change) => (things.value = { ...things.value, [id]: change })}
        />
      ))}
      {holders.length > 1 && (
        <Button look="plain small" onClick={spendAll}>
          {t('reconcile-allSpent')}
        </Button>
      )}
      <Count
        label={t('reconcile-pool')}
        shown={poolLeft(gm)}
        change={pool.value}
        onChange={(change) => (pool.value = change)}
      />
      <Button look="primary" onClick={confirm}>
        {t('reconcile-confirm')}
      </Button>
    </Dialog>
  )
}

export const ReconcileDue = (): VNode => (
  <Due title={t('reconcile-title')}>
    <p>{t('reconcile-why')}</p>
    <Button onClick={() => openDialog(<Reconcile />)}>{t('reconcile-open')}</Button>
  </Due>
)
