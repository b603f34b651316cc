import type { VNode } from 'preact'
import { layOut, type Spot } from './layout.ts'
import type { Tied } from './weave.ts'
import type { Shape, Strand, Thread } from './weaver.ts'

const OUTLINES: Record<Shape, string> = {
  character: 'M7 1h6l4 5-3 13H6L3 6zM3 6h14',
  person: 'M10 2a8 8 0 1 0 .01 0z',
  place: 'M10 1l8 7v10H2V8z',
  item: 'M10 1l9 9-9 9-9-9z',
  creature: 'M2 1l5 4h6l5-4v11l-8 7-8-7z',
  scene: 'M2 2q17-1 16 16Q1 19 2 2z',
}

/** In rows. Each strand hangs differently, so that two between the same knots both show. */
const SAG: Record<Strand, number> = { uncanny: 0.3, care: 0.9, blows: -0.3, paths: 0.6, secret: -0.6 }

/** Beyond each knot's heaviest, a crowded web draws only so many threads until one of their ends is picked. */
const MOST_THREADS = 120
/** With more than these, all but the heaviest are faint. */
const FEW_THREADS = 40

interface Props {
  party: Tied[]
  things: Tied[]
  threads: Thread[]
  strands: Record<string, Strand>
  picked?: Tied
  onPick: (id: string) => void
}

/**
 * Names are buttons in a grid, so the browser wraps them and a row grows to fit. Each thread is
 * stretched between two of the grid's lines, so nothing is measured, on a screen or on paper.
 */
export function Picture({ party, things, threads, strands, picked, onPick }: Props): VNode {
  const spots = layOut(party, things)
  const knots = [...party, ...things]
  const mine = new Set(picked?.threads)
  const near = new Set([...mine].flatMap(({ from, to }) => [from, to]))
  const drawable = ({ from, to }: Thread): boolean => from !== to && spots.has(from) && spots.has(to)
  const heaviest = new Set(knots.map((knot) => knot.threads.find(drawable)))

  function draw(thread: Thread, nth: number): VNode | false {
    const [[x1, y1], [x2, y2]] = [spots.get(thread.from), spots.get(thread.to)] as [Spot, Spot]
    const [top, rows] = [Math.min(y1, y2), Math.abs(y1 - y2) || 1]
    const strand = strands[thread.kind] as Strand
    const sag = SAG[strand]
    return (
      (nth < MOST_THREADS || heaviest.has(thread) || mine.has(thread)) && (
        <svg
          aria-hidden="true"
          viewBox={`0 ${top} 8 ${rows}`}
          preserveAspectRatio="none"
          data-strand={strand}
          data-faint={picked ? !mine.has(thread) : threads.length > FEW_THREADS && !heaviest.has(thread)}
          style={{ gridRow: `${top + 1}/span ${rows}`, strokeWidth: Math.min(3.5, 1.2 + thread.points / 4) }}
        >
          <path
            d={`M${x1} ${y1}Q${(x1 + x2) / 2 + (x1 === x2 ? sag : 0)} ${(y1 + y2) / 2 + sag} ${x2} ${y2}`}
          />
        </svg>
      )
    )
  }

  return (
    <div class="lattice" style={{ '--knots': `${knots.length}` }}>
      {threads.filter(drawable).map(draw)}
      {knots.map(({ id, name, shape, hidden, figure, tag }) => {
        const [x, y] = spots.get(id) as Spot
        return (
          <button
            key={id}
            type="button"
            aria-pressed={id === picked?.id}
            data-shape={shape}
            data-hidden={hidden}
            data-faint={picked && id !== picked.id && !near.has(id)}
            style={{ gridArea: `${y + 1}/${x}/auto/span 2` }}
            onClick={() => onPick(id)}
          >
            <svg aria-hidden="true" viewBox="0 0 20 20">
              <path d={OUTLINES[shape]} />
            </svg>
            {!!figure && <b aria-hidden="true">{figure}</b>}
            <span class="name">{name}</span>
            {tag && <i>{tag}</i>}
          </button>
        )
      })}
    </div>
  )
}
