import { Swords } from 'lucide-preact'
import type { VNode } from 'preact'
import { signed } from '#i18n/numeral.ts'
import { ActingDialog, useTable } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { bandsHere } from '../../rules/bands.ts'
import { able } from '../../rules/condition.ts'
import { attack, fightingWith, weaponsOf } from '../../rules/contests.ts'
import { bonusOf, termsOf } from '../../rules/rolls.ts'
import { namesAt, thingName } from '../names.ts'
import { ExtraChips, useExtras } from './nextRoll.tsx'

/** A button for each weapon against each foe, so that choosing both is one tap. */
export function Attack({ who, only }: { who: string; only?: string }): VNode {
  const { table, journal, rule } = useTable()
  const { extras, rollIt } = useExtras(who)
  const here = bandsHere(journal).filter(({ id }) => !only || id === only)
  const foes = here.filter(({ side }) => only || side === 'foe').map(({ id }) => id)
  const friends = only
    ? []
    : [...here.map(({ id }) => id), ...able(journal)].filter((id) => id !== who && !foes.includes(id))

  function against(target: string): VNode {
    const name = namesAt(table).target(target)
    return (
      <Section key={target} title={name}>
        <div class="tiles">
          {weaponsOf(journal, who).map((weapon) => {
            const bonus = bonusOf(termsOf(journal, who, fightingWith(journal, who, target, extras, weapon)))
            const opening = { ...extras, who, target, weapon: weapon.name }
            return (
              <Button
                key={weapon.name}
                look="thing foe"
                icon={Swords}
                label={t('attack-with', {
                  target: name,
                  weapon: thingName(weapon.name) || t('unarmed'),
                  bonus,
                })}
                onClick={() => rollIt((roll) => attack(journal, { ...opening, of: newId() }, roll))}
              >
                <span class="grow">
                  <span class="name">{thingName(weapon.name) || t('unarmed')}</span>
                  <small>
                    {t(`style-${weapon.style}`)} {signed(bonus)}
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
    <ActingDialog who={who} title={t('attack-title')} help={rule('fighting')}>
      {friends.length > 0 && (
        <details>
          <summary>{t('attack-friends')}</summary>
          <div class="stack">{friends.map(against)}</div>
        </details>
      )}
      <ExtraChips who={who} />
      {foes.length ? (
        foes.map(against)
      ) : (
        <p class="quiet">{only ? t('refusal-noSuchTarget') : t('attack-nobody')}</p>
      )}
    </ActingDialog>
  )
}
