import type { VNode } from 'preact'
import { isolate } from '#i18n/bidi.ts'
import { useTable } from '#sdk'
import { Box, Entry, Figures, joined, Track } from '#sdk/views.ts'
import { t } from '../messages.ts'
import { TRACK_KINDS } from '../rules/accounts.ts'
import { ARMOUR_CLASS, MOVEMENT } from '../rules/character.ts'
import { afflictionsOf, corruptionOf } from '../rules/corruption.ts'
import { playsWith, targetOf } from '../rules/houseRules.ts'
import { levelOf, xpOf } from '../rules/levels.ts'
import { rituals } from '../rules/rituals.ts'
import { knownThings } from '../rules/things.ts'
import { creepOf, tiesOf, trackOf } from '../rules/town.ts'
import { afflictionText } from '../ui/describeEvent.ts'
import { publicName } from '../ui/names.ts'

/** Ties and rituals are the whole group's, and a long campaign has more than a sheet can hold. */
const MOST_SHARED = 12

const firstFew = (all: string[]): string =>
  joined(...all.slice(0, MOST_SHARED), all.length > MOST_SHARED && `… +${all.length - MOST_SHARED}`)

export function Sheet({ who }: { who?: string }): VNode {
  const { journal, texts } = useTable().table
  const filled = <T,>(read: (who: string) => T): T | undefined => (who ? read(who) : undefined)
  const prose = (field: 'looks' | 'belongings' | 'notes'): VNode => (
    <Box title={t(`details-${field}`)}>{who && texts.prose(who, field).trim()}</Box>
  )
  const ties = knownThings(journal)
    .filter(({ id, fate }) => !fate && tiesOf(journal, id) > 0)
    .sort((a, b) => tiesOf(journal, b.id) - tiesOf(journal, a.id))
    .map(({ id, name }) => `${isolate(name)} (${tiesOf(journal, id)})`)
  const learned = [...rituals(journal).values()].reverse().map(({ creature, name }) => {
    const ritual = creature ? t('name-ritualAgainst', { creature: publicName(journal, creature) }) : name
    return t('ritual-heading', { ritual })
  })

  return (
    <>
      <Figures
        of={[
          [who && texts.field(who, 'age'), t('details-age')],
          [who && levelOf(journal), t('print-level')],
          [who && xpOf(journal), t('account-xp')],
          [`d20: ${targetOf(journal)}+`, t('print-test')],
        ]}
      />
      <div class="across">
        {TRACK_KINDS.map((kind) => (
          <Track
            key={kind}
            kind={kind}
            label={joined(t(`track-${kind}`), t(`sheet-trackInFull-${kind}`))}
            span={[0, 21]}
            bounded
            {...filled((id) => trackOf(journal, kind, id))}
          >
            <Entry name={t(`sheet-penalty-${kind}`)}>
              {t('print-over', { byMaximum: playsWith(journal, 'penaltyByMaximum'), track: kind })}
            </Entry>
          </Track>
        ))}
      </div>
      <Track kind="creep" label={t('creep-name')} span={[0, 23]} now={filled((id) => creepOf(journal, id))}>
        <small>{t('rule-handOff-text')}</small>
      </Track>
      <Track
        kind="corruption"
        label={t('sheet-corruption')}
        span={[0, 23]}
        now={filled((id) => corruptionOf(journal, id))}
      >
        <small>{t('print-corrupts')}</small>
      </Track>
      <div class="across">
        {prose('looks')}
        <Box title={joined(t('details-belongings'), t('details-stats', { ac: ARMOUR_CLASS, mv: MOVEMENT }))}>
          {who && texts.prose(who, 'belongings').trim()}
        </Box>
      </div>
      <div class="across">
        <Box title={t('rule-ties-title')}>{who && firstFew(ties)}</Box>
        <Box title={t('ritual-title')}>{who && firstFew(learned)}</Box>
      </div>
      <Box title={t('rule-afflictions-title')}>
        {who &&
          afflictionsOf(journal, who).map((each) => (
            <Entry key={each.id} name={t(`affliction-${each.affliction}`)}>
              {afflictionText(each)}
            </Entry>
          ))}
      </Box>
      {prose('notes')}
    </>
  )
}
