import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { newId } from '#core/journal/action.ts'
import { Adventure } from '#core/rules/story/adventure.ts'
import { adventureOf, planImport } from '#core/rules/story/carrying.ts'
import { withEdits } from '#features/import/edits.ts'
import { readList } from '#features/import/readList.ts'
import { diceIn } from '#games/town/content/threatWords.ts'
import { vocabulary } from '#games/town/content/vocabulary.ts'
import { isTooLong, repeatsIn, splitList, Town } from '#games/town/lists/listedPrep.ts'
import { TownParts, townShare } from '#games/town/rules/adventure.ts'
import { importList, removeList, withIds } from '#games/town/rules/lists.ts'
import { fc } from '../../net/seed.ts'
import { millbrook, Replica } from './replica.ts'

const campaign = (name) => readFileSync(new URL(`../../features/campaigns/${name}`, import.meta.url), 'utf8')
const CAMPAIGNS = ['vault.en.md', 'plain.fr.txt', 'sheet.es.csv', 'phone.en.txt']

function preview(gm, typed, edits = {}) {
  const entries = (readList(typed, vocabulary).entries ?? []).map((each) => ({
    ...each,
    kind: each.kind ?? 'person',
  }))
  return withEdits(
    entries,
    edits,
    (sound) => repeatsIn(gm, sound),
    (entry) => isTooLong(entry, new Town(gm, [])),
  )
}

/** Returns a function that takes it back. */
function bringIn(gm, typed, { known = false, edits = {} } = {}) {
  const fresh = preview(gm, typed, edits).filter(({ leftOut }) => !leftOut)
  const { things, adventure } = splitList(gm, fresh, { list: 'List', looseEnds: 'Loose ends' })
  v.parse(v.object({ ...Adventure.entries, own: TownParts }), adventure)
  const listed = withIds(things, newId)
  for (const result of importList(listed, known)) gm.play(result)
  const plan = planImport(gm, adventure, townShare, newId)
  for (const action of plan.actions) gm.play(action)
  return () => {
    for (const action of [...plan.takeBack(gm), ...removeList(listed, known)]) gm.play(action)
  }
}

/** All that the ledger holds, a line for each part. */
function prepOf(gm) {
  const { campaign, scenes, clues, handouts, own } = adventureOf(gm, townShare, { name: '', untitled: '?' })
  const line = (...parts) => parts.filter(Boolean).join(' | ')
  return {
    campaign,
    things: own.things.map(({ name, kind, note }) => line(name, kind, note)).sort(),
    scenes: scenes.map(({ session, name, place, cast, text, notes, clues }) =>
      line(
        session,
        name,
        place && `at ${place}`,
        ...cast.map((each) => `with ${each.name}`),
        text && `“${text}”`,
        notes,
        ...clues.map((clue) => `clue ${clue.text}`),
      ),
    ),
    drafts: own.drafts.map(({ name, dice, kind, harms, of, text }) =>
      line(name, `${dice} ${kind} ${harms}`, of, text),
    ),
    clues: clues.map(({ of, text }) => line(of, text)).sort(),
    others: [
      ...handouts.map(({ name, style, text }) => line(name, style, text)),
      ...own.rituals.map(({ name, effect }) => line(name, effect)),
    ],
  }
}

function prepFrom(typed, gm = new Replica(), options = {}) {
  bringIn(gm, typed, options)
  return prepOf(gm)
}

test('Markdown from a notes app arrives as what it is', () => {
  expect(prepFrom(campaign('vault.en.md'))).toEqual({
    campaign: [
      '## Low Water\nThe reservoir is dropping, and the old village is coming back up with everyone still in it.',
      '## Background\nIn 1961 the valley was flooded a day early. Nobody rang the bell.',
      '- The grandparents drew lots\n- The parents were told it was empty',
      "## The Bellringer\nClimbs out of St. Brannock's after dark. Cannot cross dry salt.",
      '## The thing that knocks\nNobody has seen it.',
      '## Every tap runs brown\n2d6 shock, starting at the pump house',
      '## Letter from the water board\nGive it when they search the post office.',
    ].join('\n\n'),
    things: [
      'Deputy Cole | person | Wants the shore fenced off.',
      'Edith Marsh | person | Runs the post office. Drew the short straw.',
      'Loose ends | item',
      "St. Brannock's | place | its spire shows at low water",
      'The pump house | place | hums at night',
    ],
    scenes: [
      '1 | The school trip | at The pump house | with Deputy Cole | with Edith Marsh | “The bus stops where the road goes under.\nA weathervane is sticking out of the lake.” | Session 1: The spire\n\nDeputy Cole turns them back from the pump house. Edith watches. | clue Wet footprints lead up from the water.',
      "1 | Tom is missing | at St. Brannock's | with Edith Marsh | “You hear one bell, from below.” | Ask for a mental save. Do not mention Deputy Cole.",
      '2 | Low tide | The whole street is out of the water.',
    ],
    drafts: [
      "The Bellringer | 3 hd hp | St. Brannock's | Something tall is wringing out its sleeves.",
      'Silt children | 2 sd sp | The pump house',
      'The thing that knocks | 1 hd hp | Loose ends',
      'Every tap runs brown | 2 event sp | The pump house',
    ],
    clues: [
      "Deputy Cole | Deputy Cole's father signed the order.",
      'Edith Marsh | She still sorts mail for drowned addresses.',
      'Loose ends | There are forty names on the memorial, and forty-one graves.',
      "St. Brannock's | The bell rope was cut, not rotted.",
      'The pump house | The log for 9 May has been razored out.',
    ],
    others: [
      'Letter from the water board | letter | Residents are reminded that the valley closes on the tenth.',
      'Ring them home | One drowned soul goes back under for good.',
    ],
  })
})

