import { Eye, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { numeral } from '#i18n/numeral.ts'
import { LiveField, offerToReveal, SharedText, sealedText, useGm, useTableContext } from '#sdk'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH, subjectWithId } from '#sdk/rules.ts'
import { NextClue } from '#sdk/story.ts'
import { Button, Choice } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Switch } from '#ui/forms.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { Pips } from '#ui/Pips.tsx'
import { t } from '../../messages.ts'
import { creepAccount, tiesAccount } from '../../rules/accounts.ts'
import { markPerson } from '../../rules/confiding.ts'
import type { TownEvent } from '../../rules/events.ts'
import { lose } from '../../rules/grief.ts'
import {
  anyThing,
  discard,
  MARKS,
  type NoteName,
  noteOn,
  prepare,
  reveal,
  secretsOf,
  spentFrom,
  trueCreep,
  writeNote,
} from '../../rules/ledger.ts'
import { sceneOf, setScene } from '../../rules/scene.ts'
import { place, poolLeft } from '../../rules/spending.ts'
import { subjectsOf } from '../../rules/story.ts'
import { editThing, isInTown, type NewThing, removeThing, type Thing } from '../../rules/things.ts'
import { creepOf } from '../../rules/town.ts'
import { NameThing } from '../NameThing.tsx'
import { summaryOf } from '../things.tsx'
import { confirmReveal } from './adding.tsx'
import { Fears } from './Fears.tsx'
import { MergeInto } from './merging.tsx'
import { SpendFrom } from './Spend.tsx'
import { ReadyDrafts } from './Unleash.tsx'
import { ThingAwards } from './Xp.tsx'

export function NoteField({ thing, field }: { thing: string; field: NoteName }): VNode | undefined {
  const { table } = useTableContext()
  const event: TownEvent = { kind: 'note', thing }
  if (!table.ledger) return undefined
  return (
    <LiveField
      name={`secret/${thing}/${field}`}
      label={t(`gm-thing-${field}`)}
      rows={field === 'note' ? 3 : undefined}
      maxLength={field === 'note' ? MAX_NOTE_LENGTH : MAX_NAME_LENGTH}
      open={() => sealedText(table, (ledger) => noteOn(ledger, thing, field), event)}
    />
  )
}

const small = (label: string, onClick: () => unknown, look = 'small'): VNode => (
  <Button key={label} look={look} onClick={onClick}>
    {label}
  </Button>
)

/** The less common actions, folded away. */
function More({ thing, known }: { thing: Thing; known: boolean }): VNode {
  const context = useTableContext()
  const { gm, journal, play, finish, to } = useGm()
  const { id, name } = thing
  const { alias, note, lair, mark } = secretsOf(gm, id)
  const person = thing.kind === 'person'
  const rewrite = (edited: NewThing): Promise<boolean> =>
    finish(() => (known ? editThing(journal, edited) : prepare(edited)))
  const editing = (
    <NameThing title={t('gm-thing-edit')} from={thing} submit={t('gm-thing-save')} onSubmit={rewrite} />
  )
  const aliasTold = t('gm-thing-aliasTold', { name, alias })
  const noteTold = t('gm-thing-noteTold', { name, note })
  const fateButton = (fate: 'dead' | 'mad'): VNode =>
    small(t(`gm-thing-fates-${fate}`), () => finish(() => lose(journal, { thing: id, fate })), 'small danger')
  return (
    <details>
      <summary>{t('gm-thing-more')}</summary>
      <div class="stack">
        <NoteField thing={id} field="alias" />
        {person && (
          <Choice
            label={t('gm-thing-mark')}
            options={MARKS}
            chosen={mark}
            name={(each) => t(`mark-${each}`)}
            onChoose={(each) => play(() => markPerson(gm, { thing: id, mark: each }))}
          />
        )}
        <Switch on={lair} onToggle={() => play(() => writeNote(gm, { thing: id, lair: !lair }))}>
          {t('gm-thing-lair')}
        </Switch>
        {known && <SharedText subject={id} field="notes" label={t('gm-thing-playersNotes')} rows={2} />}
        <div class="tiles">
          {alias && small(t('gm-thing-tellAlias'), () => offerToReveal(context, aliasTold))}
          {note && small(t('gm-thing-tellNote'), () => offerToReveal(context, noteTold))}
          {known && person && (
            <a class="button small" href={to('history', tiesAccount(id))}>
              {t('visit-tiesHistory')}
            </a>
          )}
          {small(t('gm-thing-edit'), () => openDialog(editing))}
          <a class="button small" href={to('prep', 'thing', id)} onClick={closeDialog}>
            {t('prepShelf-openPage')}
          </a>
          {small(t('gm-thing-merge'), () => openDialog(<MergeInto thing={thing} />))}
          {small(t('gm-thing-remove'), () =>
            finish(() => (known ? removeThing(journal, id) : discard(gm, id))),
          )}
          {known && person && !thing.fate && [fateButton('dead'), fateButton('mad')]}
        </div>
      </div>
    </details>
  )
}

/** One page of the ledger. */
export function ThingSecrets({ id }: { id: string }): VNode | undefined {
  const { gm, journal, play, to, rule } = useGm()
  const thing = anyThing(gm, id)
  if (!thing) return undefined
  const known = isInTown(journal, id)
  const inScene = sceneOf(journal).includes(thing)
  const [holds, given, spent] = [trueCreep(gm, id), creepOf(journal, id), spentFrom(gm, id)]

  return (
    <Dialog
      title={thing.name}
      subtitle={known ? summaryOf(journal, thing, false) : t('gm-unrevealed')}
      help={rule('pool')}
    >
      <a class="gauge" data-kind="creep" href={to('history', creepAccount(id))}>
        <span class="grow">
          <Pips kind="creep" count={holds} />
          <span class="quiet">{t('gm-thing-sum', { given, placed: holds + spent - given, spent })}</span>
        </span>
        <span class="numeral">{numeral(holds)}</span>
      </a>
      <Button look="accented" icon={Plus} onClick={() => play(() => place(gm, id))}>
        {t('gm-thing-place', { left: poolLeft(gm) })}
      </Button>
      <div class="row fill">
        {holds > 0 && (
          <Button onClick={() => openDialog(<SpendFrom thing={id} />)}>{t('gm-thing-spend')}</Button>
        )}
        {known && (
          <Button onClick={() => openDialog(<ThingAwards subject={id} />)}>{t('gm-thing-xp')}</Button>
        )}
      </div>
      <ReadyDrafts thing={id} />
      <NoteField thing={id} field="note" />
      {known && <NextClue holder={subjectWithId(subjectsOf(gm), id) ?? thing} from={thing.name} />}
      {known ? (
        <Switch on={inScene} onToggle={() => play(() => setScene(journal, { thing: id, inScene: !inScene }))}>
          {t('gm-thing-inScene')}
        </Switch>
      ) : (
        <Button
          look="primary"
          icon={Eye}
          onClick={() => confirmReveal(thing, () => play(() => reveal(gm, id)))}
        >
          {t('gm-thing-reveal')}
        </Button>
      )}
      <Fears brief thing={id} />
      <More thing={thing} known={known} />
    </Dialog>
  )
}
