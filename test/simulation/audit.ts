import assert from 'node:assert/strict'

const AUDITED = /^(corruption:|mutation:|delusion:|grief:|creep:|ties:|pool:|xp|now\/|max\/)/

const booksOf = (journal) => ({
  balances: Object.fromEntries([...journal.balances()].sort()),
  lines: journal.lines.map(({ entry, standing }) => `${entry.id} ${standing}`),
})

/** Adds up what was said aloud, the slow way: in order, with tracks held between 0 and their maximum. */
function expectedBalances(actions, book) {
  const totals = {}
  for (const action of actions) {
    const changes = action[book] ?? []
    for (const [account, points] of changes.filter(([name]) => AUDITED.test(name)))
      totals[account] = (totals[account] ?? 0) + points
    for (const [account] of changes.filter(([name]) => /^(now|max)\//.test(name))) {
      const track = account.slice(4)
      totals[`now/${track}`] = Math.max(0, Math.min(totals[`now/${track}`] ?? 0, totals[`max/${track}`] ?? 0))
    }
  }
  return Object.fromEntries(Object.entries(totals).filter(([, points]) => points !== 0))
}

/** Checks one journal, on every phone that can read it, against the record of what people did. */
export function audit(journals, actions, book) {
  const [journal, ...others] = journals
  for (const other of others) assert.deepEqual(booksOf(other), booksOf(journal), 'phones disagree')
  assert.equal(journal.unreadable, 0, 'an entry is unreadable')

  const done = actions.filter((action) => action.ruling[book])
  assert.deepEqual(
    journal.lines.map(({ entry }) => entry.id).sort(),
    done.map(({ id }) => id).sort(),
    'an action was lost or doubled',
  )

  const at = ({ id }) => journal.line(id).entry.at
  const undone = new Set(actions.flatMap((action) => action.undoes ?? []))
  const happened = new Set()
  const standing = []
  for (const action of done.sort((a, b) => at(a) - at(b) || (a.id < b.id ? -1 : 1))) {
    const expected = undone.has(action.id) ? 'undone' : happened.has(action.once) ? 'duplicate' : 'counted'
    assert.equal(journal.line(action.id).standing, expected, `${action.name} should be ${expected}`)
    if (expected !== 'counted') continue
    standing.push(action)
    if (action.once) happened.add(action.once)
  }

  const balances = [...journal.balances()]
  assert.deepEqual(
    Object.fromEntries(balances.filter(([name]) => AUDITED.test(name))),
    expectedBalances(standing, book),
    'a point is unaccounted for',
  )
  assert.equal(
    balances.reduce((sum, [, points]) => sum + points, 0),
    0,
    'the accounts do not sum to zero',
  )
}
