import { UNROLLED } from '../../../../screens/play/bookkeeping.ts'
import type { Rule } from '../../../../screens/play/hand.ts'
import { Button } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { leftOver } from '../../rules/bands.ts'
import { sendOff } from '../../rules/foes.ts'
import { turnOf } from '../../rules/tracker.ts'
import { passTurn } from '../../rules/turns.ts'
import { text } from '../../text/gm.ts'
import { useGm } from '../useTale.ts'

/** Plays a rule that begins a scene. The fight ends there, unless the GM says that its foes come along. */
export function useMovingOn(): (begin: Rule) => void {
  const { gm, tale, play, finish } = useGm()
  return (begin) => {
    const left = leftOver(tale)
    async function leave(): Promise<void> {
      for (const { id } of left) await play(() => sendOff(gm, id))
      if (turnOf(tale).side !== 'none') await play(() => passTurn(tale, 'none'))
      await finish(begin)
    }
    if ('refused' in begin(UNROLLED)) return void play(begin)
    if (left.length === 0) return void leave()
    openDialog(
      <Dialog key="foes" title={text.scene.stillHere(left.map(({ name }) => name))}>
        <div class="row fill">
          <Button onClick={() => finish(begin)}>{text.scene.stay}</Button>
          <Button look="primary" onClick={leave}>
            {text.scene.leave}
          </Button>
        </div>
      </Dialog>,
    )
  }
}
