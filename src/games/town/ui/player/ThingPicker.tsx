import { useSignal } from '@preact/signals'
import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { ActingDialog, performBoth, type Rule, useActions, useDraft, useTable, useTableContext } from '#sdk'
import { MAX_NAME_LENGTH, newId } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { sceneOf } from '../../rules/scene.ts'
import { nameThing, newestFirst, THING_KINDS, type Thing, type ThingKind } from '../../rules/things.ts'
import { Improvised } from '../Improvised.tsx'
import { KIND_ICONS, ThingFinder, ThingTiles } from '../things.tsx'

export interface Adding {
  who: string
  title: string
  submit: string
  /** If undefined, the player is asked. */
  kind?: ThingKind
  /** A command on the new thing, run in the same tap. If it is refused, the thing is not made. */
  use?: (thing: string) => Rule
  onAdded?: (thing: string) => unknown
}

function SomethingNew({ who, title, submit, kind, use, onAdded }: Adding): VNode {
  const context = useTableContext()
  const { play } = useActions()
  const [id] = useState(newId)
  const name = useDraft(`thing/${kind ?? 'new'}/name`)
  const kinds = useRef<HTMLFieldSetElement>(null)

  async function add(chosen: ThingKind): Promise<void> {
    const naming = () => nameThing({ id, name: name.value, kind: chosen }, who)
    if (!(await (use ? performBoth(context, naming, use(id)) : play(naming)))) return
    name.clear()
    closeDialog()
    onAdded?.(id)
  }

  return (
    <ActingDialog who={who} title={title}>
      <Form onSubmit={() => (kind ? add(kind) : kinds.current?.focus())}>
        <Improvised id={id} kind={kind} name={name}>
          <Field label={t('town-name')} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
        </Improvised>
        {kind ? (
          <Submit>{submit}</Submit>
        ) : (
          <fieldset ref={kinds} class="asks" tabIndex={-1}>
            <legend>{t('town-askKind', { action: submit })}</legend>
            {THING_KINDS.map((each) => (
              <Button key={each} look="primary" icon={KIND_ICONS[each]} onClick={() => add(each)}>
                {t(`kind-${each}`)}
              </Button>
            ))}
          </fieldset>
        )}
      </Form>
    </ActingDialog>
  )
}

export const AddButton = (adding: Adding): VNode => (
  <Button look="adding" icon={Plus} onClick={() => openDialog(<SomethingNew {...adding} />)}>
    {adding.title}
  </Button>
)

interface PickerProps {
  only?: (thing: Thing) => boolean
  /** Outside the scene, the highest come first. */
  rank?: (thing: Thing) => number
  adding?: Adding
  onPick: (thing: string) => unknown
}

/** What is in the scene, with the rest of the town one tap further, or at once if the scene has none. */
export function ThingPicker({ only = () => true, rank = () => 0, adding, onPick }: PickerProps): VNode {
  const { journal } = useTable()
  const near = sceneOf(journal).filter(only)
  const looking = useSignal(near.length === 0)
  const elsewhere = newestFirst(journal).filter((thing) => only(thing) && !near.includes(thing))
  return (
    <>
      <ThingTiles things={near} onPick={onPick}>
        {adding && <AddButton {...adding} />}
        {elsewhere.length > 0 && !looking.value && (
          <Button look="adding" onClick={() => (looking.value = true)}>
            {t('give-elsewhere')}
          </Button>
        )}
      </ThingTiles>
      {elsewhere.length > 0 && looking.value && (
        <Section title={t('give-elsewhere')}>
          <ThingFinder things={elsewhere.sort((a, b) => rank(b) - rank(a))} first={8} onPick={onPick} />
        </Section>
      )}
    </>
  )
}
