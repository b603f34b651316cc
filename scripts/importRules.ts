// The rules on imports, types included. docs/architecture.md explains the layers.

export type Import = [from: string, to: string]

/** Each may import only those after it. */
const LAYERS = ['app', 'games', 'sdk', 'features', 'play', 'net', 'ui', 'i18n', 'core']

const GAME = /^(src\/games|examples)\/[^/]+\//
const FOR_GAMES = /^src\/(sdk\/(index|rules|views|lists|text|story|prep)\.ts$|ui\/|i18n\/)/
const SHARED_RULES = /^src\/(core\/(journal|rules)\/|sdk\/rules\.ts$)/
const PURE_PACKAGES = /^(valibot|lib0|@preact\/signals-core)(\/|$)/

const layerOf = (path: string): number =>
  path.startsWith('src/') ? LAYERS.indexOf(path.split('/')[1] ?? '') : -1
const isLocal = (path: string): boolean => /^(src|examples)\//.test(path)

function brokenRule([from, to]: Import): string | undefined {
  const game = GAME.exec(from)?.[0]
  const isGameRule = (path: string): boolean => /^(rules|events)[/.]/.test(path.replace(game ?? '', ''))
  if (to.startsWith('src/host/') && !from.startsWith('src/host/')) return 'the app never imports its host'
  if (layerOf(to) >= 0 && layerOf(to) < layerOf(from)) return `imports point down: ${LAYERS.join(', ')}`
  if (game && isLocal(to) && !to.startsWith(game) && !FOR_GAMES.test(to))
    return 'a game imports only the sdk, ui and i18n'
  if (PURE_PACKAGES.test(to)) return undefined
  if (game && isGameRule(from) && !isGameRule(to) && to !== 'src/sdk/rules.ts')
    return 'rules are pure, and import only other rules'
  if (SHARED_RULES.test(from) && !SHARED_RULES.test(to)) return 'rules are pure, and import only other rules'
  return undefined
}

/** The two files or folders, side by side in one folder, that an import joins. */
function siblingsOf(link: Import): Import {
  const [from = [], to = []] = link.map((path) => path.split('/'))
  const depth = from.findIndex((part, nth) => part !== to[nth]) + 1
  return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')]
}

/** One circle for each edge that closes one, in a depth-first search. */
function circlesIn(imports: Import[]): string[] {
  const edges = new Map<string, Map<string, Import>>()
  for (const link of imports) {
    const [from, to] = siblingsOf(link)
    edges.set(from, (edges.get(from) ?? new Map()).set(to, link))
  }
  const circles: string[] = []
  const done = new Set<string>()
  function visit(node: string, nodes: string[], links: Import[]): void {
    if (nodes.includes(node)) {
      const steps = links.slice(nodes.indexOf(node)).map((link) => `\n  ${link.join(' → ')}`)
      circles.push(`${node} is in a circle of imports:${steps.join('')}`)
    } else if (!done.has(node)) {
      for (const [next, link] of edges.get(node) ?? []) visit(next, [...nodes, node], [...links, link])
      done.add(node)
    }
  }
  for (const node of edges.keys()) visit(node, [], [])
  return circles
}

/** Paths are from the project's root. Anything else is a package. */
export function importProblems(imports: Import[]): string[] {
  const broken = imports.flatMap((link) => {
    const rule = brokenRule(link)
    return rule ? [`${link.join(' → ')}: ${rule}`] : []
  })
  return [...broken, ...circlesIn(imports.filter(([, to]) => isLocal(to)))]
}
