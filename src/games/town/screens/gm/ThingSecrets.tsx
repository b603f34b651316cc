import { Eye, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { Amounts, Button, Choice, Switch } from '../../../../ui/controls.tsx'
import { Dialog, openDialog } from '../../../../ui/Dialog.tsx'
import { Pips } from '../../../../ui/Pips.tsx'
import { creepAccount } from '../../rules/accounts.ts'
import {
  anyThing,
  discard,
  MARKS,
  markPerson,
  place,
  poolLeft,
  prepare,
  reveal,
  secretsOf,
  spend,
  spentFrom,
  trueCreep,
} from '../../rules/ledger.ts'
import { editThing, type NewThing, removeThing, setScene } from '../../rules/things.ts'
import { creepOf, isKnown, things } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/index.ts'
import { NameThing } from '../things.tsx'
import { summaryOf } from '../Visit.tsx'
import { NoteField } from './NoteField.tsx'
import { useGm } from './useGm.ts'
import { ThingAwards } from './Xp.tsx'

/** One page of the ledger. */
export function ThingSecrets({ id }: { id: string }): VNode | undefined {
  const { gm, town, play, finish, to } = useGm()
  const thing = anyThing(gm, id)
  if (!thing) return undefined
  const known = isKnown(town, things(town).get(id))
  const [holds, given, spent] = [trueCreep(gm, id), creepOf(town, id), spentFrom(gm, id)]
  const rewrite = (edited: NewThing): Promise<void> =>
    finish(() => (known ? editThing(town, edited) : prepare(edited)))

  return (
    <Dialog title={thing.name} subtitle={known ? summaryOf(town, thing, false) : gmText.unrevealed}>
      <a class="gauge" data-kind="creep" href={to('history', creepAccount(id))}>
        <span class="grow">
          <Pips kind="creep" count={holds} />
          <span class="quiet">{gmText.thing.sum(given, holds + spent - given, spent)}</span>
        </span>
        <span class="numeral">{holds}</span>
      </a>
      <Button look="creepy" icon={Plus} onClick={() => play(() => place(gm, id))}>
        {gmText.thing.place(poolLeft(gm))}
      </Button>
      {holds > 0 && (
        <Amounts
          label={gmText.thing.spend}
          most={Math.min(holds, 12)}
          sign="−"
          describe={gmText.thing.spendThis}
          onPick={(points) => play(() => spend(gm, { thing: id, points }))}
        />
      )}
      <NoteField thing={id} />
      {thing.kind === 'person' && (
        <Choice
          label={gmText.thing.mark}
          options={MARKS}
          chosen={secretsOf(gm, id).mark}
          name={(mark) => text.marks[mark]}
          onChoose={(mark) => play(() => markPerson(gm, { thing: id, mark }))}
        />
      )}
      {known ? (
        <Switch
          on={thing.inScene}
          onToggle={() => play(() => setScene(town, { thing: id, inScene: !thing.inScene }))}
        >
          {gmText.thing.inScene}
        </Switch>
      ) : (
        <Button look="primary" icon={Eye} onClick={() => finish(() => reveal(gm, id))}>
          {gmText.thing.reveal}
        </Button>
      )}
      <div class="row fill">
        {known && <Button onClick={() => openDialog(<ThingAwards subject={id} />)}>{gmText.thing.xp}</Button>}
        <Button
          look="plain"
          onClick={() =>
            openDialog(
              <NameThing
                title={gmText.thing.edit}
                from={thing}
                submit={gmText.thing.save}
                onSubmit={rewrite}
              />,
            )
          }
        >
          {gmText.thing.edit}
        </Button>
        <Button look="plain" onClick={() => finish(() => (known ? removeThing(town, id) : discard(gm, id)))}>
          {gmText.thing.remove}
        </Button>
      </div>
    </Dialog>
  )
}
