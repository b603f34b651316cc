import type { ComponentChildren, VNode } from 'preact'
import { Choice } from '#ui/controls.tsx'

type ToggleProps = { on: boolean; onToggle: () => unknown; children: ComponentChildren }

/** A small toggle button. */
export const Chip = ({ on, onToggle, children }: ToggleProps): VNode => (
  <button type="button" class="button small chip" aria-pressed={on} onClick={() => onToggle()}>
    {children}
  </button>
)

/** A `Choice` with smaller buttons, for more options than fit in a row. */
export const LongChoice: typeof Choice = (props) => (
  <div class="wrapping">
    <Choice {...props} />
  </div>
)
