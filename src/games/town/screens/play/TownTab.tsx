import type { VNode } from 'preact'
import { Page } from '../../../../screens/frame/Page.tsx'
import { mineAt } from '../../../../screens/names.ts'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { SharedText } from '../../../../screens/play/SharedText.tsx'
import { Section } from '../../../../ui/controls.tsx'
import { closeDialog, openDialog } from '../../../../ui/openDialog.ts'
import { memorials } from '../../rules/corruption.ts'
import { unsealedPages } from '../../rules/disclosing.ts'
import { rituals } from '../../rules/rituals.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'
import { BeginButton } from './Fight.tsx'
import { Party } from './Party.tsx'
import { AddButton, newestFirst, ThingRow } from './things.tsx'
import { summaryOf, Visit } from './Visit.tsx'
import '../../../../screens/beyond.css'

export function Rituals({ who }: { who?: string }): VNode | null {
  const { town, names } = useTown()
  const newest = Array.from(rituals(town).values(), (ritual) => ({
    name: names.ritual(ritual.id),
    ritual,
  })).reverse()
  if (newest.length === 0) return null
  return (
    <Section title={text.rituals.title}>
      <Finder label={text.rituals.title} things={newest} first={6}>
        {(shown) =>
          shown.map(({ name, ritual }) => (
            <div key={ritual.id} class="stack">
              <p>
                <span class="name">{text.rituals.heading(name)}</span> {ritual.effect}{' '}
                <span class="quiet">{text.rituals.learnedBy(names.character(ritual.who))}</span>
              </p>
              {who && <BeginButton who={who} ritual={ritual} />}
            </div>
          ))
        }
      </Finder>
    </Section>
  )
}

export function Memorial(): VNode | null {
  const { town, names } = useTown()
  const departed = [...memorials(town).values()]
  if (departed.length === 0) return null
  return (
    <Section title={text.town.memorial}>
      {departed.map(({ id, heir, lastWords }) => (
        <div key={id} class="stone">
          <h3 class="name">{names.character(id)}</h3>
          <p class="quiet">{text.town.gaveAllFor(names.character(heir))}</p>
          {lastWords && <q>{lastWords}</q>}
        </div>
      ))}
    </Section>
  )
}

function Unsealed(): VNode | null {
  const pages = [...unsealedPages(useTown().town).values()].sort(
    (a, b) => b.holds + b.spent - a.holds - a.spent,
  )
  if (pages.length === 0) return null
  return (
    <Section title={text.town.unsealed}>
      <Finder label={text.town.search} things={pages} first={12}>
        {(shown) =>
          shown.map(({ id, name, holds, spent, alias, mark, note }) => (
            <div key={id}>
              <h3 class="name">{name}</h3>
              <p class="quiet">
                {[
                  text.town.page(holds, spent),
                  alias && text.town.really(alias),
                  mark !== 'neither' && text.marks[mark],
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
              <p class="prose">{note}</p>
            </div>
          ))
        }
      </Finder>
    </Section>
  )
}

export function TownNotes(): VNode {
  return (
    <Section title={text.town.notes}>
      <SharedText compact subject="town" field="notes" label={text.town.notesHint} rows={4} />
    </Section>
  )
}

/** The town as the players know it. */
export function TownTab(): VNode {
  const { table, town } = useTown()
  const [who] = mineAt(table)
  const all = newestFirst(town)
  return (
    <Page>
      <h1 class="unseen">{text.tabs.town}</h1>
      <Section title={text.town.group}>
        <Party />
      </Section>
      <Section title={text.tabs.town}>
        {all.length === 0 && <p class="quiet">{text.town.empty}</p>}
        <Finder label={text.town.search} things={all} first={12}>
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
        {who && <AddButton title={text.give.somethingNew} submit={text.town.add} onNamed={closeDialog} />}
      </Section>
      <Rituals who={who} />
      <TownNotes />
      <Memorial />
      <Unsealed />
    </Page>
  )
}
