import type { CommonNames } from '../../../screens/text/play.en.ts'
import type { TrackKind } from '../rules/accounts.ts'

export interface Names extends CommonNames {
  thing(id: string | undefined): string
  creature(id: string): string
  ritual(id: string): string
}

const track: Record<TrackKind, string> = { hp: 'HP', sp: 'SP' }

/** The words on the sheet. The rest load with the screens that use them. */
export const en = {
  track,
  something: 'Something',
  anEvent: (said: string) => (said ? `“${said}”` : 'the event'),
  ritualAgainst: (creature: string) => `the ritual against ${creature}`,
  creep: 'Creep',
  tabs: { town: 'Town', ledger: 'Ledger', prep: 'Prep' },
  calendar: (day: number, session: number) => `Day ${day} · Session ${session}`,
  sheet: {
    trackInFull: { hp: 'Health', sp: 'Stability' },
    test: { hp: 'Physical test', sp: 'Mental, social' },
    rollTest: { hp: 'Roll a physical test', sp: 'Roll a mental or social test' },
    penalty: { hp: '−4 physical', sp: '−4 mental, social' },
    shed: (points: number) => `Shed ${points} creep`,
    room: (points: number) => (points ? `Room for ${points} creep` : 'At the limit'),
    owes: (points: number) => `Owes ${points}, from the next gained`,
    level: (level: number) => `Level ${level}`,
    xp: (xp: number, next: number) => `${xp} / ${next} XP`,
    corruption: 'Corruption',
    until: (affliction: 'mutation' | 'delusion', points: number) =>
      `${affliction === 'mutation' ? 'Mutation' : 'Delusion'} in ${points}`,
    scene: 'In the scene',
    emptyScene: 'When the GM describes something that unsettles you, give it a creep.',
    grieving: (name: string, left: number) => `It is ${name}’s turn to grieve. ${left} shock is left.`,
    roundsLeft: (rounds: number) =>
      rounds === 1 ? '1 round left' : rounds ? `${rounds} rounds left` : 'At its end',
    fates: { dead: 'Dead', mad: 'Mad' },
    casting: (against: string | undefined, name: string) => (against ? `Ritual: ${against}` : name),
    many: (standing: number) => `${standing} of them`,
    giveCreep: 'Give creep',
    ties: 'Ties',
    harm: 'Harm',
    interact: 'Interact',
    morning: 'Morning',
    justBegun: (day: number) => `Someone has just begun day ${day}.`,
    startAnother: 'Start another',
  },
}
