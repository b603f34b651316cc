// Biome finds circles between files, but not between folders.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { parseSync, Visitor } from 'vite'
import { type Import, importProblems } from './importRules.ts'

function resolve(from: string, specifier: string): string {
  if (specifier === '#sdk') return 'src/sdk/index.ts'
  if (specifier.startsWith('#')) return `src/${specifier.slice(1)}`
  return specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : specifier
}

function importsOf(file: string): Import[] {
  const imports: Import[] = []
  function note({ source }: { source: object | null }): void {
    if (source && 'value' in source) imports.push([file, resolve(file, String(source.value))])
  }
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
  }).visit(parseSync(file, readFileSync(file, 'utf8')).program)
  return imports
}

const files = ['src', 'examples']
  .filter(existsSync)
  .flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map(
      (file) => `${root}/${file.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => /\.tsx?$/.test(file))

const problems = importProblems(files.flatMap(importsOf))
for (const problem of problems) console.error(problem)
process.exitCode = problems.length ? 1 : 0
