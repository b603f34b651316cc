import { useSignal } from '@preact/signals'
import { Copy } from 'lucide-preact'
import type { VNode } from 'preact'
import { InstallFirst } from '#features/backup/SafariTab.tsx'
import { t } from '#i18n/index.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { Button } from '#ui/controls.tsx'
import { failsAs } from '#ui/failure/explain.ts'
import { inSafariTab } from '#ui/ios.ts'
import { notify } from '#ui/Notice.tsx'
import { href } from '#ui/route.ts'

/** An iPhone opens every link in Safari, whose tables the installed app cannot see. So it asks first. */
export function OpenedByLink({ children }: { children: VNode }): VNode {
  const joinsHere = useSignal(!inSafariTab())
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(location.href).catch(failsAs('clipboard'))
    notify({ says: t('safari-linkCopied') })
  }
  if (joinsHere.value) return children
  return (
    <>
      <BackBar to={href('tables')} title={t('pair-join')} />
      <Page look="low">
        <InstallFirst />
        <p>{t('safari-joinInApp')}</p>
        <Button icon={Copy} onClick={copy}>
          {t('safari-copyLink')}
        </Button>
        <Button
          look="plain"
          onClick={() => {
            joinsHere.value = true
          }}
        >
          {t('safari-joinHere')}
        </Button>
      </Page>
    </>
  )
}
