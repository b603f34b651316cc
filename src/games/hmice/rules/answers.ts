import * as v from 'valibot'
import { counts } from '../../../journal/line.ts'
import { MouseDeed } from './deeds.ts'
import type { Level } from './results.ts'
import type { Tale } from './ruling.ts'

const RECENT_LINES = 40
const Turning = v.object({ kind: v.picklist(['call', 'scene', 'turn', 'night', 'session']) })

export interface Answers {
  call: Extract<MouseDeed, { kind: 'call' }>
  /** Each mouse who was asked. Undefined is one who has yet to answer. */
  levels: Map<string, Level | 'passed' | undefined>
}

/** How the GM's last call was answered, until the story moves on. */
export function lastAnswers(tale: Tale): Answers | undefined {
  const recent = tale.lines.slice(-RECENT_LINES).filter(counts)
  const at = recent.findLastIndex(({ entry }) => v.is(Turning, entry.deed))
  const { deed: call, facts = [] } = recent[at]?.entry ?? {}
  if (!v.is(MouseDeed, call) || call.kind !== 'call') return undefined
  const levels: Answers['levels'] = new Map(call.to.map((who) => [who, undefined]))
  for (const { entry } of recent.slice(at + 1)) {
    const { deed } = entry
    if (!v.is(MouseDeed, deed) || !('of' in deed) || !facts.some(([, id]) => id === `${deed.of}:check`))
      continue
    levels.set(deed.who, 'level' in deed ? deed.level : 'passed')
  }
  return { call, levels }
}
