import type { Catalogue } from './index.ts'

export const es: Catalogue = {
  close: 'Cerrar',
  cancel: 'Cancelar',
  theRule: 'La regla',
  less: (what) => `Menos: ${what}`,
  more: (what) => `Más: ${what}`,
  dismiss: 'Ocultar',
  failed: 'Porchlight no pudo abrir esto. Lo guardado no ha cambiado.',
  toTables: 'Tus mesas',
  tryAgain: 'Reintentar',
}
