import { useSignal } from '@preact/signals'
import { Dices, Eye, Hand } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { MAX_SAID_LENGTH } from '../../../../rules/input.ts'
import { SharedText } from '../../../../screens/play/SharedText.tsx'
import { Button } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Amounts, bound, Field } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { creepAccount, TRACK_KINDS, tiesAccount } from '../../rules/accounts.ts'
import { confide, give, whoConfidedIn } from '../../rules/creep.ts'
import { interact } from '../../rules/interacting.ts'
import { ASKS, ask, openRequests } from '../../rules/requests.ts'
import { goodScene, heal, mostHealing, quarrel } from '../../rules/ties.ts'
import { creepOf, type Thing, type Town, things, tiesOf } from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { Likeness, ThingPicker } from './things.tsx'

/** What everyone knows of a thing, in a line. */
export function summaryOf(town: Town, { id, kind, fate }: Thing, withGifts = true): string {
  const ties = tiesOf(town, id)
  const given = creepOf(town, id)
  const tied =
    ties < 0 ? text.visit.strained(-ties) : ((kind === 'person' && !fate) || ties > 0) && text.ties(ties)
  return [
    fate ? text.sheet.fates[fate] : text.kinds[kind],
    tied,
    withGifts && given > 0 && text.visit.given(given),
  ]
    .filter(Boolean)
    .join(' · ')
}

interface Dealing {
  who: string
  thing: string
  said: string
}

function WithPerson({ who, thing, said }: Dealing): VNode {
  const { town, finish } = useTown()
  const held = creepOf(town, who)
  const healing = TRACK_KINDS.map((track) => ({
    track,
    most: mostHealing(town, { who, thing, track }),
  })).filter(({ most }) => most > 0)
  return (
    <>
      <div class="row">
        <Button
          look="primary grow"
          icon={Dices}
          onClick={() => finish((roll) => goodScene(town, { who, thing, said }, roll))}
        >
          {text.visit.goodScene}
        </Button>
        {tiesOf(town, thing) > 0 && (
          <Button look="small danger" onClick={() => finish(() => quarrel(town, { who, thing, said }))}>
            {text.visit.quarrel}
          </Button>
        )}
      </div>
      {healing.map(({ track, most }) => (
        <Amounts
          key={track}
          label={text.visit.healWith(track)}
          most={most}
          sign="+"
          describe={(points) => text.visit.heal(points, track)}
          onPick={(points) => finish(() => heal(town, { who, thing, track, points }))}
        />
      ))}
      {tiesOf(town, thing) > 0 && healing.length === 0 && <p class="quiet">{text.visit.unhurt}</p>}
      {held > 0 && (
        <Amounts
          label={text.visit.confide}
          look="accented"
          most={Math.min(held, 12)}
          describe={text.visit.confideThis}
          onPick={(points) => finish(() => confide(town, { who, thing, points, said }))}
        />
      )}
    </>
  )
}

function WithAnything({ who, thing, said }: Dealing): VNode {
  const { town, finish } = useTown()
  const waiting = openRequests(town).filter((request) => request.thing === thing)
  return (
    <>
      <div class="row fill">
        <Button
          icon={Hand}
          onClick={() => finish((roll) => interact(town, { id: newId(), who, thing }, roll))}
        >
          {text.visit.interact}
        </Button>
        <Button look="accented" icon={Eye} onClick={() => finish(() => give(town, { who, thing, said }))}>
          {text.give.title}
        </Button>
      </div>
      <fieldset class="asks">
        <legend class="quiet">{text.visit.ask}</legend>
        {ASKS.map((asks) => (
          <Button
            key={asks}
            look="small"
            onClick={() => finish(() => ask(town, { id: newId(), who, thing, asks }))}
          >
            {text.visit.asks[asks]}
          </Button>
        ))}
      </fieldset>
      {waiting.map(({ id, asks }) => (
        <p key={id} class="quiet">
          {text.visit.waiting(text.visit.asks[asks])}
        </p>
      ))}
    </>
  )
}

/** All that a character can do with a person, place or item. It looks the same whatever the ledger says. */
export function Visit({ who, thing: id }: { who?: string; thing: string }): VNode | undefined {
  const { table, town, names, to, rule } = useTown()
  const said = useSignal('')
  const thing = things(town).get(id)
  if (!thing) return undefined
  const person = thing.kind === 'person'
  const confiders = whoConfidedIn(town, id).map(names.character)
  return (
    <Dialog title={thing.name} subtitle={summaryOf(town, thing)} help={rule(person ? 'ties' : 'interacting')}>
      {who && <Likeness of={id} readOnly />}
      {who && <Field compact label={text.visit.said} maxLength={MAX_SAID_LENGTH} {...bound(said)} />}
      {who && person && !thing.fate && <WithPerson who={who} thing={id} said={said.value} />}
      {who && <WithAnything who={who} thing={id} said={said.value} />}
      <details open={!who || undefined}>
        <summary>{table.words.prose(id, 'notes') ? text.visit.hasNotes : text.visit.story}</summary>
        <div class="stack">
          <Likeness of={id} />
          {confiders.length > 0 && <p>{text.visit.confidedBy(confiders)}</p>}
          <SharedText subject={id} field="notes" label={text.visit.notes} rows={3} />
          <div class="row fill">
            <a class="button small" href={to('history', creepAccount(id))}>
              {text.visit.creepHistory}
            </a>
            {person && (
              <a class="button small" href={to('history', tiesAccount(id))}>
                {text.visit.tiesHistory}
              </a>
            )}
          </div>
        </div>
      </details>
    </Dialog>
  )
}

export function Ties({ who }: { who: string }): VNode {
  const { town, rule } = useTown()
  return (
    <Dialog title={text.visit.title} subtitle={text.visit.explain} help={rule('ties')}>
      <ThingPicker
        only={({ kind, fate }) => kind === 'person' && !fate}
        rank={({ id }) => tiesOf(town, id)}
        adding={{ title: text.visit.someoneNew, kind: 'person', submit: text.town.add }}
        onPick={(thing) => openDialog(<Visit who={who} thing={thing} />)}
      />
    </Dialog>
  )
}

export function Interact({ who }: { who: string }): VNode {
  const { town, finish, rule } = useTown()
  return (
    <Dialog title={text.visit.interactTitle} subtitle={text.visit.interactWhy} help={rule('interacting')}>
      <ThingPicker
        adding={{ title: text.give.somethingNew, submit: text.visit.interact }}
        onPick={(thing) => finish((roll) => interact(town, { id: newId(), who, thing }, roll))}
      />
    </Dialog>
  )
}
