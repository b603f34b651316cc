import type { VNode } from 'preact'
import { closeDialog } from '../../ui/openDialog.ts'
import { text } from '../text/recap.ts'
import { usePlay } from './hand.ts'

export const RecapLink = ({ session }: { session: number }): VNode => (
  <a class="button small" href={usePlay().to('story', 'recap', String(session))} onClick={closeDialog}>
    {text.read(session)}
  </a>
)
