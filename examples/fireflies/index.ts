import { defineGame, nameForm } from '#sdk'
import { events } from './events.ts'
import { GmHome } from './GmHome.tsx'
import { t } from './messages.ts'
import { arrive, jarOf, STEPS_HOME, stepsOf, swingsOf } from './rules.ts'
import { Sheet } from './Sheet.tsx'

export const game = defineGame({
  messages: t,
  events,
  Sheet,
  NewCharacter: nameForm(arrive),
  GmHome,
  figures: (journal, who) => [
    { kind: 'jar', label: t('figure-jar'), now: jarOf(journal, who) },
    { kind: 'steps', label: t('figure-steps'), now: stepsOf(journal, who), max: STEPS_HOME },
  ],
  pending: (journal, who) => (swingsOf(journal, who) > 0 ? t('figure-catching') : undefined),
  houseRules: ['tightLids'],
})
