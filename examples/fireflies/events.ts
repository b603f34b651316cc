import * as v from 'valibot'
import { Count, defineEvents, type EventOf, Faces, Id } from '#sdk/rules.ts'

export const events = defineEvents({
  arrive: { schema: { who: Id }, undo: 'never', notable: true },
  catch: { schema: { who: Id, dice: Faces, caught: Count }, undo: 'own' },
  spill: { schema: { who: Id, dice: Faces, lost: Count }, undo: 'own' },
  share: { schema: { who: Id, to: Id }, undo: 'own' },
  dusk: { schema: {}, undo: 'gm', history: 'heading', announce: true },
  dark: { schema: { dice: Faces, dark: Count }, undo: 'gm' },
  night: { schema: { dark: Count, to: v.array(Id) }, undo: 'gm', notable: true, announce: true },
})

export type FirefliesEvent = EventOf<typeof events>
