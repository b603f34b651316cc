import { count, list } from '../../../screens/text/grammar.fr.ts'
import type { Catalogue } from './recap.ts'

const has = (who: string[]): string => `${list(who)} ${who.length > 1 ? 'ont' : 'a'}`
const creep = (n: number): string => count(n, 'frisson', 'frissons')
const incidents = (n: number): string => count(n, 'incident étrange', 'incidents étranges')

export const fr: Catalogue = {
  masthead: (town) => `La Gazette · ${town}`,
  empty:
    'Rien à signaler. Donne un frisson à ce qui te trouble, dis ce que tu as vu, et ce sera imprimé ici.',
  quiet: 'Tout est calme, pour l’instant',
  events: 'Les suites',
  obituaries: 'In memoriam',
  overheard: 'Entendu en ville',
  notices: 'Annonces',
  sentences: {
    give: ({ it, who, n }) => [
      `${it} : ${has(who)} senti un malaise, et laissé ${creep(n)}.`,
      `${it} : quelque chose cloche, selon ${list(who)} (${creep(n)}).`,
    ],
    confide: ({ who }) => `${has(who)} fait des confidences à huis clos.`,
    look: ({ who }) => `${has(who)} voulu voir de plus près.`,
    goodScene: ({ it, who }) => `${has(who)} passé un bon moment avec ${it}.`,
    heal: ({ who }) => `${has(who)} trouvé du réconfort.`,
    quarrel: ({ who }) => `Les voisins ont entendu une dispute avec ${list(who)}.`,
    teach: ({ who, what }) => `${has(who)} appris ${what}.`,
    dead: ({ it }) => `${it} n’est plus.`,
    mad: ({ it }) => `${it} ne reconnaît plus personne.`,
    grieve: ({ who }) => `La perte pèse sur ${list(who)}.`,
    creature: ({ it, what }) =>
      `Les témoins décrivent tous la même chose : ${it}${what && `, au nombre de ${what}`}.`,
    attack: ({ who, n }) =>
      `${has(who)} riposté${n ? ` et porté ${count(n, 'coup', 'coups')}` : ', en vain'}.`,
    struck: ({ who }) => `${has(who)} payé cher cette rencontre.`,
    ritual: ({ what }) => `On a entendu des chants : ${what} a pris fin.`,
    gone: () => 'On n’a plus rien vu depuis.',
    event: ({ n }) => `Les autorités restent sans explication après ${incidents(n)}.`,
    saved: ({ who }) => `${has(who)} eu chaud.`,
    caught: ({ who }) => `${has(who)} subi le pire.`,
    corrupt: ({ who }) => `${has(who)} changé, dit-on.`,
    afflict: () => 'Le médecin refuse de commenter.',
    sacrifice: ({ it, what }) => `${it} a tout donné pour sauver ${what}.`,
    character: ({ who }) => `La ville accueille ${list(who)}.`,
    thing: ({ who }) => `Du nouveau dans nos pages : ${list(who)}.`,
    harm: ({ who }) => `Prompt rétablissement à ${list(who)}.`,
    handOff: ({ who }) => `${has(who)} fait courir des rumeurs.`,
    levelUp: ({ who, what }) => `Bravo à ${list(who)} pour le niveau ${what}.`,
    xp: ({ n }) => `Le groupe a gagné ${n} XP.`,
    disclose: () => 'Une page du registre nous est parvenue.',
    brief: ({ who }) => `On en parle aussi : ${list(who)}.`,
    asTold: ({ what }) => what,
  },
  headlines: {
    sacrifice: ({ it }) => `${it} donne tout`,
    dead: ({ it }) => `La ville pleure ${it}`,
    mad: ({ it }) => `${it} perd la raison`,
    gone: ({ it }) => `${it} : est-ce fini ?`,
    creature: ({ it }) => `Fermez vos portes : ${it}`,
    afflict: ({ who }) => `Qu’arrive-t-il à ${list(who)} ?`,
    event: () => ['« Rien d’alarmant »', 'Personne n’a rien vu'],
    teach: ({ it }) => `${it} : un secret éclate`,
    quarrel: ({ it }) => `Le ton monte avec ${it}`,
    corrupt: ({ who }) => `Inquiétude pour ${list(who)}`,
    give: ({ it }) => [`${it} : le malaise grandit`, `${it} : que nous cache-t-on ?`],
    goodScene: ({ it }) => `${it} : une amitié`,
  },
  finale: 'Dernière édition',
  unsealWhy: 'Tout le monde verra chaque chose, tes notes et ce que les frissons ont payé. C’est définitif.',
  truth: 'Ce que vos frissons sont devenus',
  incidents,
  gave: (who, n) => `${who} a donné ${creep(n)}`,
  gift: (thing, n) => `${thing} : ${n}.`,
  became: (made) => `Il en est sorti ${list(made)}.`,
  spent: 'Le MJ y a puisé.',
  waits: 'Cela attend toujours.',
  theRest: (things) => `Le reste : ${list(things)}.`,
}
