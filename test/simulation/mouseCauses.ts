import assert from 'node:assert/strict'
import { conditionOf } from '#games/hmice/rules/condition.ts'
import { everythingDue } from '#games/hmice/rules/dues.ts'

// The rules look back through the totals. This reads the story forwards, as the history tells it.

const ANSWERS = ['check', 'oppose', 'dodge']

/** The entry that set a step going, and all that came after. An injury begins where the HP were lost. */
function storyOf(told, { of, kind }) {
  const owes = ([type, id, fields]) =>
    kind === 'brace' ? type === 'injury' && fields.of === of : type === 'due' && id.startsWith(`${of}:`)
  return told.slice(told.findIndex((entry) => entry.id === of || entry.facts?.some(owes)))
}

/** Who and what a step is about. */
function castOf(told, whom, due) {
  const over = due.stake?.kind ?? { damage: 'attack', wound: 'dodge' }[due.kind] ?? due.kind
  const target = due.band ?? due.target ?? due.stake?.target
  const band = told
    .flatMap((entry) => entry.facts ?? [])
    .find(([type, id]) => type === 'band' && id === target)
  const roller = due.who ?? whom
  return {
    over,
    band: band && { id: target, side: band[2].side },
    mice: ['blow', 'bandVenom'].includes(due.kind)
      ? []
      : [whom, roller, over !== 'revival' && !band && target].filter((who) => who && who !== 'gm'),
    patient: ['treat', 'revival', 'bandVenom'].includes(over)
      ? target
      : ['venom', 'brace', 'dodge'].includes(over) && roller,
  }
}

/** Why a step should no longer be asked, if there is a reason. */
export function endOf(journal, whom, due) {
  const told = journal.entries.filter(({ status }) => status === 'counted')
  const [first, ...later] = storyOf(told, due)
  const { over, band, mice, patient } = castOf(told, whom, due)
  const fighting = ['attack', 'dodge'].includes(over)
  const place = first.facts?.find(([, id, { place }]) => id === `${due.of}:dodge` && place)?.[2].place
  const hpAfter = (line) => journal.trackAfter(`hp:${whom}`, line)

  for (const line of later) {
    const { event, facts = [], key = '' } = line
    // A scene or a night that was undone, and taken again apart, can be counted after the next one.
    const [, series, number] = key.match(/^(scene|morning):(\d+)$/) ?? []
    if (series && journal.settledAt(`${series}:${Number(number) + 1}`) <= line.at) continue
    const body = facts.find(([type, who]) => type === 'body' && who === patient)?.[2] ?? {}
    const counted = event.kind === 'skirmish' ? event.target : event.band
    const movesHp = line.moves?.some((move) => move.includes(`now/hp:${whom}`))
    // Of two phones that rolled for one injury, the later to be counted may come after the waking.
    const wokeAlready = journal.settledAt(`woke:${event.of}`) <= line.at
    const reasons = {
      'its foe fell': band && counted === band.id && event.standing === 0,
      'its attacker fell': band && counted === band.id && event.standing < place,
      'its foe left': band && event.kind === 'sendOff' && event.band === band.id,
      'the fight ended': fighting && event.kind === 'turn' && event.side === 'none',
      'the scene ended': event.kind === 'scene' && (over === 'check' || (fighting && band?.side !== 'foe')),
      'the night passed':
        event.kind === 'night' && (fighting || ['check', 'revival'].includes(over) || due.left >= -1),
      'the mouse left': ['bury', 'removeCharacter'].includes(event.kind) && mice.includes(event.who),
      'the mouse was killed': event.fate === 'dead' && mice.includes(event.who),
      'the mouse fainted':
        ANSWERS.includes(due.kind) && event.who === whom && event.fate && event.fate !== 'up' && !wokeAlready,
      'the mouse went away': ANSWERS.includes(due.kind) && event.who === whom && event.away,
      'the venom was cured': ['venom', 'treat', 'bandVenom'].includes(over) && body.venom === null,
      'the mouse was revived':
        ['brace', 'revival', 'dodge'].includes(over) && key.startsWith('saved:') && body.out === null,
      'the mouse was healed':
        movesHp && hpAfter(line).now >= ({ brace: 6, rest: hpAfter(line).max }[due.kind] ?? Infinity),
    }
    const reason = Object.keys(reasons).find((each) => reasons[each])
    if (reason) return reason
  }

  if (mice.some((who) => conditionOf(journal, who).fate === 'dead')) return 'the mouse is dead'
  if (ANSWERS.includes(due.kind) && !conditionOf(journal, whom).awake) return 'the mouse is out cold'
  if (over === 'venom' && conditionOf(journal, patient).venomFailures >= 3) return 'the venom has won'
  if (due.kind === 'rest' && conditionOf(journal, whom).fate === 'dying') return 'the mouse is dying'
  if (over === 'dodge' && first.event.kind !== 'onslaught') return 'the attack was undone'
  return undefined
}

export function nothingIsDueWhoseCauseHasEnded({ journal }) {
  for (const { whom, due } of everythingDue(journal)) {
    const reason = due.of && endOf(journal, whom, due)
    assert.ok(!reason, `a ${due.kind} is due, though ${reason}`)
  }
}
