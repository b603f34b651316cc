import type { Journal } from '#sdk/rules.ts'
import { present, sceneNow } from '#sdk/rules.ts'
import type { Countdown, DisplayView } from '#sdk/views.ts'
import { t } from '../messages.ts'
import { bandsHere } from '../rules/bands.ts'
import { lastAnswers } from '../rules/checks.ts'
import { able, conditionOf } from '../rules/condition.ts'
import { dueFor } from '../rules/dues.ts'
import { haulNow } from '../rules/haul.ts'
import { hasActed, turnOf } from '../rules/turns.ts'
import { Lantern, SIDE_ICONS } from '../ui/art.tsx'
import { askedFor, thingName } from '../ui/names.ts'

const yetToAct = (journal: Journal): string[] =>
  turnOf(journal).side === 'mice' ? able(journal).filter((who) => !hasActed(journal, who)) : []

/** Healing and catching up are not urgent, so they do not count. */
const owesRoll = (journal: Journal, who: string): boolean =>
  !['rest', 'catchUp', undefined].includes(dueFor(journal, who)?.kind)

/** The check that the GM called, until all have answered. */
function calledFor(journal: Journal): Countdown[] {
  const answers = lastAnswers(journal)
  const figure = [...(answers?.levels ?? [])].filter(
    ([who, level]) => level === undefined && owesRoll(journal, who),
  ).length
  if (!answers || figure === 0) return []
  return [
    {
      figure,
      title: t('gm-call-asked', { what: askedFor(answers.call), against: answers.call.against }),
      note: t('display-toRoll'),
    },
  ]
}

function stretchesLeft(journal: Journal): Countdown[] {
  const haul = haulNow(journal)
  const figure = haul ? haul.stretches - haul.done : 0
  return haul && figure > 0
    ? [{ figure, title: thingName(haul.name), note: t('haul-toGo', { stretches: figure }) }]
    : []
}

function countdownsOf(journal: Journal, nameOf: (who: string) => string): Countdown[] {
  const { side, round } = turnOf(journal)
  const dying = present(journal)
    .flatMap((who) => {
      const { fate, minutesLeft: figure = 0 } = conditionOf(journal, who)
      return fate === 'dying'
        ? {
            figure,
            title: t('display-dying', { name: nameOf(who) }),
            note: t('display-minutes', { minutes: figure }),
          }
        : []
    })
    .sort((a, b) => a.figure - b.figure)
  if (side === 'none') return dying
  const note =
    side === 'mice'
      ? t('display-toAct', { round, mice: yetToAct(journal).length })
      : t('display-round', { round })
  return [{ title: t(`display-turn-${side}`), note }, ...dying]
}

export const displayView: DisplayView = (journal, nameOf) => ({
  Backdrop: Lantern,
  waitingFor: present(journal).filter((who) => yetToAct(journal).includes(who) || owesRoll(journal, who)),
  scene:
    thingName(sceneNow(journal)?.name ?? '') ||
    (bandsHere(journal).length ? t('sheet-scene') : t('display-quiet')),
  props: bandsHere(journal)
    .map(({ id, name, side, standing }) => ({
      id,
      icon: SIDE_ICONS[side],
      name: thingName(name),
      note: standing > 1 ? `×${standing}` : '',
      foe: side === 'foe',
    }))
    .sort((a, b) => Number(b.foe) - Number(a.foe)),
  countdowns: [...calledFor(journal), ...stretchesLeft(journal), ...countdownsOf(journal, nameOf)],
})
