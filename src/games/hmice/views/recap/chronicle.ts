import type { Line } from '../../../../journal/line.ts'
import { deedsIn } from '../../../../rules/deedsIn.ts'
import { everyCharacter } from '../../../../rules/party.ts'
import type { Sitting } from '../../../../screens/game.ts'
import { tell } from '../../../../screens/history/telling.ts'
import type { Edition, Story } from '../../../../screens/recap/chronicler.ts'
import { type Beat, ranked, type Written, write } from '../../../../screens/recap/prose.ts'
import { bands } from '../../rules/bands.ts'
import { MouseDeed } from '../../rules/deeds.ts'
import { OVERWHELMING } from '../../rules/results.ts'
import { namesAt } from '../../screens/play/names.ts'
import { type Catalogue, text } from '../../text/recap.ts'

type Kind = keyof Catalogue['sentences']

/** What a session is remembered for. */
const WEIGHTS: Partial<Record<Kind, number>> = { dead: 90, revived: 95, captured: 60, felled: 20, great: 5 }
const SCENE_WEIGHT = 10

/** A session as the mice would write it down: in order, a chapter to a scene and a paragraph to a fight. */
export function chronicle(sitting: Sitting, lines: Line[], session: number): Edition {
  const { journal: tale } = sitting.table
  const names = namesAt(sitting.table)
  const deeds = deedsIn(lines, MouseDeed)
  const chosen = new Map(deeds.flatMap(([deed]) => (deed.kind === 'choose' ? [[deed.of, deed.level]] : [])))
  const told: Written[] = []
  const margin: string[] = []
  let beats: Beat<Kind>[] = []
  let rounds = 0

  function endParagraph(): void {
    if (beats.length) told.push(write(text, WEIGHTS, '', beats, session + told.length))
    beats = []
  }

  for (const [deed, line] of deeds) {
    const who = 'who' in deed ? deed.who : undefined
    const note = (kind: Kind, details?: Omit<Beat<Kind>, 'kind'>, about = who): unknown =>
      beats.push({ kind, who: about && names.target(about), ...details })
    const level = 'level' in deed ? (chosen.get(deed.of) ?? deed.level) : 0

    switch (deed.kind) {
      case 'scene':
        endParagraph()
        told.push({
          title: names.thing(deed.name),
          headline: names.thing(deed.name),
          weight: SCENE_WEIGHT,
          look: 'scene',
          prose: deed.said ? [deed.said] : [],
        })
        break
      case 'turn':
        if (deed.side === 'none') {
          note('peace', { n: rounds || deed.round })
          endParagraph()
        } else if (!rounds) {
          endParagraph()
          note('fight')
        }
        rounds = deed.side === 'none' ? 0 : deed.round
        break
      case 'night':
        note(deed.kind)
        endParagraph()
        break
      case 'mouse':
        if (everyCharacter(tale).get(deed.who)?.gone !== 'removed') note(deed.kind)
        break
      case 'band': {
        const side = bands(tale).get(deed.band)?.side
        if (side !== 'cover') note(side === 'foe' ? 'foes' : 'friends', {}, deed.band)
        break
      }
      case 'check': {
        const [, skill] = deed.terms.find(([kind]) => kind === 'skill') ?? []
        if (level >= OVERWHELMING) note('great', { what: skill && names.skill(skill) })
        else note(level < 0 ? 'failed' : 'passed')
        break
      }
      case 'cast':
      case 'work':
        note(level < 0 ? 'fizzled' : level >= OVERWHELMING ? 'great' : 'cast', {
          what: names.magick(deed.what),
        })
        break
      case 'contest':
        if (deed.over === 'attack' && level >= OVERWHELMING) note('mighty')
        break
      case 'blow':
        note('felled', { what: names.target(deed.band), n: Number(deed.fell) })
        break
      case 'wound':
      case 'hurt':
        if (deed.points) note('hurt')
        if ('venom' in deed && deed.venom) note('venom')
        break
      case 'poison':
        if (deed.on) note('venom')
        break
      case 'brace':
        if (deed.fate !== 'up') note(deed.fate)
        break
      case 'minute':
        for (const mouse of deed.died) note('dead', {}, mouse)
        break
      case 'capture':
        note(deed.on ? 'captured' : 'freed')
        break
      case 'rite':
      case 'report':
      case 'bury':
        note('asTold', { what: tell(sitting, line).says, said: 'said' in deed ? deed.said : undefined })
        break
      case 'grant':
      case 'houseRule':
      case 'houseNumber':
      case 'disclose': {
        const { says, quote = '' } = tell(sitting, line)
        // Unsealed lore has a page of its own.
        if (line.entry.facts?.[0]?.[0] !== 'unsealed') margin.push(`${says} ${quote}`.trim())
      }
    }
    // A roll, a choice or the GM's word can each bring a mouse back.
    if (line.entry.moves?.some(([, to]) => to.startsWith('saved:')))
      note('revived', {}, line.entry.facts?.find(([type]) => type === 'body')?.[1])
  }
  endParagraph()

  return {
    headline: ranked(told)[0]?.headline ?? text.quiet,
    parts: [
      { stories: told.map(({ title, look, prose, quotes }): Story => ({ title, look, prose, quotes })) },
      { title: text.margin, stories: margin.length ? [{ prose: [[...new Set(margin)].join(' ')] }] : [] },
    ],
  }
}
