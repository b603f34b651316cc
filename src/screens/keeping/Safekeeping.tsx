import { signal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { handoverAt } from '../../table/succession.ts'
import { Button } from '../../ui/controls.tsx'
import { Due } from '../../ui/Due.tsx'
import { openDialog } from '../../ui/openDialog.ts'
import { useSitting } from '../game.ts'
import { HeirsAnswer } from '../keys/Succession.tsx'
import { Reminder } from '../safety/Reminder.tsx'
import { text } from '../text/keeping.ts'
import { text as keys } from '../text/keys.ts'
import { BackupButtons } from './Backup.tsx'
import { inSafariTab, MoveToApp } from './HomeScreen.tsx'
import { watch } from './watching.ts'

const movePutOff = signal(false)

const Banner = ({ title, children }: { title: string; children: ComponentChildren }): VNode => (
  <div class="keeping" role="alert">
    <Due title={title}>{children}</Due>
  </div>
)

/** Sits above every screen of a table, and speaks only when the campaign needs someone to act. */
export function Safekeeping(): VNode | null {
  const { table } = useSitting()
  const [unsaved] = useState(() => watch(table))
  const { practice, member, damageKnown = 0 } = table.seat.value
  const { damaged } = table.keeper

  if (practice) return null
  if (unsaved.value) {
    return (
      <Banner title={text.unsaved.title}>
        <p>{text.unsaved.why}</p>
        <BackupButtons table={table} />
      </Banner>
    )
  }
  if (damaged > damageKnown) {
    return (
      <Banner title={text.damaged.title}>
        <p>{text.damaged.why}</p>
        <Button look="small" onClick={() => table.changeSeat({ damageKnown: damaged })}>
          {text.damaged.understood}
        </Button>
      </Banner>
    )
  }
  if (handoverAt(table)?.heir === member) {
    return (
      <Banner title={keys.heir.title}>
        <HeirsAnswer />
      </Banner>
    )
  }
  if (!inSafariTab() || movePutOff.value) return table.isGm.value ? <Reminder table={table} /> : null
  return (
    <Banner title={text.safari.atRisk}>
      <div class="row fill">
        <Button look="small" onClick={() => openDialog(<MoveToApp />)}>
          {text.safari.move}
        </Button>
        <Button look="small plain" onClick={() => (movePutOff.value = true)}>
          {text.safari.later}
        </Button>
      </div>
    </Banner>
  )
}
