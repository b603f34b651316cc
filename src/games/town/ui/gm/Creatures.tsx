import { Skull } from 'lucide-preact'
import type { VNode } from 'preact'
import { confirmWords, Portrait, Question, useGm } from '#sdk'
import { type GmView, present, trackAccounts } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Finder } from '#ui/Finder.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Tile } from '#ui/Tile.tsx'
import { t } from '../../messages.ts'
import { healthTrack } from '../../rules/accounts.ts'
import { casts, nextRound } from '../../rules/casting.ts'
import {
  announceStanding,
  creatureStats,
  creatures,
  creaturesHere,
  healthOf,
  lurking,
  reallyStanding,
  showCreature,
} from '../../rules/creatures.ts'
import { attacksLeft, strike } from '../../rules/fighting.ts'
import { secretsOf } from '../../rules/ledger.ts'
import { trackOf } from '../../rules/town.ts'
import { namesAt } from '../names.ts'
import { CastTiles } from '../player/Casting.tsx'

/** Blank for a creature that an earlier GM's ledger made. */
function statsOf(gm: GmView, id: string): string {
  const stats = creatureStats(gm).get(id)
  return stats
    ? t('gm-fight-stats', { attacks: attacksLeft(gm, stats), dice: stats.dice, kind: stats.kind })
    : ''
}

/** A creature's dialog. It stays open while the creature makes its attacks. */
function Creature({ id: creature }: { id: string }): VNode {
  const { table, gm, journal, play, finish, to, rule } = useGm()
  const names = namesAt(table)
  const stats = creatureStats(gm).get(creature)
  const { note } = secretsOf(gm, creature)
  const here = Boolean(creatures(journal).get(creature)?.standing)
  const dismiss = (): Promise<boolean> => finish(() => announceStanding(gm, { creature, standing: 0 }))
  const show = (): Promise<boolean> => finish(() => showCreature(gm, creature))
  const bringIn = (): unknown =>
    creatures(journal).has(creature) ? show() : confirmWords([names.creature(creature)], show)
  const fallen = here && stats && reallyStanding(gm, stats) === 0
  return (
    <Dialog
      title={names.creature(creature)}
      subtitle={stats && `${statsOf(gm, creature)}. ${t(`gm-fight-hurtBy-${stats.kind}`)}`}
      help={rule('creatures')}
    >
      {note && <p class="prose ruling">{note}</p>}
      {stats && (
        <fieldset class="amounts">
          <legend>{t('gm-fight-health')}</legend>
          {healthOf(gm, stats).map(({ now, max }, nth) => (
            <a
              key={nth}
              class="button plain priced"
              href={to('history', trackAccounts(healthTrack(creature, nth)).now)}
            >
              {now} <small>{t('gm-fight-of', { max })}</small>
            </a>
          ))}
        </fieldset>
      )}
      {stats && here && !fallen && (
        <Section title={t('gm-fight-attack')}>
          <div class="tiles friends">
            {present(journal).map((who) => (
              <Tile
                key={who}
                name={names.character(who)}
                face={<Portrait of={who} size={30} />}
                look="foe"
                onClick={() => play((roll) => strike(gm, { creature, who }, roll))}
              >
                <small>
                  {t(`track-${stats.harms}`)} {trackOf(journal, stats.harms, who).now}
                </small>
              </Tile>
            ))}
          </div>
        </Section>
      )}
      {fallen ? (
        <Question
          title={t('gm-due-fallen', { standing: 0, name: names.creature(creature) })}
          why={t('gm-due-fallenWhy')}
          answers={[[t('gm-due-tellThem'), dismiss]]}
        />
      ) : here ? (
        <div class="row fill">
          <Button look="plain" onClick={dismiss}>
            {t('gm-fight-leaves')}
          </Button>
          <Button onClick={() => play(() => nextRound(journal))}>{t('fight-nextRound')}</Button>
        </div>
      ) : (
        <Button look="primary" onClick={bringIn}>
          {t('gm-fight-appears')}
        </Button>
      )}
    </Dialog>
  )
}

function CreatureRows({ ids }: { ids: string[] }): VNode {
  const { table, gm } = useGm()
  const names = namesAt(table)
  return (
    <ul class="list foes">
      {ids.map((id) => {
        const stats = creatureStats(gm).get(id)
        const health = stats ? healthOf(gm, stats).flatMap(({ now }) => now || []) : []
        const figure = health.length > 3 ? t('gm-fight-horde', { standing: health.length }) : health.join('·')
        return (
          <li key={id}>
            <button type="button" class="row thing" onClick={() => openDialog(<Creature id={id} />)}>
              <Skull size={20} />
              <span class="grow">
                <span class="name">{names.creature(id)}</span>
                <span class="quiet">{statsOf(gm, id)}</span>
              </span>
              <span class="figure" data-kind="hp">
                <b>{figure || 0}</b>
                {t('gm-fight-health')}
              </span>
            </button>
          </li>
        )
      })}
    </ul>
  )
}

export function Fight(): VNode | null {
  const { journal, play } = useGm()
  const here = creaturesHere(journal).map(({ id }) => id)
  if (here.length + casts(journal).length === 0) return null
  return (
    <Section title={t('gm-fight-title')}>
      <CreatureRows ids={here} />
      <div class="tiles">
        <CastTiles />
        <Button shortcut="r" onClick={() => play(() => nextRound(journal))}>
          {t('fight-nextRound')}
        </Button>
      </div>
    </Section>
  )
}

/** Creatures that have fled, or that the players have yet to meet. */
export function Lurking(): VNode | null {
  const things = lurking(useGm().gm).reverse()
  if (things.length === 0) return null
  return (
    <Section title={t('gm-lurking')}>
      <Finder label={t('town-search')} things={things} first={4}>
        {(shown) => <CreatureRows ids={shown.map(({ id }) => id)} />}
      </Finder>
    </Section>
  )
}
