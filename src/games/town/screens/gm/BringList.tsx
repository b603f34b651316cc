import { useComputed, useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { isRefusal, newId } from '../../../../journal/action.ts'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '../../../../rules/input.ts'
import { download, OpenFile } from '../../../../screens/files/files.tsx'
import { textOf } from '../../../../screens/files/fileText.ts'
import type { BadList, List } from '../../../../screens/lists/list.ts'
import { MAX_LIST_BYTES, readList } from '../../../../screens/lists/reading.ts'
import { text as shared } from '../../../../screens/text/telling.ts'
import { Button, Choice } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Field } from '../../../../ui/forms.tsx'
import { type Message, notify } from '../../../../ui/Notice.tsx'
import { closeDialog, openDialog } from '../../../../ui/openDialog.ts'
import { bringIn, sift, takeOut } from '../../rules/lists.ts'
import type { Ruling } from '../../rules/ruling.ts'
import { THING_KINDS, type ThingKind } from '../../rules/town.ts'
import { text } from '../../text/keeping.ts'
import { text as play } from '../../text/play.ts'
import { ledgerFile } from './ledgerFile.ts'
import { useGm } from './useGm.ts'

const FIRST_SHOWN = 20
const NOTE_SHOWN = 80

export const readThings = (typed: string): List<ThingKind> | BadList =>
  readList(typed, text.list.vocabulary, { name: MAX_NAME_LENGTH, note: MAX_NOTE_LENGTH })

function Preview({ list }: { list: List<ThingKind> }): VNode {
  const { gm, play: record } = useGm()
  const usualKind = useSignal<ThingKind>('person')
  const shown = useSignal(FIRST_SHOWN)
  const { fresh, repeats } = sift(gm, list.entries)

  async function recordAll(rulings: Ruling[], done: Message): Promise<void> {
    for (const ruling of rulings) if (!(await record(() => ruling))) return
    notify(done)
  }

  function add(known: boolean): Promise<void> {
    const listed = fresh.map(({ name, kind = usualKind.value, note }) => ({ id: newId(), name, kind, note }))
    const take = (): Promise<void> => recordAll(takeOut(listed, known), { says: text.list.takenOut })
    closeDialog()
    return recordAll(bringIn(listed, known), {
      says: text.list.added(listed.length),
      tone: known ? undefined : 'sealed',
      offer: { label: shared.history.undoButton, take },
    })
  }

  return (
    <>
      <h3>{text.list.found(fresh.length)}</h3>
      <ul class="list">
        {fresh.slice(0, shown.value).map(({ name, kind = usualKind.value, note }) => (
          <li key={name}>
            <span class="grow">
              <bdi class="name">{name}</bdi>
              <span class="quiet clip">{note.slice(0, NOTE_SHOWN)}</span>
            </span>
            <span class="tag">{play.kinds[kind]}</span>
          </li>
        ))}
      </ul>
      {fresh.length > shown.value && (
        <Button look="plain small" onClick={() => (shown.value = fresh.length)}>
          {text.list.more(fresh.length - shown.value)}
        </Button>
      )}
      {list.titles.length > 0 && <p class="quiet">{text.list.titles(list.titles)}</p>}
      {repeats.length > 0 && <p class="quiet">{text.list.repeats(repeats.map(({ name }) => name))}</p>}
      {fresh.some(({ kind }) => !kind) && (
        <>
          <p class="quiet">{text.list.kindOfTheRest}</p>
          <Choice
            label={text.list.kindOfTheRest}
            options={THING_KINDS}
            chosen={usualKind.value}
            name={(kind) => play.kinds[kind]}
            onChoose={(kind) => (usualKind.value = kind)}
          />
        </>
      )}
      {fresh.length > 0 && (
        <div class="row fill">
          <Button onClick={() => add(true)}>{text.list.addOpenly}</Button>
          <Button look="primary" onClick={() => add(false)}>
            {text.list.addSecretly}
          </Button>
        </div>
      )}
    </>
  )
}

function BringList(): VNode {
  const source = useSignal<{ text: string } | BadList>({ text: '' })
  const list = useComputed(() => {
    const from = source.value
    return 'text' in from ? (from.text ? readThings(from.text) : undefined) : from
  }).value
  return (
    <Dialog title={text.list.title} subtitle={text.list.explain}>
      <Field
        label={text.list.paste}
        placeholder={text.list.example}
        rows={4}
        // One more than is read, so that a paste which is too long is refused and not cut short.
        maxLength={MAX_LIST_BYTES + 1}
        value={'text' in source.value ? source.value.text : ''}
        onInput={(typed) => (source.value = { text: typed })}
      />
      <OpenFile
        label={text.list.open}
        look="small"
        onFile={async (file) => {
          source.value = await textOf(file, MAX_LIST_BYTES)
        }}
      />
      {list &&
        (isRefusal(list) ? (
          <p class="problem" role="alert">
            {text.list.flaws[list.refused](list)}
          </p>
        ) : (
          <Preview list={list} />
        ))}
    </Dialog>
  )
}

/** What a GM brings to the ledger, and takes from it. */
export function BringAndTake(): VNode {
  const { table, gm } = useGm()
  function save(): void {
    download(ledgerFile(gm, table.charter.peek()?.name ?? ''))
    notify({ says: text.ledger.made, tone: 'sealed' })
  }
  return (
    <>
      <Button look="plain" onClick={() => openDialog(<BringList />)}>
        {text.list.title}
      </Button>
      <Button look="plain" onClick={save}>
        {text.ledger.save}
      </Button>
    </>
  )
}
