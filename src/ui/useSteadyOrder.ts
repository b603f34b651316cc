import { useRef } from 'preact/hooks'

/**
 * A list in the order that it had when the screen opened, with newcomers first. Tapping a row can
 * change what the list is sorted by, and the next tap must still land on the same row.
 */
export function useSteadyOrder<T extends { id: string }>(list: T[]): T[] {
  const places = useRef(new Map<string, number>())
  const placeOf = ({ id }: T): number => places.current.get(id) ?? -1
  const steady = list.toSorted((a, b) => placeOf(a) - placeOf(b))
  places.current = new Map(steady.map(({ id }, nth) => [id, nth]))
  return steady
}
