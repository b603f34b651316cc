import type { Journal } from '../../../../journal/journal.ts'
import { lines } from '../../../../screens/print/parts.tsx'
import type { Register } from '../../../../screens/print/printer.ts'
import { language } from '../../../../ui/language.ts'
import { untaught } from '../../rules/answers.ts'
import { heldXp } from '../../rules/awards.ts'
import { beasts, healthOf, reallyStanding } from '../../rules/creatures.ts'
import { dutyOf, poolLeft, secretsOf, spentFrom, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { levelOf } from '../../rules/levels.ts'
import { creepOf, knownThings, type Thing, type Town, tiesOf } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text as sheet } from '../../text/index.ts'
import { text as keeping } from '../../text/keeping.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/print.ts'

export function registers(town: Town, ledger: Journal): Register[] {
  const gm = { town, ledger }
  const { holds, given, spent, ties, alias: really } = keeping.ledger.columns
  // Paper has no search, so things are in the order of their names.
  const { compare } = new Intl.Collator(language.value, { numeric: true })

  const listing = (title: string, things: Thing[]): Register => ({
    title,
    columns: [holds, given, spent, ties],
    rows: things
      .sort((a, b) => compare(a.name, b.name))
      .map(({ id, name, kind, fate }) => {
        const { note, alias, lair, mark } = secretsOf(gm, id)
        return {
          name,
          about: [
            play.kinds[kind],
            fate && sheet.sheet.fates[fate],
            lair && gmText.lair,
            mark !== 'neither' && play.marks[mark],
          ],
          cells: [
            trueCreep(gm, id),
            creepOf(town, id) || '',
            spentFrom(gm, id) || '',
            tiesOf(town, id) || '',
          ],
          note: lines(dutyOf(gm, id) > 0 && gmText.duty(name), alias && `${really} → ${alias}`, note),
        }
      }),
  })

  return [
    {
      title: play.town.group,
      columns: [gmText.pool, play.accounts.heldXp],
      rows: [
        { name: sheet.sheet.level(levelOf(town)), about: [], cells: [poolLeft(gm), heldXp(gm)], note: '' },
      ],
    },
    {
      title: text.creatures,
      columns: [gmText.xp.dice, gmText.fight.health],
      rows: [...beasts(gm).values()]
        .filter((beast) => reallyStanding(gm, beast) > 0)
        .map((beast) => ({
          name: beast.name || sheet.something,
          about: [],
          cells: [
            beast.dice,
            healthOf(gm, beast)
              .map(({ now, max }) => `${now}/${max}`)
              .join(' '),
          ],
          note: `${gmText.fight.hurtBy[beast.kind]} ${text.deals(sheet.track[beast.harms])}`,
        })),
    },
    listing(sheet.tabs.town, knownThings(town)),
    listing(gmText.unrevealed, unrevealed(gm)),
    {
      title: gmText.prep.rituals,
      columns: [],
      rows: untaught(gm).map(({ name, effect }) => ({ name, about: [], cells: [], note: effect })),
    },
  ]
}
