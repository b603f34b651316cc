import { KeyRound, Lamp } from 'lucide-preact'
import type { VNode } from 'preact'
import { isDisplay, type Member, presides } from '../../table/charter.ts'
import { acceptTable, callOff, handoverAt, offerTable, takeTableBack } from '../../table/succession.ts'
import { Button } from '../../ui/controls.tsx'
import { confirm, Dialog } from '../../ui/Dialog.tsx'
import { Form, Submit } from '../../ui/forms.tsx'
import { notify } from '../../ui/Notice.tsx'
import { closeDialog, openDialog } from '../../ui/openDialog.ts'
import { go } from '../../ui/route.ts'
import { useSitting } from '../game.ts'
import { phoneOf } from '../linking/phoneOf.ts'
import { tableHref } from '../paths.ts'
import { perform } from '../play/perform.ts'
import { text as keys } from '../text/keys.ts'
import { EnterCode } from './gmKeys.tsx'

function ChooseHeir(): VNode {
  const sitting = useSitting()
  const { table } = sitting
  const players = [...table.members.value.values()].filter(
    (member) =>
      !member.removed && !presides(member, table.charter.value) && !isDisplay(table.words, member.id),
  )
  // The offer carries the ledger's key, so it cannot be undone.
  const offer = (heir: Member): void =>
    confirm(keys.handOver.to(phoneOf(sitting, heir.id)), keys.handOver.means, keys.handOver.confirm, () =>
      offerTable(table, heir),
    )
  return (
    <Dialog title={keys.handOver.title}>
      {players.length === 0 && <p>{keys.handOver.nobody}</p>}
      {players.map((player) => (
        <Button key={player.id} onClick={() => offer(player)}>
          {phoneOf(sitting, player.id)}
        </Button>
      ))}
      <Button look="plain" onClick={closeDialog}>
        {keys.handOver.keep}
      </Button>
    </Dialog>
  )
}

export function HandOver(): VNode {
  const sitting = useSitting()
  const heir = handoverAt(sitting.table)?.heir
  if (!heir)
    return (
      <Button icon={Lamp} onClick={() => openDialog(<ChooseHeir />)}>
        {keys.handOver.title}
      </Button>
    )
  return (
    <div class="row">
      <p class="grow">{keys.handOver.waiting(phoneOf(sitting, heir))}</p>
      <Button look="small" onClick={() => perform(sitting, callOff)}>
        {keys.handOver.callOff}
      </Button>
    </div>
  )
}

export function HeirsAnswer(): VNode {
  const sitting = useSitting()
  async function accept(): Promise<void> {
    const refusal = await acceptTable(sitting.table)
    if (refusal) notify({ says: keys.refusals[refusal.refused], tone: 'refusal' })
    else go(tableHref(sitting.table.id))
  }
  return (
    <Form onSubmit={accept}>
      <p>{keys.heir.means}</p>
      <div class="row fill">
        <Submit look="small primary">{keys.heir.accept}</Submit>
        <Button look="small" onClick={() => perform(sitting, callOff)}>
          {keys.heir.decline}
        </Button>
      </div>
    </Form>
  )
}

/** The ways for a phone that is not the GM's to become it. */
export function BecomeGm(): VNode {
  const { table } = useSitting()
  async function takeBack(): Promise<void> {
    if (await takeTableBack(table)) go(tableHref(table.id))
    else openDialog(<EnterCode />)
  }
  const { title, means, confirm: label } = keys.takeBack
  return (
    <>
      {table.seat.value.recoveryCodes.length > 0 && (
        <Button icon={Lamp} onClick={() => confirm(title, means, label, takeBack)}>
          {title}
        </Button>
      )}
      <Button icon={KeyRound} onClick={() => openDialog(<EnterCode />)}>
        {keys.iAmGm}
      </Button>
    </>
  )
}
