import type { Journal } from '../../../../journal/journal.ts'
import { joined, lines } from '../../../../screens/print/parts.tsx'
import type { Register } from '../../../../screens/print/printer.ts'
import { bandsHere } from '../../rules/bands.ts'
import { type Card, cardOf, combatBonus, damageBonus, healthOf } from '../../rules/foes.ts'
import { ofKind, written } from '../../rules/lore.ts'
import type { Tale } from '../../rules/ruling.ts'
import { scenesToCome } from '../../rules/scenes.ts'
import { STATS } from '../../rules/traits.ts'
import { isRevealed } from '../../rules/writing.ts'
import { thingName } from '../../screens/names.ts'
import { text as gmText } from '../../text/gm.ts'
import { text as lore } from '../../text/lore.ts'
import { text as play } from '../../text/play.ts'

export function registers(tale: Tale, ledger: Journal): Register[] {
  const gm = { tale, ledger }
  const entries = written(ledger)
  const toCome = new Set(scenesToCome(gm).map(({ id }) => id))

  const creature = (card: Card, hp: string | number): Register['rows'][number] => ({
    name: thingName(card.name),
    about: [play.sheet.sides[card.side], lore.figures(card.hp, card.armour, card.venom)],
    cells: [hp],
    note: lines(
      card.side !== 'cover' &&
        lines(
          gmText.band.figures(
            combatBonus(gm, card, card.style),
            combatBonus(gm, card, 'dodge'),
            damageBonus(card),
          ),
          joined(...STATS.map((stat) => `${play.stats[stat]} ${play.signed(card.stats[stat])}`)),
        ),
      card.text,
    ),
  })
  // What is read aloud is set apart from what the GM keeps back.
  const told = ({ text, notes }: { text: string; notes: string }): string =>
    lines(text && `▸ ${text}`, text && notes && ' ', notes)

  return [
    {
      title: play.sheet.scene,
      columns: [play.numbers.hp],
      rows: bandsHere(tale).flatMap(({ id }) => {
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
      title: lore.kinds.scene.all,
      columns: [],
      rows: ofKind(entries, 'scene').map((scene) => ({
        name: thingName(scene.name),
        about: [
          !toCome.has(scene.id) && lore.played,
          ...scene.cast.map(({ name, count }) => `${thingName(name)} ×${count}`),
        ],
        cells: [],
        note: told(scene),
      })),
    },
    {
      title: lore.kinds.creature.all,
      columns: [play.numbers.hp],
      rows: ofKind(entries, 'creature').map((card) => creature(card, card.hp)),
    },
    {
      title: lore.kinds.rite.all,
      columns: [],
      rows: ofKind(entries, 'rite').map((rite) => ({
        name: thingName(rite.name),
        about: [isRevealed(tale, rite.id) && lore.revealed],
        cells: [],
        note: told(rite),
      })),
    },
  ]
}
