import type { Catalogue } from './recap.ts'

export const es: Catalogue = {
  session: (n) => `Sesión ${n}`,
  sessions: 'Sesiones',
  read: (n) => `Leer el resumen de la sesión ${n}`,
  open: 'Leer',
  save: 'Guardar',
  share: 'Compartir',
  notShared: 'No se pudo compartir. Guarda el archivo y envíalo.',
  stillSealed: 'Esta página aparece cuando el DJ quita el sello del libro.',
  forTheEnd: 'Cuando termine la historia',
  unseal: 'Quitar el sello del libro',
  unsealNow: 'Quitar el sello',
}
