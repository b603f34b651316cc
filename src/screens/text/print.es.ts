import type { Catalogue } from './print.ts'

export const es: Catalogue = {
  print: 'Imprimir',
  sheets: 'Fichas',
  ledger: 'Libro',
  party: 'Todo el grupo',
  blank: 'En blanco',
  name: 'Nombre',
  notes: 'Notas',
  secret: 'Secreto · solo DJ',
  italics: 'En cursiva: nuestro criterio.',
  emptyLedger: 'Aún no hay nada escrito aquí.',
  about: {
    sheets: 'Una página por ficha. Marca tus valores a lápiz cuando cambien.',
    rules: 'Una página, como se juega en esta mesa.',
    ledger: 'El papel no tiene candado. Quédate junto a la impresora.',
  },
}
