import assert from 'node:assert/strict'

const summaryOf = (journal) => ({
  balances: Object.fromEntries([...journal.balances()].sort()),
  entries: journal.entries.map(({ status, ...entry }) => `${entry.id} ${status}`),
})

/** Adds up what was said aloud, the slow way: in order, with tracks held between their bounds. */
function expectedBalances(actions, side, audited) {
  const totals = {}
  for (const action of actions) {
    const changes = action[side] ?? []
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
export function audit(journals, actions, side, { audited }) {
  const [journal, ...others] = journals
  for (const other of others) assert.deepEqual(summaryOf(other), summaryOf(journal), 'phones disagree')
  assert.equal(journal.unreadable, 0, 'an entry is unreadable')

  const done = actions.filter((action) => action.result[side])
  assert.deepEqual(
    journal.entries.map((entry) => entry.id).sort(),
    done.map(({ id }) => id).sort(),
    'an action was lost or doubled',
  )

  const at = ({ id }) => journal.entry(id).at
  const undone = new Set(actions.flatMap((action) => action.undoes?.[side] ?? []))
  const happened = new Set()
  const counted = []
  for (const action of done.sort((a, b) => at(a) - at(b) || (a.id < b.id ? -1 : 1))) {
    const sealedOnce = action.alwaysSealed ? undefined : (action.sealedOnce ?? action.once)
    const once = side === 'sealed' ? sealedOnce : action.once
    const expected = undone.has(action.id) ? 'undone' : happened.has(once) ? 'duplicate' : 'counted'
    assert.equal(journal.entry(action.id).status, expected, `${action.name} should be ${expected}`)
    if (expected !== 'counted') continue
    counted.push(action)
    if (once) happened.add(once)
  }

  const balances = [...journal.balances()]
  assert.deepEqual(
    Object.fromEntries(balances.filter(([name]) => audited.test(name))),
    expectedBalances(counted, side, audited),
    'a point is unaccounted for',
  )
  assert.equal(
    balances.reduce((sum, [, points]) => sum + points, 0),
    0,
    'the accounts do not sum to zero',
  )
}
