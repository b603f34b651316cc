import { count } from './grammar.es.ts'
import { tableLine } from './tableLine.ts'
import type { Catalogue } from './tables.ts'

export const es: Catalogue = {
  tables: {
    title: 'Tus mesas',
    join: 'Unirse a una mesa',
    start: 'Crear una mesa',
    practice: 'Mesa de práctica',
    asGm: 'DJ',
    asPlayer: 'Jugador',
    arriving: 'Una mesa en camino',
    detail: tableLine('es'),
    unreadable: (n) =>
      `Esta versión no puede abrir ${count(n, 'mesa', 'mesas')} de este teléfono. No se borró nada. Actualiza Porchlight.`,
    install: 'Instalar en este dispositivo',
    update: 'Actualizar Porchlight',
    updateDropsLinks: 'Al actualizar se recarga la app: tendrás que volver a conectar.',
    notUpdated: {
      unsaved: 'Queda juego sin guardar, y se perdería al actualizar.',
      otherTabs: 'Cierra antes las otras pestañas y ventanas de Porchlight.',
    },
    offlineReady: 'Listo para jugar sin internet.',
  },
  newTable: {
    game: 'El juego',
    explain:
      'Serás DJ. Este teléfono guarda la llave de tu libro secreto; los jugadores lo escanean para unirse.',
    name: 'Nombre de la mesa',
    start: 'Empezar como DJ',
  },
  story: {
    title: 'La historia hasta ahora',
    history: 'Diario',
    recap: 'Resumen',
    web: 'Red',
    chart: 'Gráfica',
  },
  table: {
    more: {
      safety: 'Líneas y velos',
      display: 'Pantalla de mesa',
      print: 'Imprimir',
      playtest: 'Informe de prueba',
    },
    language: 'Idioma',
    title: 'Mesa',
    practiceHasNoLinks:
      'En una mesa de verdad, aquí conectas los teléfonos y ves a quién le llegó tu última acción.',
    seats: 'De quién es este teléfono',
    rename: 'Renombrar la mesa',
    thisPhone: 'Este teléfono',
    theme: 'Colores',
    themes: { night: 'Noche', day: 'Día', contrast: 'Contraste' },
    remove: 'Quitar esta mesa de este teléfono',
    removeNow: 'Quitar',
    lastCopy:
      'Ningún teléfono conectado ha confirmado que tenga toda esta mesa. Puede ser la última copia, y quitarla no se puede deshacer.',
    othersKeepIt: 'Los demás teléfonos conservan la mesa, y puedes volver a unirte.',
    ledgerNeedsCode: 'Después, solo el código de recuperación abrirá el libro.',
  },
}
