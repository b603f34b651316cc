import { day, moment, sortable } from './dates.ts'
import { count, list } from './grammar.es.ts'
import type { Catalogue } from './keeping.ts'

const holder =
  'Quien tenga el archivo puede leer lo mismo que los jugadores y unirse a la mesa, pero no leer el libro del DJ.'

const gains = (lines: number, sheets: number): string =>
  list([
    ...(lines ? [`${count(lines, 'línea', 'líneas')} de historial`] : []),
    ...(sheets ? [`cambios en ${count(sheets, 'ficha', 'fichas')}`] : []),
  ])

export const es: Catalogue = {
  title: 'Ponerla a salvo',
  persistent: 'Este navegador ha prometido conservar la mesa.',
  notPersistent: 'Este navegador puede borrar la mesa si le falta espacio. Instalar la app reduce el riesgo.',
  backup: {
    save: 'Guardar copia de seguridad',
    share: 'Compartir',
    shareIt: 'Compartir una copia',
    holder,
    made: `La copia está hecha. ${holder}`,
    notShared: 'Este teléfono no compartió la copia. Prueba a guardarla.',
    fileName: (table, now) => `${table} ${day(now)} (copia de Porchlight).txt`,
    preface: (table, now) =>
      `Copia de seguridad de Porchlight de «${table}», hecha el ${moment(now, 'es')}.\nPara usarla, abre Porchlight y toca «Restaurar una copia».\n${holder}\nLas líneas entre llaves son para leerlas. Al restaurar solo se usa el bloque de letras del final.`,
  },
  restore: {
    open: 'Restaurar una copia',
    title: (table) => `Restaurar ${table}`,
    adds: (lines, sheets, newest) =>
      lines + sheets
        ? `Esto añade ${gains(lines, sheets)}.${newest ? ` Lo último, del ${moment(newest, 'es')}:` : ''}`
        : 'Este teléfono ya tiene todo el juego público de esta copia.',
    isNew:
      'Después, elige tu personaje. El DJ abre el libro con el código de recuperación, en la pestaña Mesa.',
    merges:
      'No se reemplaza nada en este teléfono, y nada cuenta dos veces. Lo que le falte del libro también llega, aún sellado.',
    confirm: 'Restaurar',
    done: (lines, sheets) =>
      lines + sheets
        ? `La copia añadió ${gains(lines, sheets)}.`
        : 'Este teléfono ya tenía todo el juego público de esta copia.',
    refusals: {
      fileTooLarge: 'Ese archivo pasa de 64 MB, o tiene más partes que cualquier mesa.',
      notATableFile:
        'En ese archivo no hay ninguna mesa. Una copia es un texto UTF-8 que termina en un bloque de letras tras PORCHTABLE.',
      fileNewer: 'Ese archivo es de un Porchlight más nuevo. Actualiza este y vuelve a intentarlo.',
      fileDamaged: 'Ese archivo está cortado o alterado. No se restauró nada. Prueba con otra copia.',
    },
  },
  history: {
    save: 'Exportar el historial (CSV)',
    fileName: (table) => `${table} historial.csv`,
    columns: ['Cuándo', 'Quién', 'Qué pasó', 'Palabras', 'Dados', 'Cuenta'],
    time: sortable,
    standing: { counted: 'sí', undone: 'deshecho', duplicate: 'duplicado' },
  },
  unsaved: {
    title: 'Este teléfono no puede guardar',
    why: 'Puede que esté lleno. Deja la app abierta: conserva tu partida y sigue intentándolo.',
  },
  damaged: {
    title: 'Parte de la copia de este teléfono está dañada',
    why: 'Puede que aquí falte algo de lo jugado. Conecta otro teléfono o restaura una copia para recuperarlo.',
    whole: 'La mesa está dañada en este teléfono. Otro teléfono o una copia de seguridad la recupera.',
    understood: 'Entendido',
  },
  safari: {
    installFirst: 'Instala antes de jugar',
    why: 'Safari borra las mesas de una pestaña tras una semana sin visitas. La app instalada las conserva.',
    how: 'Toca «Compartir» en Safari, añade Porchlight a la pantalla de inicio y ábrelo desde ahí.',
    atRisk: 'Safari puede borrar esta mesa',
    move: 'Pasarla a la app',
    later: 'Ahora no',
    steps: {
      save: '1. Guarda una copia de seguridad.',
      install: (how) => `2. ${how}`,
      restore: '3. En la app, toca «Restaurar una copia» y elige el archivo.',
      claim: '4. Elige tu personaje.',
      openLedger: '4. En la pestaña Mesa, abre el libro con tu código de recuperación.',
    },
  },
}
