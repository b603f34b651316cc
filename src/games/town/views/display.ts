import { Skull } from 'lucide-preact'
import { type Journal, present } from '#sdk/rules.ts'
import type { Countdown, DisplayView, Prop } from '#sdk/views.ts'
import { Porch } from '#ui/Porch.tsx'
import { t } from '../messages.ts'
import { testDue } from '../rules/calledTests.ts'
import { casts } from '../rules/casting.ts'
import { creaturesHere } from '../rules/creatures.ts'
import { saveDue } from '../rules/creepyEvents.ts'
import { griefTurn } from '../rules/grief.ts'
import { levelOf } from '../rules/levels.ts'
import { sceneOf } from '../rules/scene.ts'
import { tiesOf } from '../rules/town.ts'
import { castingTitle } from '../ui/names.ts'
import { KIND_ICONS } from '../ui/things.tsx'

const propsOf = (journal: Journal): Prop[] => [
  ...creaturesHere(journal).map(({ id, name, standing }) => ({
    id,
    icon: Skull,
    name: name || t('name-something'),
    note: standing > 1 ? `×${standing}` : '',
    foe: true,
  })),
  ...sceneOf(journal).map(({ id, name, kind, fate }) => {
    const count = tiesOf(journal, id)
    const note = fate ? t(`fate-${fate}`) : count > 0 ? t('ties-count', { count }) : ''
    return { id, icon: KIND_ICONS[kind], name, note }
  }),
]

/** Each event that someone here has yet to save against. */
function eventsOf(journal: Journal): Countdown[] {
  const saves = present(journal).flatMap((who) => saveDue(journal, who) ?? [])
  return [...new Map(saves.map((event) => [event.id, event])).values()].map(({ points, track, said }) => ({
    figure: points,
    title: said || t('display-event'),
    note: t(`display-toResist-${track}`),
  }))
}

/** Each kind of test that someone here has yet to roll. */
const testsOf = (journal: Journal): Countdown[] =>
  [...new Set(present(journal).flatMap((who) => testDue(journal, who)?.track ?? []))].map((track) => ({
    title: t('due-test'),
    note: t(`sheet-rollTest-${track}`),
  }))

const castingsOf = (journal: Journal): Countdown[] =>
  casts(journal).map(({ ritual, roundsLeft, stage, toll }) => ({
    figure: stage === 'toll' ? toll : stage === 'broken' ? 0 : roundsLeft,
    title: castingTitle(journal, ritual),
    note: stage === 'counting' ? t('display-rounds', { count: roundsLeft }) : t(`display-${stage}`),
  }))

function griefOf(journal: Journal, nameOf: (who: string) => string): Countdown[] {
  const turn = griefTurn(journal)
  if (!turn) return []
  return [
    { figure: turn.left, title: t('display-grieves', { name: nameOf(turn.who) }), note: t('display-toll') },
  ]
}

export const displayView: DisplayView = (journal, nameOf) => {
  const props = propsOf(journal)
  return {
    Backdrop: Porch,
    standing: t('sheet-level', { level: levelOf(journal) }),
    waitingFor: present(journal).filter(
      (who) => saveDue(journal, who) || testDue(journal, who) || griefTurn(journal)?.who === who,
    ),
    scene: props.length ? t('sheet-scene') : t('display-quiet'),
    props,
    countdowns: [
      ...eventsOf(journal),
      ...testsOf(journal),
      ...griefOf(journal, nameOf),
      ...castingsOf(journal),
    ],
  }
}
