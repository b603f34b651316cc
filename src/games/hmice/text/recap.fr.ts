import { count, de, list } from '../../../screens/text/grammar.fr.ts'
import type { Catalogue } from './recap.ts'

const has = (who: string[]): string => `${list(who)} ${who.length > 1 ? 'ont' : 'a'}`

export const fr: Catalogue = {
  masthead: (table) => `Chronique : ${table}`,
  empty: 'La page est blanche. Commence une scène, ose quelque chose, et ce sera écrit ici.',
  quiet: 'En chemin',
  margin: 'En marge',
  sentences: {
    mouse: ({ who }) => `${has(who)} rejoint la compagnie.`,
    foes: ({ who }) => `Alors, le danger a surgi : ${list(who)}.`,
    friends: ({ who }) => `En renfort : ${list(who)}.`,
    passed: ({ who }) => `${has(who)} été à la hauteur.`,
    failed: ({ who }) => `La chance a tourné pour ${list(who)}.`,
    great: ({ who, what }) => `${has(who)} accompli un exploit${what && ` (${what})`} qu’on chante encore.`,
    cast: ({ who, what }) => `${has(who)} fait appel à ${what}.`,
    fizzled: ({ who, what }) => `${has(who)} fait appel à ${what}, en vain.`,
    fight: () => 'Il a fallu se battre.',
    mighty: ({ who }) => `${has(who)} frappé comme la foudre.`,
    felled: ({ who, what, n }) =>
      `${has(who)} frappé l’ennemi (${what})${n ? `, et fait ${count(n, 'victime', 'victimes')}` : ''}.`,
    hurt: ({ who }) => `${has(who)} saigné ce jour-là.`,
    venom: ({ who }) => `Le venin a atteint ${list(who)}.`,
    out: ({ who }) => `${has(who)} perdu connaissance.`,
    dying: ({ who }) => `La mort guettait ${list(who)}.`,
    dead: ({ who }) => `Ici, la mort a pris ${list(who)}.`,
    revived: ({ who }) => `Mais ${has(who)} repris vie.`,
    captured: ({ who }) => `L’ennemi a emporté ${list(who)}.`,
    freed: ({ who }) => `${has(who)} retrouvé la liberté.`,
    peace: ({ n }) => `Après ${count(n, 'tour', 'tours')}, c’était fini.`,
    night: () => 'La nuit est tombée, et la compagnie a dormi.',
    asTold: ({ what }) => what,
  },
  headlines: {
    dead: ({ who }) => `La chute ${de(list(who))}`,
    revived: ({ who }) => `Le retour ${de(list(who))}`,
    captured: ({ who }) => `La capture ${de(list(who))}`,
    felled: ({ what }) => `${what} : le combat`,
    great: ({ who }) => `L’exploit ${de(list(who))}`,
  },
  finale: 'Les dernières pages',
  unsealWhy: 'Tout le monde lira les parties du registre que tu actives. C’est définitif.',
  untold: 'Ce que les souris n’ont jamais su',
  sealed: { scene: 'Scènes jamais jouées', creature: 'Créatures', rite: 'Rites', notes: 'Les notes du MJ' },
}
