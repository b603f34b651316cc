import { everyCharacter, type Journal, nameKey, scenesToCome, sum } from '#sdk/rules.ts'
import type { EdgeStyle, Graph, GraphEdge, GraphNode, GraphView } from '#sdk/views.ts'
import { localized } from '../content/stockLore.ts'
import { t } from '../messages.ts'
import { accountsOf, POOLS, poolAccount } from '../rules/accounts.ts'
import { bands, bandsHere } from '../rules/bands.ts'
import { hmiceEvents } from '../rules/events.ts'
import { healthOf } from '../rules/foes.ts'
import { ofKind, REVIVAL, writtenLore } from '../rules/lore.ts'
import { priesthoodOf } from '../rules/priests.ts'
import { creaturesIn } from '../rules/subjects.ts'
import { thingName } from '../ui/names.ts'

const STYLES = {
  damage: 'blows',
  wound: 'blows',
  skirmish: 'blows',
  challenge: 'blows',
  cast: 'uncanny',
  treat: 'care',
  rolled: 'paths',
  came: 'paths',
  serves: 'paths',
  waits: 'secret',
} as const satisfies Record<string, EdgeStyle>
type EdgeKind = keyof typeof STYLES

function graphOf(journal: Journal, ledger?: Journal): Graph<EdgeKind> {
  const nodes = new Map<string, GraphNode>()
  const edges: GraphEdge<EdgeKind>[] = []

  /** Nodes go by name, so shrews met twice, or a scene played again, share one. */
  function node(shape: 'creature' | 'scene' | 'place', stored: string, hidden?: boolean): string {
    const name = thingName(stored)
    const id = `${shape}:${nameKey(name)}`
    const tag = hidden ? t('graph-hidden') : undefined
    if (!nodes.has(id)) nodes.set(id, { id, name, shape, hidden, tag, notes: [t(`graph-kind-${shape}`)] })
    return id
  }
  const bandNodes = new Map([...bands(journal).values()].map(({ id, name }) => [id, node('creature', name)]))
  function connect(from: string, kind: EdgeKind, to = '', points = 1): void {
    edges.push({ from: bandNodes.get(from) ?? from, kind, to: bandNodes.get(to) ?? to, points })
  }

  let scene = ''
  for (const [event] of hmiceEvents.readAll(journal.entries, { journal })) {
    if ('terms' in event && 'who' in event) connect(event.who, 'rolled', scene)
    switch (event.kind) {
      case 'scene':
        scene = node('scene', event.name)
        break
      case 'band':
        connect(event.band, 'came', scene, event.standing)
        break
      // The damage as rolled: a creature's armour is secret.
      case 'damage':
        connect(event.who, 'damage', event.target, event.points)
        break
      case 'wound':
        connect(event.band, 'wound', event.who, event.points)
        break
      case 'skirmish':
        connect(event.band, 'skirmish', event.target)
        break
      case 'challenge':
      case 'treat':
        connect(event.who, event.kind, event.target)
        break
      case 'cast':
      case 'work':
        connect(event.who, event.what === REVIVAL ? 'treat' : 'cast', event.target)
    }
  }
  for (const who of everyCharacter(journal).keys()) {
    const priesthood = priesthoodOf(journal, who)
    if (priesthood) connect(who, 'serves', node('place', localized(priesthood).name))
  }

  if (ledger) {
    const gm = { journal, ledger }
    for (const { name } of ofKind(writtenLore(ledger), 'creature')) node('creature', name, true)
    for (const prepared of scenesToCome(gm).filter(({ name }) => name.trim())) {
      const coming = node('scene', prepared.name, true)
      for (const part of creaturesIn(gm, prepared))
        connect(node('creature', part.name, true), 'waits', coming, part.count)
    }
    for (const { id, name } of bandsHere(journal)) {
      const creature = nodes.get(node('creature', name)) as GraphNode
      creature.figure = (creature.figure ?? 0) + sum(healthOf(gm, id).map(({ now }) => now))
      creature.notes = [t('graph-kind-creature'), t('graph-left', { hp: creature.figure })]
    }
  }
  return { nodes: [...nodes.values()], edges }
}

export const graphView: GraphView = {
  graphOf,
  styles: STYLES,
  measures: () => [
    ...(['hp', 'fatigue'] as const).map((kind) => ({
      kind,
      name: kind === 'hp' ? t('figure-hp') : t('graph-fatigue'),
      account: (who: string) => accountsOf(kind, who).now,
    })),
    ...POOLS.map((kind) => ({
      kind,
      name: t(`graph-pool-${kind}`),
      account: (who: string) => poolAccount(kind, who),
    })),
  ],
}
