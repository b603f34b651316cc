import type { GmView, Journal } from '#sdk/rules.ts'
import type { EdgeStyle, Graph, GraphEdge, GraphNode, GraphView } from '#sdk/views.ts'
import { t } from '../messages.ts'
import { corruptionAccount, creepAccount, TRACK_KINDS, trackAccount, XP } from '../rules/accounts.ts'
import { creatureStats, creatures } from '../rules/creatures.ts'
import { type TownEvent, townEvents } from '../rules/events.ts'
import { secretsOf, spentFrom, trueCreep, unrevealed } from '../rules/ledger.ts'
import { afterMerges } from '../rules/merging.ts'
import { knownThings, type Thing } from '../rules/things.ts'
import { tiesOf } from '../rules/town.ts'

const STYLES = {
  give: 'uncanny',
  confide: 'uncanny',
  goodScene: 'care',
  heal: 'care',
  quarrel: 'care',
  grieve: 'care',
  attack: 'blows',
  struck: 'blows',
  place: 'secret',
  stir: 'secret',
  spawn: 'secret',
} satisfies Record<string, EdgeStyle>

type EdgeKind = keyof typeof STYLES

type Transfer = [from: string, kind: EdgeKind, to: string, points: number]

function transfersIn(event: TownEvent): Transfer[] {
  switch (event.kind) {
    case 'give':
      return [[event.who, 'give', event.thing, 1]]
    case 'handOff':
    case 'handBack':
      return [[event.who, 'give', event.to, 1]]
    case 'goodScene':
      return [[event.who, event.kind, event.thing, event.dice[0] ?? 0]]
    case 'confide':
    case 'heal':
    case 'quarrel':
    case 'grieve':
      return [[event.who, event.kind, event.thing, event.points]]
    // The damage rolled. Whether it hurt is secret.
    case 'attack':
      return [[event.who, 'attack', event.creature, event.points]]
    case 'struck':
      return [[event.creature, 'struck', event.who, event.points]]
    case 'place':
      return [[event.thing, 'place', event.thing, 1]]
    case 'stir':
      return [[event.thing, 'stir', event.thing, event.points]]
    case 'spawn':
      return [[event.thing, 'spawn', event.creature, event.points]]
    default:
      return []
  }
}

function edgesIn(journal: Journal, creatureNodes: Map<string, string>): GraphEdge<EdgeKind>[] {
  const nodeOf = (id: string): string => creatureNodes.get(id) ?? id
  return afterMerges(townEvents.readAll(journal.entries, { journal }))
    .reverse()
    .flatMap(([event]) => transfersIn(event))
    .map(([from, kind, to, points]) => ({ from: nodeOf(from), kind, to: nodeOf(to), points }))
}

function thingNode(journal: Journal, { id, name, kind, fate }: Thing): GraphNode {
  const count = tiesOf(journal, id)
  const notes = [t(`graph-kind-${kind}`), fate && t(`fate-${fate}`), count > 0 && t('ties-count', { count })]
  return { id, name, shape: kind, notes: notes.flatMap((note) => note || []) }
}

function withSecrets(gm: GmView, node: GraphNode, hidden?: boolean): GraphNode {
  const { alias, lair, mark } = secretsOf(gm, node.id)
  const figure = trueCreep(gm, node.id)
  const tag = [
    hidden && t('graph-hidden'),
    lair && t('graph-lair'),
    mark !== 'neither' && t(`graph-mark-${mark}`),
  ]
    .filter(Boolean)
    .join(', ')
  const holds = t('graph-holds', { count: figure, spent: spentFrom(gm, node.id) })
  const notes = [...(node.notes ?? []), tag, holds, alias && t('graph-really', { alias })].filter(Boolean)
  return { ...node, hidden, figure, tag, notes }
}

function graphOf(journal: Journal, ledger?: Journal): Graph<EdgeKind> {
  const gm = ledger && { journal, ledger }
  const nodes = new Map(knownThings(journal).map((thing) => [thing.id, thingNode(journal, thing)]))
  if (gm) {
    for (const node of nodes.values()) nodes.set(node.id, withSecrets(gm, node))
    for (const thing of unrevealed(gm)) nodes.set(thing.id, withSecrets(gm, thingNode(journal, thing), true))
  }

  // Players know a creature by its name, so all that they have seen of one name are one node.
  const seen = creatures(journal)
  const creatureNodes = new Map<string, string>()
  for (const [creature, { name }] of [...seen, ...(gm ? creatureStats(gm) : [])]) {
    const hidden = !seen.has(creature)
    const id = hidden ? creature : `creature:${name}`
    const tag = hidden ? t('graph-hidden') : ''
    creatureNodes.set(creature, id)
    const notes = [t('graph-kind-creature')]
    nodes.set(id, { id, name: name || t('name-something'), shape: 'creature', hidden, tag, notes })
  }
  return {
    nodes: [...nodes.values()],
    edges: (gm ? [journal, gm.ledger] : [journal]).flatMap((each) => edgesIn(each, creatureNodes)),
  }
}

export const graphView: GraphView = {
  graphOf,
  styles: STYLES,
  measures: () => [
    ...TRACK_KINDS.map((kind) => ({
      kind,
      name: t(`track-${kind}`),
      account: (who: string) => trackAccount(kind, who),
    })),
    { kind: 'creep', name: t('creep-name'), account: creepAccount },
    { kind: 'corruption', name: t('sheet-corruption'), account: corruptionAccount },
    { kind: 'xp', name: t('graph-xp'), account: XP },
  ],
}
