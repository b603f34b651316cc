import { setIfUndefined } from 'lib0/map'
import type { Journal } from '#core/journal/journal.ts'
import { everyCharacter } from '#core/rules/party.ts'
import type { Graph, GraphEdge, GraphNode } from '#play/views.ts'

/** A character's name is not in the journal, so theirs is blank here. */
export interface WeightedNode extends GraphNode {
  /** Those that touch it, heaviest first. */
  edges: GraphEdge[]
  weight: number
}

export interface WeightedGraph {
  party: WeightedNode[]
  /** Heaviest first, and then oldest. */
  things: WeightedNode[]
  edges: GraphEdge[]
}

/** Sums the edges of one kind between two nodes, and drops any to something that is no longer there. */
export function weigh(journal: Journal, graph: Graph): WeightedGraph {
  const characters = everyCharacter(journal)
  const unweighted = (node: GraphNode): WeightedNode => ({ ...node, edges: [], weight: 0 })
  const party = [...characters.keys()].map((id) => unweighted({ id, name: '', shape: 'character' }))
  const things = graph.nodes.map(unweighted)
  const byId = new Map([...party, ...things].map((node) => [node.id, node]))

  const sums = new Map<string, GraphEdge>()
  for (const edge of graph.edges) {
    const { from, kind, to, points } = edge
    if (points > 0 && byId.has(from) && byId.has(to))
      setIfUndefined(sums, `${from}\n${kind}\n${to}`, () => ({ ...edge, points: 0 })).points += points
  }
  const edges = [...sums.values()].sort((a, b) => b.points - a.points)
  for (const edge of edges) {
    for (const id of new Set([edge.from, edge.to])) {
      const node = byId.get(id) as WeightedNode
      node.edges.push(edge)
      node.weight += edge.points
    }
  }
  return {
    party: party.filter(({ id, weight }) => weight > 0 || !characters.get(id)?.gone),
    things: things.sort((a, b) => b.weight - a.weight),
    edges,
  }
}
