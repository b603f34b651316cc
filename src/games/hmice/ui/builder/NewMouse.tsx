import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { Page, PartyList, useDraft, useNewCharacter, useTable } from '#sdk'
import { characters, MAX_NAME_LENGTH } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { bound, Field } from '#ui/forms.tsx'
import { faceOf } from '../../content/faces.ts'
import { PREGENS } from '../../content/pregens.ts'
import { t } from '../../messages.ts'
import { firstAllowance, isTaken, makeMouse } from '../../rules/building.ts'
import { BLANK } from '../../rules/mouse.ts'
import { STATS } from '../../rules/traits.ts'
import { Lantern } from '../art.tsx'
import { useMouseDraft } from './draft.ts'
import { useBuilder } from './useBuilder.tsx'

function OwnMouse({ onLeave }: { onLeave: () => void }): VNode {
  const { journal } = useTable()
  const draft = useMouseDraft('new mouse', BLANK)
  const { make } = useNewCharacter()
  const { name } = draft
  const { head, body, foot } = useBuilder(draft, firstAllowance(journal), async (build) => {
    if (!(await make(name.value, (who, player) => () => makeMouse(journal, { who, player, build })))) return
    draft.clear()
    onLeave()
  })
  return (
    <Page look="making" dock={foot}>
      <h1 class="unseen">{t('newCharacter-another')}</h1>
      <Field
        compact
        label={t('builder-name')}
        maxLength={MAX_NAME_LENGTH}
        focus={!name.value}
        {...bound(name)}
      />
      {head}
      {body}
      <Button look="plain small" onClick={onLeave}>
        {t('builder-instead')}
      </Button>
    </Page>
  )
}

export function NewMouse(): VNode {
  const { journal } = useTable()
  const { first, make } = useNewCharacter()
  const building = useDraft('new mouse', false, v.boolean())
  if (building.value) return <OwnMouse onLeave={building.clear} />
  return (
    <Page>
      <div class="row">
        <h1 class="grow">{first ? t('builder-title') : t('newCharacter-another')}</h1>
        <Lantern />
      </div>
      <Button icon={Plus} onClick={() => (building.value = true)}>
        {t('builder-own')}
      </Button>
      {first && characters(journal).size > 0 && (
        <details>
          <summary>{t('character-orClaim')}</summary>
          <PartyList />
        </details>
      )}
      <Section title={t('builder-pregens')}>
        {PREGENS.map(({ id: pregen, name, role, about, build }) => {
          const best = STATS.filter((stat) => build.stats[stat] > 1).map(
            (stat) => `${t(`stat-${stat}`)} ${build.stats[stat]}`,
          )
          const taken = isTaken(journal, pregen)
          return (
            <Button
              key={pregen}
              look="pregen"
              disabled={taken}
              onClick={() =>
                make(
                  name,
                  (who, player) => () => makeMouse(journal, { who, player, build, pregen }),
                  `${role}. ${about}`,
                )
              }
            >
              <img class="portrait" alt="" src={faceOf(pregen)} />
              <span class="name">
                {name} <small>{taken ? t('builder-taken') : role}</small>
              </span>
              <span class="quiet">{about}</span>
              <span class="flags">{best.join(' · ')}</span>
            </Button>
          )
        })}
      </Section>
    </Page>
  )
}
