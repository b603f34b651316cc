import { useSignal } from '@preact/signals'
import { Delete } from 'lucide-preact'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { PIN_LENGTH } from '../../table/lock.ts'
import { Button } from '../../ui/controls.tsx'
import { Pips } from '../../ui/Pips.tsx'
import { text } from '../text/keys.ts'
import '../beyond.css'

export function PinPad({ prompt, onPin }: { prompt: string; onPin: (pin: string) => void }): VNode {
  const typed = useSignal('')

  function press(key: string): void {
    const pin = key === 'Backspace' ? typed.value.slice(0, -1) : typed.value + key
    typed.value = pin.length < PIN_LENGTH ? pin : ''
    if (pin.length === PIN_LENGTH) onPin(pin)
  }

  useLayoutEffect(() => {
    const listen = ({ key, target }: KeyboardEvent): unknown =>
      /^(\d|Backspace)$/.test(key) && !(target instanceof HTMLInputElement) && press(key)
    addEventListener('keydown', listen)
    return () => removeEventListener('keydown', listen)
  })

  return (
    <div class="pinpad">
      <p role="status">{prompt}</p>
      <Pips kind="pin" count={typed.value.length} of={PIN_LENGTH} />
      <div>
        {[...'1234567890'].map((digit) => (
          <Button key={digit} onClick={() => press(digit)}>
            {digit}
          </Button>
        ))}
        <Button look="plain" icon={Delete} label={text.erase} onClick={() => press('Backspace')} />
      </div>
    </div>
  )
}
