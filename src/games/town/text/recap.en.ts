import type { Wording } from '../../../screens/recap/prose.ts'
import { count, list } from '../../../screens/text/grammar.en.ts'

const incidents = (n: number): string => count(n, 'strange incident', 'strange incidents')

const sentences = {
  give: ({ it, who, n }) => [
    `${list(who)} came away from ${it} uneasy, and left ${n} creep behind.`,
    `Something about ${it} is not right, according to ${list(who)}, who gave ${n} creep.`,
    `${list(who)} cannot stop thinking about ${it}, and gave ${n} creep.`,
  ],
  confide: ({ it, who }) => `${list(who)} confided in ${it}.`,
  look: ({ who }) => `${list(who)} went in for a closer look.`,
  goodScene: ({ it, who }) => `${list(who)} found good company in ${it}.`,
  heal: ({ who }) => `${list(who)} called by, and left the better for it.`,
  quarrel: ({ who }) => `Neighbours overheard a quarrel with ${list(who)}.`,
  teach: ({ who, what }) => `${list(who)} came away knowing ${what}.`,
  dead: ({ it }) => `We regret to report the death of ${it}.`,
  mad: ({ it }) => `${it} no longer knows a friendly face.`,
  grieve: ({ who }) => `The loss weighs on ${list(who)}.`,
  creature: ({ it, what }) => `Witnesses say they saw ${it}${what && `, ${what} of them`}.`,
  attack: ({ who, n }) =>
    `${list(who)} fought back, ${n ? `landing ${count(n, 'blow', 'blows')}` : 'in vain'}.`,
  struck: ({ who }) => `${list(who)} did not get away unhurt.`,
  ritual: ({ what }) => `Chanting was heard: ${what} is done.`,
  gone: () => 'There has been no sighting since.',
  event: ({ n }) => `The authorities cannot explain ${incidents(n)}.`,
  saved: ({ who }) => `${list(who)} had a narrow escape.`,
  caught: ({ who }) => `${list(who)} bore the worst of it.`,
  corrupt: ({ who }) => `Friends have noticed a change in ${list(who)}.`,
  afflict: () => 'The doctor declines to comment.',
  sacrifice: ({ it, what }) => `${it} gave everything, so that ${what} could go on.`,
  character: ({ who }) => `The town welcomes ${list(who)}.`,
  thing: ({ who }) => `New in these pages: ${list(who)}.`,
  harm: ({ who }) => `We wish ${list(who)} a swift recovery.`,
  handOff: ({ who }) => `Rumours have been traced to ${list(who)}.`,
  levelUp: ({ who, what }) => `Congratulations to ${list(who)} on level ${what}.`,
  xp: ({ n }) => `The group is ${n} XP the wiser.`,
  disclose: () => 'A page of the ledger has reached this paper.',
  brief: ({ who }) => `Also talked about: ${list(who)}.`,
  asTold: ({ what }) => what,
} satisfies Record<string, Wording>

type Kind = keyof typeof sentences

const headlines: Partial<Record<Kind, Wording>> = {
  sacrifice: ({ it }) => `${it} gives everything`,
  dead: ({ it }) => `Town mourns ${it}`,
  mad: ({ it }) => `${it} lost to madness`,
  gone: ({ it }) => `${it}: is it over?`,
  creature: ({ it }) => [`${it} sighted`, `Lock your doors: ${it}`],
  afflict: ({ who }) => `What is happening to ${list(who)}?`,
  event: () => ['“No cause for alarm”', 'Nobody saw a thing'],
  teach: ({ it }) => `${it}: a secret comes out`,
  quarrel: ({ it }) => `Harsh words with ${it}`,
  corrupt: ({ who }) => `Fears for ${list(who)}`,
  give: ({ it }) => [`${it}: unease grows`, `What is wrong with ${it}?`, `All eyes on ${it}`],
  goodScene: ({ it }) => `A friend in ${it}`,
}

export const en = {
  masthead: (town: string) => `The ${town.replace(/^the /i, '')} Gazette`,
  empty: 'No news yet. Give a creep to what unsettles you, say what you saw, and it will be printed here.',
  quiet: 'All quiet, for now',
  events: 'Aftermath',
  obituaries: 'In memoriam',
  overheard: 'Overheard',
  notices: 'Notices',
  sentences: sentences as Record<Kind, Wording>,
  headlines,
  finale: 'Final edition',
  unsealWhy: 'Everyone will see every thing, your notes, and what you spent creep on. This cannot be undone.',
  truth: 'What your creep became',
  incidents,
  gave: (who: string, n: number) => `${who} gave ${n} creep`,
  gift: (thing: string, n: number) => `${n} went to ${thing}.`,
  became: (made: string[]) => `Out of it came ${list(made)}.`,
  spent: 'The GM drew on it.',
  waits: 'It is still there, waiting.',
  theRest: (things: string[]) => `The rest went to ${list(things)}.`,
}
