import { Image, Mail, Newspaper } from 'lucide-preact'
import type { VNode } from 'preact'
import type { Handout } from '#core/rules/story/handouts.ts'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../whispers/messages.ts'

const ICONS = { letter: Mail, clipping: Newspaper, picture: Image }

interface Props {
  handout: Handout
  note?: string
  onClick: () => void
}

export const HandoutTile = ({ handout: { name, style }, note, onClick }: Props): VNode => (
  <Tile name={name.trim() || t('handout-unnamed')} icon={ICONS[style]} look="handout-tile" onClick={onClick}>
    {note && <small class="quiet">{note}</small>}
  </Tile>
)
