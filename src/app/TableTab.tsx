import { ChartColumn, Feather, HeartHandshake, KeyRound, Lock, Printer, ScrollText, Tv } from 'lucide-preact'
import type { ComponentType, VNode } from 'preact'
import { leftOut } from '#core/access/leftOut.ts'
import { rename } from '#core/table/tableMeta.ts'
import { BackupButtons } from '#features/backup/Backup.tsx'
import { Leave } from '#features/backup/Leave.tsx'
import { Restore } from '#features/backup/Restore.tsx'
import { persistent } from '#features/backup/watchStorage.ts'
import { Phones } from '#features/connect/Phones.tsx'
import { DisplaySetup } from '#features/display/Display.tsx'
import { ContinueOnPhone } from '#features/gm-access/ContinueOnPhone.tsx'
import { choosePin } from '#features/gm-access/Lock.tsx'
import { ChangeCode, ShowCode } from '#features/gm-access/RecoveryCode.tsx'
import { BecomeGm, HandOver } from '#features/gm-access/Succession.tsx'
import { historyFile } from '#features/history/historyFile.ts'
import { AppStatus } from '#features/lobby/AppStatus.tsx'
import { LanguageChoice } from '#features/lobby/LanguageChoice.tsx'
import { MAX_TABLE_NAME } from '#features/lobby/NewTable.tsx'
import { PicturesToCome } from '#features/pictures/transit.tsx'
import { Safety } from '#features/safety/Safety.tsx'
import { t } from '#i18n/index.ts'
import { useDraft } from '#play/drafts.ts'
import type { ViewProps } from '#play/game.ts'
import { useTableContext } from '#play/game.ts'
import { Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { perform } from '#play/perform.ts'
import { WithViews } from '#play/WithViews.tsx'
import { GameSettings } from '#sdk/Settings.tsx'
import { Await } from '#ui/Await.tsx'
import { Button, Choice, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { saveFile } from '#ui/files/files.tsx'
import { bound, Field, Form, Submit, Switch } from '#ui/forms.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { shortcutsOn, toggleShortcuts } from '#ui/shortcuts.ts'
import { chooseTheme, THEMES, theme } from '#ui/theme.ts'

function Rename(): VNode {
  const context = useTableContext()
  const name = useDraft('table name', context.table.meta.value?.name ?? '')
  async function save(): Promise<void> {
    if (name.value.trim() && !(await perform(context, () => rename(name.value.trim())))) return
    name.clear()
    closeDialog()
  }
  return (
    <Dialog title={t('table-rename')}>
      <Form onSubmit={save}>
        <Field label={t('newTable-name')} maxLength={MAX_TABLE_NAME} focus {...bound(name)} />
        <Submit>{t('app-save')}</Submit>
      </Form>
    </Dialog>
  )
}

function Backups(): VNode {
  const context = useTableContext()
  const { table } = context
  return (
    <Section title={t('storage-title')}>
      <PicturesToCome />
      <BackupButtons table={table} />
      <p class="quiet">{t('backup-holder')}</p>
      <Restore />
      <Button icon={ScrollText} onClick={async () => saveFile(await historyFile(context))}>
        {t('export-save')}
      </Button>
      <p class="quiet">{persistent.value ? t('storage-persistent') : t('storage-notPersistent')}</p>
    </Section>
  )
}

const VIEWS = new Map<string, () => Promise<ComponentType<ViewProps>>>([
  ['print', async () => (await import('#features/print/Print.tsx')).Print],
  ['playtest', async () => (await import('#features/playtest/Playtest.tsx')).Playtest],
])

const ICONS = { safety: HeartHandshake, display: Tv, print: Printer, playtest: ChartColumn }

function More(): VNode {
  const { table, game } = useTableContext()
  const names = (Object.keys(ICONS) as (keyof typeof ICONS)[]).filter(
    (name) => game.views || !VIEWS.has(name),
  )
  return (
    <div class="page-links">
      {names.map((name) => {
        const Icon = ICONS[name]
        return (
          <a key={name} class="button" href={tableHref(table.id, 'table', name)}>
            <Icon />
            {t(`table-more-${name}`)}
          </a>
        )
      })}
    </div>
  )
}

export function TableTab({ path: [name = '', ...path] }: { path: string[] }): VNode {
  const { table } = useTableContext()
  const { practice, lock } = table.membership.value
  const canChangeKeys = !practice && leftOut(table) !== 'removed'
  if (name === 'display') return <DisplaySetup />
  const loadView = VIEWS.get(name)
  if (name === 'safety') return <Safety />
  if (loadView)
    return (
      <Await key={name} load={loadView}>
        {(View) => <WithViews View={View} path={path} />}
      </Await>
    )

  return (
    <Page look="table-tab">
      <h1 class="unseen">{t('table-title')}</h1>
      <div class="stack">
        {practice ? <p class="quiet">{t('table-practiceHasNoLinks')}</p> : <Phones />}
        <More />
        <GameSettings />
      </div>
      <div class="stack">
        {table.ledger && (
          <Section title={t('people-gmShort')}>
            <ContinueOnPhone />
            <Button icon={KeyRound} onClick={() => openDialog(<ShowCode />)}>
              {t('keys-showCode')}
            </Button>
            {canChangeKeys && <ChangeCode />}
            <Button icon={Lock} onClick={() => choosePin(table)}>
              {lock ? t('keys-changePin') : t('keys-choosePin')}
            </Button>
            <Button icon={Feather} onClick={() => openDialog(<Rename />)}>
              {t('table-rename')}
            </Button>
            {canChangeKeys && <HandOver />}
          </Section>
        )}
        {!practice && <Backups />}
        <Section title={t('table-thisPhone')}>
          <Choice
            label={t('table-theme')}
            options={THEMES}
            chosen={theme.value}
            name={(name) => t(`table-themes-${name}`)}
            onChoose={chooseTheme}
          />
          <LanguageChoice />
          <Switch on={shortcutsOn.value} onToggle={toggleShortcuts}>
            {t('access-shortcuts')}
          </Switch>
          {!practice && !table.isGm.value && <BecomeGm />}
          {!practice && (table.ledger || !table.isGm.value) && (
            <Button look="danger" onClick={() => openDialog(<Leave />)}>
              {t('table-remove')}
            </Button>
          )}
          <AppStatus />
        </Section>
      </div>
    </Page>
  )
}
