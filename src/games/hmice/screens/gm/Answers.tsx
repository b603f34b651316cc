import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { lastAnswers } from '../../rules/answers.ts'
import { resultOf } from '../../rules/results.ts'
import { text } from '../../text/gm.ts'
import { text as play } from '../../text/play.ts'
import { skillName } from '../names.ts'
import { namesAt } from '../play/names.ts'
import { useTale } from '../useTale.ts'

/** Every answer to the last call, side by side. */
export function Answers(): VNode | null {
  const { table, tale } = useTale()
  const answers = lastAnswers(tale)
  const box = useRef<HTMLParagraphElement>(null)
  // The GM may have called it from the scene's notes, farther down.
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [answers?.call])
  if (!answers) return null
  const { stat, skill, against } = answers.call
  return (
    <p ref={box} class="leaf answers">
      <b class="name">{text.call.asked(skill ? skillName(skill) : play.stats[stat], against)}</b>
      {Array.from(answers.levels, ([who, level]) => (
        <span key={who}>
          {namesAt(table).character(who)}{' '}
          {typeof level === 'number' ? (
            <b data-made={level >= 0}>{play.results[resultOf(level)]}</b>
          ) : (
            <i class="quiet">{text.call[level ?? 'waiting']}</i>
          )}
        </span>
      ))}
    </p>
  )
}
