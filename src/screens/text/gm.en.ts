import { when } from './dates.ts'

/** What the GM reads in any game. */
export const en = {
  lock: 'Lock',
  noPlayers: 'Nobody is here yet. Link each player’s phone, or make a character on this one.',
  contact: {
    here: 'on this phone',
    linked: 'linked',
    heard: (time: number) => `last seen ${when(time, 'en')}`,
    silent: 'not linked',
  },
  code: {
    title: 'Write down your recovery code',
    why: 'It is the only way back into your ledger if this phone is lost.',
    show: 'Show the code',
  },
  session: {
    title: (n: number) => `Session ${n}`,
    start: (n: number) => `Start session\u00a0${n}`,
    end: (n: number) => `End session ${n}`,
    ended: (n: number) => `Session ${n} is over`,
    next: 'Start the next',
    seats: 'Who is here, from your left',
    earlier: (name: string) => `Seat ${name} earlier`,
  },
}
