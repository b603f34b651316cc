import { sentence } from './grammar.en.ts'

export const en = {
  app: {
    name: 'Porchlight',
    tagline: 'Character sheets that agree on every phone at the table. No account, no server, no internet.',
    back: 'Back',
    save: 'Save',
    notHere: 'That table is not on this phone. Join it from any phone that has it.',
    unknownGame: 'This table plays a game that this version does not have. Update Porchlight to open it.',
    mishap: (cause: string) => `That did not work: ${cause}`,
  },
  people: {
    someone: 'Someone',
    gm: 'the GM',
    earlierGm: 'an earlier GM',
    gmShort: 'GM',
    newcomer: 'a new player',
    phoneOf: (name: string) => sentence(`${name}’s phone`),
  },
  places: {
    due: 'something is due',
    tables: 'Your tables',
    table: 'Table',
    link: 'Link a phone',
    sheet: 'Sheet',
    history: 'History',
    rules: 'Rules',
  },
  sheet: { details: 'Details', characters: 'Characters on this phone', dueMark: ' •' },
  mark: {
    saved: 'Saved',
    saving: 'Saving…',
    failed: 'Not saved',
    alone: 'Saved · not linked',
    sending: 'Sending…',
    arrived: 'Everyone has it',
    some: (reached: number, all: number) => `${reached} of ${all} have it`,
  },
}
