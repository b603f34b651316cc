import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { MAX_NAME_LENGTH } from '../../../../rules/input.ts'
import { characters } from '../../../../rules/party.ts'
import { Page } from '../../../../screens/frame/Page.tsx'
import { useNewCharacter } from '../../../../screens/play/newCharacter.ts'
import { text as common } from '../../../../screens/text/play.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { bound, Field } from '../../../../ui/forms.tsx'
import { PREGENS } from '../../pregens.ts'
import { BLANK } from '../../rules/build.ts'
import { firstAllowance, isTaken, makeMouse } from '../../rules/making.ts'
import { STATS } from '../../rules/traits.ts'
import { text } from '../../text/play.ts'
import { Lantern } from '../Lantern.tsx'
import { Party } from '../play/Party.tsx'
import { useTale } from '../useTale.ts'
import { type Draft, draftOf } from './draft.ts'
import { halfMadeAt } from './halfMade.ts'
import { useBuilder } from './useBuilder.tsx'

function setDraft(table: string, draft?: Draft): void {
  halfMadeAt(table).value = draft
}

function OwnMouse({ draft }: { draft: Draft }): VNode {
  const { table, tale } = useTale()
  const { make } = useNewCharacter()
  const { name } = draft
  const { head, body, foot } = useBuilder(draft, firstAllowance(tale), async (build) => {
    if (await make(name.value, (who, player) => () => makeMouse(tale, { who, player, build })))
      setDraft(table.id)
  })
  return (
    <Page look="making" dock={foot}>
      <h1 class="unseen">{text.making.another}</h1>
      <Field
        compact
        label={text.making.name}
        maxLength={MAX_NAME_LENGTH}
        focus={!name.value}
        {...bound(name)}
      />
      {head}
      {body}
      <Button look="plain small" onClick={() => setDraft(table.id)}>
        {text.making.instead}
      </Button>
    </Page>
  )
}

export function NewMouse(): VNode {
  const { table, tale } = useTale()
  const { first, make } = useNewCharacter()
  const draft = halfMadeAt(table.id).value
  if (draft) return <OwnMouse draft={draft} />
  return (
    <Page>
      <div class="row">
        <h1 class="grow">{first ? text.making.title : text.making.another}</h1>
        <Lantern />
      </div>
      <Button icon={Plus} onClick={() => setDraft(table.id, draftOf(BLANK))}>
        {text.making.own}
      </Button>
      {first && characters(tale).size > 0 && (
        <details>
          <summary>{common.orClaim}</summary>
          <Party />
        </details>
      )}
      <Section title={text.making.pregens}>
        {PREGENS.map(({ id: pregen, name, role, about, build }) => {
          const best = STATS.filter((stat) => build.stats[stat] > 1).map(
            (stat) => `${text.stats[stat]} ${build.stats[stat]}`,
          )
          const taken = isTaken(tale, pregen)
          return (
            <Button
              key={pregen}
              look="pregen"
              disabled={taken}
              onClick={() =>
                make(
                  name,
                  (who, player) => () => makeMouse(tale, { who, player, build, pregen }),
                  `${role}. ${about}`,
                )
              }
            >
              <span class="name">
                {name} <small>{taken ? text.making.taken : role}</small>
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
