import type { Catalogue } from './web.ts'

export const es: Catalogue = {
  showSecrets: 'Mostrar los secretos',
  gmOnly: 'Solo el DJ',
  tapOne: 'Toca un nombre para seguir sus hilos.',
  find: 'Buscar un nombre',
  loose: 'Aún no llega ningún hilo.',
  letGo: 'Cerrar',
  measure: 'Qué trazar',
  chart: (measure) => `${measure}, sesión a sesión`,
  nobody: 'La gráfica empieza con el primer personaje.',
  group: 'El grupo',
  scale: (low, high, session) => `Escala de ${low} a ${high}. Cifras de la sesión ${session}.`,
  maximum: 'Los puntos marcan el máximo.',
  range: (low, high) => `entre ${low} y ${high}`,
  notYet: 'aún no está',
  closeUp: 'Solo esta sesión',
}
