import { useSignal } from '@preact/signals'
import { Dices, Eye, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { fairDice } from '../../../journal/dice.ts'
import { Amounts, Button, bound, Field } from '../../../ui/controls.tsx'
import { Dialog, openDialog } from '../../../ui/Dialog.tsx'
import { creepAccount, TRACK_KINDS, tiesAccount } from '../rules/accounts.ts'
import { confide, give } from '../rules/creep.ts'
import { MAX_SAID_LENGTH } from '../rules/deeds.ts'
import { type NewThing, nameThing } from '../rules/things.ts'
import { goodScene, heal, mostHealing } from '../rules/ties.ts'
import { creepOf, type Thing, type Town, things, tiesOf } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { NameThing, newestFirst, sceneOf, ThingPicker } from './things.tsx'
import { useTown } from './useTown.ts'

/** What everyone knows of a thing, in a line. */
export function summaryOf(town: Town, { id, kind }: Thing, withGifts = true): string {
  const ties = tiesOf(town, id)
  const given = creepOf(town, id)
  const tied = ties < 0 ? text.visit.strained(-ties) : (kind === 'person' || ties > 0) && text.ties(ties)
  return [text.kinds[kind], tied, withGifts && given > 0 && text.visit.given(given)]
    .filter(Boolean)
    .join(' · ')
}

function Dealings({ who, thing: { id: thing, kind } }: { who: string; thing: Thing }): VNode {
  const { town, finish } = useTown()
  const said = useSignal('')
  const held = creepOf(town, who)
  const healing = TRACK_KINDS.map((track) => ({
    track,
    most: mostHealing(town, { who, thing, track }),
  })).filter(({ most }) => most > 0)
  return (
    <>
      <Field compact label={text.visit.said} maxLength={MAX_SAID_LENGTH} {...bound(said)} />
      {kind === 'person' && (
        <Button
          look="primary"
          icon={Dices}
          onClick={() => finish(() => goodScene(town, { who, thing, said: said.value }, fairDice))}
        >
          {text.visit.goodScene}
        </Button>
      )}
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
      {kind === 'person' && held > 0 && (
        <Amounts
          label={text.visit.confide}
          look="creepy"
          most={held}
          describe={text.visit.confideThis}
          onPick={(points) => finish(() => confide(town, { who, thing, points, said: said.value }))}
        />
      )}
      <Button
        look="creepy"
        icon={Eye}
        onClick={() => finish(() => give(town, { who, thing, said: said.value }))}
      >
        {text.give.title}
      </Button>
    </>
  )
}

/** All that a character can do with a person, place or item. It looks the same whatever the ledger says. */
export function Visit({ who, thing: id }: { who?: string; thing: string }): VNode | undefined {
  const { town, to } = useTown()
  const thing = things(town).get(id)
  return (
    thing && (
      <Dialog title={thing.name} subtitle={summaryOf(town, thing)}>
        {who && <Dealings who={who} thing={thing} />}
        <div class="row fill">
          <a class="button plain small" href={to('history', creepAccount(id))}>
            {text.visit.creepHistory}
          </a>
          {thing.kind === 'person' && (
            <a class="button plain small" href={to('history', tiesAccount(id))}>
              {text.visit.tiesHistory}
            </a>
          )}
        </div>
      </Dialog>
    )
  )
}

/** Who to visit: those in the scene, then those with the most ties. */
export function Ties({ who }: { who: string }): VNode {
  const { town, play } = useTown()
  const people = newestFirst(town).filter(({ id, kind }) => kind === 'person' || tiesOf(town, id) > 0)
  const here = sceneOf(town).filter((thing) => people.includes(thing))
  const elsewhere = (): Thing[] =>
    people.filter((thing) => !here.includes(thing)).sort((a, b) => tiesOf(town, b.id) - tiesOf(town, a.id))
  const visit = (thing: string): void => openDialog(<Visit who={who} thing={thing} />)
  const meet = async (person: NewThing): Promise<unknown> =>
    (await play(() => nameThing(person))) && visit(person.id)
  return (
    <Dialog title={text.visit.title} subtitle={people.length ? text.visit.explain : text.visit.nobody}>
      <ThingPicker near={here} elsewhere={people.length > here.length ? elsewhere : undefined} onPick={visit}>
        <Button
          look="adding"
          icon={Plus}
          onClick={() =>
            openDialog(
              <NameThing
                title={text.visit.someoneNew}
                from={{ kind: 'person' }}
                submit={text.town.add}
                onSubmit={meet}
              />,
            )
          }
        >
          {text.visit.someoneNew}
        </Button>
      </ThingPicker>
    </Dialog>
  )
}
