import { expect, test } from 'vitest'
import { newId } from '#core/journal/action.ts'
import { planImport } from '#core/rules/story/carrying.ts'
import { openAdventure, writeAdventure } from '#features/story/adventure/adventureFile.ts'
import { townShare } from '#games/town/rules/adventure.ts'
import { Replica } from '../games/town/replica.ts'
import { fc } from '../net/seed.ts'

const ADVENTURE = {
  name: 'Millbrook',
  campaign: 'Zoé’s well sings. 灯',
  scenes: [
    {
      name: 'Dusk',
      session: 1,
      text: 'Hush.',
      place: 'The well',
      cast: [{ name: 'Zoé', count: 1 }],
      clues: [{ text: 'It stops.' }],
    },
  ],
  clues: [{ of: 'The well', text: 'The rope is new.', leadsTo: 1 }],
  handouts: [{ name: 'A note', style: 'letter', text: 'Stay away.' }],
  pins: [{ place: 'The well', x: 30, y: 70 }],
  own: {
    things: [
      { name: 'The well', kind: 'place' },
      { name: 'Zoé', kind: 'person', note: 'Knows.' },
    ],
    truths: [{ level: 1, text: 'It was dug from below.' }],
    drafts: [{ of: 'The well', kind: 'event', name: 'The song', dice: 1, harms: 'sp' }],
    rituals: [{ name: 'The lid', effect: 'Closes it.' }],
  },
}
const FILE = writeAdventure('town', { adventure: ADVENTURE, pictures: new Map() })
const open = (contents) => openAdventure(new Blob([contents]), { game: 'town', schema: townShare.schema })
const changed = (fields) => JSON.stringify({ ...JSON.parse(FILE), ...fields })
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')

/** What a new table makes of a file: a refusal before anything is written, or all of it, once. */
async function outcomeOf(contents) {
  const read = await open(contents)
  if (read.refused) return read.refused
  const gm = new Replica()
  const plan = planImport(gm, read.adventure, townShare, newId)
  if (plan.refused) return plan.refused
  for (const action of plan.actions) gm.play(action)
  expect([gm.journal.size, gm.ledger.size]).toEqual([0, plan.actions.length])
  expect(planImport(gm, read.adventure, townShare, newId).actions).toEqual([])
  return 'added'
}

test.each([
  ['a byte order mark', `\uFEFF${FILE}`],
  ['CRLF', FILE.replaceAll('\n', '\r\n')],
  ['UTF-16', utf16(FILE)],
  ['big-endian UTF-16', utf16(FILE).swap16()],
  ['its game in capitals', changed({ game: ' Town ' })],
])('a file with %s reads as the clean one', async (_how, contents) => {
  expect(await open(contents)).toEqual(await open(FILE))
})

test('a file that is cut at any byte is said to be cut short, even inside a letter', async () => {
  const bytes = Buffer.from(FILE.trim())
  const outcomes = new Set()
  for (let length = 1; length < 140; length++) outcomes.add(await outcomeOf(bytes.subarray(0, length)))
  for (const cut of [bytes.subarray(0, -1), utf16(FILE).subarray(0, 301)]) outcomes.add(await outcomeOf(cut))
  expect([...outcomes]).toEqual(['notJson'])
})

test('a wrong version is named, and a picture is not text', async () => {
  expect(await open(changed({ version: '1' }))).toEqual({ refused: 'badPart', where: 'version', name: '' })
  expect(await open(Buffer.from('ffd8ffe000104a46494600010100', 'hex'))).toEqual({ refused: 'notText' })
})

test('a part that no entry can hold refuses the whole file', async () => {
  const name = 'n'.repeat(80)
  const cast = Array(5000).fill({ name })
  const own = { things: [{ name, kind: 'person' }] }
  expect(await outcomeOf(changed({ scenes: [{ name: 'Crowd', cast }], clues: [], pins: [], own }))).toBe(
    'partTooLong',
  )
})

const pathsIn = (value, path = []) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, each]) => [[...path, key], ...pathsIn(each, [...path, key])])
    : []

test('any value anywhere is refused with a cause, or all is added, sealed, and only once', async () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, '', ' ', '__proto__', 'Zoé', 'Dusk', 0, 2, 1e9),
  )
  const outcomes = new Set()
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...pathsIn(JSON.parse(FILE))), value, async (path, replacement) => {
      const file = JSON.parse(FILE)
      path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = replacement
      outcomes.add(await outcomeOf(JSON.stringify(file)))
    }),
    { numRuns: 300 },
  )
  expect([...outcomes]).toEqual(expect.arrayContaining(['added', 'badPart']))
})

test('any few bytes changed are refused with a cause, or all is added', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(FILE.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 }),
      async (edits) => {
        const bytes = Buffer.from(FILE)
        for (const [at, byte] of edits) bytes[at] = byte
        expect(await outcomeOf(bytes)).toMatch(
          /^(added|not(Json|Text|Adventure)|badPart|newer|otherGame|unknownName)$/,
        )
      },
    ),
    { numRuns: 150 },
  ))
