import { Plus } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { Page } from '../../../screens/Page.tsx'
import { Button, Section } from '../../../ui/controls.tsx'
import { openDialog } from '../../../ui/Dialog.tsx'
import { nameThing } from '../rules/things.ts'
import type { Thing } from '../rules/town.ts'
import { text } from '../text/index.ts'
import { playedBy } from './names.ts'
import { Party } from './Party.tsx'
import { Finder, KIND_ICONS, NameThing, newestFirst } from './things.tsx'
import { useTown } from './useTown.ts'
import { summaryOf, Visit } from './Visit.tsx'

export function ThingRow({
  thing,
  about,
  onOpen,
  children,
}: {
  thing: Thing
  about: string
  onOpen: () => void
  children?: ComponentChildren
}): VNode {
  const Icon = KIND_ICONS[thing.kind]
  return (
    <button type="button" class="row thing" onClick={onOpen}>
      <Icon size={20} />
      <span class="grow">
        <span class="name">{thing.name}</span>
        <span class="quiet clip">{about}</span>
      </span>
      {children}
    </button>
  )
}

/** The town as the players know it. */
export function TownTab(): VNode {
  const { table, town, finish } = useTown()
  const [who] = table.isGm.value ? [] : playedBy(table, table.me.value)
  const all = newestFirst(town)
  return (
    <Page>
      <h1 class="unseen">{text.tabs.town}</h1>
      <Section title={text.town.group}>
        <Party />
      </Section>
      <Section title={text.tabs.town}>
        {all.length === 0 && <p class="quiet">{text.town.empty}</p>}
        <Finder things={all} first={12}>
          {(shown) => (
            <ul class="list">
              {shown.map((thing) => (
                <li key={thing.id}>
                  <ThingRow
                    thing={thing}
                    about={summaryOf(town, thing)}
                    onOpen={() => openDialog(<Visit who={who} thing={thing.id} />)}
                  />
                </li>
              ))}
            </ul>
          )}
        </Finder>
        {who && (
          <Button
            look="adding"
            icon={Plus}
            onClick={() =>
              openDialog(
                <NameThing
                  title={text.give.somethingNew}
                  submit={text.town.add}
                  onSubmit={(thing) => finish(() => nameThing(thing))}
                />,
              )
            }
          >
            {text.give.somethingNew}
          </Button>
        )}
      </Section>
    </Page>
  )
}
