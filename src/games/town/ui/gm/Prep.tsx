import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { AdventureFiles, ContinueOnPhone, sharedShelves, Workbench } from '#sdk/prep.ts'
import { characters } from '#sdk/rules.ts'
import { Section } from '#ui/controls.tsx'
import { t } from '../../messages.ts'
import { townShare } from '../../rules/adventure.ts'
import { secretsOf, trueCreep } from '../../rules/ledger.ts'
import { untaught } from '../../rules/rituals.ts'
import { newestFirst, type Thing } from '../../rules/things.ts'
import { creepOf, tiesOf } from '../../rules/town.ts'
import { Memorial, Rituals, TownNotes } from '../player/TownTab.tsx'
import { Backgrounds } from './Backgrounds.tsx'
import { DivinedTimes } from './DivinedTimes.tsx'
import { eveningShelf } from './EveningCard.tsx'
import { LedgerRows } from './LedgerRows.tsx'
import { WriteRitualButton } from './Requests.tsx'
import { storyKit } from './storyKit.tsx'
import { thingShelf } from './ThingPage.tsx'
import { truthShelf } from './Truths.tsx'

const LISTED = 6

/** For the hour before a session: what the players want more of, and where it would hurt. */
function PlayersWishes(): VNode {
  const { gm, journal } = useGm()
  const top = (things: Thing[], score: (id: string) => number): Thing[] =>
    things
      .filter(({ id }) => score(id) > 0)
      .sort((a, b) => score(b.id) - score(a.id))
      .slice(0, LISTED)
  const fed = top(newestFirst(journal), (id) => creepOf(journal, id))
  const atRisk = newestFirst(journal).filter(
    ({ id, fate }) => !fate && (secretsOf(gm, id).mark === 'inDanger' || trueCreep(gm, id) > 0),
  )
  const given = ({ id }: Thing): string => t('gm-prep-given', { points: creepOf(journal, id) })
  const loved = top(atRisk, (id) => tiesOf(journal, id))

  return (
    <>
      <Section title={t('gm-prep-fed')}>
        {fed.length ? (
          <LedgerRows things={fed} lead={given} />
        ) : (
          <p class="quiet">{t('gm-prep-nothingFed')}</p>
        )}
      </Section>
      <Section title={t('gm-prep-loved')}>
        {loved.length ? <LedgerRows things={loved} /> : <p class="quiet">{t('gm-prep-nobodyLoved')}</p>}
      </Section>
      <Backgrounds />
    </>
  )
}

function Overview(): VNode {
  const { gm, journal, to } = useGm()
  return (
    <>
      {characters(journal).size > 0 && <PlayersWishes />}
      <Section title={t('gm-prep-rituals')}>
        {untaught(gm).map(({ id, name, effect }) => (
          <p key={id}>
            <span class="name">{name}</span> {effect}
          </p>
        ))}
        <WriteRitualButton />
      </Section>
      <DivinedTimes />
      <Rituals />
      <TownNotes />
      <Memorial />
      <AdventureFiles share={townShare} />
      <ContinueOnPhone />
      <Section title={t('gm-prep-finale')}>
        <a class="button" href={to('story', 'recap', 'finale')}>
          {t('gm-prep-unseal')}
        </a>
      </Section>
    </>
  )
}

export function Prep(): VNode {
  const { campaign, map, scenes, handouts } = sharedShelves()
  return (
    <Workbench
      kit={storyKit}
      shelves={[campaign, map, truthShelf(), eveningShelf(), scenes, thingShelf(), handouts]}
    >
      <Overview />
    </Workbench>
  )
}
