import * as v from 'valibot'
import { latest } from '../../../rules/calendar.ts'
import type { Tale } from './ruling.ts'

export const Scene = v.object({ scene: v.number(), name: v.string(), text: v.string() })
export type Scene = v.InferOutput<typeof Scene>
export const Played = v.object({ scene: v.number() })

export const sceneNumber = (tale: Tale): number =>
  latest(tale, 'scene', tale.record('calendar', 'scene', Played)?.scene ?? 0)

export const sceneNow = (tale: Tale): Scene | undefined =>
  tale.record('scene', String(sceneNumber(tale)), Scene)
