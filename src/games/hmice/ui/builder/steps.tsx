import { Plus, X } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { FormDraft } from '#sdk'
import { useTable } from '#sdk'
import { MAX_NAME_LENGTH, sameName, tidyName } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Field, Switch } from '#ui/forms.tsx'
import { Stepper } from '#ui/Stepper.tsx'
import { localized } from '../../content/stockLore.ts'
import { t } from '../../messages.ts'
import { trainableArts } from '../../rules/building.ts'
import { ofKind, openLore, priceOf } from '../../rules/lore.ts'
import { type Build, knows, rankIn } from '../../rules/mouse.ts'
import { storedName } from '../../rules/names.ts'
import { ARTS, FAMILIARITY_KINDS, STARTER_SKILLS, STATS, STYLES } from '../../rules/traits.ts'
import { summaryOf } from '../lore/Entry.tsx'
import { skillName, thingName } from '../names.ts'

interface Props<Kind> {
  field: 'familiarity' | 'ownSkill' | 'weapon'
  unadded: FormDraft<Record<string, string>>
  kinds: readonly Kind[]
  name: (kind: Kind) => string
  /** Returns whether the rules allowed it. */
  onAdd: (name: string, kind: Kind) => boolean
}

/** A name field with a button for each kind. Tapping a kind adds the item. */
export function Adder<Kind extends string>({ field, unadded, kinds, name, onAdd }: Props<Kind>): VNode {
  const typed = unadded.value[field] ?? ''
  function type(words: string): void {
    unadded.value = { ...unadded.value, [field]: words }
  }
  function add(kind: Kind): void {
    if (onAdd(tidyName(typed), kind)) type('')
  }
  return (
    <div class="adder">
      <Field compact label={t(`builder-${field}`)} maxLength={MAX_NAME_LENGTH} value={typed} onInput={type} />
      <div class="chips">
        {kinds.map((kind) => (
          <Button
            key={kind}
            look={`small ${typed ? 'accented' : ''}`}
            icon={Plus}
            label={t('builder-addAs', { kind: name(kind) })}
            onClick={() => add(kind)}
          >
            {name(kind)}
          </Button>
        ))}
      </div>
    </div>
  )
}

export interface StepProps {
  build: Build
  unadded: FormDraft<Record<string, string>>
  /** Returns whether the rules allowed it. */
  change(change: Partial<Build>): boolean
}

/** The buttons are never disabled, so that a tap past the limit can show the reason. */
const Rating = (props: { label: string; value: number; onChange: (value: number) => unknown }): VNode => (
  <Stepper least={-Infinity} most={Infinity} {...props} />
)

function Stats({ build: { stats }, change }: StepProps): VNode[] {
  return STATS.map((stat) => (
    <div key={stat} class="rated">
      <Rating
        label={t(`stat-${stat}`)}
        value={stats[stat]}
        onChange={(to) => change({ stats: { ...stats, [stat]: to } })}
      />
      <p class="quiet">{t(`builder-aboutStats-${stat}`)}</p>
    </div>
  ))
}

/** Every row seen since the step opened, so that a row does not vanish as its rank passes 0. */
function useRows<Row extends { name: string }>(list: Row[]): Row[] {
  const [rows] = useState(() => new Map<string, Row>())
  for (const row of list) rows.set(row.name, row)
  return [...rows.values()]
}

/** The list with one row's rank changed. A row at 0 is removed. */
function ranked<Row extends { name: string; rank: number }>(list: Row[], row: Row): Row[] {
  const changed = list.some(({ name }) => name === row.name)
    ? list.map((each) => (each.name === row.name ? row : each))
    : [...list, row]
  return changed.filter(({ rank }) => rank !== 0)
}

