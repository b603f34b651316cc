import { afterAll, expect, test } from 'vitest'
import * as Y from 'yjs'
import { install, playCampaign } from '../bench/campaign.ts'
import { Game, storedDocument } from '../support/game.ts'
import { holdUp, pass } from '../support/sight.ts'
import { step } from '../support/step.ts'
import { Lab } from './lab.ts'

const lab = await Lab.open()
afterAll(() => lab.close())

const [gm, ann, bea] = [await lab.phone(), await lab.phone(), await lab.phone()]
lab.blackOut()

const lookAround = (...phones) => Promise.all(phones.map((phone) => phone.tap('Table', 'Sync by sight')))
const putDown = (...phones) => Promise.all(phones.map((phone) => phone.tap('Back')))
let game: Game

async function joinBySight(newcomer, member) {
  await Promise.all([newcomer.tap('Join a table', 'No Wi-Fi? Sync by sight'), lookAround(member)])
  await pass(newcomer, member, 'answering')
  await pass(member, newcomer, 'answering')
  await pass(newcomer, member, 'inStep')
  await Promise.all([newcomer, member].map((phone) => phone.tap('Go to the table')))
}

test('phones with no network keep in step by sight', async () => {
  await step('with every packet dropped, new phones join by sight', async () => {
    game = await Game.start(gm)
    await joinBySight(ann, gm)
    await game.seat(ann)
    await joinBySight(bea, ann)
    await game.seat(bea)

    await lookAround(ann, bea)
    await pass(bea, ann, 'inStep')
    await pass(ann, bea, 'inStep')
    await putDown(ann, bea)
    await game.agreed([ann, bea])
  })

  await step('a hand-off between two phones that were in step takes one still code', async () => {
    await game.handOff(ann, bea)
    await lookAround(ann, bea)
    expect((await pass(ann, bea, 'inStep')).frames).toBe(1)
    await putDown(ann, bea)
    await game.agreed([ann, bea])
  })

  await step('two phones that have both played, and were not in step, end with the same', async () => {
    await game.handOff(bea, ann)
    await gm.tap('Morning')
    await lookAround(gm, bea)
    await pass(bea, gm, 'answering')
    await pass(gm, bea, 'answering')
    await pass(bea, gm, 'inStep')
    await putDown(gm, bea)
    await game.agreed([gm, bea])
    await bea.sees('Day 2')
  })

  await step('a whole evening passes, with progress, to a phone that missed it', async () => {
    const evening = await playCampaign(200, 1)
    await install(gm, evening, evening.seats[0])
    await install(ann, { ...evening, chunks: [] }, evening.seats[1])
    await gm.page.goto(`${lab.site.url}#/t/${evening.table}/link/sight`)
    await ann.page.goto(`${lab.site.url}#/t/${evening.table}/link/sight`)

    await pass(ann, gm, 'answering')
    const { frames } = await holdUp(gm, ann, async () => {
      await ann.sees(/^Hold still: [1-9]\d%/)
      await ann.stage('inStep')
    })
    expect(frames).toBeGreaterThan(20)
    const [ours, theirs] = [await storedDocument(ann, evening.table), await storedDocument(gm, evening.table)]
    expect(ours.share.size).toBeGreaterThan(5)
    expect(Y.equalSnapshots(Y.snapshot(ours), Y.snapshot(theirs))).toBe(true)
  })
})
