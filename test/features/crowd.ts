import * as Y from 'yjs'
import { startSession as startTale } from '#core/rules/calendar.ts'
import { TableTexts } from '#core/table/tableTexts.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import { prepare } from '#games/town/rules/ledger.ts'
import { knownThings, nameThing } from '#games/town/rules/things.ts'
import { install } from '../bench/campaign.ts'
import { HMICE } from '../simulation/mice.ts'
import { TOWN } from '../simulation/moves.ts'
import { RECOVERY_CODE, twinTable } from '../simulation/twins.ts'

const FRIENDS = 'Cleo,Dev,Maximiliana,Fay,Gus,Hana,Ivo,Jo-Ann Whitlock,Kit,Lou'.split(',')
const KINDS = {
  person: ['Mrs. Abernathy', 'Sheriff Doyle', 'The nurse', 'Old Tom', 'The substitute teacher'],
  place: ['The old mill', 'Schoolhouse', 'The quarry', 'St. Brendan’s crypt'],
  item: ['A wet doll', 'The music box', 'Key'],
}
export const LONGEST_NAME = 'W'
  .repeat(20)
  .concat(' of the drowned orchard behind the Wainwrights’ second barn.')

/** Seeded play through the real rules, with so many players, things, sessions and entries. */
export async function crowdedTable(id, { players, things = 0, sessions, entries }) {
  const game = id === 'town' ? TOWN : HMICE
  const { story, doc, store, act, seenBy } = await twinTable(1, 1, id, game)
  const { journal } = store
  const ledger = store.ledger.peek().journal
  for (const name of FRIENDS.slice(0, players - 2)) {
    await act(story, name, () => {
      const { who, result } = game.newCharacter(seenBy(name))
      new TableTexts(doc).setField(who, 'name', name)
      return result
    })
  }
  for (let nth = 0; nth < things; nth++) {
    const kind = story.pick(Object.keys(KINDS))
    const name = nth === 7 ? LONGEST_NAME : `${story.pick(KINDS[kind])} ${nth}`
    await act(story, 'gm', () => nameThing({ id: `thing${nth}`, name, kind }))
  }
  if (things) await act(story, 'gm', () => prepare({ id: 'cellar', name: 'The cellar', kind: 'place' }))

  const size = () => journal.entries.length + ledger.entries.length
  const start = size()
  for (let session = 1; session <= sessions; session++) {
    if (session > 1) await act(story, 'gm', () => (id === 'town' ? startSession : startTale)(journal))
    while (size() < start + ((entries - start) * session) / sessions) {
      await act(story, 'gm', () => {
        const at = game.situation(store, 'gm', story, { mostXp: 150, mortal: false })
        const thing = story.pick(knownThings(journal))?.id
        const move = game.chooseMove({ ...at, thing, gm: story.chance(0.4) ? at.gm : {} })
        const kind = (move?.result.open ?? move?.result.sealed)?.event.kind
        return /^(thing|meet|background|prepare|session|merge|remove)/.test(kind) ? undefined : move?.result
      })
    }
  }
  return { id, doc, journal, ledger }
}

/** Stores a table on a phone, as the GM's or Ann's, and opens one of its stories. */
export async function sitAt(phone, { id, doc }, member, story) {
  const table = `${id}${member}${doc.clientID}`
  await phone.installed()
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
      codeWrittenDown: true,
      label: { game: id, name: 'Millbrook' },
      openedAt: 1,
    },
  )
  await phone.page.goto('about:blank')
  await phone.page.goto(`${phone.url}#/t/${table}/story/${story}`)
  await phone.page.locator('.graph button, .plots li').first().waitFor()
}
