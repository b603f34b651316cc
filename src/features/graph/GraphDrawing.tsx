import type { VNode } from 'preact'
import type { EdgeStyle, GraphEdge, Shape } from '#play/views.ts'
import { type Cell, layOut } from './layout.ts'
import type { WeightedNode } from './weightedGraph.ts'

const OUTLINES: Record<Shape, string> = {
  character: 'M7 1h6l4 5-3 13H6L3 6zM3 6h14',
  person: 'M10 2a8 8 0 1 0 .01 0z',
  place: 'M10 1l8 7v10H2V8z',
  item: 'M10 1l9 9-9 9-9-9z',
  creature: 'M2 1l5 4h6l5-4v11l-8 7-8-7z',
  scene: 'M2 2q17-1 16 16Q1 19 2 2z',
}

/** In rows. Each style curves differently, so that two edges between the same nodes both show. */
const SAG: Record<EdgeStyle, number> = { uncanny: 0.3, care: 0.9, blows: -0.3, paths: 0.6, secret: -0.6 }

/** A crowded graph draws this many edges, plus each node's heaviest and all of the picked node's. */
const MAX_EDGES = 120
/** With more than these, all but the heaviest are faint. */
const FEW_EDGES = 40

interface Props {
  party: WeightedNode[]
  things: WeightedNode[]
  edges: GraphEdge[]
  styles: Record<string, EdgeStyle>
  picked?: WeightedNode
  onPick: (id: string) => void
}

/**
 * Names are buttons in a grid, so the browser wraps them and a row grows to fit. Each edge is
 * stretched between two of the grid's lines, so nothing is measured, on a screen or on paper.
 */
export function GraphDrawing({ party, things, edges, styles, picked, onPick }: Props): VNode {
  const cells = layOut(party, things)
  const nodes = [...party, ...things]
  const mine = new Set(picked?.edges)
  const near = new Set([...mine].flatMap(({ from, to }) => [from, to]))
  const drawable = ({ from, to }: GraphEdge): boolean => from !== to && cells.has(from) && cells.has(to)
  const heaviest = new Set(nodes.map((node) => node.edges.find(drawable)))

  function draw(edge: GraphEdge, nth: number): VNode | false {
    const [[x1, y1], [x2, y2]] = [cells.get(edge.from), cells.get(edge.to)] as [Cell, Cell]
    const [top, rows] = [Math.min(y1, y2), Math.abs(y1 - y2) || 1]
    const style = styles[edge.kind] as EdgeStyle
    const sag = SAG[style]
    return (
      (nth < MAX_EDGES || heaviest.has(edge) || mine.has(edge)) && (
        <svg
          aria-hidden="true"
          viewBox={`0 ${top} 8 ${rows}`}
          preserveAspectRatio="none"
          data-style={style}
          data-faint={picked ? !mine.has(edge) : edges.length > FEW_EDGES && !heaviest.has(edge)}
          style={{ gridRow: `${top + 1}/span ${rows}`, strokeWidth: Math.min(3.5, 1.2 + edge.points / 4) }}
        >
          <path
            d={`M${x1} ${y1}Q${(x1 + x2) / 2 + (x1 === x2 ? sag : 0)} ${(y1 + y2) / 2 + sag} ${x2} ${y2}`}
          />
        </svg>
      )
    )
  }

  return (
    <div class="graph" style={{ '--nodes': `${nodes.length}` }}>
      {edges.filter(drawable).map(draw)}
      {nodes.map(({ id, name, shape, hidden, figure, tag }) => {
        const [x, y] = cells.get(id) as Cell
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
