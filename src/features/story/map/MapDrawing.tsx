import { MapPin } from 'lucide-preact'
import type { ComponentType, VNode } from 'preact'
import type { Pin, Point } from '#core/rules/story/map.ts'
import { Picture } from '#features/pictures/Picture.tsx'
import { t } from '../messages.ts'
import { DrawnTown } from './DrawnTown.tsx'
import './map.css'

interface Props {
  pins: Pin[]
  picture?: string
  Backdrop?: ComponentType<{ pins: Pin[] }>
  /** The id of the place to mark. */
  current?: string
  onPin?: (pin: Pin) => void
  /** A tap anywhere else. */
  onPoint?: (point: Point) => void
}

/** Its pins are a shortcut for the thumb: a list of the same places must go with it. */
export function MapDrawing({ pins, picture, Backdrop = DrawnTown, current, onPin, onPoint }: Props): VNode {
  function tap({ target, currentTarget, clientX, clientY }: MouseEvent): void {
    const id = (target as Element).closest<HTMLElement>('[data-pin]')?.dataset.pin
    const pin = pins.find((each) => each.id === id)
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect()
    if (pin) onPin?.(pin)
    else onPoint?.({ x: (100 * (clientX - left)) / width, y: (100 * (clientY - top)) / height })
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list beside it does the same by keyboard
    <div class="town-map" role="img" aria-label={t('map-picture', { count: pins.length })} onClick={tap}>
      {picture ? (
        <Picture of={picture} alt="" />
      ) : (
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <Backdrop pins={pins} />
        </svg>
      )}
      {pins.map(({ id, name, known, x, y }) => (
        <span
          key={id}
          data-pin={id}
          data-sealed={!known || undefined}
          data-current={id === current || undefined}
          style={{ '--x': x, '--y': y }}
        >
          <MapPin size={22} />
          <b>{name}</b>
        </span>
      ))}
    </div>
  )
}
