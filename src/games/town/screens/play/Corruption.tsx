import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { diceFor } from '../../../../journal/diceFor.ts'
import { MAX_SAID_LENGTH } from '../../../../rules/input.ts'
import { characters } from '../../../../rules/party.ts'
import { Button } from '../../../../ui/controls.tsx'
import { confirm, Dialog } from '../../../../ui/Dialog.tsx'
import { Due } from '../../../../ui/Due.tsx'
import { bound, Field, Form, Submit } from '../../../../ui/forms.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { TRACK_KINDS, type TrackKind } from '../../rules/accounts.ts'
import {
  type AfflictionOwed,
  afflict,
  afflictionsOf,
  type Corruption,
  sacrifice,
  takeCorruption,
} from '../../rules/corruption.ts'
import { levelOf } from '../../rules/levels.ts'
import { trackOf } from '../../rules/town.ts'
import { text } from '../../text/play.ts'
import { useTown } from '../useTown.ts'

function Sacrifice({ who, dueKey: key }: { who: string; dueKey: string }): VNode {
  const { town, names, play, rule } = useTown()
  const said = useSignal('')
  const name = names.character(who)
  const friends = [...characters(town).keys()].filter((id) => id !== who)
  const choose = (heir: string, track: TrackKind): void =>
    confirm(text.sacrifice.sure(name), [text.sacrifice.after], text.sacrifice.confirm, () =>
      play(() => sacrifice(town, { who, key, heir, track, said: said.value })),
    )
  return (
    <Dialog
      title={text.sacrifice.title}
      subtitle={text.sacrifice.explain(name, levelOf(town))}
      help={rule('sacrifice')}
    >
      <Field compact label={text.sacrifice.lastWords} maxLength={MAX_SAID_LENGTH} {...bound(said)} />
      {friends.length === 0 && <p>{text.sacrifice.nobody}</p>}
      {friends.map((heir) => (
        <div key={heir} class="row">
          <span class="name grow clip">{names.character(heir)}</span>
          {TRACK_KINDS.map((track) => (
            <Button
              key={track}
              label={text.sacrifice.heal(names.character(heir), track)}
              onClick={() => choose(heir, track)}
            >
              {text.track[track]} {trackOf(town, track, heir).now}/{trackOf(town, track, heir).max}
            </Button>
          ))}
        </div>
      ))}
    </Dialog>
  )
}

export function CorruptionCard({ who, due: { key, cause } }: { who: string; due: Corruption }): VNode {
  const { town, play, rule } = useTown()
  return (
    <Due title={text.due.corruption[cause]} help={rule('corruption')}>
      <div class="row">
        <Button onClick={() => openDialog(<Sacrifice who={who} dueKey={key} />)}>{text.due.sacrifice}</Button>
        <Button look="primary grow" onClick={() => play(() => takeCorruption(town, { who, key }))}>
          {text.due.takeCorruption}
        </Button>
      </div>
    </Due>
  )
}

function OwnAffliction({ who, due: { key, affliction } }: { who: string; due: AfflictionOwed }): VNode {
  const { town, finish } = useTown()
  const said = useSignal('')
  return (
    <Dialog title={text.due.affliction[affliction]}>
      <Form onSubmit={() => finish(() => afflict(town, { who, key, said: said.value }))}>
        <Field label={text.due.describe} maxLength={MAX_SAID_LENGTH} focus {...bound(said)} />
        <Submit>{text.due.keep}</Submit>
      </Form>
    </Dialog>
  )
}

/** Offers two prompts that the character does not have yet. */
export function AfflictionCard({ who, due }: { who: string; due: AfflictionOwed }): VNode {
  const { town, play, rule } = useTown()
  const { key, affliction } = due
  const prompts = text.prompts[affliction]
  const had = afflictionsOf(town, who).flatMap((each) =>
    each.affliction === affliction ? [each.prompt] : [],
  )
  const first = diceFor(key)(prompts.length)
  const offered = prompts
    .map((_, n) => (first + n) % prompts.length)
    .filter((prompt) => !had.includes(prompt))
  return (
    <Due title={text.due.affliction[affliction]} help={rule('afflictions')}>
      {offered.slice(0, 2).map((prompt) => (
        <Button
          key={prompt}
          look="small prompt"
          onClick={() => play(() => afflict(town, { who, key, prompt }))}
        >
          {prompts[prompt]}
        </Button>
      ))}
      <Button look="small plain" onClick={() => openDialog(<OwnAffliction who={who} due={due} />)}>
        {text.due.writeMyOwn}
      </Button>
    </Due>
  )
}
