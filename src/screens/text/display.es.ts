import type { Catalogue } from './display.ts'

export const es: Catalogue = {
  device: 'La pantalla de mesa',
  use: 'Usar como pantalla de mesa',
  explain:
    'Pon una tableta o una tele a la vista de todos. Muestra el grupo, la escena, la cuenta atrás y la última tirada, y nunca tiene la clave del DJ.',
  hadKey: 'Este aparato ha tenido la clave del DJ, así que no puede serlo. Conecta otro y elige esto allí.',
  stop: 'Dejar de ser la pantalla de mesa',
  fullScreen: 'Pantalla completa',
  alone: 'Sin conexión: conectar',
  lost: 'La pantalla de mesa se cerró o se recargó. Vuelve con un escaneo.',
  nobody: 'La luz está encendida. Aún no hay nadie.',
  lastRoll: 'Última tirada',
  more: (n) => `y ${n} más`,
}
