import type { VNode } from 'preact'
import { CodeReminder, Question, realDice, SessionDialog, SessionOver, useGm } from '#sdk'
import { sessionEnded } from '#sdk/rules.ts'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { needsDice, rollFor, unknownBand } from '../../rules/bookkeeping.ts'
import { conditionOf } from '../../rules/condition.ts'
import { sendOff } from '../../rules/foes.ts'
import { miceOnClock, passMinute } from '../../rules/recovery.ts'
import { turnOf } from '../../rules/turns.ts'
import { namesAt } from '../names.ts'

export function GmDue(): VNode | null {
  const { table, gm, journal, play } = useGm()
  const names = namesAt(table)

  const unknown = unknownBand(gm)
  if (unknown) {
    return (
      <Question
        title={t('gm-due-unknown', { name: names.target(unknown) })}
        why={t('gm-due-unknownWhy')}
        answers={[[t('gm-band-sendOff'), () => play(() => sendOff(gm, unknown))]]}
      />
    )
  }
  const rolling = realDice.value && needsDice(gm)
  if (rolling) {
    return (
      <Question
        title={
          'who' in rolling
            ? t('gm-due-dice', { name: names.target(rolling.band), mouse: names.character(rolling.who) })
            : t('gm-due-venom', { name: names.target(rolling.band) })
        }
        answers={[[t('gm-due-roll'), () => play((roll) => rollFor(gm, rolling, roll))]]}
      />
    )
  }
  const down = miceOnClock(journal)
  const dying = down.filter((who) => conditionOf(journal, who).fate === 'dying')
  if (down.length) {
    return (
      <Question
        title={
          dying.length
            ? t('gm-due-dying', { names: dying.map(names.character) })
            : t('gm-due-out', { names: down.map(names.character) })
        }
        answers={[[t('gm-due-minute'), () => play(() => passMinute(journal))]]}
      />
    )
  }
  if (sessionEnded(journal))
    return (
      <>
        <SessionOver onNext={() => openDialog(<SessionDialog />)} />
        <CodeReminder />
      </>
    )
  return turnOf(journal).side === 'none' ? <CodeReminder /> : null
}