function Skills({ build, change, unadded }: StepProps): VNode {
  const { journal } = useTable()
  const { skills, familiarities } = build
  const offered = new Map([
    ...trainableArts(journal, build).map((art) => [art, 'magic'] as const),
    ...Object.entries(STARTER_SKILLS),
    ...useRows(skills).map(({ name, stat }) => [name, stat] as const),
  ])
  const rate = (name: string, stat: Build['skills'][number]['stat'], rank: number): boolean =>
    change({ skills: ranked(skills, { name, stat, rank }) })
  const known = useRows(familiarities)
  // Typing the name of a skill that is on the list means that one.
  const listed = (typed: string): string =>
    [...Object.keys(STARTER_SKILLS), ...ARTS].find((id) => sameName(skillName(id), typed)) ?? typed

  return (
    <>
      <Section title={t('builder-familiarities')}>
        <p class="quiet">{t('builder-aboutFamiliarities')}</p>
        {known.map(({ name, kind }) => (
          <Rating
            key={name}
            label={t('builder-skill', { name: thingName(name), stat: t(`familiarity-${kind}`) })}
            value={familiarities.find((each) => each.name === name)?.rank ?? 0}
            onChange={(rank) => change({ familiarities: ranked(familiarities, { name, kind, rank }) })}
          />
        ))}
        <Adder
          unadded={unadded}
          field="familiarity"
          kinds={FAMILIARITY_KINDS}
          name={(kind) => t(`familiarity-${kind}`)}
          onAdd={(name, kind) =>
            change({ familiarities: [...familiarities, { name: storedName(name), kind, rank: 1 }] })
          }
        />
      </Section>
      <Section title={t('builder-skills')}>
        {[...offered].map(([name, stat]) => (
          <Rating
            key={name}
            label={t('builder-skill', { name: skillName(name), stat: t(`stat-${stat}`) })}
            value={rankIn(build, name)}
            onChange={(rank) => rate(name, stat, rank)}
          />
        ))}
        <Adder
          unadded={unadded}
          field="ownSkill"
          kinds={STATS}
          name={(stat) => t(`stat-${stat}`)}
          onAdd={(typed, stat) =>
            change({
              skills: [...skills, { name: listed(typed), stat: offered.get(listed(typed)) ?? stat, rank: 1 }],
            })
          }
        />
      </Section>
    </>
  )
}

const Pick = (props: { name: string; about: string; on: boolean; onToggle: () => void }): VNode => (
  <Switch on={props.on} onToggle={props.onToggle}>
    <b class="name">{props.name}</b> <span class="quiet">{props.about}</span>
  </Switch>
)

function Powers({ build, change }: StepProps): VNode {
  const { journal } = useTable()
  const { arts, gifts, skills, stats } = build
  const picks = (kind: 'sorcery' | 'power'): VNode => (
    <Section key={kind} title={t(`lore-kind-${kind}-all`)}>
      {ofKind(openLore(journal), kind)
        .map(localized)
        .map((gift) => (
          <Pick
            key={gift.id}
            name={gift.name}
            about={`${summaryOf(journal, gift)}. ${gift.text}`}
            on={knows(build, gift.id)}
            onToggle={() =>
              change({
                gifts: knows(build, gift.id)
                  ? gifts.filter(({ id }) => id !== gift.id)
                  : [...gifts, { id: gift.id, price: priceOf(journal, gift) }],
              })
            }
          />
        ))}
    </Section>
  )
  const sections = [
    <Section key="arts" title={t('builder-arts')}>
      {ARTS.map((art) => (
        <Pick
          key={art}
          name={t(`skill-${art}`)}
          about={`${t('lore-price', { points: 1 })}. ${t(`art-${art}-small`)}`}
          on={arts.includes(art)}
          onToggle={() =>
            change(
              arts.includes(art)
                ? {
                    arts: arts.filter((each) => each !== art),
                    skills: skills.filter(({ name }) => name !== art),
                  }
                : { arts: [...arts, art] },
            )
          }
        />
      ))}
    </Section>,
    picks('sorcery'),
  ]
  return (
    <div class="stack picks">
      {stats.magic > 0 ? [...sections, picks('power')] : [picks('power'), ...sections]}
    </div>
  )
}

function Gear({ build: { armour, weapons, priesthood }, change, unadded }: StepProps): VNode {
  const { journal } = useTable()
  return (
    <>
      <div class="rated">
        <Rating label={t('builder-armour')} value={armour} onChange={(to) => change({ armour: to })} />
        <p class="quiet">{t('builder-aboutArmour')}</p>
      </div>
      <Section title={t('builder-weapons')}>
        {weapons.map((weapon) => (
          <div key={weapon.name} class="row">
            <span class="grow">
              {t('builder-skill', { name: thingName(weapon.name), stat: t(`style-${weapon.style}`) })}
            </span>
            <Button
              look="plain small"
              icon={X}
              label={t('builder-drop', { name: thingName(weapon.name) })}
              onClick={() => change({ weapons: weapons.filter((each) => each !== weapon) })}
            />
          </div>
        ))}
        <Adder
          unadded={unadded}
          field="weapon"
          kinds={STYLES}
          name={(style) => t(`style-${style}`)}
          onAdd={(name, style) => change({ weapons: [...weapons, { name: storedName(name), style }] })}
        />
      </Section>
      <div class="picks">
        <Section title={t('builder-priesthood')}>
          {ofKind(openLore(journal), 'priesthood')
            .map(localized)
            .map(({ id, name, duty }) => (
              <Pick
                key={id}
                name={name}
                about={duty}
                on={priesthood === id}
                onToggle={() => change({ priesthood: priesthood === id ? undefined : id })}
              />
            ))}
        </Section>
      </div>
    </>
  )
}

/** Powers come before skills, because an Art brings a skill of its own. */
export const STEPS = { stats: Stats, powers: Powers, skills: Skills, gear: Gear }
