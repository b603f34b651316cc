import type { Catalogue } from './prompts.ts'

export const es: Catalogue = {
  suggest: 'Inventar',
  another: 'Otro detalle',
  keep: 'Guardarlo en mi nota sellada',
  noneLeft: 'Todos los nombres de la lista están en uso.',
}
