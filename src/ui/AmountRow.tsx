import type { VNode } from 'preact'
import { Button } from './controls.tsx'

interface Props {
  name: string
  describe: (points: number) => string
  onPick: (points: number) => unknown
}

/** Someone to give 1, 2 or 3 to, in one tap. */
export const AmountRow = ({ name, describe, onPick }: Props): VNode => (
  <div class="row">
    <span class="name grow">{name}</span>
    {[1, 2, 3].map((points) => (
      <Button key={points} look="accented" label={describe(points)} onClick={() => onPick(points)}>
        +{points}
      </Button>
    ))}
  </div>
)
