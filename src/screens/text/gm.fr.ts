import { when } from './dates.ts'
import type { Catalogue } from './gm.ts'

export const fr: Catalogue = {
  lock: 'Verrouiller',
  noPlayers:
    'Personne pour l’instant. Relie le téléphone de chaque joueur, ou crée un personnage sur celui-ci.',
  contact: {
    here: 'sur ce téléphone',
    linked: 'relié',
    heard: (time) => `vu : ${when(time, 'fr')}`,
    silent: 'non relié',
  },
  code: {
    title: 'Note ton code de secours',
    why: 'Si tu perds ce téléphone, lui seul rouvrira ton registre.',
    show: 'Voir le code',
  },
  session: {
    title: (n) => `Séance ${n}`,
    start: (n) => `Commencer la séance\u00a0${n}`,
    end: (n) => `Terminer la séance ${n}`,
    ended: (n) => `La séance ${n} est finie`,
    next: 'Commencer la suivante',
    seats: 'Qui est là, depuis ta gauche',
    earlier: (name) => `Avancer ${name} d’une place`,
  },
}
