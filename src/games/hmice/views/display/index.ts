import { present } from '../../../../rules/party.ts'
import type { Countdown, Player, Stagehand } from '../../../../screens/display/stagehand.ts'
import { bandsHere } from '../../rules/bands.ts'
import { able, conditionOf } from '../../rules/condition.ts'
import { heroPointsOf, trackOf } from '../../rules/mouse.ts'
import type { Tale } from '../../rules/ruling.ts'
import { sceneNow } from '../../rules/sceneNow.ts'
import { hasActed, turnOf } from '../../rules/tracker.ts'
import { Lantern } from '../../screens/Lantern.tsx'
import { thingName } from '../../screens/names.ts'
import { troublesOf } from '../../screens/play/Plight.tsx'
import { SIDE_ICONS } from '../../screens/sheet/Scene.tsx'
import { text as display } from '../../text/display.ts'
import { text } from '../../text/index.ts'

const yetToAct = (tale: Tale): string[] =>
  turnOf(tale).side === 'mice' ? able(tale).filter((who) => !hasActed(tale, who)) : []

const playerOf = (tale: Tale, who: string): Player => ({
  who,
  figures: [
    ...(['hp', 'fatigue'] as const).map((kind) => {
      const { now, max } = trackOf(tale, kind, who)
      return { kind, label: text.numbers[kind], now, max }
    }),
    { kind: 'hero', label: text.numbers.hero, now: heroPointsOf(tale, who) },
  ],
  troubles: troublesOf(conditionOf(tale, who)),
  up: yetToAct(tale).includes(who),
})

function countdownsOf(tale: Tale, nameOf: (who: string) => string): Countdown[] {
  const { side, round } = turnOf(tale)
  const dying = present(tale)
    .flatMap((who) => {
      const { fate, minutesLeft: figure = 0 } = conditionOf(tale, who)
      return fate === 'dying'
        ? { figure, title: display.dying(nameOf(who)), note: display.minutes(figure) }
        : []
    })
    .sort((a, b) => a.figure - b.figure)
  if (side === 'none') return dying
  const note = side === 'mice' ? display.toAct(round, yetToAct(tale).length) : display.round(round)
  return [{ title: display.turn[side], note }, ...dying]
}

export const stagehand: Stagehand = (tale, nameOf) => ({
  Backdrop: Lantern,
  party: present(tale).map((who) => playerOf(tale, who)),
  scene: thingName(sceneNow(tale)?.name ?? '') || (bandsHere(tale).length ? text.sheet.scene : display.quiet),
  props: bandsHere(tale)
    .map(({ id, name, side, standing }) => ({
      id,
      icon: SIDE_ICONS[side],
      name: thingName(name),
      note: standing > 1 ? `×${standing}` : '',
      foe: side === 'foe',
    }))
    .sort((a, b) => Number(b.foe) - Number(a.foe)),
  countdowns: countdownsOf(tale, nameOf),
})
