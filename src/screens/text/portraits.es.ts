import type { Catalogue } from './portraits.ts'

export const es: Catalogue = {
  camera: 'Tomar una foto',
  choose: 'Elegir un retrato',
  remove: 'Quitar el retrato',
  hung: 'Toda la mesa verá este retrato.',
  huge: 'Esa imagen pasa de 30 MB o 65 megapíxeles.',
  heic: 'Este navegador no lee HEIC. Elige un JPEG.',
  damaged: 'Esa imagen está dañada.',
  notAPicture: 'Ese archivo no es una imagen JPEG, PNG o WebP.',
  notInPlay: 'Eso ya no está en la historia.',
  tooMany: 'La mesa tiene 40 retratos. Quita uno primero.',
}
