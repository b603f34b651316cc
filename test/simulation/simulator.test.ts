import { afterEach, expect, test, vi } from 'vitest'
import { DocPersistence } from '#core/storage/docPersistence.ts'
import { Pages } from '#core/table/pages.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { simulate } from './run.ts'

afterEach(() => vi.restoreAllMocks())

/** Replaces a method with a faulty one, which is given the real one and then the arguments. */
function plant({ prototype }, method, faulty) {
  const real = prototype[method]
  vi.spyOn(prototype, method).mockImplementation(function (...args) {
    return faulty((...changed) => real.apply(this, changed), ...args)
  })
}

async function someEvenings() {
  for (let seed = 0; seed < 10; seed++) await simulate(seed)
}

test('a seed replays exactly', async () => {
  const played = async () => (await simulate(7)).journal.entries.map(({ text, status }) => text + status)
  expect(await played()).toEqual(await played())
})

test('the audit notices a point that all phones agree on but nobody gave', async () => {
  const misremember = ({ actions }) => actions.find(({ who }) => who).open.push(['creep:place', 1])
  await expect(simulate(7, { tamper: misremember })).rejects.toThrow('a point is unaccounted for')
})

test('it notices storage that skips a chunk', async () => {
  plant(DocPersistence, 'applyChunks', (real, chunks) => real(new Map([...chunks].slice(1))))
  await expect(someEvenings()).rejects.toThrow('a restart lost an update')
})

test('it notices a store that skips an entry after a checkpoint', async () => {
  plant(Pages, 'beyond', (real, bookmarks) => real(bookmarks)?.slice(1))
  await expect(someEvenings()).rejects.toThrow(/a restart changed what is due|phones disagree/)
})

test('it notices a mesh that neither passes updates on nor finds by heartbeats that it is behind', async () => {
  plant(Mesh, 'checksum', () => 0)
  plant(Mesh, 'broadcast', (real, bytes, origin) => origin?.outbox || real(bytes, origin))
  await expect(someEvenings()).rejects.toThrow('linked phones never agree')
})
