import assert from 'node:assert/strict'
import { Journal } from '#core/journal/journal.ts'

// An undo's warning names every change that it makes. All here is refolded from the entries' texts.

function refold(texts) {
  const journal = new Journal()
  journal.add(texts)
  return journal
}

const textsOf = (journal) => journal?.entries.map(({ text }) => text) ?? []

/** What a phone shows: each number, all that is due from each character, and which entries count. */
function shown(game, openTexts, sealedTexts = []) {
  const journals = [refold(openTexts), refold(sealedTexts)]
  const figures = {}
  for (const [account, points] of journals.flatMap((journal) => [...journal.balances()]))
    if (game.shownNumbers.test(account)) figures[account] = (figures[account] ?? 0) + points
  const counting = journals.flatMap(({ entries }) => entries.filter(({ status }) => status === 'counted'))
  return { figures, due: game.everythingDue(journals[0]), counting }
}

export const lookAt = (game, { journal, ledger }) => shown(game, textsOf(journal), textsOf(ledger))

const changedFigures = (before, after) =>
  Object.keys({ ...before.figures, ...after.figures })
    .map((account) => [account, before.figures[account] ?? 0, after.figures[account] ?? 0])
    .filter(([, from, to]) => from !== to)

const missingFrom = (others, dues) => dues.filter((due) => !others.some((each) => each.join() === due.join()))

/** `says` and `accountName` are the history's own words, and `warning` is every sentence that was said first. */
export function auditWarnedUndo({ target, before, after, warning, says, accountName }) {
  const said = warning.join('\n').replaceAll('−', '-')
  for (const [account, from, to] of changedFigures(before, after))
    assert(
      said.includes(`${accountName(account)}: from ${from} to ${to}`),
      `an undo changed ${account} unsaid`,
    )

  for (const [who, kind] of [...missingFrom(before.due, after.due), ...missingFrom(after.due, before.due)])
    assert(said.toLowerCase().includes(who.toLowerCase()), `an undo changed whether a ${kind} is due, unsaid`)

  const stillCounts = new Set(after.counting.map((entry) => entry.id))
  for (const entry of before.counting)
    if (entry.id !== target && !stillCounts.has(entry.id))
      assert(
        said.includes(says.get(entry.id).replaceAll('−', '-')),
        `an undo took back a ${entry.event.kind} unsaid`,
      )
}

/**
 * With no warning, all that changes in the open goes back to just what it was before the action.
 * The GM sees only the sum of an account that is in the ledger too, so those are left out there.
 */
export function auditUnwarnedUndo(game, { undone, openBefore, openAfter, ledger }) {
  const counted = refold(openBefore).entries.filter(
    ({ status, ...entry }) => status === 'counted' && !entry.undoes,
  )
  const earlier = counted.filter((entry) => entry.at < undone.at).map(({ text }) => text)
  const [then, before, after] = [earlier, openBefore, openAfter].map((texts) => shown(game, texts))
  const sealed = new Set(ledger?.entries.flatMap((entry) => entry.moves?.flat() ?? []))
  for (const [account, , to] of changedFigures(before, after).filter(([each]) => !sealed.has(each)))
    assert.equal(to, then.figures[account] ?? 0, `an undo left ${account} at a new number, unwarned`)
  assert.deepEqual(
    missingFrom(then.due, missingFrom(before.due, after.due)),
    [],
    'an undo made something due, unwarned',
  )
}
