import { useSignal } from '@preact/signals'
import { Tv } from 'lucide-preact'
import type { VNode } from 'preact'
import { becomeDisplay } from '../../table/display.ts'
import { Button } from '../../ui/controls.tsx'
import { go } from '../../ui/route.ts'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { keepsAwake, toggleAwake } from '../linking/wakeLock.ts'
import { tableHref } from '../paths.ts'
import { text } from '../text/display.ts'

export function DisplaySetup(): VNode {
  const { table } = useSitting()
  const refused = useSignal(table.seat.peek().recoveryCodes.length > 0)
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
        <h1>{text.device}</h1>
        <p>{text.explain}</p>
        {refused.value ? (
          <p class="quiet" role="status">
            {text.hadKey}
          </p>
        ) : (
          <Button look="primary" onClick={use}>
            {text.use}
          </Button>
        )}
      </div>
    </Page>
  )
}
