import type { VNode } from 'preact'
import { leftOut } from '#core/access/leftOut.ts'
import type { Table } from '#core/table/table.ts'
import { gmKeyIdOf, isCurrentGm, nextGmAt } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { ShowCode } from './RecoveryCode.tsx'
import { AnswerOffer, TakeBack } from './Succession.tsx'

function LeftOut({ why }: { why: 'removed' | 'unknown' }): VNode {
  const { table } = useTableContext()
  return (
    <>
      <p>{t(`leftOut-${why}-means`)}</p>
      {why === 'unknown' && (
        <a class="button small" href={tableHref(table.id, 'link', 'again')}>
          {t('pair-again')}
        </a>
      )}
    </>
  )
}

function Replaced(): VNode {
  const { table } = useTableContext()
  return (
    <>
      <p>{t('keys-replaced-means')}</p>
      <div class="row fill">
        <TakeBack look="small" />
        <Button
          look="small"
          onClick={() => table.changeMembership({ termKnown: gmKeyIdOf(table.meta.peek()) })}
        >
          {t('keys-replaced-understood')}
        </Button>
      </div>
    </>
  )
}

/** Whether the table was taken from this phone's GM unasked, and they have not dismissed the notice. */
function wasReplaced({ membership, members, meta, journal }: Table): boolean {
  const me = members.value.get(membership.value.member)
  const replacedBy = me?.replacedBy
  return (
    typeof replacedBy === 'string' &&
    !isCurrentGm(me, meta.value) &&
    journal.since('ledgerKey', replacedBy) > journal.since('ledgerKey', membership.value.termKnown ?? '')
  )
}

/** The most urgent notice about this phone's membership or the GM's role, if there is one. */
export function accessBanner(table: Table): { title: string; body: VNode } | undefined {
  const { member, codeOnPaper, codeWrittenDown } = table.membership.value
  const why = leftOut(table)
  if (why) return { title: t(`leftOut-${why}-title`), body: <LeftOut why={why} /> }
  if (nextGmAt(table.journal) === member) return { title: t('keys-heir-title'), body: <AnswerOffer /> }
  if (wasReplaced(table)) return { title: t('keys-replaced-title'), body: <Replaced /> }
  if (!table.ledger || !codeOnPaper || codeWrittenDown) return undefined
  return {
    title: t('keys-newCode-changed'),
    body: (
      <Button look="small" onClick={() => openDialog(<ShowCode />)}>
        {t('keys-newCode-show')}
      </Button>
    ),
  }
}
