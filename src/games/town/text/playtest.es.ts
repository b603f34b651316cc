import type { Catalogue } from './playtest.ts'

export const es: Catalogue = {
  penalties: (started, characters, penalised, rolls) =>
    `Personajes con penalización al empezar: ${started} de ${characters}. Tiradas a −4: ${penalised} de ${rolls}.`,
  pace: (sessions) => `Sesiones por nivel, a este ritmo: ${sessions.toLocaleString('es')}.`,
  odds: {
    test: 'Pruebas superadas',
    save: 'Salvaciones superadas',
    attack: 'Ataques acertados',
    free: 'Éxitos sin penalización',
    penalised: 'Éxitos a −4',
    interact: 'Un 1 al interactuar',
  },
  creep: {
    dice: 'De los dados',
    unsettle: 'Del DJ',
    handOff: 'Pasados a amigos',
    give: 'Dados a cosas',
    confide: 'Confiados',
  },
  toll: { hp: 'A 0 PV', sp: 'A 0 PE', ritual: 'Por rituales', mutation: 'Mutaciones', delusion: 'Delirios' },
  xp: {
    sighting: 'Avistar',
    investigating: 'Investigar',
    studying: 'Estudiar',
    surviving: 'Sobrevivir',
    ritual: 'Rituales',
    other: 'Otros, o retenidos',
  },
  bySession: { rolls: 'Tiradas', 'points:give': 'Escalofríos', harm: 'Daño', xp: 'PX' },
  sealed: {
    place: 'Escalofríos colocados',
    stir: 'Ganados con un 1',
    spend: 'Gastados en sucesos',
    spawn: 'Gastados en criaturas',
    held: 'PX retenidos',
  },
}
