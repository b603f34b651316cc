import { Eye, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { isRefusal } from '../../../../journal/action.ts'
import { useSitting } from '../../../../screens/game.ts'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { offerToReveal } from '../../../../screens/play/narrating.ts'
import { SharedText } from '../../../../screens/play/SharedText.tsx'
import { Button, Choice } from '../../../../ui/controls.tsx'
import { confirm, Dialog } from '../../../../ui/Dialog.tsx'
import { Switch } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Pips } from '../../../../ui/Pips.tsx'
import { creepAccount, tiesAccount } from '../../rules/accounts.ts'
import { lose } from '../../rules/grief.ts'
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
  spentFrom,
  trueCreep,
  unrevealed,
  writeNote,
} from '../../rules/ledger.ts'
import { merge } from '../../rules/merging.ts'
import { sceneOf, setScene } from '../../rules/scene.ts'
import { editThing, type NewThing, removeThing } from '../../rules/things.ts'
import { creepOf, isKnown, type Thing, things } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { NameThing, newestFirst, ThingTiles } from '../play/things.tsx'
import { summaryOf } from '../play/Visit.tsx'
import { NoteField } from './NoteField.tsx'
import { SpendFrom } from './Spend.tsx'
import { useGm } from './useGm.ts'
import { ThingAwards } from './Xp.tsx'

function MergeInto({ thing }: { thing: Thing }): VNode {
  const words = gmText.thing
  const { gm, town, names, play } = useGm()
  function ask(into: string): void {
    const ruling = merge(gm, { thing: thing.id, into })
    const deed = isRefusal(ruling) ? undefined : ruling.sealed?.deed
    if (deed?.kind === 'merge')
      confirm(
        words.merge,
        [words.mergeKeeps(names.thing(deed.thing), names.thing(deed.into))],
        words.mergeNow,
        () => play(() => merge(gm, deed)),
      )
  }
  return (
    <Dialog title={words.mergeInto(thing.name)}>
      <Finder
        label={text.town.search}
        things={[...newestFirst(town), ...unrevealed(gm)].filter(({ id }) => id !== thing.id)}
        first={8}
      >
        {(shown) => <ThingTiles things={shown} onPick={ask} />}
      </Finder>
    </Dialog>
  )
}

/** What is needed less often. */
function More({ thing, known }: { thing: Thing; known: boolean }): VNode {
  const words = gmText.thing
  const sitting = useSitting()
  const { gm, town, play, finish, to } = useGm()
  const { id, name } = thing
  const { alias, note, lair, mark } = secretsOf(gm, id)
  const person = thing.kind === 'person'
  const rewrite = (edited: NewThing): Promise<void> =>
    finish(() => (known ? editThing(town, edited) : prepare(edited)))
  return (
    <details>
      <summary>{words.more}</summary>
      <div class="stack">
        <NoteField thing={id} field="alias" />
        {person && (
          <Choice
            label={words.mark}
            options={MARKS}
            chosen={mark}
            name={(each) => text.marks[each]}
            onChoose={(each) => play(() => markPerson(gm, { thing: id, mark: each }))}
          />
        )}
        <Switch on={lair} onToggle={() => play(() => writeNote(gm, { thing: id, lair: !lair }))}>
          {words.lair}
        </Switch>
        {known && <SharedText subject={id} field="notes" label={words.playersNotes} rows={2} />}
        <div class="tiles">
          {alias && (
            <Button look="small" onClick={() => offerToReveal(sitting, words.aliasTold(name, alias))}>
              {words.tellAlias}
            </Button>
          )}
          {note && (
            <Button look="small" onClick={() => offerToReveal(sitting, words.noteTold(name, note))}>
              {words.tellNote}
            </Button>
          )}
          {known && person && (
            <a class="button small" href={to('history', tiesAccount(id))}>
              {text.visit.tiesHistory}
            </a>
          )}
          <Button
            look="small"
            onClick={() =>
              openDialog(<NameThing title={words.edit} from={thing} submit={words.save} onSubmit={rewrite} />)
            }
          >
            {words.edit}
          </Button>
          <Button look="small" onClick={() => openDialog(<MergeInto thing={thing} />)}>
            {words.merge}
          </Button>
          <Button
            look="small"
            onClick={() => finish(() => (known ? removeThing(town, id) : discard(gm, id)))}
          >
            {words.remove}
          </Button>
          {known &&
            person &&
            !thing.fate &&
            (['dead', 'mad'] as const).map((fate) => (
              <Button
                key={fate}
                look="small danger"
                onClick={() => finish(() => lose(town, { thing: id, fate }))}
              >
                {words.fates[fate]}
              </Button>
            ))}
        </div>
      </div>
    </details>
  )
}

/** One page of the ledger. */
export function ThingSecrets({ id }: { id: string }): VNode | undefined {
  const words = gmText.thing
  const { gm, town, play, finish, to, rule } = useGm()
  const thing = anyThing(gm, id)
  if (!thing) return undefined
  const known = isKnown(town, things(town).get(id))
  const inScene = sceneOf(town).includes(thing)
  const [holds, given, spent] = [trueCreep(gm, id), creepOf(town, id), spentFrom(gm, id)]

  return (
    <Dialog
      title={thing.name}
      subtitle={known ? summaryOf(town, thing, false) : gmText.unrevealed}
      help={rule('pool')}
    >
      <a class="gauge" data-kind="creep" href={to('history', creepAccount(id))}>
        <span class="grow">
          <Pips kind="creep" count={holds} />
          <span class="quiet">{words.sum(given, holds + spent - given, spent)}</span>
        </span>
        <span class="numeral">{holds}</span>
      </a>
      <Button look="accented" icon={Plus} onClick={() => play(() => place(gm, id))}>
        {words.place(poolLeft(gm))}
      </Button>
      <div class="row fill">
        {holds > 0 && <Button onClick={() => openDialog(<SpendFrom thing={id} />)}>{words.spend}</Button>}
        {known && <Button onClick={() => openDialog(<ThingAwards subject={id} />)}>{words.xp}</Button>}
      </div>
      <NoteField thing={id} field="note" />
      {known ? (
        <Switch on={inScene} onToggle={() => play(() => setScene(town, { thing: id, inScene: !inScene }))}>
          {words.inScene}
        </Switch>
      ) : (
        <Button look="primary" icon={Eye} onClick={() => finish(() => reveal(gm, id))}>
          {words.reveal}
        </Button>
      )}
      <More thing={thing} known={known} />
    </Dialog>
  )
}
