import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { rename } from '../table/charter.ts'
import { removeTable } from '../table/shelf.ts'
import { Button, bound, Choice, Field, Form, Section } from '../ui/controls.tsx'
import { closeDialog, confirm, Dialog, openDialog } from '../ui/Dialog.tsx'
import { go, href } from '../ui/route.ts'
import { chooseTheme, THEMES, theme } from '../ui/theme.ts'
import { deliveries } from './delivery.ts'
import { useSitting } from './game.ts'
import { ChoosePin, EnterCode, ShowCode } from './gmKeys.tsx'
import { MAX_TABLE_NAME } from './NewTable.tsx'
import { Page } from './Page.tsx'
import { Phones } from './Phones.tsx'
import { perform } from './perform.ts'
import { text } from './text/index.ts'
import { text as keys } from './text/keys.ts'
import { text as tables } from './text/tables.ts'

function Rename(): VNode {
  const sitting = useSitting()
  const name = useSignal(sitting.table.charter.value?.name ?? '')
  async function save(): Promise<void> {
    if (name.value.trim()) await perform(sitting, () => rename(name.value.trim()), {})
    closeDialog()
  }
  return (
    <Dialog title={tables.table.rename}>
      <Form onSubmit={save}>
        <Field label={tables.newTable.name} maxLength={MAX_TABLE_NAME} focus {...bound(name)} />
        <button type="submit" class="button primary">
          {text.app.save}
        </button>
      </Form>
    </Dialog>
  )
}

export function TableTab(): VNode {
  const { table, game } = useSitting()
  const { practice, lock } = table.seat.value

  function leave(): void {
    const { lastCopy, othersKeepIt, ledgerNeedsCode } = tables.table
    const copied = deliveries(table).some(({ arrived }) => arrived)
    const warnings = [copied ? othersKeepIt : lastCopy, ...(table.isGm.value ? [ledgerNeedsCode] : [])]
    confirm(tables.table.remove, warnings, tables.table.removeNow, async () => {
      await removeTable(table.id)
      go(href('tables'), 'replace')
    })
  }

  return (
    <Page>
      <h1 class="unseen">{tables.table.title}</h1>
      {practice ? <p class="quiet">{tables.table.practiceHasNoLinks}</p> : <Phones />}
      <game.Settings />
      {table.ledger && (
        <Section title={text.people.gmShort}>
          <Button onClick={() => openDialog(<ShowCode />)}>{keys.showCode}</Button>
          <Button onClick={() => openDialog(<ChoosePin />)}>{lock ? keys.changePin : keys.choosePin}</Button>
          <Button onClick={() => openDialog(<Rename />)}>{tables.table.rename}</Button>
        </Section>
      )}
      <Section title={tables.table.thisPhone}>
        <Choice
          label={tables.table.theme}
          options={THEMES}
          chosen={theme.value}
          name={(name) => tables.table.themes[name]}
          onChoose={chooseTheme}
        />
        {!practice && !table.isGm.value && (
          <Button onClick={() => openDialog(<EnterCode />)}>{keys.iAmGm}</Button>
        )}
        {!practice && !lock?.locked && (
          <Button look="danger" onClick={leave}>
            {tables.table.remove}
          </Button>
        )}
      </Section>
    </Page>
  )
}
