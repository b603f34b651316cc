import { Dices, Eye, Hand } from 'lucide-preact'
import type { VNode } from 'preact'
import { ActingDialog, type FormDraft, mineAt, type Rule, SharedText, useDraft, useTable } from '#sdk'
import { MAX_SAID_LENGTH, newId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Amounts, bound, Field } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { creepAccount, TRACK_KINDS, type TrackKind, tiesAccount } from '../../rules/accounts.ts'
import { confide, whoConfidedIn } from '../../rules/confiding.ts'
import { give } from '../../rules/creep.ts'
import { interact } from '../../rules/interacting.ts'
import { notesLeftBehind } from '../../rules/merging.ts'
import { ASKS, ask, openRequests } from '../../rules/requests.ts'
import { editThing, isInTown, namerOf, removeThing, type Thing, things } from '../../rules/things.ts'
import { goodScene, heal, mostHealing, quarrel } from '../../rules/ties.ts'
import { creepOf, tiesOf } from '../../rules/town.ts'
import { NameThing } from '../NameThing.tsx'
import { namesAt } from '../names.ts'
import { PublicPortrait, summaryOf } from '../things.tsx'
import { ThingPicker } from './ThingPicker.tsx'

interface VisitProps {
  who: string
  thing: string
  said: FormDraft<string>
}

function WithPerson({ who, thing, said }: VisitProps): VNode {
  const { journal, finish } = useTable()
  const held = creepOf(journal, who)
  const most = (track: TrackKind): number => mostHealing(journal, { who, thing, track })
  const healing = TRACK_KINDS.filter((track) => most(track) > 0)
  const visit = { who, thing, said: said.value }
  const act = (rule: Rule): unknown => finish(rule, said.clear)
  return (
    <>
      <div class="row">
        <Button
          look="primary grow"
          icon={Dices}
          onClick={() => act((roll) => goodScene(journal, visit, roll))}
        >
          {t('visit-goodScene')}
        </Button>
        {tiesOf(journal, thing) > 0 && (
          <Button look="small danger" onClick={() => act(() => quarrel(journal, visit))}>
            {t('visit-quarrel')}
          </Button>
        )}
      </div>
      {healing.map((track) => (
        <Amounts
          key={track}
          label={t('visit-healWith', { track })}
          most={most(track)}
          sign="+"
          describe={(points) => t('visit-heal', { track, points })}
          onPick={(points) => act(() => heal(journal, { ...visit, track, points }))}
        />
      ))}
      {tiesOf(journal, thing) > 0 && healing.length === 0 && <p class="quiet">{t('visit-unhurt')}</p>}
      {held > 0 && (
        <Amounts
          label={t('visit-confide')}
          look="accented"
          most={Math.min(held, 12)}
          describe={(points) => t('visit-confideThis', { points })}
          onPick={(points) => act(() => confide(journal, { ...visit, points }))}
        />
      )}
    </>
  )
}

function WithAnything({ who, thing, said }: VisitProps): VNode {
  const { journal, finish } = useTable()
  const waiting = openRequests(journal).filter((request) => request.thing === thing)
  return (
    <>
      <div class="row fill">
        <Button
          icon={Hand}
          onClick={() => finish((roll) => interact(journal, { id: newId(), who, thing }, roll))}
        >
          {t('visit-interact')}
        </Button>
        <Button
          look="accented"
          icon={Eye}
          onClick={() => finish(() => give(journal, { who, thing, said: said.value }), said.clear)}
        >
          {t('give-title')}
        </Button>
      </div>
      <fieldset class="asks">
        <legend class="quiet">{t('visit-ask')}</legend>
        {ASKS.map((asks) => (
          <Button
            key={asks}
            look="small"
            onClick={() => finish(() => ask(journal, { id: newId(), who, thing, asks }))}
          >
            {t(`visit-asks-${asks}`)}
          </Button>
        ))}
      </fieldset>
      {waiting.map(({ id, asks }) => (
        <p key={id} class="quiet">
          {t('visit-waiting', { asks })}
        </p>
      ))}
    </>
  )
}

