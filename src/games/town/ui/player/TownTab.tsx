import type { VNode } from 'preact'
import { CharacterSwitch, chosenAt, Page, PartyList, SharedText, StoryNav, useTable } from '#sdk'
import { Section } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { memorials } from '../../rules/corruption.ts'
import { rituals } from '../../rules/rituals.ts'
import { newestFirst } from '../../rules/things.ts'
import { unsealedPages } from '../../rules/unsealing.ts'
import { namesAt } from '../names.ts'
import { dotted, summaryOf, ThingRow } from '../things.tsx'
import { BeginButton } from './Casting.tsx'
import { AddButton } from './ThingPicker.tsx'
import { ToldTruths } from './ToldTruths.tsx'
import { Visit } from './Visit.tsx'

export function Rituals({ who }: { who?: string }): VNode | null {
  const { table, journal } = useTable()
  const names = namesAt(table)
  const newest = Array.from(rituals(journal).values(), (ritual) => ({
    name: names.ritual(ritual.id),
    ritual,
  })).reverse()
  if (newest.length === 0) return null
  return (
    <Section title={t('ritual-title')}>
      <Finder label={t('ritual-title')} things={newest} first={6}>
        {(shown) =>
          shown.map(({ name, ritual }) => (
            <div key={ritual.id} class="stack">
              <p>
                <span class="name">{t('ritual-heading', { ritual: name })}</span> {ritual.effect}{' '}
                <span class="quiet">{t('ritual-learnedBy', { name: names.character(ritual.who) })}</span>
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
  const { table, journal } = useTable()
  const names = namesAt(table)
  const departed = [...memorials(journal).values()]
  if (departed.length === 0) return null
  return (
    <Section title={t('town-memorial')}>
      {departed.map(({ id, heir, lastWords }) => (
        <div key={id} class="stone">
          <h3 class="name">{names.character(id)}</h3>
          <p class="quiet">{t('town-gaveAllFor', { name: names.character(heir) })}</p>
          {lastWords && <q>{lastWords}</q>}
        </div>
      ))}
    </Section>
  )
}

function Unsealed(): VNode | null {
  const pages = [...unsealedPages(useTable().journal).values()].sort(
    (a, b) => b.holds + b.spent - a.holds - a.spent,
  )
  if (pages.length === 0) return null
  return (
    <Section title={t('town-unsealed')}>
      <Finder label={t('town-search')} things={pages} first={12}>
        {(shown) =>
          shown.map(({ id, name, holds, spent, alias, mark, note }) => (
            <div key={id}>
              <h3 class="name">{name}</h3>
              <p class="quiet">
                {dotted(
                  t('town-page', { holds, spent }),
                  alias && t('town-really', { alias }),
                  mark !== 'neither' && t(`mark-${mark}`),
                )}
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
    <Section title={t('town-notes')}>
      <SharedText compact subject="town" field="notes" label={t('town-notesHint')} rows={4} />
    </Section>
  )
}

/** The town as the players know it. */
export function TownTab(): VNode {
  const { table, journal } = useTable()
  const who = chosenAt(table)
  const all = newestFirst(journal)
  return (
    <Page>
      <h1 class="unseen">{t('tab-town')}</h1>
      <StoryNav />
      <CharacterSwitch />
      <ToldTruths />
      <Section title={t('party-title')}>
        <PartyList />
      </Section>
      <Section title={t('tab-town')}>
        {all.length === 0 && <p class="quiet">{t('town-empty')}</p>}
        <Finder label={t('town-search')} things={all} first={12}>
          {(shown) => (
            <ul class="list">
              {shown.map((thing) => (
                <li key={thing.id}>
                  <ThingRow
                    thing={thing}
                    about={summaryOf(journal, thing)}
                    onOpen={() => openDialog(<Visit who={who} thing={thing.id} />)}
                  />
                </li>
              ))}
            </ul>
          )}
        </Finder>
        {who && <AddButton who={who} title={t('give-somethingNew')} submit={t('town-add')} />}
      </Section>
      <Rituals who={who} />
      <TownNotes />
      <Memorial />
      <Unsealed />
    </Page>
  )
}
