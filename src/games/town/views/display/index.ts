import { Skull } from 'lucide-preact'
import { present } from '../../../../rules/party.ts'
import type { Countdown, Player, Prop, Stagehand } from '../../../../screens/display/stagehand.ts'
import { Porch } from '../../../../screens/frame/Porch.tsx'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { creepOver } from '../../rules/character.ts'
import { griefTurn } from '../../rules/grief.ts'
import { levelOf } from '../../rules/levels.ts'
import { casts } from '../../rules/rituals.ts'
import { sceneOf } from '../../rules/scene.ts'
import { creatures, creaturesHere, creepOf, type Town, tiesOf, trackOf } from '../../rules/town.ts'
import { KIND_ICONS } from '../../screens/tiles.tsx'
import { text as display } from '../../text/display.ts'
import { text } from '../../text/index.ts'
import { text as play } from '../../text/play.ts'

const playerOf = (town: Town, who: string): Player => ({
  who,
  figures: [
    ...TRACK_KINDS.map((kind) => {
      const { now, max } = trackOf(town, kind, who)
      return { kind, label: text.track[kind], now, max }
    }),
    { kind: 'creep', label: play.town.creep(creepOf(town, who)), now: creepOf(town, who) },
  ],
  troubles: TRACK_KINDS.flatMap((kind) => (creepOver(town, kind, who) > 0 ? play.town.penalties[kind] : [])),
  up: griefTurn(town)?.who === who,
})

const propsOf = (town: Town): Prop[] => [
  ...creaturesHere(town).map(({ id, name, standing }) => ({
    id,
    icon: Skull,
    name: name || text.something,
    note: standing > 1 ? `×${standing}` : '',
    foe: true,
  })),
  ...sceneOf(town).map(({ id, name, kind, fate }) => ({
    id,
    icon: KIND_ICONS[kind],
    name,
    note: fate ? text.sheet.fates[fate] : tiesOf(town, id) > 0 ? display.ties(tiesOf(town, id)) : '',
  })),
]

function countdownsOf(town: Town, nameOf: (who: string) => string): Countdown[] {
  const grief = griefTurn(town)
  const rituals = casts(town).map(({ ritual: { creature, name }, roundsLeft, stage, toll }) => ({
    figure: stage === 'toll' ? toll : stage === 'broken' ? 0 : roundsLeft,
    title: text.sheet.casting(creature && (creatures(town).get(creature)?.name || text.something), name),
    note: stage === 'counting' ? display.rounds(roundsLeft) : display[stage],
  }))
  return grief
    ? [{ figure: grief.left, title: display.grieves(nameOf(grief.who)), note: display.toll }, ...rituals]
    : rituals
}

export const stagehand: Stagehand = (town, nameOf) => {
  const props = propsOf(town)
  return {
    Backdrop: Porch,
    standing: text.sheet.level(levelOf(town)),
    party: present(town).map((who) => playerOf(town, who)),
    scene: props.length ? text.sheet.scene : display.quiet,
    props,
    countdowns: countdownsOf(town, nameOf),
  }
}