/** Lets the player who named a thing rename or remove it. */
function EditThing({ thing }: { thing: Thing }): VNode {
  const { journal, finish } = useTable()
  const form = (
    <NameThing
      title={t('town-edit-open')}
      from={thing}
      submit={t('town-edit-save')}
      onSubmit={(edited) => finish(() => editThing(journal, edited))}
      extra={() => (
        <Button look="plain" onClick={() => finish(() => removeThing(journal, thing.id))}>
          {t('town-edit-remove')}
        </Button>
      )}
    />
  )
  return (
    <Button look="plain small" onClick={() => openDialog(form)}>
      {t('town-edit-open')}
    </Button>
  )
}

/** All that a character can do with a person, place or item. It looks the same whatever the ledger says. */
export function Visit({ who, thing: id }: { who?: string; thing: string }): VNode | undefined {
  const { table, journal, to, rule } = useTable()
  const names = namesAt(table)
  const said = useDraft(`visit/${who}/${id}`)
  const thing = things(journal).get(id)
  if (!thing) return undefined
  const person = thing.kind === 'person'
  const notesOn = (each: string): string => table.texts.prose(each, 'notes')
  const leftBehind = notesLeftBehind(journal, id, notesOn)
  const confiders = whoConfidedIn(journal, id).map(names.character)
  return (
    <ActingDialog
      who={who}
      title={thing.name}
      subtitle={isInTown(journal, id) ? summaryOf(journal, thing) : t('refusal-noSuchThing')}
      help={rule(person ? 'ties' : 'interacting')}
    >
      {who && <PublicPortrait of={id} readOnly />}
      {who && <Field compact label={t('visit-said')} maxLength={MAX_SAID_LENGTH} {...bound(said)} />}
      {who && person && !thing.fate && <WithPerson who={who} thing={id} said={said} />}
      {who && <WithAnything who={who} thing={id} said={said} />}
      {mineAt(table, 'ever').includes(namerOf(journal, id) ?? '') && <EditThing thing={thing} />}
      <details open={!who || undefined}>
        <summary>{notesOn(id) || leftBehind.length > 0 ? t('visit-hasNotes') : t('visit-story')}</summary>
        <div class="stack">
          <PublicPortrait of={id} />
          {confiders.length > 0 && <p>{t('visit-confidedBy', { names: confiders })}</p>}
          <SharedText subject={id} field="notes" label={t('visit-notes')} rows={3} />
          {leftBehind.map((each) => (
            <SharedText
              key={each.id}
              subject={each.id}
              field="notes"
              label={t('visit-notesOn', { name: each.name })}
              rows={3}
            />
          ))}
          <div class="row fill">
            <a class="button small" href={to('history', creepAccount(id))}>
              {t('visit-creepHistory')}
            </a>
            {person && (
              <a class="button small" href={to('history', tiesAccount(id))}>
                {t('visit-tiesHistory')}
              </a>
            )}
          </div>
        </div>
      </details>
    </ActingDialog>
  )
}

export function Ties({ who }: { who: string }): VNode {
  const { journal, rule } = useTable()
  const visit = (thing: string): void => openDialog(<Visit who={who} thing={thing} />)
  return (
    <ActingDialog who={who} title={t('visit-title')} subtitle={t('visit-explain')} help={rule('ties')}>
      <ThingPicker
        only={({ kind, fate }) => kind === 'person' && !fate}
        rank={({ id }) => tiesOf(journal, id)}
        adding={{ who, title: t('visit-someoneNew'), kind: 'person', submit: t('town-add'), onAdded: visit }}
        onPick={visit}
      />
    </ActingDialog>
  )
}

export function Interact({ who }: { who: string }): VNode {
  const { journal, finish, rule } = useTable()
  return (
    <ActingDialog
      who={who}
      title={t('visit-interactTitle')}
      subtitle={t('visit-interactWhy')}
      help={rule('interacting')}
    >
      <ThingPicker
        adding={{
          who,
          title: t('give-somethingNew'),
          submit: t('visit-interact'),
          use: (thing) => (roll) => interact(journal, { id: newId(), who, thing, isNew: true }, roll),
        }}
        onPick={(thing) => finish((roll) => interact(journal, { id: newId(), who, thing }, roll))}
      />
    </ActingDialog>
  )
}
