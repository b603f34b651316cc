import { MapPin } from 'lucide-preact'
import type { VNode } from 'preact'
import type { Subject } from '#core/rules/story/subjects.ts'
import { Finder } from '#ui/Finder.tsx'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../messages.ts'

interface Props {
  places: Subject[]
  current?: string
  /** What to say of the current one. */
  currentIs: string
  onPick?: (place: Subject) => void
}

/** What the map shows, in words. */
export function Places({ places, current, currentIs, onPick }: Props): VNode {
  const note = ({ id, known }: Subject): string => (id === current ? currentIs : known ? '' : t('prep-unmet'))
  return (
    <Finder label={t('prep-search')} things={places} first={12}>
      {(shown) => (
        <ul class="tiles places">
          {shown.map((place) => (
            <li key={place.id}>
              {onPick ? (
                <Tile name={place.name} icon={MapPin} onClick={() => onPick(place)}>
                  <small>{note(place)}</small>
                </Tile>
              ) : (
                <p>
                  <span class="name">{place.name}</span> <small>{note(place)}</small>
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
    </Finder>
  )
}
