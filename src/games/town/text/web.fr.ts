import { count, à } from '../../../screens/text/grammar.fr.ts'
import type { Catalogue } from './web.ts'

const ties = (n: number): string => count(n, 'lien', 'liens')
const creep = (n: number): string => count(n, 'frisson', 'frissons')

export const fr: Catalogue = {
  title: 'La toile de la ville',
  empty: 'Donne un frisson ou joue une belle scène, et le premier fil apparaît.',
  xp: 'XP',
  strands: { uncanny: 'Frissons', care: 'Liens', blows: 'Coups', secret: 'Origine' },
  kinds: { person: 'Personne', place: 'Lieu', item: 'Objet', creature: 'Créature' },
  ties,
  hidden: 'dans l’ombre',
  lair: 'repaire',
  marks: { creepier: 'plus sinistre', inDanger: 'en danger' },
  holds: (n, spent) => `garde ${creep(n)}, en a dépensé ${spent}`,
  really: (alias) => `en réalité ${alias}`,
  threads: {
    give: (a, b, n) => `${a} a donné ${creep(n)} ${à(b)}.`,
    confide: (a, b, n) => `${a} a confié ${creep(n)} ${à(b)}.`,
    goodScene: (a, b, n) => `${a} a noué ${ties(n)} avec ${b}.`,
    heal: (a, b, n) => `${a} a dépensé ${ties(n)} avec ${b} pour guérir.`,
    quarrel: (a, b, n) => `${a} a brisé ${ties(n)} avec ${b}.`,
    grieve: (a, b, n) => `${a} a subi ${n} de choc pour ${b}.`,
    attack: (a, b, n) => `${a} a fait ${n} aux dégâts contre ${b}.`,
    struck: (a, b, n) => `${a} a infligé ${n} ${à(b)}.`,
    place: (_a, _b, n) => `Tu as placé ${creep(n)} ici.`,
    stir: (_a, _b, n) => `Interagir a ajouté ${creep(n)}.`,
    spawn: (a, b, n) => `${a} a engendré ${b}, pour ${creep(n)}.`,
  },
}
