import { Plus, SlidersHorizontal } from 'lucide-preact'
import type { VNode } from 'preact'
import { signed } from '#i18n/numeral.ts'
import { useActions, useRead } from '#sdk'
import { characters, newId } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { check } from '../../rules/checks.ts'
import { buildOf, unspentBy } from '../../rules/mouse.ts'
import { bonusOf, chanceOf, percentOf, termsOf } from '../../rules/rolls.ts'
import { isArt, STATS, type Stat, TREATING } from '../../rules/traits.ts'
import { poisonedHere, treat } from '../../rules/venom.ts'
import { Rebuild } from '../builder/Rebuild.tsx'
import { namesAt, skillName } from '../names.ts'
import { ExtraChips, NextRoll, useExtras } from './nextRoll.tsx'

/** A roll button for each stat and skill, showing its bonus and its chance. */
export function Checks({ who, playable }: { who: string; playable: boolean }): VNode {
  const { table, journal } = useActions()
  const { extras, against, rollIt } = useExtras(who)
  const { build, poisoned, unspent } = useRead(() => ({
    build: buildOf(journal, who),
    poisoned: poisonedHere(journal),
    unspent: unspentBy(journal, who),
  }))

  function roller(name: string, stat: Stat, skill?: string, patient?: string): VNode {
    const approach = { ...extras, stat, skill }
    const bonus = bonusOf(termsOf(journal, who, approach))
    const percent = percentOf(chanceOf(bonus, against))
    async function rollThis(): Promise<void> {
      await rollIt((roll) => {
        const attempt = { ...approach, of: newId(), who, against }
        return patient ? treat(journal, { ...attempt, target: patient }, roll) : check(journal, attempt, roll)
      })
    }
    return (
      <Button
        key={patient ?? skill ?? stat}
        look={patient && 'accented'}
        label={t('sheet-roll', { what: name, bonus, percent })}
        disabled={!playable}
        onClick={rollThis}
      >
        <span class="what">{name}</span> <b>{signed(bonus)}</b> <small>{t('percent', { percent })}</small>
      </Button>
    )
  }

  return (
    <section class="checks" aria-label={t('sheet-checks')}>
      <div class="stats">{STATS.map((stat) => roller(t(`stat-${stat}`), stat))}</div>
      <div class="skills">
        {build.skills.flatMap(({ name, stat }) => (isArt(name) ? [] : roller(skillName(name), stat, name)))}
        {poisoned.map((patient) =>
          roller(
            t(characters(journal).has(patient) ? 'sheet-treat' : 'sheet-treatBand', {
              name: namesAt(table).target(patient),
            }),
            TREATING.stat,
            TREATING.skill,
            patient,
          ),
        )}
        {playable && unspent > 0 && (
          <Button look="adding" icon={Plus} onClick={() => openDialog(<Rebuild who={who} />)}>
            {t('sheet-unspent', { points: unspent })}
          </Button>
        )}
      </div>
      {playable && (
        <ExtraChips who={who}>
          <Button
            look="small chip"
            icon={SlidersHorizontal}
            onClick={() => openDialog(<NextRoll who={who} />)}
          >
            {t('sheet-against', { bonus: extras.bonus, difficulty: against })}
          </Button>
        </ExtraChips>
      )}
    </section>
  )
}
