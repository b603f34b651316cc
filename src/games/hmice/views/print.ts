import { signed } from '#i18n/numeral.ts'
import { labelsFor } from '#sdk/views.ts'
import type { RuleId } from '../content/ruleBook.ts'
import { t } from '../messages.ts'
import { HOUSE_RULES } from '../rules/houseRules.ts'
import './print.css'
import type { Journal } from '#sdk/rules.ts'
import { joined, lines, type PrintView, type Reference, type Register } from '#sdk/views.ts'
import { bandsHere } from '../rules/bands.ts'
import { type Card, cardOf, combatBonus, damageBonus, healthOf } from '../rules/foes.ts'
import { HOUSE_NUMBERS, type HouseRule } from '../rules/houseRules.ts'
import { ofKind, writtenLore } from '../rules/lore.ts'
import { RESULTS } from '../rules/rolls.ts'
import { STATS } from '../rules/traits.ts'
import { Lantern } from '../ui/art.tsx'
import { disclosureTag, summaryOf } from '../ui/lore/Entry.tsx'
import { thingName } from '../ui/names.ts'
import { Sheet } from './PrintedSheet.tsx'

const BEARS_ON: Record<HouseRule, RuleId> = {
  bestFamiliarity: 'familiarities',
  focusRaises: 'twelve',
  higherStat: 'fighting',
  armourInCombat: 'damage',
  olderFatigue: 'sizes',
  olderPrice: 'sorceries',
}

const TOTALS = ['< 9', '9', '10–13', '14–18', '19–23', '24+']

function reference(journal: Journal): Reference {
  return {
    figures: RESULTS.map((result, nth) => [TOTALS[nth] as string, t(`result-${result}`)]),
    whole: ['unstoppable', 'focus', 'venom'] satisfies RuleId[],
    rulings: {
      ...labelsFor(['fighting', 'dying', 'fatigue', 'sorceries', 'revival'], (rule) =>
        t(`print-ruling-${rule}`),
      ),
      skills: t('print-points', {
        skill: HOUSE_NUMBERS.skillPoints.get(journal),
        power: HOUSE_NUMBERS.powerPoints.get(journal),
      }),
      damage: t('print-hp', { base: HOUSE_NUMBERS.baseHp.get(journal) }),
    },
    bearsOn: BEARS_ON,
    says: labelsFor(HOUSE_RULES, (rule) => t(`houseRule-${rule}`)),
    otherwise: labelsFor(HOUSE_RULES, (rule) => t.find(`print-otherwise-${rule}`)),
  }
}

function registers(journal: Journal, ledger: Journal): Register[] {
  const gm = { journal, ledger }
  const entries = writtenLore(ledger)

  const creature = (card: Card, hp: string | number): Register['rows'][number] => ({
    name: thingName(card.name),
    about: [summaryOf(journal, { ...card, id: '' })],
    cells: [card.side === 'load' ? '' : hp],
    note: lines(
      (card.side === 'foe' || card.side === 'friend') &&
        lines(
          t('gm-band-figures', {
            damage: damageBonus(card),
            attack: combatBonus(gm, card, card.style),
            dodge: combatBonus(gm, card, 'dodge'),
          }),
          joined(...STATS.map((stat) => `${t(`stat-${stat}`)} ${signed(card.stats[stat])}`)),
        ),
      card.text,
    ),
  })
  // Sets the text to read aloud apart from the GM's notes.
  const noteOf = ({ text, notes }: { text: string; notes: string }): string =>
    lines(text && `▸ ${text}`, text && notes && ' ', notes)

  return [
    {
      title: t('sheet-scene'),
      columns: [t('figure-hp')],
      rows: bandsHere(journal).flatMap(({ id }) => {
        const card = cardOf(gm, id)
        return card
          ? creature(
              card,
              healthOf(gm, id)
                .map(({ now }) => now)
                .join(' '),
            )
          : []
      }),
    },
    {
      title: t('lore-kind-creature-all'),
      columns: [t('figure-hp')],
      rows: ofKind(entries, 'creature').map((card) => creature(card, card.hp)),
    },
    {
      title: t('lore-kind-place-all'),
      columns: [],
      rows: ofKind(entries, 'place').map((place) => ({
        name: thingName(place.name),
        about: [disclosureTag(gm, place)],
        cells: [],
        note: place.text,
      })),
    },
    {
      title: t('lore-kind-rite-all'),
      columns: [],
      rows: ofKind(entries, 'rite').map((rite) => ({
        name: thingName(rite.name),
        about: [disclosureTag(gm, rite)],
        cells: [],
        note: noteOf(rite),
      })),
    },
  ]
}

export const printer: PrintView = {
  name: () => t('game-hmice-name'),
  Ornament: Lantern,
  Sheet,
  reference,
  registers,
}
