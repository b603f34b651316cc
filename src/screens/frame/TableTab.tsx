import { useSignal } from '@preact/signals'
import { ChartColumn, Feather, HeartHandshake, KeyRound, Lock, Printer, ScrollText, Tv } from 'lucide-preact'
import type { ComponentType, VNode } from 'preact'
import { rename } from '../../table/charter.ts'
import { Button, Choice, Section } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { bound, Field, Form, Submit, Switch } from '../../ui/forms.tsx'
import { closeDialog, openDialog } from '../../ui/openDialog.ts'
import { chooseTheme, THEMES, theme } from '../../ui/theme.ts'
import { DisplaySetup } from '../display/DisplaySetup.tsx'
import { download } from '../files/files.tsx'
import { useSitting } from '../game.ts'
import { historyFile } from '../history/historyFile.ts'
import { BackupButtons } from '../keeping/Backup.tsx'
import { Leave } from '../keeping/Leave.tsx'
import { Restore } from '../keeping/Restore.tsx'
import { persistent } from '../keeping/watching.ts'
import { ChoosePin, ShowCode } from '../keys/gmKeys.tsx'
import { BecomeGm, HandOver } from '../keys/Succession.tsx'
import { Phones } from '../linking/Phones.tsx'
import { AppStatus } from '../lobby/AppStatus.tsx'
import { LanguageChoice } from '../lobby/LanguageChoice.tsx'
import { MAX_TABLE_NAME } from '../lobby/NewTable.tsx'
import { tableHref } from '../paths.ts'
import { perform } from '../play/perform.ts'
import { Playtest } from '../playtest/Playtest.tsx'
import { Print } from '../print/Print.tsx'
import { Safety } from '../safety/Safety.tsx'
import { text } from '../text/index.ts'
import { text as keeping } from '../text/keeping.ts'
import { text as keys } from '../text/keys.ts'
import { text as tables } from '../text/tables.ts'
import type { ViewProps } from '../views.ts'
import { Page } from './Page.tsx'
import { WithViews } from './WithViews.tsx'
import '../beyond.css'
import { shortcutsOn, toggleShortcuts } from '../../ui/shortcuts.ts'
import { text as access } from '../text/access.ts'

function Rename(): VNode {
  const sitting = useSitting()
  const name = useSignal(sitting.table.charter.value?.name ?? '')
  async function save(): Promise<void> {
    if (name.value.trim()) await perform(sitting, () => rename(name.value.trim()))
    closeDialog()
  }
  return (
    <Dialog title={tables.table.rename}>
      <Form onSubmit={save}>
        <Field label={tables.newTable.name} maxLength={MAX_TABLE_NAME} focus {...bound(name)} />
        <Submit>{text.app.save}</Submit>
      </Form>
    </Dialog>
  )
}

function Keeping(): VNode {
  const sitting = useSitting()
  const { table, game } = sitting
  return (
    <Section title={keeping.title}>
      <BackupButtons table={table} />
      <p class="quiet">{keeping.backup.holder}</p>
      <Restore findGame={(id) => (id === table.charter.peek()?.game ? game : undefined)} />
      <Button icon={ScrollText} onClick={async () => download(await historyFile(sitting))}>
        {keeping.history.save}
      </Button>
      <p class="quiet">{persistent.value ? keeping.persistent : keeping.notPersistent}</p>
    </Section>
  )
}

const VIEWS = new Map<string, ComponentType<ViewProps>>([
  ['display', DisplaySetup],
  ['print', Print],
  ['playtest', Playtest],
])

const ICONS = { safety: HeartHandshake, display: Tv, print: Printer, playtest: ChartColumn }

function More(): VNode {
  const { table, game } = useSitting()
  const names = (Object.keys(ICONS) as (keyof typeof ICONS)[]).filter(
    (name) => game.views || !VIEWS.has(name),
  )
  return (
    <div class="doors">
      {names.map((name) => {
        const Icon = ICONS[name]
        return (
          <a key={name} class="button" href={tableHref(table.id, 'table', name)}>
            <Icon />
            {tables.table.more[name]}
          </a>
        )
      })}
    </div>
  )
}

export function TableTab({ path: [name = '', ...path] }: { path: string[] }): VNode {
  const { table, game } = useSitting()
  const { practice, lock } = table.seat.value
  const View = VIEWS.get(name)
  if (name === 'safety') return <Safety />
  if (View) return <WithViews View={View} path={path} />

  return (
    <Page look="hall">
      <h1 class="unseen">{tables.table.title}</h1>
      <div class="stack">
        {' '}
        {practice ? <p class="quiet">{tables.table.practiceHasNoLinks}</p> : <Phones />}
        <More />
        <game.Settings />
      </div>
      <div class="stack">
        {' '}
        {table.ledger && (
          <Section title={text.people.gmShort}>
            <Button icon={KeyRound} onClick={() => openDialog(<ShowCode />)}>
              {keys.showCode}
            </Button>
            <Button icon={Lock} onClick={() => openDialog(<ChoosePin />)}>
              {lock ? keys.changePin : keys.choosePin}
            </Button>
            <Button icon={Feather} onClick={() => openDialog(<Rename />)}>
              {tables.table.rename}
            </Button>
            {!practice && <HandOver />}
          </Section>
        )}
        {!practice && <Keeping />}
        <Section title={tables.table.thisPhone}>
          <Choice
            label={tables.table.theme}
            options={THEMES}
            chosen={theme.value}
            name={(name) => tables.table.themes[name]}
            onChoose={chooseTheme}
          />
          <LanguageChoice />
          <Switch on={shortcutsOn.value} onToggle={toggleShortcuts}>
            {access.shortcuts}
          </Switch>
          {!practice && !table.isGm.value && <BecomeGm />}
          {!practice && (table.ledger || !table.isGm.value) && (
            <Button look="danger" onClick={() => openDialog(<Leave />)}>
              {tables.table.remove}
            </Button>
          )}
          <AppStatus />
        </Section>
      </div>
    </Page>
  )
}
