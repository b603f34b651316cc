import { quoting } from '../../../screens/lists/list.ts'
import { count, list } from '../../../screens/text/grammar.es.ts'
import type { Catalogue } from './keeping.ts'
import { ledgerColumns, vocabulary } from './vocabulary.ts'

const { brief, some } = quoting(
  (words) => `«${words}»`,
  (n) => `${n} más`,
  list,
)

export const es: Catalogue = {
  list: {
    title: 'Importar una lista',
    explain:
      'Personas, lugares y objetos, desde tus apuntes o una hoja de cálculo. Sus notas quedan selladas.',
    paste: 'Pégala o escríbela',
    example: 'Personas\nDoña Alicia - lleva la panadería\nLugares\nEl viejo molino',
    open: 'Abrir un archivo',
    vocabulary,
    flaws: {
      tooLarge: () => 'Eso pasa de 1 MB. Impórtalo en varias listas más cortas.',
      notText: () =>
        'Ese archivo no es texto UTF-8. Guárdalo como CSV UTF-8, o copia las celdas y pégalas aquí.',
      empty: () => 'En esa lista no hay nombres.',
      tooMany: () => 'Son más de 1000 nombres. Impórtalos en varias listas más cortas.',
      tooWide: ({ row }) => `La fila ${row} tiene más de 200 columnas.`,
      openQuote: ({ row }) => `La fila ${row} tiene una celda que abre comillas y no las cierra.`,
      extraCells: ({ row }) =>
        `La fila ${row} tiene más celdas que el encabezado. Pon entre comillas rectas el texto que lleve coma o punto y coma.`,
      noNameColumn: ({ row }) => `El encabezado de la fila ${row} no tiene una columna «Nombre».`,
      twoNameColumns: ({ row }) => `La fila ${row} tiene dos columnas de nombres. Renombra o quita una.`,
      unknownKind: ({ row, value }) =>
        `Fila ${row}: ${brief(value)} no es un tipo. Pon persona, lugar u objeto, o déjalo vacío.`,
      nameless: ({ row, value }) => `La fila ${row} tiene ${brief(value)}, pero no un nombre.`,
      longName: ({ row, value }) =>
        `Fila ${row}: ${brief(value)} pasa de 80 caracteres. Pon un guion entre el nombre y su nota.`,
      longNote: ({ row, value }) => `Fila ${row}: la nota sobre ${brief(value)} pasa de 50 000 caracteres.`,
    },
    found: (n) => count(n, 'nombre nuevo', 'nombres nuevos'),
    more: (n) => `Ver ${n} más`,
    titles: (titles) => `Se tomó por un título y se omitió: ${some(titles)}.`,
    repeats: (names) => `Ya estaba y se omitió: ${some(names)}.`,
    kindOfTheRest: 'Qué son los demás, si la lista no lo dice',
    addSecretly: 'Añadir en secreto',
    addOpenly: 'Añadir a la vista',
    added: (n) => `${count(n, 'nombre importado', 'nombres importados')}.`,
    takenOut: 'Se retiró la lista.',
  },
  ledger: {
    save: 'Exportar el libro (CSV)',
    fileName: (table) => `${table} libro (secreto).csv`,
    columns: ledgerColumns.es,
    yes: 'sí',
    no: 'no',
    made: 'Ese archivo no está sellado: quien lo abra puede leer tus secretos.',
  },
  stock: {
    title: '¿Cuánto guarda cada cosa?',
    why: 'Este libro sabe lo que dieron los jugadores, pero no lo que el DJ anterior colocó o gastó.',
    open: 'Repasarlas',
    pool: 'Queda en la reserva de esta sesión',
    allSpent: 'Poner todo a 0',
    confirm: 'Así es',
  },
}
