import { Mail } from 'lucide-preact'
import type { VNode } from 'preact'
import { threadsWaiting } from '#core/rules/story/whispers.ts'
import { t } from '#i18n/index.ts'
import { useRead } from '#play/hooks.ts'
import { lazy } from '#ui/Await.tsx'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'

const Tell = lazy(async () => (await import('#features/story/handouts/Tell.tsx')).Tell)

/** Opens the GM's whispers and handouts. It is lit while a thread waits for them. */
export function TellButton(): VNode {
  const waits = useRead((journal, { ledger }) =>
    Boolean(ledger && threadsWaiting({ journal, ledger }).length),
  )
  return (
    <Button
      look={waits ? 'small tell lit' : 'small tell plain'}
      icon={Mail}
      shortcut="w"
      label={waits ? t('gm-tellWaiting') : undefined}
      onClick={() => openDialog(<Tell />)}
    >
      {t('gm-tell')}
    </Button>
  )
}
