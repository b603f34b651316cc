import { Swords } from 'lucide-preact'
import type { VNode } from 'preact'
import { newId } from '../../../../journal/action.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { bandsHere } from '../../rules/bands.ts'
import { able } from '../../rules/condition.ts'
import { attack, fightingWith, weaponsOf } from '../../rules/contests.ts'
import { bonusOf, termsOf } from '../../rules/sums.ts'
import { text } from '../../text/play.ts'
import { thingName } from '../names.ts'
import { ExtraChips } from '../sheet/ExtraChips.tsx'
import { useExtras } from '../useExtras.ts'
import { useTale } from '../useTale.ts'
import { namesAt } from './names.ts'

/** A button for each weapon against each foe, so that choosing both is one tap. */
export function Attack({ who, only }: { who: string; only?: string }): VNode {
  const { table, tale, rule } = useTale()
  const { extras, rollIt } = useExtras(who)
  const here = bandsHere(tale).filter(({ id }) => !only || id === only)
  const foes = here.filter(({ side }) => only || side === 'foe').map(({ id }) => id)
  const friends = only
    ? []
    : [...here.map(({ id }) => id), ...able(tale)].filter((id) => id !== who && !foes.includes(id))

  function against(target: string): VNode {
    const name = namesAt(table).target(target)
    return (
      <Section key={target} title={name}>
        <div class="tiles">
          {weaponsOf(tale, who).map((weapon) => {
            const bonus = bonusOf(termsOf(tale, who, fightingWith(tale, who, target, extras, weapon)))
            const opening = { ...extras, who, target, weapon: weapon.name }
            return (
              <Button
                key={weapon.name}
                look="thing foe"
                icon={Swords}
                label={text.attack.with(name, thingName(weapon.name) || text.unarmed, bonus)}
                onClick={() => rollIt((roll) => attack(tale, { ...opening, of: newId() }, roll))}
              >
                <span class="grow">
                  <span class="name">{thingName(weapon.name) || text.unarmed}</span>
                  <small>
                    {text.styles[weapon.style]} {text.signed(bonus)}
                  </small>
                </span>
              </Button>
            )
          })}
        </div>
      </Section>
    )
  }

  return (
    <Dialog title={text.attack.title} help={rule('fighting')}>
      {friends.length > 0 && (
        <details>
          <summary>{text.attack.friends}</summary>
          <div class="stack">{friends.map(against)}</div>
        </details>
      )}
      <ExtraChips who={who} />
      {foes.length ? foes.map(against) : <p class="quiet">{text.attack.nobody}</p>}
    </Dialog>
  )
}
