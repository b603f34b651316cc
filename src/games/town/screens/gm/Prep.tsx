import type { VNode } from 'preact'
import { Page } from '../../../../screens/frame/Page.tsx'
import { Section } from '../../../../ui/controls.tsx'
import { untaught } from '../../rules/answers.ts'
import { secretsOf, trueCreep } from '../../rules/ledger.ts'
import { creepOf, type Thing, tiesOf } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { Memorial, Rituals, TownNotes } from '../play/TownTab.tsx'
import { newestFirst } from '../play/things.tsx'
import { LedgerRows } from './LedgerRows.tsx'
import { WriteRitualButton } from './Requests.tsx'
import { useGm } from './useGm.ts'

const LISTED = 6

/** For the hour before a session: what the players want more of, and where it would hurt. */
export function Prep(): VNode {
  const { gm, town, to } = useGm()
  const top = (things: Thing[], score: (id: string) => number): Thing[] =>
    things
      .filter(({ id }) => score(id) > 0)
      .sort((a, b) => score(b.id) - score(a.id))
      .slice(0, LISTED)
  const fed = top(newestFirst(town), (id) => creepOf(town, id))
  const atRisk = newestFirst(town).filter(
    ({ id, fate }) => !fate && (secretsOf(gm, id).mark === 'inDanger' || trueCreep(gm, id) > 0),
  )
  const loved = top(atRisk, (id) => tiesOf(town, id))

  return (
    <Page look="gm">
      <h1 class="unseen">{text.tabs.prep}</h1>
      <div class="stack">
        <Section title={gmText.prep.fed}>
          {fed.length ? (
            <LedgerRows things={fed} lead={({ id }) => gmText.prep.given(creepOf(town, id))} />
          ) : (
            <p class="quiet">{gmText.prep.nothingFed}</p>
          )}
        </Section>
        <Section title={gmText.prep.loved}>
          {loved.length ? <LedgerRows things={loved} /> : <p class="quiet">{gmText.prep.nobodyLoved}</p>}
        </Section>
      </div>
      <div class="stack">
        <Section title={gmText.prep.rituals}>
          {untaught(gm).map(({ id, name, effect }) => (
            <p key={id}>
              <span class="name">{name}</span> {effect}
            </p>
          ))}
          <WriteRitualButton />
        </Section>
        <Rituals />
        <TownNotes />
        <Memorial />
        <Section title={gmText.prep.finale}>
          <a class="button" href={to('story', 'recap', 'finale')}>
            {gmText.prep.unseal}
          </a>
        </Section>
      </div>
    </Page>
  )
}
