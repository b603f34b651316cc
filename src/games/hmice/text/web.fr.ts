import { à } from '../../../screens/text/grammar.fr.ts'
import type { Catalogue } from './web.ts'

export const fr: Catalogue = {
  title: 'La toile du conte',
  empty: 'Fais un jet dans une scène ou croise une créature, et le premier fil apparaît.',
  fatigue: 'Fatigue restante',
  pools: { hero: 'Héroïsme', skillPoints: 'Compétences', powerPoints: 'Pouvoirs' },
  strands: { blows: 'Coups', uncanny: 'Magie', care: 'Soins', paths: 'Chemins', secret: 'À venir' },
  kinds: { creature: 'Créature', scene: 'Scène', place: 'Clergé' },
  hidden: 'dans l’ombre',
  left: (n) => `encore ${n} PV`,
  threads: {
    damage: (a, b, n) => `${a} a fait ${n} aux dégâts contre ${b}.`,
    wound: (a, b, n) => `${a} : ${n} de dégâts ${à(b)}.`,
    skirmish: (a, b, n) => `${a} : ${n} fois à l’assaut contre ${b}.`,
    challenge: (a, b, n) => `${a} a défié ${b} ${n} fois.`,
    cast: (a, b, n) => `${a} a visé ${b} ${n} fois par magie ou pouvoir.`,
    treat: (a, b, n) => `${a} a soigné ${b} ${n} fois.`,
    rolled: (a, b, n) => `${a} a lancé les dés ${n} fois dans « ${b} ».`,
    came: (a, b, n) => `${a} : ${n} dans « ${b} ».`,
    serves: (a, b) => `${a} sert ${b}.`,
    waits: (a, b, n) => `${a} : ${n} à venir dans « ${b} ».`,
  },
}
