import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const EXAMPLE = 'examples/fireflies'
const blocks = [...readFileSync('docs/tutorial.md', 'utf8').matchAll(/^```\w+ (\S+)\n(.*?)^```$/gms)]
const files = readdirSync(EXAMPLE, { recursive: true }).filter(
  (path) => path.includes('.') && path !== 'locales/ids.ts',
)

test('the tutorial shows every file of the example, and no other', () => {
  expect(new Set(blocks.map(([, file]) => file))).toEqual(new Set(files))
})

test.each(files)('the tutorial’s parts of %s add up to the file', (file) => {
  const parts = blocks.filter(([, name]) => name === file).map(([, , code]) => code)
  expect(parts.join('\n')).toBe(readFileSync(`${EXAMPLE}/${file}`, 'utf8'))
})
