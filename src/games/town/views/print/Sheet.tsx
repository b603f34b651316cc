import type { VNode } from 'preact'
import { useFollowing } from '../../../../screens/play/hand.ts'
import { Box, Entry, Figures, joined, Track } from '../../../../screens/print/parts.tsx'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { ARMOUR_CLASS, MOVEMENT } from '../../rules/character.ts'
import { afflictionsOf, corruptionOf } from '../../rules/corruption.ts'
import { playsWith, targetOf } from '../../rules/houseRules.ts'
import { levelOf, xpOf } from '../../rules/levels.ts'
import { rituals } from '../../rules/rituals.ts'
import { creatures, creepOf, knownThings, tiesOf, trackOf } from '../../rules/town.ts'
import { text as changes } from '../../text/afflictions.ts'
import { text as sheet } from '../../text/index.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/print.ts'
import { text as book } from '../../text/rulebook.ts'

/** Ties and rituals are the whole group's, and a long campaign has more than a sheet can hold. */
const MOST_SHARED = 12

const firstFew = (all: string[]): string =>
  joined(...all.slice(0, MOST_SHARED), all.length > MOST_SHARED && `… +${all.length - MOST_SHARED}`)

export function Sheet({ who }: { who?: string }): VNode {
  const { journal: town, words } = useFollowing()
  const filled = <T,>(read: (who: string) => T): T | undefined => (who ? read(who) : undefined)
  const prose = (field: 'looks' | 'belongings' | 'notes'): VNode => (
    <Box title={play.details[field]}>{who && words.prose(who, field).trim()}</Box>
  )
  const ties = knownThings(town)
    .filter(({ id, fate }) => !fate && tiesOf(town, id) > 0)
    .sort((a, b) => tiesOf(town, b.id) - tiesOf(town, a.id))
    .map(({ id, name }) => `${name} (${tiesOf(town, id)})`)
  // Not `namesAt`, which on the GM's phone knows the name of a creature that nobody has seen.
  const learned = [...rituals(town).values()]
    .reverse()
    .map(({ creature, name }) =>
      play.rituals.heading(
        creature ? sheet.ritualAgainst(creatures(town).get(creature)?.name || sheet.something) : name,
      ),
    )

  return (
    <>
      <Figures
        of={[
          [who && words.field(who, 'age'), play.details.age],
          [who && levelOf(town), text.level],
          [who && xpOf(town), play.accounts.xp],
          [`d20: ${targetOf(town)}+`, text.test],
        ]}
      />
      <div class="across">
        {TRACK_KINDS.map((kind) => (
          <Track
            key={kind}
            kind={kind}
            label={joined(sheet.track[kind], sheet.sheet.trackInFull[kind])}
            span={[0, 21]}
            bounded
            {...filled((id) => trackOf(town, kind, id))}
          >
            <Entry name={sheet.sheet.penalty[kind]}>
              {text.over(sheet.track[kind], playsWith(town, 'penaltyByMaximum'))}
            </Entry>
          </Track>
        ))}
      </div>
      <Track kind="creep" label={sheet.creep} span={[0, 23]} now={filled((id) => creepOf(town, id))}>
        <small>{book.handOff.rule}</small>
      </Track>
      <Track
        kind="corruption"
        label={sheet.sheet.corruption}
        span={[0, 23]}
        now={filled((id) => corruptionOf(town, id))}
      >
        <small>{text.corrupts}</small>
      </Track>
      <div class="across">
        {prose('looks')}
        <Box title={joined(play.details.belongings, play.details.stats(ARMOUR_CLASS, MOVEMENT))}>
          {who && words.prose(who, 'belongings').trim()}
        </Box>
      </div>
      <div class="across">
        <Box title={book.ties.title}>{who && firstFew(ties)}</Box>
        <Box title={play.rituals.title}>{who && firstFew(learned)}</Box>
      </div>
      <Box title={book.afflictions.title}>
        {who &&
          afflictionsOf(town, who).map((each) => (
            <Entry key={each.id} name={changes.afflictions[each.affliction]}>
              {changes.afflictionIn(each)}
            </Entry>
          ))}
      </Box>
      {prose('notes')}
    </>
  )
}
