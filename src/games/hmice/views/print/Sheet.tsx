import type { VNode } from 'preact'
import { useFollowing } from '../../../../screens/play/hand.ts'
import { Box, Entry, Figures, joined, Track } from '../../../../screens/print/parts.tsx'
import { BLANK } from '../../rules/build.ts'
import { conditionOf } from '../../rules/condition.ts'
import { playsWith } from '../../rules/houseRules.ts'
import { giftOf } from '../../rules/lore.ts'
import { buildOf, heroPointsOf, trackOf, unspentBy } from '../../rules/mouse.ts'
import { priesthoodOf } from '../../rules/priests.ts'
import { STARTER_SKILLS } from '../../rules/skills.ts'
import { type Approach, bonusOf, termsOf } from '../../rules/sums.ts'
import { PAIRS, STATS, STYLES, type Stat } from '../../rules/traits.ts'
import { summaryOf } from '../../screens/lore/summary.ts'
import { worded } from '../../screens/lore/worded.ts'
import { skillName, thingName } from '../../screens/names.ts'
import { troublesOf } from '../../screens/play/Plight.tsx'
import { text as lore } from '../../text/lore.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/print.ts'

export function Sheet({ who }: { who?: string }): VNode {
  const { journal: tale, words } = useFollowing()
  const { details, making, numbers, signed, stats } = play
  const build = who ? buildOf(tale, who) : BLANK
  const order = who && priesthoodOf(tale, who)
  const track = (kind: 'hp' | 'fatigue'): object => (who ? trackOf(tale, kind, who) : {})
  const total = (approach: Approach): string | undefined =>
    who && signed(bonusOf(termsOf(tale, who, approach)))
  const prose = (field: string): string | undefined => who && words.prose(who, field).trim()
  const unspent = who ? unspentBy(tale, who) : 0
  const skills = new Map<string, Stat>(Object.entries(STARTER_SKILLS))
  for (const { name, stat } of build.skills)
    if (!build.arts.some((art) => art === name)) skills.set(name, stat)

  return (
    <>
      <Figures
        of={STATS.map((stat) => [
          total({ stat }),
          stat === 'agility' && build.armour
            ? `${stats[stat]} ${signed(build.stats[stat])}\n${making.armour} ${signed(-build.armour)}`
            : stats[stat],
        ])}
      />
      <Track
        kind="hp"
        label={joined(numbers.hp, ...(who ? troublesOf(conditionOf(tale, who)) : []))}
        span={[-7, 16]}
        bounded
        {...track('hp')}
      >
        <small>{text.hurt}</small>
      </Track>
      <div class="across">
        <Track kind="fatigue" label={play.accounts.fatigue} span={[0, 7]} bounded {...track('fatigue')} />
        <Track
          kind="hero"
          label={play.accounts.hero}
          span={[0, 5]}
          now={who ? heroPointsOf(tale, who) : undefined}
        />
        <Track
          kind="focus"
          label={numbers.focus}
          span={[0, 1]}
          now={who ? trackOf(tale, 'focus', who).now : undefined}
        />
      </div>
      <Figures
        of={[
          ...[...STYLES, 'dodge' as const].map((pair): [string | undefined, string] => [
            total({ pair }),
            `${pair === 'dodge' ? play.due.dodging : play.styles[pair]}\n${PAIRS[pair].map((stat) => stats[stat]).join(playsWith(tale, 'higherStat') ? ' / ' : ' + ')}`,
          ]),
          [who && build.armour, making.armour],
        ]}
      />
      <Box title={joined(text.skills, who && text.totals, unspent > 0 && play.sheet.unspent(unspent))}>
        <div class="ranks">
          {[...skills].map(([skill, stat]) => (
            <p key={skill}>
              {skillName(skill)} <small>{stats[stat]}</small> <b>{total({ stat, skill })}</b>
            </p>
          ))}
        </div>
      </Box>
      <div class="across">
        <Box title={details.weapons}>
          {joined(...build.weapons.map(({ name, style }) => `${thingName(name)} (${play.styles[style]})`))}
        </Box>
        <Box title={details.familiarities}>
          {joined(...build.familiarities.map(({ name, rank }) => `${thingName(name)} ${signed(rank)}`))}
        </Box>
      </div>
      <Box title={details.magic}>
        {build.arts.map((skill) => (
          <Entry key={skill} name={`${play.skills[skill]} ${total({ stat: 'magic', skill })}`}>
            {lore.arts[skill].small} <i>{lore.arts[skill].large}</i>
          </Entry>
        ))}
        {build.gifts.map(({ id }) => {
          const gift = giftOf(tale, id)
          return (
            gift && (
              <Entry key={id} name={worded(gift).name}>
                {worded(gift).text} <small>{summaryOf(tale, gift)}</small>
              </Entry>
            )
          )
        })}
      </Box>
      <div class="across">
        <Box title={details.gear}>{prose('gear')}</Box>
        <Box title={making.priesthood}>
          {order && (
            <Entry name={worded(order).name}>
              {worded(order).resources} {worded(order).duty}
            </Entry>
          )}
        </Box>
      </div>
      <Box title={details.notes}>{prose('notes')}</Box>
    </>
  )
}
