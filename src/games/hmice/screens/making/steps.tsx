import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { sameName } from '../../../../rules/input.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Switch } from '../../../../ui/forms.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { type Build, knows, rankIn } from '../../rules/build.ts'
import { commonLore, ofKind, priceOf } from '../../rules/lore.ts'
import { storedName } from '../../rules/loreNames.ts'
import { STARTER_SKILLS } from '../../rules/skills.ts'
import { ARTS, FAMILIARITY_KINDS, STATS, STYLES } from '../../rules/traits.ts'
import { text as lore } from '../../text/lore.ts'
import { text } from '../../text/play.ts'
import { summaryOf } from '../lore/summary.ts'
import { worded } from '../lore/worded.ts'
import { skillName, thingName } from '../names.ts'
import { useTale } from '../useTale.ts'
import { Adder } from './Adder.tsx'
import type { Draft } from './draft.ts'

export interface StepProps {
  build: Build
  unadded: Draft['unadded']
  /** Returns whether the rules allowed it. */
  change(change: Partial<Build>): boolean
}

/** Neither button is ever greyed out, so that a tap too far can say why it is. */
const Rating = (props: { label: string; value: number; onChange: (value: number) => unknown }): VNode => (
  <Stepper least={-Infinity} most={Infinity} {...props} />
)

function Stats({ build: { stats }, change }: StepProps): VNode[] {
  return STATS.map((stat) => (
    <div key={stat} class="rated">
      <Rating
        label={text.stats[stat]}
        value={stats[stat]}
        onChange={(to) => change({ stats: { ...stats, [stat]: to } })}
      />
      <p class="quiet">{text.making.aboutStats[stat]}</p>
    </div>
  ))
}

function Skills({ build, change, unadded }: StepProps): VNode {
  const { tale } = useTale()
  const { skills, familiarities } = build
  const sorceries = ofKind(commonLore(tale), 'sorcery').filter(({ id }) => knows(build, id))
  const arts = ARTS.filter(
    (art) => build.arts.includes(art) || sorceries.some((sorcery) => sorcery.art === art),
  )
  const offered = new Map([
    ...arts.map((art) => [art, 'magic'] as const),
    ...Object.entries(STARTER_SKILLS),
    ...skills.map(({ name, stat }) => [name, stat] as const),
  ])
  const rate = (name: string, stat: Build['skills'][number]['stat'], rank: number): boolean =>
    change({
      skills: [...skills.filter((skill) => skill.name !== name), ...(rank ? [{ name, stat, rank }] : [])],
    })
  // Typing the name of a skill that is on the list means that one.
  const listed = (typed: string): string =>
    Object.keys(text.skills).find((id) => sameName(skillName(id), typed)) ?? typed

  return (
    <>
      <Section title={text.making.familiarities}>
        <p class="quiet">{text.making.aboutFamiliarities}</p>
        {familiarities.map((known) => (
          <Rating
            key={known.name}
            label={text.making.skill(thingName(known.name), text.making.kinds[known.kind])}
            value={known.rank}
            onChange={(rank) =>
              change({
                familiarities: familiarities.flatMap((each) =>
                  each !== known ? each : rank ? { ...each, rank } : [],
                ),
              })
            }
          />
        ))}
        <Adder
          unadded={unadded}
          label={text.making.familiarity}
          kinds={FAMILIARITY_KINDS}
          name={(kind) => text.making.kinds[kind]}
          onAdd={(name, kind) =>
            change({ familiarities: [...familiarities, { name: storedName(name), kind, rank: 1 }] })
          }
        />
      </Section>
      <Section title={text.making.skills}>
        {[...offered].map(([name, stat]) => (
          <Rating
            key={name}
            label={text.making.skill(skillName(name), text.stats[stat])}
            value={rankIn(build, name)}
            onChange={(rank) => rate(name, stat, rank)}
          />
        ))}
        <Adder
          unadded={unadded}
          label={text.making.ownSkill}
          kinds={STATS}
          name={(stat) => text.stats[stat]}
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

function Pick({
  name,
  about,
  on,
  onToggle,
}: {
  name: string
  about: string
  on: boolean
  onToggle: () => void
}): VNode {
  return (
    <Switch on={on} onToggle={onToggle}>
      <b class="name">{name}</b> <span class="quiet">{about}</span>
    </Switch>
  )
}

function Powers({ build, change }: StepProps): VNode {
  const { tale } = useTale()
  const { arts, gifts, skills, stats } = build
  const picks = (kind: 'sorcery' | 'power'): VNode => (
    <Section key={kind} title={lore.kinds[kind].all}>
      {ofKind(commonLore(tale), kind)
        .map(worded)
        .map((gift) => (
          <Pick
            key={gift.id}
            name={gift.name}
            about={`${summaryOf(tale, gift)}. ${gift.text}`}
            on={knows(build, gift.id)}
            onToggle={() =>
              change({
                gifts: knows(build, gift.id)
                  ? gifts.filter(({ id }) => id !== gift.id)
                  : [...gifts, { id: gift.id, price: priceOf(tale, gift) }],
              })
            }
          />
        ))}
    </Section>
  )
  const sections = [
    <Section key="arts" title={text.making.arts}>
      {ARTS.map((art) => (
        <Pick
          key={art}
          name={text.skills[art]}
          about={`${lore.price(1)}. ${lore.arts[art].small}`}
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
  const { tale } = useTale()
  return (
    <>
      <div class="rated">
        <Rating label={text.making.armour} value={armour} onChange={(to) => change({ armour: to })} />
        <p class="quiet">{text.making.aboutArmour}</p>
      </div>
      <Section title={text.making.weapons}>
        {weapons.map((weapon) => (
          <div key={weapon.name} class="row">
            <span class="grow">{text.making.skill(thingName(weapon.name), text.styles[weapon.style])}</span>
            <Button
              look="plain small"
              icon={X}
              label={text.making.drop(thingName(weapon.name))}
              onClick={() => change({ weapons: weapons.filter((each) => each !== weapon) })}
            />
          </div>
        ))}
        <Adder
          unadded={unadded}
          label={text.making.weapon}
          kinds={STYLES}
          name={(style) => text.styles[style]}
          onAdd={(name, style) => change({ weapons: [...weapons, { name: storedName(name), style }] })}
        />
      </Section>
      <div class="picks">
        <Section title={text.making.priesthood}>
          {ofKind(commonLore(tale), 'priesthood')
            .map(worded)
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
