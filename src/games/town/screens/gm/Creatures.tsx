import { Skull } from 'lucide-preact'
import type { VNode } from 'preact'
import { trackAccounts } from '../../../../journal/track.ts'
import { present } from '../../../../rules/party.ts'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { Question } from '../../../../screens/play/gmHome.tsx'
import { Portrait } from '../../../../screens/portraits/Portrait.tsx'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { Tile } from '../../../../ui/Tile.tsx'
import { healthTrack } from '../../rules/accounts.ts'
import { nextRound } from '../../rules/casting.ts'
import {
  announceStanding,
  beasts,
  healthOf,
  lurking,
  reallyStanding,
  showCreature,
} from '../../rules/creatures.ts'
import { attacksLeft, strike } from '../../rules/fighting.ts'
import { type GmView, secretsOf } from '../../rules/ledger.ts'
import { casts } from '../../rules/rituals.ts'
import { creatures, creaturesHere, trackOf } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { CastTiles } from '../sheet/Scene.tsx'
import { useGm } from './useGm.ts'

/** Blank for a creature that an earlier GM's ledger made. */
function statsOf(gm: GmView, id: string): string {
  const beast = beasts(gm).get(id)
  return beast ? gmText.fight.stats(beast.dice, beast.kind, attacksLeft(gm, beast)) : ''
}

/** It stays open while the creature makes its attacks. */
function Creature({ id: creature }: { id: string }): VNode {
  const { gm, town, names, play, finish, to, rule } = useGm()
  const beast = beasts(gm).get(creature)
  const { note } = secretsOf(gm, creature)
  const here = Boolean(creatures(town).get(creature)?.standing)
  const dismiss = (): Promise<void> => finish(() => announceStanding(gm, { creature, standing: 0 }))
  const fallen = here && beast && reallyStanding(gm, beast) === 0
  return (
    <Dialog
      title={names.creature(creature)}
      subtitle={beast && `${statsOf(gm, creature)}. ${gmText.fight.hurtBy[beast.kind]}`}
      help={rule('creatures')}
    >
      {note && <p class="prose ruling">{note}</p>}
      {beast && (
        <fieldset class="amounts">
          <legend>{gmText.fight.health}</legend>
          {healthOf(gm, beast).map(({ now, max }, nth) => (
            <a
              key={nth}
              class="button plain priced"
              href={to('history', trackAccounts(healthTrack(creature, nth)).now)}
            >
              {now} <small>{gmText.fight.of(max)}</small>
            </a>
          ))}
        </fieldset>
      )}
      {beast && here && !fallen && (
        <Section title={gmText.fight.attack}>
          <div class="tiles friends">
            {present(town).map((who) => (
              <Tile
                key={who}
                name={names.character(who)}
                face={<Portrait of={who} size={30} />}
                look="foe"
                onClick={() => play((roll) => strike(gm, { creature, who }, roll))}
              >
                <small>
                  {text.track[beast.harms]} {trackOf(town, beast.harms, who).now}
                </small>
              </Tile>
            ))}
          </div>
        </Section>
      )}
      {fallen ? (
        <Question
          title={gmText.due.fallen(names.creature(creature), 0)}
          why={gmText.due.fallenWhy}
          answers={[[gmText.due.tellThem, dismiss]]}
        />
      ) : here ? (
        <div class="row fill">
          <Button look="plain" onClick={dismiss}>
            {gmText.fight.leaves}
          </Button>
          <Button onClick={() => play(() => nextRound(town))}>{text.fight.nextRound}</Button>
        </div>
      ) : (
        <Button look="primary" onClick={() => finish(() => showCreature(gm, creature))}>
          {gmText.fight.appears}
        </Button>
      )}
    </Dialog>
  )
}

function CreatureRows({ ids }: { ids: string[] }): VNode {
  const { gm, names } = useGm()
  return (
    <ul class="list foes">
      {ids.map((id) => {
        const beast = beasts(gm).get(id)
        const health = beast
          ? healthOf(gm, beast)
              .map(({ now }) => now)
              .filter(Boolean)
          : []
        return (
          <li key={id}>
            <button type="button" class="row thing" onClick={() => openDialog(<Creature id={id} />)}>
              <Skull size={20} />
              <span class="grow">
                <span class="name">{names.creature(id)}</span>
                <span class="quiet">{statsOf(gm, id)}</span>
              </span>
              <span class="figure" data-kind="hp">
                <b>{health.length > 3 ? gmText.fight.horde(health.length) : health.join('·') || 0}</b>
                {gmText.fight.health}
              </span>
            </button>
          </li>
        )
      })}
    </ul>
  )
}

export function Fight(): VNode | null {
  const { town, play } = useGm()
  const here = creaturesHere(town).map(({ id }) => id)
  if (here.length + casts(town).length === 0) return null
  return (
    <Section title={gmText.fight.title}>
      <CreatureRows ids={here} />
      <div class="tiles">
        <CastTiles />
        <Button shortcut="r" onClick={() => play(() => nextRound(town))}>
          {text.fight.nextRound}
        </Button>
      </div>
    </Section>
  )
}

/** Those that have fled, and those that the players have yet to meet. */
export function Lurking(): VNode | null {
  const things = lurking(useGm().gm).reverse()
  if (things.length === 0) return null
  return (
    <Section title={gmText.lurking}>
      <Finder label={text.town.search} things={things} first={4}>
        {(shown) => <CreatureRows ids={shown.map(({ id }) => id)} />}
      </Finder>
    </Section>
  )
}
