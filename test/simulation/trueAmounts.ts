import assert from 'node:assert/strict'
import { describeEntry } from '#play/describeEvent.ts'

// A history entry's amount is what moved. For each event: where its English sentence has an amount,
// and the accounts that it speaks of. A sentence that leaves the amount out says that nothing moved.

const HARM = [/(?:took|for) (\d+) (?:damage|shock)/, /^now\/[hs]p:/]
const XP = [/earned (\d+) XP/, /^xp$/]
const FATIGUE = [/(\d+) Fatigue/, /^now\/fatigue:/]
const SPENT = [/^Spent (\d+)/, /^spent:/]

export const TOWN_AMOUNTS = {
  harm: HARM,
  save: HARM,
  struck: HARM,
  grieve: HARM,
  heal: [/healed (\d+)/, /^now\//],
  sacrifice: [/ by (\d+) [HS]P/, /^now\//],
  toll: [/\((\d+)\)/, /^now\/sp:/],
  levelUp: [/\+(\d+) [HS]P/, /^now\//],
  confide: [/gave them (\d+)/, /^creep:/, 'each'],
  unsettle: [/gave (\d+)/, /^creep:/, 'each'],
  goodScene: [/: (\d+) tie/, /^ties:/],
  quarrel: [/lost (\d+) tie/, /^ties:/],
  grantXp: XP,
  releaseXp: [XP[0], /^xp(:held)?$/],
  answer: XP,
  teach: XP,
  wound: [/took (\d+) health/, /^now\/health:/],
  spend: SPENT,
  spawn: SPENT,
}

export const MOUSE_AMOUNTS = {
  hurt: HARM,
  wound: HARM,
  mend: [/healed (\d+)/, /^now\/hp:/],
  rest: [/ by (\d+)\.$/, /^now\/hp:/],
  cast: FATIGUE,
  work: FATIGUE,
  grant: [/gained (\d+)/, /^(hero|skillPoints|powerPoints):/, 'each'],
  foeHurt: [/lost (\d+) HP/, /^now\/foe:/],
}

/** Each counted entry with what it did to each account, added up the slow way. */
function* changesIn(journal) {
  const totals = {}
  for (const line of journal.entries.filter(({ status }) => status === 'counted')) {
    const before = { ...totals }
    for (const [from, to, points] of line.moves ?? []) {
      totals[from] = (totals[from] ?? 0) - points
      totals[to] = (totals[to] ?? 0) + points
    }
    for (const account of Object.keys(totals).filter((name) => name.startsWith('now/'))) {
      const [least, most] = ['min', 'max'].map((bound) => totals[account.replace('now', bound)] ?? 0)
      totals[account] = Math.max(least, Math.min(most, totals[account]))
    }
    const changes = Object.entries(totals).map(([account, points]) => [
      account,
      points - (before[account] ?? 0),
    ])
    yield [line, changes.filter(([, points]) => points !== 0), totals]
  }
}

const total = (amounts) => amounts.reduce((sum, points) => sum + points, 0)

export const amountsAreWhatMoved =
  (game, amounts) =>
  ({ journal, ledger }) => {
    const table = {
      journal,
      ledger,
      texts: { field: () => 'Someone' },
      me: {},
      members: { value: new Map() },
      meta: {},
    }
    const context = { table, game }
    for (const book of ledger ? [journal, ledger] : [journal])
      for (const [line, changes, totals] of changesIn(book)) {
        const { kind, account } = line.event
        if (kind === 'correct' && book === journal) {
          const moved = Object.fromEntries(changes)[account] ?? 0
          const [, by, to] = describeEntry(context, line)
            .says.replaceAll('−', '-')
            .match(/by (\S+), to (\S+)\.$/)
          assert.deepEqual(
            [Number(by), Number(to)],
            [moved, totals[account]],
            `a correction of ${account} is untrue`,
          )
        }
        // The sealed half of an award only keeps a tally. The XP moves in the open half, which is checked.
        if (!amounts[kind] || (book === ledger && kind.endsWith('Xp') && journal.entry(line.id))) continue
        const [pattern, accounts, each] = amounts[kind]
        const { says } = describeEntry(context, line)
        const said = total([...says.matchAll(new RegExp(pattern, 'g'))].map(([, points]) => Number(points)))
        const moved = changes.filter(([name]) => accounts.test(name)).map(([, points]) => Math.abs(points))
        for (const points of each ? moved : [total(moved)])
          assert.equal(said, points, `“${says}” moved ${points}`)
      }
  }
