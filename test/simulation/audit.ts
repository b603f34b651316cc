import assert from 'node:assert/strict'

const booksOf = (journal) => ({
  balances: Object.fromEntries([...journal.balances()].sort()),
  lines: journal.lines.map(({ entry, standing }) => `${entry.id} ${standing}`),
})

/** Adds up what was said aloud, the slow way: in order, with tracks held between their bounds. */
function expectedBalances(actions, book, audited) {
  const totals = {}
  for (const action of actions) {
    const changes = action[book] ?? []
    for (const [account, points] of changes.filter(([name]) => audited.test(name)))
      totals[account] = (totals[account] ?? 0) + points
    for (const [account] of changes.filter(([name]) => /^(now|max)\//.test(name))) {
      const track = account.slice(4)
      const [least, now, most] = ['min', 'now', 'max'].map((part) => totals[`${part}/${track}`] ?? 0)
      totals[`now/${track}`] = Math.max(least, Math.min(now, most))
    }
  }
  return Object.fromEntries(Object.entries(totals).filter(([, points]) => points !== 0))
}

/** Checks one journal, on every phone that can read it, against the record of what people did. */
export function audit(journals, actions, book, { audited }) {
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
  const undone = new Set(actions.flatMap((action) => action.undoes?.[book] ?? []))
  const happened = new Set()
  const standing = []
  for (const action of done.sort((a, b) => at(a) - at(b) || (a.id < b.id ? -1 : 1))) {
    const once = book === 'sealed' && action.alwaysSealed ? undefined : action.once
    const expected = undone.has(action.id) ? 'undone' : happened.has(once) ? 'duplicate' : 'counted'
    assert.equal(journal.line(action.id).standing, expected, `${action.name} should be ${expected}`)
    if (expected !== 'counted') continue
    standing.push(action)
    if (once) happened.add(once)
  }

  const balances = [...journal.balances()]
  assert.deepEqual(
    Object.fromEntries(balances.filter(([name]) => audited.test(name))),
    expectedBalances(standing, book, audited),
    'a point is unaccounted for',
  )
  assert.equal(
    balances.reduce((sum, [, points]) => sum + points, 0),
    0,
    'the accounts do not sum to zero',
  )
}
