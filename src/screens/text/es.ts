import { de } from './grammar.es.ts'
import type { Catalogue } from './index.ts'

export const es: Catalogue = {
  app: {
    name: 'Porchlight',
    tagline:
      'Las mismas fichas de personaje en todos los teléfonos de la mesa. Sin cuenta, sin servidor, sin internet.',
    back: 'Volver',
    save: 'Guardar',
    notHere: 'Esa mesa no está en este teléfono. Únete desde cualquiera que la tenga.',
    unknownGame: 'Esta versión no tiene el juego de esta mesa. Actualiza Porchlight para abrirla.',
    mishap: (cause) => `No funcionó: ${cause}`,
  },
  people: {
    someone: 'Alguien',
    gm: 'el DJ',
    earlierGm: 'un DJ anterior',
    gmShort: 'DJ',
    newcomer: 'alguien nuevo',
    phoneOf: (name) => `Teléfono ${de(name)}`,
  },
  places: {
    due: 'hay algo pendiente',
    tables: 'Tus mesas',
    table: 'Mesa',
    link: 'Conectar un teléfono',
    sheet: 'Ficha',
    history: 'Historial',
    rules: 'Reglas',
  },
  sheet: { details: 'Detalles', characters: 'Personajes en este teléfono', dueMark: ' •' },
  mark: {
    saved: 'Guardado',
    saving: 'Guardando…',
    failed: 'Sin guardar',
    alone: 'Guardado · sin conectar',
    sending: 'Enviando…',
    arrived: 'Llegó a todos',
    some: (reached, all) => `Llegó a ${reached} de ${all}`,
  },
}
