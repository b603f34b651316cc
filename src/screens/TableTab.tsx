import { useSignal } from '@preact/signals'
import { QrCode } from 'lucide-preact'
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
import { Lamp } from './LinkMark.tsx'
import { MAX_TABLE_NAME } from './NewTable.tsx'
import { memberName } from './names.ts'
import { Page } from './Page.tsx'
import { tableHref } from './paths.ts'
import { perform } from './perform.ts'
import { text } from './text/index.ts'

function Phones(): VNode {
  const sitting = useSitting()
  const others = deliveries(sitting.table)
  return (
    <Section title={text.table.phones}>
      {others.length === 0 && <p class="quiet">{text.table.noPhones}</p>}
      <ul class="list">
        {others.map((other) => (
          <li key={other.member}>
            <Lamp {...other} />
            <span class="grow">
              <span class="name">{text.people.phoneOf(memberName(sitting, other.member))}</span>
              <span class="quiet">
                {text.table.delivery[other.link][other.arrived ? 'arrived' : 'waiting']}
              </span>
            </span>
          </li>
        ))}
      </ul>
      <a class="button primary" href={tableHref(sitting.table.id, 'link')}>
        <QrCode size={20} />
        {text.pair.title}
      </a>
    </Section>
  )
}

function Rename(): VNode {
  const sitting = useSitting()
  const name = useSignal(sitting.table.charter.value?.name ?? '')
  async function save(): Promise<void> {
    if (name.value.trim()) await perform(sitting, () => rename(name.value.trim()), {})
    closeDialog()
  }
  return (
    <Dialog title={text.table.rename}>
      <Form onSubmit={save}>
        <Field label={text.newTable.name} maxLength={MAX_TABLE_NAME} focus {...bound(name)} />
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
    const { lastCopy, othersKeepIt, ledgerNeedsCode } = text.table
    const copied = deliveries(table).some(({ arrived }) => arrived)
    const warnings = [copied ? othersKeepIt : lastCopy, ...(table.isGm.value ? [ledgerNeedsCode] : [])]
    confirm(text.table.remove, warnings, text.table.removeNow, async () => {
      await removeTable(table.id)
      go(href('tables'), 'replace')
    })
  }

  return (
    <Page>
      <h1 class="unseen">{text.table.title}</h1>
      {practice ? <p class="quiet">{text.table.practiceHasNoLinks}</p> : <Phones />}
      <game.Settings />
      {table.ledger && (
        <Section title={text.people.gmShort}>
          <Button onClick={() => openDialog(<ShowCode />)}>{text.keys.showCode}</Button>
          <Button onClick={() => openDialog(<ChoosePin />)}>
            {lock ? text.keys.changePin : text.keys.choosePin}
          </Button>
          <Button onClick={() => openDialog(<Rename />)}>{text.table.rename}</Button>
        </Section>
      )}
      <Section title={text.table.thisPhone}>
        <Choice
          label={text.table.theme}
          options={THEMES}
          chosen={theme.value}
          name={(name) => text.table.themes[name]}
          onChoose={chooseTheme}
        />
        {!practice && !table.isGm.value && (
          <Button onClick={() => openDialog(<EnterCode />)}>{text.keys.iAmGm}</Button>
        )}
        {!practice && !lock?.locked && (
          <Button look="danger" onClick={leave}>
            {text.table.remove}
          </Button>
        )}
      </Section>
    </Page>
  )
}
