import { Camera } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { portraitOf, removePortrait, setPortrait } from '#core/content/portraits.ts'
import { isRefusal } from '#core/journal/action.ts'
import { characters } from '#core/rules/party.ts'
import { t } from '#i18n/index.ts'
import { useTableContext } from '#play/game.ts'
import { Button } from '#ui/controls.tsx'
import { notify, notifyBriefly } from '#ui/Notice.tsx'
import { Portrait } from './Portrait.tsx'
import { thumbnailOf } from './thumbnail.ts'

interface Props {
  of: string
  readOnly?: boolean
  /** What everyone can see, besides the characters. */
  known?: (subject: string) => boolean
}

/** A portrait at its largest, and the means to change it. */
export function PortraitEditor({ of, readOnly, known }: Props): VNode | undefined {
  const { table, game } = useTableContext()
  const input = useRef<HTMLInputElement>(null)
  const inPlay = (subject: string): boolean => characters(table.journal).has(subject) || !!known?.(subject)
  const has = portraitOf(table, of)
  const editable = !readOnly && inPlay(of)

  function ask(camera: boolean): void {
    input.current?.toggleAttribute('capture', camera)
    input.current?.click()
  }

  async function take(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0]
    if (!file) return
    const jpeg = await thumbnailOf(file)
    picker.value = ''
    const refusal = isRefusal(jpeg) ? jpeg : setPortrait(table, of, jpeg, inPlay)
    if (refusal) notify({ says: t(`portrait-${refusal.refused}`), tone: 'refusal' })
    else notifyBriefly({ says: t('portrait-hung') })
  }

  if (!has && !editable && !game.stockPortrait?.(table.journal, of)) return undefined
  return (
    <div class="row easel">
      <div class="frame">
        {editable && <Button icon={Camera} label={t('portrait-camera')} onClick={() => ask(true)} />}
        <Portrait of={of} size={104} />
      </div>
      {editable && (
        <div class="grow">
          <Button look="small" onClick={() => ask(false)}>
            {t('portrait-choose')}
          </Button>
          {has && (
            <Button look="small plain" onClick={() => removePortrait(table, of)}>
              {t('portrait-remove')}
            </Button>
          )}
          <input
            ref={input}
            type="file"
            accept="image/*"
            hidden
            onChange={({ currentTarget }) => take(currentTarget)}
          />
        </div>
      )}
    </div>
  )
}
