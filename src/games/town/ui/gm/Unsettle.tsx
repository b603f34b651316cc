import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { present } from '#sdk/rules.ts'
import { AmountRow } from '#ui/AmountRow.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { t } from '../../messages.ts'
import { unsettle } from '../../rules/creep.ts'
import { namesAt } from '../names.ts'

export function UnsettleRow({ name, to }: { name: string; to: string[] }): VNode {
  const { journal, finish } = useGm()
  return (
    <AmountRow
      name={name}
      describe={(points) => t('gm-unsettle-give', { points, name })}
      onPick={(points) => finish(() => unsettle(journal, { to, points }))}
    />
  )
}

export function Unsettle(): VNode {
  const { table, journal, rule } = useGm()
  const names = namesAt(table)
  const everyone = present(journal)
  return (
    <Dialog title={t('gm-unsettle-title')} subtitle={t('gm-unsettle-why')} help={rule('giving')}>
      {everyone.map((who) => (
        <UnsettleRow key={who} name={names.character(who)} to={[who]} />
      ))}
      <UnsettleRow name={t('gm-unsettle-everyone')} to={everyone} />
    </Dialog>
  )
}
