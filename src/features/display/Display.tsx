import { useSignal } from '@preact/signals'
import { Tv } from 'lucide-preact'
import type { VNode } from 'preact'
import { becomeDisplay } from '#core/access/display.ts'
import { keepsAwake, toggleAwake } from '#features/connect/wakeLock.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Await } from '#ui/Await.tsx'
import { Button } from '#ui/controls.tsx'
import { go } from '#ui/route.ts'

/** The table screen, or on a device that is not one, the offer to be it. */
export function Display(): VNode | undefined {
  const { table, game } = useTableContext()
  const { display, practice } = table.membership.value
  if (practice) return undefined
  return display ? (
    <Await load={() => Promise.all([import('./Board.tsx'), game.views?.()])}>
      {([{ Board }, views]) => <Board displayView={views?.displayView} />}
    </Await>
  ) : (
    <aside class="display-offer" aria-label={t('display-device')}>
      <a class="link" href={tableHref(table.id, 'table', 'display')}>
        {t('display-use')}
      </a>
    </aside>
  )
}

export function DisplaySetup(): VNode {
  const { table } = useTableContext()
  const refused = useSignal(table.membership.peek().recoveryCodes.length > 0)
  async function use(): Promise<void> {
    refused.value = (await becomeDisplay(table)) !== undefined
    if (refused.value) return
    if (!keepsAwake.peek()) toggleAwake()
    go(tableHref(table.id), 'replace')
  }
  return (
    <Page>
      <div class="empty">
        <Tv size={72} strokeWidth={1} color="var(--lamp)" />
        <h1>{t('display-device')}</h1>
        <p>{t('display-explain')}</p>
        {refused.value ? (
          <p class="quiet" role="status">
            {t('display-hadKey')}
          </p>
        ) : (
          <Button look="primary" onClick={use}>
            {t('display-use')}
          </Button>
        )}
      </div>
    </Page>
  )
}
