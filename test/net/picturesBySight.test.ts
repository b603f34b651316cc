import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import { readPicture } from '#core/attachments/pictures.ts'
import { addTable, createTable } from '#core/registry/tableRegistry.ts'
import { asNewcomer, newIdentity } from '#core/table/membership.ts'
import { admit } from '#core/table/tableMeta.ts'
import { SightExchange } from '#net/sight/exchange.ts'
import { FountainDecoder } from '#net/sight/fountain.ts'
import { meet } from '../core/phones.ts'
import { preparePicture, show } from '../core/preparedPictures.ts'
import { stubBrowser } from '../formats/golden.ts'

stubBrowser()

/** Gives the step that the scanner reaches. */
async function scan(shower, scanner) {
  const { encoder } = shower.showing.value
  const decoder = new FountainDecoder()
  let message = null
  while (!message) message = decoder.add(encoder.next()).message
  expect(await scanner.read(message)).toBeUndefined()
  return scanner.showing.value.step
}

test('by sight, a picture follows play once it is shown, and a sealed one adds no step', async () => {
  const [gm, identity] = [await createTable('town', 'Millbrook'), await newIdentity()]
  // Its id begins as the GM's does, which is all that a code says of it.
  const ann = await addTable(identity, { table: `${gm.id}2`, secret: gm.membership.value.secret })
  await gm.act(() => admit(asNewcomer(identity)))
  const handout = await preparePicture(gm)
  await preparePicture(gm)
  await meet(gm, ann)
  const [gms, anns] = [await SightExchange.begin(gm), await SightExchange.begin(ann)]
  expect([await scan(gms, anns), await scan(anns, gms)]).toEqual(['inStep', 'inStep'])

  await show(gm, handout)
  const again = await SightExchange.begin(gm)
  const steps = [
    await scan(again, anns),
    await scan(anns, again),
    await scan(again, anns),
    await scan(anns, again),
  ]
  expect(steps).toEqual(['lacksPicture', 'showsPicture', 'inStep', 'inStep'])
  expect([await readPicture(ann, handout.picture), attachmentsOf(ann).held.value.size]).toEqual([
    handout.jpeg,
    1,
  ])
  await Promise.all([gm.close(), ann.close()])
})