test('so does plain text in French', () => {
  expect(prepFrom(campaign('plain.fr.txt'))).toMatchObject({
    campaign: expect.stringMatching(
      /^## PRÉMISSE\nChaque hiver.*\n\nLes grands-parents tiennent la liste.\n/,
    ),
    scenes: [
      '1 | Une chaise de trop | at L’école | with Odile Garnier | “Il y a vingt-trois chaises, et vous êtes vingt-deux.” | Odile fait l’appel sans lever les yeux. | clue Un prénom est gratté sur le portemanteau.',
      '1 | Le drap | at Le lavoir | with Le père Mathieu | “Quelqu’un bat du linge dans le noir.” | Le père Mathieu les retrouve au lavoir.',
      '2 | La maison éteinte | Laisser les joueurs choisir laquelle.',
    ],
    drafts: [
      'La Lavandière | 2 sd sp | Le lavoir',
      'Le Chien de suie | 3 hd hp | Odile Garnier',
      'Les cahiers se vident | 2 event hp | L’école',
    ],
    clues: ['Le lavoir | des initiales sont brodées sur chaque drap.'],
    others: ['Dire les noms | Une maison oubliée se rallume pour une nuit.'],
  })
})

test('so does a spreadsheet in Spanish', () => {
  expect(prepFrom(campaign('sheet.es.csv'))).toMatchObject({
    campaign: expect.stringMatching(/^## La feria que no se va\nLa feria llegó/),
    scenes: [
      '1 | Huele a algodón de azúcar | at El descampado | with Doña Amparo | “Es noviembre.\nHuele a azúcar quemado.” | Doña Amparo los llama por el nombre de sus abuelos.',
      '2 | La última vuelta | at La noria | Solo baja uno de los dos.',
    ],
    drafts: [
      'El Taquillero | 2 hd hp | La noria | Una mano te ofrece el cambio.',
      'Los caballitos | 3 sd sp | El descampado',
      'Música a lo lejos | 1 event sp | El descampado | Suena un organillo.',
    ],
    clues: ['La noria | Entrada rota: Lleva la fecha de mañana.'],
  })
})

test('so do notes typed on a phone', () => {
  expect(prepFrom(campaign('phone.en.txt'))).toMatchObject({
    scenes: [
      '1 | First frost | with Gran Tilly | “The apples are steaming.” | Tilly will not let them pick any.',
      '1 | The barn door | with Mr. Voss | Mr. Voss is inside, counting\n- they can sneak in by the loft',
      '2 | The harvest supper | at the orchard | Everyone in town comes to the orchard.',
      '2 | The root cellar | “It is warm down here.”',
    ],
    drafts: ['The Grafted Man | 4 hd hp | the cider barn', 'Wasps | 1 hd hp | Loose ends'],
  })
})

test.each(CAMPAIGNS)(
  '%s shows the players only names of things, adds nothing twice, and can be taken back',
  (name) => {
    const gm = new Replica()
    const empty = prepOf(gm)
    const takeBack = bringIn(gm, campaign(name), { known: true })
    const things = preview(new Replica(), campaign(name)).filter(
      ({ kind, leftOut }) => !leftOut && kind in vocabulary.kinds,
    )
    const open = gm.journal.entries.flatMap(({ facts }) => facts)
    expect(open.map(([type, , fields]) => [type, fields.name])).toEqual(
      things.map((thing) => ['thing', thing.name]),
    )

    const sizes = [gm.journal.size, gm.ledger.size]
    expect(preview(gm, campaign(name)).filter(({ leftOut }) => !leftOut)).toEqual([])
    bringIn(gm, campaign(name))
    expect([gm.journal.size, gm.ledger.size]).toEqual(sizes)

    takeBack()
    expect(prepOf(gm)).toEqual(empty)
  },
)

test.each([
  ['vault.en.md', 'no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['vault.en.md', 'spaces at the ends of lines', (text) => text.replaceAll('\n', ' \r\n')],
  ['sheet.es.csv', 'sessions as decimals', (text) => text.replace(';2;', ';2.0;')],
])('%s reads the same with %s', (name, _how, respell) => {
  expect(prepFrom(respell(campaign(name)))).toEqual(prepFrom(campaign(name)))
})

test('prep finds the things that the town already has, and the GM can change a kind or what holds it', () => {
  const typed =
    'Monsters\n- Rats - under the mill\n- Crows\n- The Mayor - never sleeps\nScenes\n- Supper - Pike carves, as well he might'
  const edits = { '1 Crows': { of: 'Mr. Pike' }, '1 The Mayor': { kind: 'person' } }
  expect(prepFrom(typed, millbrook(), { edits })).toMatchObject({
    things: ['Mr. Pike | person', 'The Mayor | person | never sleeps', 'The mill | place'],
    drafts: ['Rats | 1 hd hp | The mill', 'Crows | 1 hd hp | Mr. Pike'],
    scenes: ['1 | Supper | with Mr. Pike | Pike carves, as well he might'],
  })
})

test('a text that is too long for its place is left out, and says so', () => {
  const typed = `## Scenes\n### Long\n${'a '.repeat(2001)}\n### Short\n## Clues\n- ${'b '.repeat(501)}`
  expect(preview(new Replica(), typed).map(({ leftOut }) => leftOut)).toEqual([
    'longPrep',
    undefined,
    'longPrep',
  ])
})

test.each([
  ['Monster,HD,Notes\nThe hound,2,bites', 'creature The hound'],
  [
    'Session,Scene,Place,NPCs\n1,The fair,The mill,Ada\n,Tom is missing,,',
    'scene The fair, scene Tom is missing',
  ],
  ['People,Monsters\nAda,The hound', 'person Ada, creature The hound'],
  ['NPC,Location,Clue\nAda,The mill,Wet flour', 'person Ada'],
  [
    'Name;Note\nMonsters;\nThe hound;2 HD\nSession 2;\nNight falls;dark',
    'creature The hound, scene Night falls',
  ],
  [
    'The hound (3 HD)\nRats (monster)\nMonster: It (2 SD)\nTom - miller',
    'creature The hound, creature Rats, creature It, person Tom',
  ],
  ['Monsters: the hound (2 HD, big), rats\nPeople: Ada', 'creature the hound, creature rats, person Ada'],
  [
    '# Session 1\n## Scenes\n- The fair\n## NPCs\n- Ada\n# Session 2\nThey go down.',
    'scene The fair, person Ada, scene Session 2',
  ],
  ['# Ada Finch\n**Age:** 40\n## Background\nBorn here.\n## Clues\n- Wet flour.', 'person Ada Finch, clue '],
  [
    'Places\nCrime scene\nSecond Street\nItems\nDocument\nKey',
    'place Crime scene, place Second Street, item Document, item Key',
  ],
])('in %j each entry has its kind', (typed, kinds) => {
  expect(
    preview(new Replica(), typed)
      .map(({ kind, name }) => `${kind} ${name}`)
      .join(', '),
  ).toBe(kinds)
})

test.each([
  ['3 HD', 3, 'hd'],
  ['HD: 4', 4, 'hd'],
  ['2SD, fast', 2, 'sd'],
  ['2 dés', 2, undefined],
  ['5 dés de vie', 5, 'hd'],
  ['3 dados de conmoción', 3, 'sd'],
  ['99 hit dice', 24, 'hd'],
  ['3 des enfants la voient', 1, undefined],
  ['seen in 1961', 1, undefined],
])('“%s” is %i dice', (note, dice, unit) => {
  expect(diceIn(note)).toMatchObject({ dice, unit })
})

test('a campaign with its lines shuffled, cut or repeated still makes a sound adventure, and keeps its prep sealed', () => {
  const lines = CAMPAIGNS.flatMap((name) => campaign(name).split('\n'))
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 30, size: 'max' }), (some) => {
      const gm = new Replica()
      bringIn(gm, some.join('\n'), { known: true })
      expect(gm.journal.entries.flatMap(({ facts }) => facts).filter(([type]) => type !== 'thing')).toEqual(
        [],
      )
    }),
    { numRuns: 150 },
  )
})
