import assert from 'node:assert/strict'
import { characters, everyCharacter, present } from '#core/rules/party.ts'
import { heldXp } from '#games/town/rules/awards.ts'
import { casts } from '#games/town/rules/casting.ts'
import { markDue } from '#games/town/rules/confiding.ts'
import { saveDue } from '#games/town/rules/creepyEvents.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { dueForGm } from '#games/town/rules/gmDues.ts'
import { griefTurn } from '#games/town/rules/grief.ts'
import { openRequests } from '#games/town/rules/requests.ts'
import { knownThings, things } from '#games/town/rules/things.ts'

const total = (numbers) => numbers.reduce((a, b) => a + b, 0)
const counted = (journal) => journal.entries.filter(({ status }) => status === 'counted')
const movedInto = (lines, account) =>
  total(lines.flatMap((entry) => entry.moves ?? []).map(([, to, points]) => (to === account ? points : 0)))

/** Every award that a GM made and nobody undid, read from what the history tells in both journals. */
function awardsMade(journal, ledger) {
  const undone = (id) => [journal, ledger].some((book) => book.entry(id)?.status === 'undone')
  const awards = new Map()
  for (const { status, ...entry } of [...ledger.entries, ...journal.entries]) {
    const { kind, reason, asks, subject, thing, xp } = entry.event
    if (undone(entry.id) || !xp || !['grantXp', 'holdXp', 'answer', 'teach'].includes(kind)) continue
    awards.set(entry.id, {
      reason: reason ?? asks ?? 'ritual',
      subject: subject ?? thing,
      xp,
      counts: status === 'counted' && journal.entry(entry.id)?.status !== 'duplicate',
    })
  }
  return [...awards.values()]
}

/** The most that all the awards for one feat can be worth, however the phones were split. */
function ceilingOf({ reason, subject }, amounts, journal, ledger) {
  const lines = [...journal.entries, ...ledger.entries]
  if (reason === 'sighting' || reason === 'studying') return Math.max(...amounts)
  if (reason === 'investigating') return 50 * movedInto(lines, `creep:${subject}`)
  // Harm is counted in two ways, and a change of house rule between two phones can pay by both.
  const ways = lines.some((entry) => entry.event.rule === 'xpForPointsRolled') ? 2 : 1
  return reason === 'surviving' ? ways * 100 * movedInto(journal.entries, 'harm') : Infinity
}

/** The group's XP and the held XP together are what its feats are worth: each once, and none left out. */
export function eachFeatPaysOnce({ journal, ledger, settled }) {
  if (!ledger) return
  assert.ok(heldXp({ journal, ledger }) >= 0, 'held XP is negative')
  if (!settled) return
  assert.equal(ledger.pool('xp:held'), heldXp({ journal, ledger }), 'the ledger misstates held XP')

  const awards = awardsMade(journal, ledger)
  let [least, most] = [0, 0]
  for (const feat of new Set(awards.map(({ reason, subject }) => `${reason} ${subject}`))) {
    const made = awards.filter(({ reason, subject }) => `${reason} ${subject}` === feat)
    const amounts = made.map(({ xp }) => xp)
    const sure = made.filter(({ counts }) => counts).map(({ xp }) => xp)
    least += made[0].reason === 'other' ? total(amounts) : Math.max(0, ...sure)
    most += Math.min(total(amounts), ceilingOf(made[0], amounts, journal, ledger))
  }
  const earned = journal.pool('xp') + ledger.pool('xp:held')
  assert.ok(earned <= most, `XP was paid twice: ${earned} for feats worth at most ${most}`)
  assert.ok(earned >= least, `XP was lost: ${earned} for feats worth at least ${least}`)
}

export function nothingOutlivesItsCause({ journal, ledger, settled }) {
  const living = characters(journal)
  const inTown = (id) => knownThings(journal).some((thing) => thing.id === id)
  const stands = (kind, isIt) => counted(journal).some((entry) => entry.event.kind === kind && isIt(entry))
  const wrote = (id) => (entry) => entry.facts.some((fact) => fact[1] === id)

  for (const who of everyCharacter(journal).keys()) {
    const save = saveDue(journal, who)
    assert.ok(
      living.has(who) || !(save || dueFor(journal, who)),
      'something is due from a character who is gone',
    )
    assert.ok(!save || stands('event', wrote(save.id)), 'a save is due against no event')
  }
  const turn = griefTurn(journal)
  if (turn) {
    assert.ok(present(journal).includes(turn.who), 'grief waits on someone who is not there')
    // The entry that named them may still be on its way.
    const lost = things(journal).get(turn.thing)
    assert.ok(lost ? lost.fate : !settled, 'grief is due for someone who is not lost')
  }
  for (const { id, ritual, pledges } of casts(journal)) {
    const left = ({ event, at }) =>
      event.creature === ritual.creature && !event.standing && at > journal.since('casting', id)
    assert.ok(!stands('fall', left), 'a casting outlives its creature')
    assert.ok(stands('teach', wrote(ritual.id)), 'a ritual that nobody learned is being cast')
    assert.ok(
      pledges.every(({ who }) => living.has(who)),
      'a casting waits on a character who is gone',
    )
  }
  for (const { who, thing } of openRequests(journal)) {
    assert.ok(living.has(who), 'a request waits for a character who is gone')
    assert.ok(inTown(thing), 'a request waits about a thing that is gone')
  }

  if (!ledger) return
  const gm = { journal, ledger }
  const person = markDue(gm)
  assert.ok(!person || (inTown(person.id) && !person.fate), 'a mark is due for someone who is gone')
  const due = dueForGm(gm)
  if (due?.kind === 'doubledHit')
    assert.ok(living.has(due.entry.event.who), 'a hit is queried on a character who is gone')
  if (!settled) return
  for (const id of things(journal).keys()) {
    const [duty, holds] = [
      ledger.pool(`duty:${id}`),
      journal.pool(`creep:${id}`) + ledger.pool(`creep:${id}`),
    ]
    assert.ok(duty >= 0, 'a duty was met twice, which would cancel the next')
    assert.ok(duty === 0 || (holds > 0 && inTown(id)), 'a duty to spend outlives the creep')
  }
}
