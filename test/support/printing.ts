import * as Y from 'yjs'
import { setHouseRule } from '#core/rules/houseRules.ts'
import { characters } from '#core/rules/party.ts'
import { rename } from '#core/table/tableMeta.ts'
import { TableTexts } from '#core/table/tableTexts.ts'
import { HOUSE_NUMBERS, HOUSE_RULES as MOUSE_RULES } from '#games/hmice/rules/houseRules.ts'
import { setTarget, HOUSE_RULES as TOWN_RULES } from '#games/town/rules/houseRules.ts'
import { prepare, writeNote } from '#games/town/rules/ledger.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { install } from '../bench/campaign.ts'
import { oneShotAsLore, writePage } from '../games/hmice/prep.ts'
import { HMICE } from '../simulation/mice.ts'
import { TOWN } from '../simulation/moves.ts'
import { RECOVERY_CODE, twinTable } from '../simulation/twins.ts'

const SENTENCE = 'The wheel turns against the water, and nobody will say why. '
const longName = (n) => `${n} ${n % 2 ? 'W'.repeat(80) : SENTENCE.repeat(2)}`.slice(0, 80)

/** Twelve characters, 500 things or entries of lore, the longest names and every house rule. Ann's notes are long. */
export async function crowdedTable(id) {
  const game = { town: TOWN, hmice: HMICE }[id]
  const { story, doc, store, act, seenBy } = await twinTable(1, 1, id, game)
  const gm = { journal: store.journal, ledger: store.ledger.peek().journal }
  const play = (result) => act(story, 'gm', () => result)
  const texts = new TableTexts(doc)
  await play(rename('W'.repeat(60)))
  for (let n = 2; n < 12; n++)
    await act(story, 'Ben', () => {
      const { who, result } = game.newCharacter(seenBy('Ben'))
      texts.setField(who, 'name', longName(n))
      for (const field of ['looks', 'belongings', 'gear', 'notes'])
        texts.setProse(who, field, SENTENCE.repeat(3))
      return result
    })
  const [ann] = characters(store.journal).keys()
  texts.setProse(ann, 'notes', `${SENTENCE.repeat(100)}${'W'.repeat(300)} The end.`)
  for (let n = 0; n < 500; n++) {
    const name = n % 25 < 2 ? longName(n) : `The mill ${n}`
    const note = SENTENCE.repeat(n === 7 ? 60 : n % 3)
    if (id === 'hmice')
      await play(
        writePage(gm, `lore${n}`, { ...oneShotAsLore()[n % oneShotAsLore().length], name, text: note }),
      )
    else {
      await play((n % 10 ? nameThing : prepare)({ id: `thing${n}`, name, kind: 'place' }))
      await play(writeNote(gm, { thing: `thing${n}`, note }))
    }
  }
  for (const rule of id === 'town' ? TOWN_RULES : MOUSE_RULES) await play(setHouseRule(rule, true))
  await play(id === 'town' ? setTarget(13) : HOUSE_NUMBERS.baseHp.set(14))
  return doc
}

let tables = 0

/** Gives the phone a table of its own from this document, and a way to open what it would print. */
export async function printing(phone, doc, game, member = 'gm', more = {}) {
  const table = `print${tables++}`
  await install(
    phone,
    { table, chunks: [Y.encodeStateAsUpdate(doc)] },
    {
      format: 1,
      table,
      member,
      deviceKeys: { public: '', private: '' },
      secret: { epoch: 1, key: 'A'.repeat(43) },
      recoveryCodes: member === 'gm' ? [RECOVERY_CODE] : [],
      label: { game, name: 'Millbrook' },
      openedAt: 1,
      ...more,
    },
  )
  return async (path, shown = '.folio') => {
    await phone.page.goto(`${phone.url}#/t/${table}/table`)
    await phone.page.locator('.page-links').waitFor()
    await phone.page.goto(`${phone.url}#/t/${table}/table/print/${path}`)
    await phone.page.locator(shown).first().waitFor()
    await phone.page.evaluate(() => document.fonts.ready)
  }
}

export const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length

export async function speak({ page }, language) {
  await page.evaluate((name) => localStorage.setItem('porchlight:language', name), language)
  await page.reload()
  await page.locator(`html[lang=${language}] main`).waitFor()
}
