import { useSignal } from '@preact/signals'
import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { isRefusal, newId } from '../../../../journal/action.ts'
import { MAX_NAME_LENGTH, MAX_SAID_LENGTH } from '../../../../rules/input.ts'
import { Button } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { bound, Field, Form, Submit, Switch } from '../../../../ui/forms.tsx'
import { closeDialog, openDialog } from '../../../../ui/openDialog.ts'
import { answer, featAskedFor, teach, untaught, writeRitual } from '../../rules/answers.ts'
import { awardFor } from '../../rules/awards.ts'
import { lurking } from '../../rules/creatures.ts'
import { trueCreep } from '../../rules/ledger.ts'
import type { Request } from '../../rules/requests.ts'
import { creaturesHere } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { useGm } from './useGm.ts'

function WriteRitual({ onWritten }: { onWritten: () => void }): VNode {
  const { play, rule } = useGm()
  const [id] = useState(newId)
  const [name, effect] = [useSignal(''), useSignal('')]
  const write = async (): Promise<unknown> =>
    (await play(() => writeRitual({ id, name: name.value, effect: effect.value }))) && onWritten()
  return (
    <Dialog title={gmText.teach.write} help={rule('written')}>
      <Form onSubmit={write}>
        <Field label={gmText.teach.name} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
        <Field label={gmText.teach.effect} rows={2} maxLength={MAX_SAID_LENGTH} {...bound(effect)} />
        <Submit>{gmText.teach.keep}</Submit>
      </Form>
    </Dialog>
  )
}

export const WriteRitualButton = ({ onWritten = closeDialog }: { onWritten?: () => void }): VNode => (
  <Button look="adding" icon={Plus} onClick={() => openDialog(<WriteRitual onWritten={onWritten} />)}>
    {gmText.teach.write}
  </Button>
)

function Teach({ request, xp }: { request: Request; xp: number }): VNode {
  const { gm, town, names, finish, rule } = useGm()
  const hold = useSignal(false)
  const lessons = [
    ...[...creaturesHere(town), ...lurking(gm)].map(({ id }) => ({
      id,
      name: gmText.teach.against(names.creature(id)),
      lesson: { creature: id },
    })),
    ...untaught(gm).map(({ id, name }) => ({ id, name, lesson: { written: id } })),
  ]
  return (
    <Dialog title={gmText.teach.title} help={rule('learning')}>
      <Switch on={hold.value} onToggle={() => (hold.value = !hold.value)}>
        {gmText.teach.xp(xp)}
      </Switch>
      {lessons.map(({ id, name, lesson }) => (
        <Button
          key={id}
          onClick={() => finish(() => teach(gm, request, lesson, hold.value ? 'holdXp' : 'grantXp'))}
        >
          {name}
        </Button>
      ))}
      <WriteRitualButton onWritten={() => openDialog(<Teach request={request} xp={xp} />)} />
    </Dialog>
  )
}

export function RequestCard({ request }: { request: Request }): VNode {
  const { gm, names, play, rule } = useGm()
  const { who, thing, asks } = request
  const feat = featAskedFor(gm, request)
  const award = awardFor(gm, feat)
  const xp = isRefusal(award) ? 0 : award.xp
  return (
    <Due
      title={gmText.due.asks(names.character(who), text.asks[asks], names.thing(thing))}
      help={rule(asks === 'ritual' ? 'learning' : 'xp')}
    >
      <p>
        {gmText.due.holds(trueCreep(gm, thing), feat.held)}{' '}
        {isRefusal(award) && (award.refused === 'alreadyDone' ? gmText.xp.paid : gmText.xp.nothing)}
      </p>
      <div class="row fill">
        <Button look="small" onClick={() => play(() => answer(gm, request))}>
          {asks === 'ritual' ? gmText.due.noRitual : gmText.due.nothing}
        </Button>
        {xp > 0 && asks === 'ritual' && (
          <Button look="small primary" onClick={() => openDialog(<Teach request={request} xp={xp} />)}>
            {gmText.due.teach}
          </Button>
        )}
        {xp > 0 && asks !== 'ritual' && (
          <>
            <Button look="small" onClick={() => play(() => answer(gm, request, 'holdXp'))}>
              {gmText.xp.hold}
            </Button>
            <Button look="small primary" onClick={() => play(() => answer(gm, request, 'grantXp'))}>
              {gmText.xp.grant(xp)}
            </Button>
          </>
        )}
      </div>
    </Due>
  )
}
