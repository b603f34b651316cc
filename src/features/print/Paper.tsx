import { Printer } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { Button } from '#ui/controls.tsx'
import './paper.css'

/** The part of a page that prints, black on white. On the screen it keeps the theme. */
export function Paper({ look = '', children }: { look?: string; children: ComponentChildren }): VNode {
  return <div class={`paper ${look}`}>{children}</div>
}

export function PrintButton({ look = 'primary' }: { look?: string }): VNode {
  return (
    <Button look={`unprinted ${look}`} icon={Printer} onClick={() => window.print()}>
      {t('print-print')}
    </Button>
  )
}
