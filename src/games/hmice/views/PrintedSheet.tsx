import type { VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { signed } from '#i18n/numeral.ts'
import { useTable } from '#sdk'
import { Box, Entry, Figures, joined, Track } from '#sdk/views.ts'
import { localized } from '../content/stockLore.ts'
import { t } from '../messages.ts'
import { conditionOf } from '../rules/condition.ts'
import { playsWith } from '../rules/houseRules.ts'
import { giftOf } from '../rules/lore.ts'
import { BLANK, buildOf, heroPointsOf, trackOf, unspentBy } from '../rules/mouse.ts'
import { priesthoodOf, reportsOf } from '../rules/priests.ts'
import { type Approach, bonusOf, termsOf } from '../rules/rolls.ts'
import { PAIRS, STARTER_SKILLS, STATS, STYLES, type Stat } from '../rules/traits.ts'
import { summaryOf } from '../ui/lore/Entry.tsx'
import { skillName, thingName } from '../ui/names.ts'
import { troublesOf } from '../ui/troubles.ts'

export function Sheet({ who }: { who?: string }): VNode {
  const { journal, texts } = useTable().table
  const build = who ? buildOf(journal, who) : BLANK
  const order = who && priesthoodOf(journal, who)
  const reports = who ? reportsOf(journal, who) : []
  const track = (kind: 'hp' | 'fatigue'): object => (who ? trackOf(journal, kind, who) : {})
  const total = (approach: Approach): string | undefined =>
    who && signed(bonusOf(termsOf(journal, who, approach)))
  const prose = (field: string): string | undefined => who && texts.prose(who, field).trim()
  const unspent = who ? unspentBy(journal, who) : 0
  const skills = new Map<string, Stat>(Object.entries(STARTER_SKILLS))
  for (const { name, stat } of build.skills)
    if (!build.arts.some((art) => art === name)) skills.set(name, stat)

  return (
    <>
      <Figures
        of={STATS.map((stat) => [
          total({ stat }),
          stat === 'agility' && build.armour
            ? `${t(`stat-${stat}`)} ${signed(build.stats[stat])}\n${t('builder-armour')} ${signed(-build.armour)}`
            : t(`stat-${stat}`),
        ])}
      />
      <Track
        kind="hp"
        label={joined(t('figure-hp'), ...(who ? troublesOf(conditionOf(journal, who)) : []))}
        span={[-7, 16]}
        bounded
        {...track('hp')}
      >
        <small>{t('print-hurt')}</small>
      </Track>
      <div class="across">
        <Track kind="fatigue" label={t('account-fatigue')} span={[0, 7]} bounded {...track('fatigue')} />
        <Track
          kind="hero"
          label={t('account-hero')}
          span={[0, 5]}
          now={who ? heroPointsOf(journal, who) : undefined}
        />
        <Track
          kind="focus"
          label={t('figure-focus')}
          span={[0, 1]}
          now={who ? trackOf(journal, 'focus', who).now : undefined}
        />
      </div>
      <Figures
        of={[
          ...[...STYLES, 'dodge' as const].map((pair): [string | undefined, string] => [
            total({ pair }),
            `${t(`style-${pair}`)}\n${PAIRS[pair].map((stat) => t(`stat-${stat}`)).join(playsWith(journal, 'higherStat') ? ' / ' : ' + ')}`,
          ]),
          [who && build.armour, t('builder-armour')],
        ]}
      />
      <Box
        title={joined(
          t('print-skills'),
          who && t('print-totals'),
          unspent > 0 && t('sheet-unspent', { points: unspent }),
        )}
      >
        <div class="ranks">
          {[...skills].map(([skill, stat]) => (
            <p key={skill}>
              {isolate(skillName(skill))} <small>{t(`stat-${stat}`)}</small> <b>{total({ stat, skill })}</b>
            </p>
          ))}
        </div>
      </Box>
      <div class="across">
        <Box title={t('details-weapons')}>
          {joined(
            ...build.weapons.map(({ name, style }) => `${isolate(thingName(name))} (${t(`style-${style}`)})`),
          )}
        </Box>
        <Box title={t('details-familiarities')}>
          {joined(
            ...build.familiarities.map(({ name, rank }) => `${isolate(thingName(name))} ${signed(rank)}`),
          )}
        </Box>
      </div>
      <Box title={t('details-magic')}>
        {build.arts.map((skill) => (
          <Entry key={skill} name={`${t(`skill-${skill}`)} ${total({ stat: 'magic', skill })}`}>
            {t(`art-${skill}-small`)} <i>{t(`art-${skill}-large`)}</i>
          </Entry>
        ))}
        {build.gifts.map(({ id }) => {
          const gift = giftOf(journal, id)
          return (
            gift && (
              <Entry key={id} name={localized(gift).name}>
                {localized(gift).text} <small>{summaryOf(journal, gift)}</small>
              </Entry>
            )
          )
        })}
      </Box>
      <div class="across">
        <Box title={t('details-gear')}>{prose('gear')}</Box>
        <Box title={t('builder-priesthood')}>
          {order && (
            <Entry name={localized(order).name}>
              {localized(order).resources} {localized(order).duty}
            </Entry>
          )}
        </Box>
      </div>
      {reports.length > 0 && (
        <Box title={t('print-reports')}>
          {reports.map(({ id, day, said }) => (
            <Entry key={id} name={t('details-sentOn', { day })}>
              {said}
            </Entry>
          ))}
        </Box>
      )}
      {prose('chronicle') && <Box title={t('details-chronicle')}>{prose('chronicle')}</Box>}
      <Box title={t('details-notes')}>{prose('notes')}</Box>
    </>
  )
}
