import type { Affliction } from '../rules/accounts.ts'

// What every language words in the same way.

export const rolled = ({ dice: [die = 0], penalty }: { dice: number[]; penalty: number }): string =>
  penalty ? `${die} − ${penalty} = ${die - penalty}`.replace('-', '−') : `${die}`

/** A prompt is stored by its number, so each phone reads it in its own language. */
export const afflictionFrom =
  (prompts: Record<Affliction, string[]>) =>
  ({ affliction, prompt = 0, said }: { affliction: Affliction; prompt?: number; said?: string }): string =>
    said ?? prompts[affliction][prompt] ?? ''
