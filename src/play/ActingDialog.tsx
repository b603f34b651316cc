import type { ComponentProps, VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { t } from '#i18n/index.ts'
import { Dialog } from '#ui/Dialog.tsx'
import { useTableContext } from './game.ts'
import { characterName } from './names.ts'

type Props = ComponentProps<typeof Dialog> & { who: string | undefined }

/** A dialog that says who acts in it, if anyone does. */
export function ActingDialog({ who, subtitle, ...rest }: Props): VNode {
  const { table } = useTableContext()
  const acting = who && t('character-acting', { name: characterName(table, who) })
  return <Dialog {...rest} subtitle={[acting && isolate(acting), subtitle].filter(Boolean).join(' · ')} />
}
