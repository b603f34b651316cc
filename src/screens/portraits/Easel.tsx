import { Camera } from 'lucide-preact'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { isRefusal } from '../../journal/action.ts'
import { characters } from '../../rules/party.ts'
import { portraitOf, removePortrait, setPortrait } from '../../table/portraits.ts'
import { Button } from '../../ui/controls.tsx'
import { notify, notifyBriefly } from '../../ui/Notice.tsx'
import { useSitting } from '../game.ts'
import { text } from '../text/portraits.ts'
import { Picture } from './Picture.tsx'
import { shrink } from './shrink.ts'

interface Props {
  of: string
  readOnly?: boolean
  /** What everyone can see, besides the characters. */
  known?: (subject: string) => boolean
}

/** A portrait at its largest, and the means to change it. */
export function Easel({ of, readOnly, known }: Props): VNode | undefined {
  const { table } = useSitting()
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
    const jpeg = await shrink(file)
    picker.value = ''
    const refusal = isRefusal(jpeg) ? jpeg : setPortrait(table, of, jpeg, inPlay)
    if (refusal) notify({ says: text[refusal.refused], tone: 'refusal' })
    else notifyBriefly({ says: text.hung })
  }

  if (!has && !editable) return undefined
  return (
    <div class="row easel">
      <div class="frame">
        {editable && <Button icon={Camera} label={text.camera} onClick={() => ask(true)} />}
        <Picture of={of} size={104} />
      </div>
      {editable && (
        <div class="grow">
          <Button look="small" onClick={() => ask(false)}>
            {text.choose}
          </Button>
          {has && (
            <Button look="small plain" onClick={() => removePortrait(table, of)}>
              {text.remove}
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
