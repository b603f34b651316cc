import { labelsFor } from '#sdk/views.ts'
import { RULE_BOOK, type RuleId } from '../content/ruleBook.ts'
import { t } from '../messages.ts'
import { HOUSE_RULES } from '../rules/houseRules.ts'
import { preparedRegisters } from './printedPrep.ts'
import './print.css'
import { language } from '#i18n/language.ts'
import type { Journal } from '#sdk/rules.ts'
import { lines, type PrintView, type Reference, type Register } from '#sdk/views.ts'
import { Porch } from '#ui/Porch.tsx'
import { heldXp } from '../rules/awards.ts'
import { creatureStats, healthOf, reallyStanding } from '../rules/creatures.ts'
import { type HouseRule, targetOf } from '../rules/houseRules.ts'
import { secretsOf, spentFrom, trueCreep, unrevealed } from '../rules/ledger.ts'
import { levelOf, XP_PER_LEVEL } from '../rules/levels.ts'
import { untaught } from '../rules/rituals.ts'
import { dutyOf, poolLeft } from '../rules/spending.ts'
import { knownThings, type Thing } from '../rules/things.ts'
import { creepOf, tiesOf } from '../rules/town.ts'
import { Sheet } from './PrintedSheet.tsx'

const BEARS_ON: Record<HouseRule, RuleId> = {
  sturdyStart: 'characters',
  penaltyByMaximum: 'tests',
  handOffWhenPenalised: 'handOff',
  xpForPointsRolled: 'xp',
  poolCarriesOver: 'pool',
  saveHalves: 'events',
  afflictionWhenCrossing: 'afflictions',
}

function reference(journal: Journal): Reference {
  return {
    figures: [
      [`d20: ${targetOf(journal)}+`, t('print-test')],
      ['d6', t('rule-interacting-title')],
      ['1d3', t('rule-ties-title')],
      ['+1, +1', t('rule-mornings-title')],
      [`${XP_PER_LEVEL}`, t('rule-levels-title')],
    ],
    whole: ['confiding', 'creatures', 'hordes', 'corruption', 'written'] satisfies RuleId[],
    rulings: {
      ...labelsFor(RULE_BOOK, (id) => t.find(`print-ruling-${id}`)),
      tests: t('print-needs', { target: targetOf(journal) }),
    },
    bearsOn: BEARS_ON,
    says: labelsFor(HOUSE_RULES, (rule) => t(`houseRule-${rule}`)),
    otherwise: labelsFor(HOUSE_RULES, (rule) => t.find(`print-otherwise-${rule}`)),
  }
}

function registers(journal: Journal, ledger: Journal, nameOf: (who: string) => string): Register[] {
  const gm = { journal, ledger }
  const level = levelOf(journal)
  // Paper has no search, so things are in the order of their names.
  const { compare } = new Intl.Collator(language.value, { numeric: true })

  const listing = (title: string, things: Thing[]): Register => ({
    title,
    columns: (['holds', 'given', 'spent', 'ties'] as const).map((column) => t(`ledgerFile-column-${column}`)),
    rows: things
      .sort((a, b) => compare(a.name, b.name))
      .map(({ id, name, kind, fate }) => {
        const { note, alias, lair, mark } = secretsOf(gm, id)
        return {
          name,
          about: [
            t(`kind-${kind}`),
            fate && t(`fate-${fate}`),
            lair && t('gm-lair'),
            mark !== 'neither' && t(`mark-${mark}`),
          ],
          cells: [
            trueCreep(gm, id),
            creepOf(journal, id) || '',
            spentFrom(gm, id) || '',
            tiesOf(journal, id) || '',
          ],
          note: lines(
            dutyOf(gm, id) > 0 && t('gm-duty', { name }),
            alias && `${t('ledgerFile-column-alias')} → ${alias}`,
            note,
          ),
        }
      }),
  })

  return [
    {
      title: t('party-title'),
      columns: [t('gm-pool'), t('account-heldXp')],
      rows: [{ name: t('sheet-level', { level }), about: [], cells: [poolLeft(gm), heldXp(gm)], note: '' }],
    },
    {
      title: t('print-creatures'),
      columns: [t('gm-xp-dice'), t('gm-fight-health')],
      rows: [...creatureStats(gm).values()]
        .filter((stats) => reallyStanding(gm, stats) > 0)
        .map((stats) => ({
          name: stats.name || t('name-something'),
          about: [],
          cells: [
            stats.dice,
            healthOf(gm, stats)
              .map(({ now, max }) => `${now}/${max}`)
              .join(' '),
          ],
          note: `${t(`gm-fight-hurtBy-${stats.kind}`)} ${t('print-deals', { track: stats.harms })}`,
        })),
    },
    listing(t('tab-town'), knownThings(journal)),
    listing(t('gm-unrevealed'), unrevealed(gm)),
    {
      title: t('gm-prep-rituals'),
      columns: [],
      rows: untaught(gm).map(({ name, effect }) => ({ name, about: [], cells: [], note: effect })),
    },
    ...preparedRegisters(gm, nameOf),
  ]
}

export const printer: PrintView = {
  name: () => t('game-town-name'),
  Ornament: Porch,
  Sheet,
  reference,
  registers,
}
