import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { MAX_CORRECTED } from '../../../../rules/corrections.ts'
import { Button } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { poolLeft, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { takeStock } from '../../rules/stocktaking.ts'
import { knownThings } from '../../rules/town.ts'
import { text } from '../../text/keeping.ts'
import { useGm } from './useGm.ts'

function Count({
  label,
  shown,
  change,
  onChange,
}: {
  label: string
  shown: number
  change: number
  onChange: (change: number) => void
}): VNode {
  return (
    <Stepper
      label={label}
      value={shown + change}
      least={0}
      most={MAX_CORRECTED}
      onChange={(value) => onChange(value - shown)}
    />
  )
}

function Stocktaking(): VNode {
  const { gm, town, finish } = useGm()
  const things = useSignal<Record<string, number>>({})
  const pool = useSignal(0)
  const holders = [...knownThings(town), ...unrevealed(gm)].filter(({ id }) => trueCreep(gm, id) !== 0)
  function spendAll(): void {
    things.value = Object.fromEntries(holders.map(({ id }) => [id, -trueCreep(gm, id)]))
  }
  return (
    <Dialog title={text.stock.title} subtitle={text.stock.why}>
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
          {text.stock.allSpent}
        </Button>
      )}
      <Count
        label={text.stock.pool}
        shown={poolLeft(gm)}
        change={pool.value}
        onChange={(change) => (pool.value = change)}
      />
      <Button
        look="primary"
        onClick={() => finish(() => takeStock(gm, { things: things.value, pool: pool.value }))}
      >
        {text.stock.confirm}
      </Button>
    </Dialog>
  )
}

export const StocktakingDue = (): VNode => (
  <Due title={text.stock.title}>
    <p>{text.stock.why}</p>
    <Button onClick={() => openDialog(<Stocktaking />)}>{text.stock.open}</Button>
  </Due>
)
